"""How the table came to be as it is, for the page to show in motion."""

from lucie.coach.ahead import Played, comes_home
from lucie.coach.phrases import announcement
from lucie.core.cards import DOWN
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Turn
from lucie.core.piles import State

from .protocol import Reply


def of_deal(history: History) -> Reply:
    return _following(history.game, history.dealt, history.opening) | {"event": "deal"}


def of_move(history: History) -> Reply:
    """The last turn, which the player has just made."""
    game, before, (move, *_) = history.game, *_last(history)
    if move.redeals:
        return of_turn(history) | {"event": "shuffle"}
    is_home = comes_home(game, Played(before, move))
    return of_turn(history) | {"event": "home" if is_home else "build"}


def of_turn(history: History) -> Reply:
    before, turn = _last(history)
    if not turn[1:]:
        return {}
    return _following(history.game, history.game.apply(before, turn[0]), turn[1:])


def spoken(history: History) -> str:
    """The last turn, for a screen reader."""
    return announcement(history.game, *_last(history), history.state)


def _last(history: History) -> tuple[State, Turn]:
    return history.states[history.cursor - 1], history.turns[history.cursor - 1]


def _following(game: Game, halt: State, automatic: Turn) -> Reply:
    state, order = halt, []
    for move in automatic:
        order.append(move.card(state))
        state = game.apply(state, move)
    piles = [[card & ~DOWN for card in pile] for pile in halt.piles]
    return {"follow": order, "halt": piles} if order else {}
