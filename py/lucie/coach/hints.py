"""A hint from a plan: its goal, its first move, and the moves as far as that goal."""

from collections.abc import Collection, Sequence

from lucie.core.advice import Claim, Hint, Offer, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import State
from lucie.words import say, sentences

from .ahead import Played, ahead, in_sight, to_next_card_home
from .claims import between, said
from .phrases import move_phrase
from .purposes import purpose

_LONGEST = 9  # moves; more numbers than that are no help
_INSTRUCTIONS = ("hint-draw", "hint-draw-card")  # claims that also say what to do


def hint(game: Game, state: State, line: tuple[Move, ...], unseen: Collection[int]) -> Hint:
    move = line[0]
    if move.redeals:
        return Hint(None, Remark(say("hint-reshuffle"), hint=move))
    reason = purpose(game, state, line, unseen)
    if unseen and not reason and game.moves(state)[1:] and not game.is_safe(state, move):
        reason = Claim("hint-looked", state, line)
    order = "" if reason and reason.name in _INSTRUCTIONS else instruction(game, state, move)
    first = between(order, said(reason))._replace(hint=move)
    way = to_next_card_home(game, state, line)
    goal = way[-1].card if way and way[-1].card not in unseen else 0
    nudge = said(Claim("hint-nudge", state, line, goal)) if goal else None
    chain = in_sight(way[:_LONGEST], unseen)
    if not chain[1:]:
        return Hint(nudge, first)
    name, card = ("hint-chain", goal) if chain == way else ("numbers-keep", 0)
    return Hint(nudge, first, numbered(chain, Claim(name, state, line, card, len(chain))))


def numbered(steps: Sequence[Played], *claims: Claim | None) -> Remark:
    moves = tuple(step.move for step in steps)
    return said(*claims)._replace(hint=moves[0], moves=moves, chain=bytes(s.card for s in steps))


def with_reason_first(
    game: Game, state: State, line: tuple[Move, ...], unseen: Collection[int]
) -> tuple[Move, ...]:
    """The same plan, begun if possible with a move whose purpose is in sight."""
    if not unseen or game.is_safe(state, line[0]) or purpose(game, state, line, unseen):
        return line
    legal = game.moves(state)
    for place, step in enumerate(ahead(game, state, line[:_LONGEST])):
        if place and step.move in legal and not step.move.reveals:
            sooner = (step.move, *line[:place], *line[place + 1 :])
            is_same = _after(game, state, sooner[: place + 1]) == game.apply(*step)
            if is_same and purpose(game, state, sooner, unseen):
                return sooner
    return line


def _after(game: Game, state: State, line: Sequence[Move]) -> State | None:
    for move in line:
        if move not in game.moves(state):
            return None
        state = game.apply(state, move)
    return state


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
    if move.reveals or move.is_on_request:
        return say("said-move", move=move_phrase(game, state, move))
    return say("hint-send-home" if game.goes_home(move) else "hint-move", card=move.card(state))
