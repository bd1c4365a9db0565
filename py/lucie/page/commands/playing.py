"""Commands that move cards, or move through a game's history."""

from lucie.core.advice import Remark
from lucie.core.cards import DOWN
from lucie.core.history import History
from lucie.core.piles import RESHUFFLE, STOCK, Move
from lucie.core.tasks import Task
from lucie.core.turns import choices, needs_drag, taps
from lucie.games.advice.phrases import announcement, move_phrase
from lucie.games.advice.reasons import lack_of_room
from lucie.page.dialogs import questions
from lucie.page.names import deal_name
from lucie.page.protocol import Drop, MakeMove, PlayPile, Reply, Reshuffle, Step, Tap
from lucie.session.play import Play
from lucie.session.session import Session
from lucie.words import say, sentences


def tap(session: Session, command: Tap) -> Task[Reply]:
    play = session.shown
    game, state = play.game, play.state
    source, size = _place(play, command)
    moves = game.moves(state)
    if game.kinds[source] == STOCK:
        found = next(iter(choices(game, state, moves, source)), None)
    else:
        found = taps(game, state, moves, play.remark.hint).get((source, size))
    return (yield from _make(session, found)) if found else _refuse(play, source, size)


def drop(session: Session, command: Drop) -> Task[Reply]:
    play = session.shown
    source, size = _place(play, command)
    wanted, moves = (
        Move(source, _pile_named(play, command["to"]), size),
        play.game.moves(play.state),
    )
    if wanted in moves:
        return (yield from _make(session, wanted))
    if cramped := lack_of_room(play.game, play.state, wanted):
        play.say(cramped)
    elif not any((move.source, move.size) == (source, size) for move in moves):
        return _refuse(play, source, size)
    return {}


def move(session: Session, command: MakeMove) -> Task[Reply]:
    wanted = Move(*command["move"])
    if wanted not in session.shown.game.moves(session.shown.state):
        return {}
    return (yield from _make(session, wanted))


def pile(session: Session, command: PlayPile) -> Task[Reply]:
    play = session.shown
    game, state, source = play.game, play.state, _pile_named(play, command["pile"])
    options = choices(game, state, game.moves(state), source, play.remark.hint)
    if not options:
        return _refuse(play, source, min(1, len(state.piles[source])))
    first = options[0]
    is_plain = (len(options) == 1 or game.goes_home(first)) and not needs_drag(game, state, source)
    if (is_plain or first == play.remark.hint) and not command.get("ask"):
        return (yield from _make(session, first))
    return {"dialog": questions.which_move(play, options)}


def reshuffle(session: Session, command: Reshuffle) -> Task[Reply]:
    play = session.shown
    if RESHUFFLE not in play.game.moves(play.state):
        return {}
    if not command.get("sure") and (question := (yield from play.reshuffle_question())):
        return {"dialog": questions.reshuffle(play, question)}
    return (yield from _make(session, RESHUFFLE))


def undo(session: Session, command: Step) -> Task[Reply]:
    history = session.shown.history
    if history.cursor:
        last = history.cursor - 1
        session.shown.seek(last)
        phrase = move_phrase(history.game, history.states[last], history.turns[last][0])
        return {"say": say("said-undone", move=phrase)}
    if session.can_undo_deal and not command.get("held") and (yield from session.undo_deal()):
        session.shown.say(Remark(say("back-to-deal", deal=deal_name(session.shown.deal))))
    return {}


def redo(session: Session, command: Step) -> Task[Reply]:
    history = session.shown.history
    if session.can_redo_deal:
        if not command.get("held"):
            yield from session.redo_deal()
    elif history.cursor < len(history.turns):
        session.shown.seek(history.cursor + 1)
        return _last_turn(session.shown.history, say("said-redone"))
    return {}


def go_to(session: Session, position: int, *, warn: bool) -> Reply:
    if not 0 <= position < session.shown.history.cursor:
        return {}
    session.shown.seek(position, warn=warn)
    return {"say": say("said-went-back", number=position)}


def restart_round(session: Session) -> Reply:
    history = session.shown.history
    return go_to(
        session,
        history.round_start(history.state.round),
        warn=session.shown.coaching in ("full", "reshuffles"),
    )


def hint(session: Session) -> Reply:
    session.shown.ask_for_hint()
    return {}


def _pile_named(play: Play, name: str) -> int:
    return [pile.name for pile in play.game.piles].index(name)


def _place(play: Play, command: Tap | Drop) -> tuple[int, int]:
    """The pile that a command names, and how many cards lie from its front to the named one."""
    source = _pile_named(play, command["pile"])
    return source, len(play.state.piles[source][command["index"] :])


def _make(session: Session, legal: Move) -> Task[Reply]:
    if not (yield from session.shown.move(legal)):
        return {}
    if not session.review:
        session.note_move()
    return _last_turn(session.shown.history)


def _last_turn(history: History, preface: str = "") -> Reply:
    """The turn in words, and the order in which its cards moved."""
    game, before, turn = (
        history.game,
        history.states[history.cursor - 1],
        history.turns[history.cursor - 1],
    )
    order = []
    if turn[1:]:
        state = game.apply(before, turn[0])
        for automatic in turn[1:]:
            order.append(state.piles[automatic.source][-1])
            state = game.apply(state, automatic)
    played = before.piles[turn[0].source][-1:] if turn[0].size else b""  # it must leave first
    return {
        "follow": [card for card in order if card not in played],
        "say": sentences(preface, announcement(game, before, turn, history.state)),
    }


def _refuse(play: Play, source: int, size: int) -> Reply:
    play.explain(source, size)
    return {"wiggle": [play.state.piles[source][-size] & ~DOWN] if size else []}
