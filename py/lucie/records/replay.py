"""From a save to its history, with each move checked against the rules."""

from lucie import games
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move, Turn
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.turns import after
from lucie.words import say

from .checks import RecordError
from .save import Save


def replay(save: Save) -> Task[History]:
    """Raises RecordError."""
    game = yield from games.declared(save.deal.game).game_for(save.deal)
    dealt = yield from game.dealing()
    opening, state = yield from _played(game, dealt, save.opening, 0)
    states, turns = [state], []
    for number, text in enumerate(save.moves, 1):
        turn, state = yield from _played(game, state, text, number)
        states.append(state)
        turns.append(turn)
    return History(game, dealt, opening, tuple(states), tuple(turns), save.cursor)


def _played(game: Game, state: State, text: str, number: int) -> Task[tuple[Turn, State]]:
    """The turn that a text writes. All its moves but a player's own must send a card home."""
    yield
    turn: list[Move] = []
    for word in text.split(" ") if text or number else ():
        move = next((move for move in game.moves(state) if move.text == word), None)
        if not move or ((turn or not number) and not game.goes_home(move)):
            raise RecordError(say("record-illegal-move", number=number))
        turn.append(move)
        state = yield from after(game, state, move)
    return tuple(turn), state
