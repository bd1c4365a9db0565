"""A hint from a winning line: its goal, its first move, and the moves as far as that goal."""

from itertools import takewhile

from lucie.core.advice import Hint, Offer, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import WASTE, State
from lucie.words import say, sentences

from .ahead import Played, ahead
from .phrases import move_phrase
from .purposes import purpose

_LONGEST_CHAIN = 9  # moves; more numbers than that are no help


def hint(game: Game, state: State, line: tuple[Move, ...]) -> Hint:
    move = line[0]
    if move.redeals:
        return Hint(None, Remark(say("hint-reshuffle"), hint=move))
    way = _to_next_card_home(game, state, line)
    goal = way[-1].card
    nudge = Remark(say("hint-nudge", goal=goal), why=bytes([goal]))
    if move.reveals:
        return Hint(nudge, _of_drawing(game, state, line))
    reason = purpose(game, state, line, goal)
    first = reason._replace(text=sentences(instruction(game, state, move), reason.text), hint=move)
    chain = list(takewhile(lambda played: not played.move.reveals, way[:_LONGEST_CHAIN]))
    if not chain[1:]:
        return Hint(nudge, first)
    numbered = Remark(
        say("hint-chain" if chain == way else "hint-numbers-begin", goal=goal),
        hint=move,
        why=nudge.why,
        chain=bytes(played.card for played in chain),
        moves=line[: len(chain)],
    )
    return Hint(nudge, first, numbered)


class Hopes:
    """The latest line that only looks promising."""

    def __init__(self) -> None:
        self._moves: dict[State, Move] = {}

    def led_to(self, state: State) -> bool:
        return state in list(self._moves)[1:]

    def move(self, history: History, line: tuple[Move, ...]) -> Move | None:
        """It never leads to a position that has been played, so these hints cannot circle."""
        game, state = history.game, history.state
        if state not in self._moves:
            self._moves = dict(ahead(game, state, line))
        hoped = self._moves.get(state)
        if hoped and game.apply(state, hoped) not in history.this_round:
            return hoped
        return next((move for move in game.moves(state) if move.reveals), None)


def unsure(history: History, move: Move, offers: tuple[Offer, ...]) -> Hint:
    text = sentences(instruction(history.game, history.state, move), say("hint-no-sure-win"))
    return Hint(None, Remark(text, offers, hint=move))


def none_in_round(game: Game, state: State, is_exact: bool) -> Remark:
    if RESHUFFLE in game.moves(state):
        return Remark(say("round-is-spent" if is_exact else "hint-none-reshuffle"), hint=RESHUFFLE)
    return Remark(say("no-more" if is_exact else "hint-none"))


def instruction(game: Game, state: State, move: Move) -> str:
    """It names the card alone, since the table marks where that goes."""
    if move.reveals:
        return say("said-move", move=move_phrase(game, state, move))
    return say("hint-send-home" if game.goes_home(move) else "hint-move", card=move.card(state))


def _to_next_card_home(game: Game, state: State, line: tuple[Move, ...]) -> list[Played]:
    """A card that was only taken back for a while does not count as coming home."""
    at_home = b"".join(cards for n, cards in enumerate(state.piles) if game.is_home(state, n))
    way = []
    for played in ahead(game, state, line):
        way.append(played)
        if played.move.reveals or played.card in at_home:
            continue
        if game.is_home(game.apply(*played), played.move.target):
            break
    return way


def _of_drawing(game: Game, state: State, line: tuple[Move, ...]) -> Remark:
    """Drawing is for the next card that is played from the waste."""
    draws = 0
    for played in ahead(game, state, line):
        draws += played.move.reveals and not played.move.begins_round
        if game.kinds[played.move.source] == WASTE and not played.move.reveals:
            if played.state.round == state.round:
                text = say("hint-draw", count=draws, card=played.card)
            else:
                reason = say("purpose-next-pass", card=played.card)
                text = sentences(instruction(game, state, line[0]), reason)
            return Remark(text, hint=line[0], why=bytes([played.card]))
    return Remark(instruction(game, state, line[0]), hint=line[0])
