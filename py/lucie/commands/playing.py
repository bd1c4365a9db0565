"""Commands that move cards, or move through a game's history."""

from lucie.advice.base import Json, Remark, button
from lucie.advice.phrases import announcement, move_phrase, pile_name
from lucie.advice.reasons import explain
from lucie.core.cards import DOWN
from lucie.core.piles import RESHUFFLE, STOCK, Move
from lucie.core.tasks import Task
from lucie.core.turns import choices, taps, whole_turn
from lucie.saved.save import MOST_MOVES
from lucie.screens import dialogs
from lucie.screens.view import deal_name
from lucie.session import Session
from lucie.words import advice, faults
from lucie.words import dialogs as dialog_words
from lucie.words import table as words


def tap(session: Session, command: Json) -> None:
    game, state = session.play.game, session.play.state
    source, size = _place(session, command)
    moves = game.moves(state)
    if game.kinds[source] == STOCK:
        found = next(iter(choices(game, state, moves, source)), None)
    else:
        found = taps(game, state, moves).get((source, size))
    if found:
        _make(session, found)
    else:
        _refuse(session, source, size)


def drop(session: Session, command: Json) -> None:
    source, size = _place(session, command)
    _make_if_legal(session, Move(source, _pile_named(session, command["to"]), size))


def move(session: Session, command: Json) -> None:
    _make_if_legal(session, Move(*command["move"]))


def pile(session: Session, command: Json) -> None:
    """Play from a pile chosen by key or screen reader, asking when there is a real choice."""
    game, state = session.play.game, session.play.state
    source = _pile_named(session, command["pile"])
    options = choices(game, state, game.moves(state), source)
    if not options:
        _refuse(session, source, min(1, len(state.piles[source])))
    elif not command.get("ask") and (len(options) == 1 or game.goes_home(options[0])):
        _make(session, options[0])
    else:
        session.once["dialog"] = dialogs.choose_move(session, options)


def reshuffle(session: Session, command: Json) -> Task[None]:
    play = session.play
    if RESHUFFLE not in play.game.moves(play.state):
        return
    if not command.get("sure") and (
        question := (yield from session.advisor.reshuffle_question(session.coaching))
    ):
        confirm = button(words.RESHUFFLE, "reshuffle", sure=True)
        session.once["dialog"] = dialogs.question(
            dialog_words.RESHUFFLE, [question], confirm, dialog_words.KEEP_PLAYING
        )
        return
    yield from play.game.prepare(play.state)
    _make(session, RESHUFFLE)


def undo(session: Session, _: Json) -> Task[None]:
    play = session.play
    if play.cursor:
        phrase = move_phrase(
            play.game, play.states[play.cursor - 1], play.turns[play.cursor - 1][0]
        )
        _go_to(session, play.cursor - 1, words.UNDONE.format(move=phrase))
    elif earlier := (yield from session.load(play.info.replaced)):
        earlier.note(sequel=play.name, left_at=earlier.cursor)
        session.put_on_table(earlier)
        session.say(Remark(words.BACK_TO.format(deal=deal_name(earlier.game.deal))))


def redo(session: Session, _: Json) -> Task[None]:
    play = session.play
    if session.can_redo_deal:
        if later := (yield from session.load(play.info.sequel)):
            session.enter_result(given_up=True)
            session.put_on_table(later, deal_name(later.game.deal))
    elif play.cursor < len(play.turns):
        play.cursor += 1
        session.moved(words.REDONE.format(move=_announce_turn(session)))


def goto(session: Session, command: Json) -> None:
    if 0 <= command["position"] < session.play.cursor:
        _go_to(session, command["position"], words.WENT_TO.format(number=command["position"]))
        if command.get("hint"):
            hint(session, command)


def restart_round(session: Session, _: Json) -> None:
    goto(session, {"position": session.play.round_start(session.play.state.round)})


def hint(session: Session, _: Json) -> None:
    def think() -> Task[None]:
        yield from session.study()
        session.say(Remark(advice.THINKING))
        session.say((yield from session.advisor.hint()))
        if (found := session.remark.hint) and found != RESHUFFLE:
            session.once["say"] = words.HINT_AT.format(
                pile=pile_name(session.play.game, found.source)
            )

    if session.play.status != "won":
        session.play.note(aided=True)
        session.save()
        session.thought = think()


def _pile_named(session: Session, name: str) -> int:
    return [pile.name for pile in session.play.game.piles].index(name)


def _place(session: Session, command: Json) -> tuple[int, int]:
    """The pile that a command names, and how many cards lie from its front to the named one."""
    source = _pile_named(session, command["pile"])
    return source, len(session.play.state.piles[source][command["index"] :])


def _make_if_legal(session: Session, wanted: Move) -> None:
    if wanted in session.play.game.moves(session.play.state):
        _make(session, wanted)


def _make(session: Session, legal: Move) -> None:
    play, profile = session.play, session.profile
    if play.cursor >= MOST_MOVES:
        session.say(Remark(faults.GAME_TOO_LONG, warns=True))
        return
    play.take(whole_turn(play.game, play.state, legal, send_home=profile.settings["send_home"]))
    play.note(sequel="", aided=play.info.aided or session.coaching == "full")
    session.end_welcome()
    session.moved(_announce_turn(session))


def _announce_turn(session: Session) -> str:
    """Tell the page in what order the last turn's cards moved, and return the turn in words."""
    play = session.play
    before, turn = play.states[play.cursor - 1], play.turns[play.cursor - 1]
    state, order = play.game.apply(before, turn[0]), []
    for automatic in turn[1:]:
        order.append(state.piles[automatic.source][-1])
        state = play.game.apply(state, automatic)
    played = before.piles[turn[0].source][-1:] if turn[0].size else b""  # it must leave first
    session.once["follow"] = [card for card in order if card not in played]
    return announcement(play.game, before, turn, play.state)


def _refuse(session: Session, source: int, size: int) -> None:
    play = session.play
    session.say(explain(play.game, play.state, source, size))
    session.once["wiggle"] = [play.state.piles[source][-size] & ~DOWN] if size else []


def _go_to(session: Session, position: int, said: str) -> None:
    session.play.cursor = position
    session.play.note(aided=True)
    session.moved(said)
