"""Commands that move cards."""

from lucie.coach.refusals import lack_of_room
from lucie.core.cards import DOWN
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import STOCK
from lucie.core.tasks import Task
from lucie.core.turns import choices, needs_drag, taps
from lucie.games import declared
from lucie.page import lights, motion
from lucie.page.dialogs import questions
from lucie.page.protocol import (
    Draw,
    Drop,
    MakeMove,
    PlayPile,
    Reply,
    Reshuffle,
    Tap,
)
from lucie.session.play import Play
from lucie.session.session import Session
from lucie.words import say, sentences

from .registry import handles


@handles("tap", in_review="plays")
def tap(session: Session, command: Tap) -> Task[Reply]:
    play = session.shown
    game, state = play.game, play.state
    source, size = _place(play, command)
    moves = game.moves(state)
    draw = _draw_of(play, source, size)
    if play.is_drawing and not draw:
        return _refuse(session, source, size)
    is_drawn = draw and (play.is_drawing or draw == play.remark.hint)
    if session.profile.settings.tap_place and game.kinds[source] != STOCK and not is_drawn:
        return (yield from _choose(session, source, size))
    if game.taps_back and play.history.is_fresh_home(source):
        return {}
    if game.kinds[source] == STOCK:
        found = next(iter(choices(game, state, moves, source)), None)
    elif is_drawn:
        found = draw
    else:
        found = taps(game, state, moves, play.remark.hint).get((source, size))
    return (yield from _make(session, found)) if found else _refuse(session, source, size)


@handles("drop", in_review="plays")
def drop(session: Session, command: Drop) -> Task[Reply]:
    play = session.shown
    source, size = _place(play, command)
    wanted = Move(source, _pile_named(play, command["to"]), size)
    moves = [move for move in play.game.moves(play.state) if not move.is_on_request]
    if wanted in moves:
        return (yield from _make(session, moves[moves.index(wanted)]))
    if cramped := lack_of_room(play.game, play.state, wanted):
        play.answer(cramped)
        return {"event": "refusal"}
    if not any((move.source, move.size) == (source, size) for move in moves):
        return _refuse(session, source, size)
    return {}


@handles("move", in_review="plays")
def move(session: Session, command: MakeMove) -> Task[Reply]:
    moves = {move.text: move for move in session.shown.game.moves(session.shown.state)}
    return (yield from _make(session, moves[command["move"]])) if command["move"] in moves else {}


@handles("pile", in_review="plays")
def pile(session: Session, command: PlayPile) -> Task[Reply]:
    play = session.shown
    game, state, source = play.game, play.state, _pile_named(play, command["pile"])
    draws = [move for move in play.draws() if move.source == source]
    if play.remark.hint and play.remark.hint in draws and not command.get("ask"):
        return (yield from _make(session, play.remark.hint))
    if play.is_drawing:
        return _ask(play, draws) or _refuse(session, source, min(1, len(state.piles[source])))
    options = choices(game, state, game.moves(state), source, play.remark.hint)
    if not options:
        return _refuse(session, source, min(1, len(state.piles[source])))
    first = options[0]
    is_guarded = needs_drag(game, state, source) or play.history.is_fresh_home(source)
    is_plain = (len(options) == 1 or game.goes_home(first)) and not is_guarded
    if (is_plain or first == play.remark.hint) and not command.get("ask"):
        return (yield from _make(session, first))
    return _ask(play, options)


@handles("draw", in_review="plays")
def draw(session: Session, command: Draw) -> Reply:
    play = session.shown
    if command.get("list"):
        return _ask(play, sorted(play.draws(), key=lambda m: m.card(play.state)))
    play.toggle_draw()
    return {}


@handles("reshuffle", in_review="plays")
def reshuffle(session: Session, command: Reshuffle) -> Task[Reply]:
    play = session.shown
    if RESHUFFLE not in play.game.moves(play.state):
        return {}
    if not command.get("sure") and (question := (yield from play.reshuffle_question())):
        return {"dialog": questions.reshuffle(play, question)}
    return (yield from _make(session, RESHUFFLE))


def _ask(play: Play, moves: list[Move]) -> Reply:
    return {"dialog": questions.which_move(play, moves)} if moves else {}


def _pile_named(play: Play, name: str) -> int:
    return [pile.name for pile in play.game.piles].index(name)


def _place(play: Play, command: Tap | Drop) -> tuple[int, int]:
    """The pile that a command names, and how many cards lie from its front to the named one."""
    source = _pile_named(play, command["pile"])
    return source, len(play.state.piles[source][command["index"] :])


def _draw_of(play: Play, source: int, size: int) -> Move | None:
    return next((move for move in play.draws() if move[::2] == (source, size)), None)


def _choose(session: Session, source: int, size: int) -> Task[Reply]:
    """One tap chooses a card, and the next its place. The foundations count as one place."""
    play, chosen = session.shown, session.shown.chosen
    advised = play.remark.hint
    hinted = [move for move in play.places_for(*advised[::2]) if move == advised] if advised else []
    places = play.places_for(*chosen) if chosen else hinted  # which is marked just the same
    homes = [move for move in places if source in play.game.homes and play.game.goes_home(move)]
    if moves := [move for move in places if move.target == source] or homes:
        return (yield from _make(session, moves[0]))
    is_movable = bool(play.places_for(source, size))
    play.choose((source, size) if is_movable and chosen != (source, size) else None)
    return {} if is_movable else _refuse(session, source, size)


def _make(session: Session, legal: Move) -> Task[Reply]:
    if not (yield from session.move(legal)):
        return {}
    return motion.of_move(session.shown.history) | {"say": motion.spoken(session.shown.history)}


def _refuse(session: Session, source: int, size: int) -> Reply:
    """A foundation lights its suit instead, or puts that light out."""
    play = session.shown
    reason = declared(play.deal.game).explain(play.game, play.state, source, size)
    if _draw_of(play, source, size):
        reason = reason._replace(text=sentences(reason.text, say("could-be-drawn")))
    if not play.is_drawing:
        play.answer(reason)
    if source in play.game.homes:
        suit = lights.of_foundation(play.game.homes[source])
        play.set_light("" if play.light == suit else suit)
        return {"say": lights.spoken(play)}
    play.set_light("")
    wiggle = [play.state.piles[source][-size] & ~DOWN] if size else []
    return {"wiggle": wiggle, "event": "refusal"}
