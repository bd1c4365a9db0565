"""The proof that a deal can be won: a fresh solver's line, replayed by the game's own rules."""

from collections.abc import Iterable

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import finish
from lucie.core.turns import safe_moves, whole_turn
from lucie.games import declared

_MOST_TURNS = 1_000  # far more than any line has, so hints that take more are circling


class UnprovedError(Exception):
    """Says why a deal may not be listed."""


def is_won_within(game: Game, pauses: int) -> bool:
    """Whether the search wins before it has paused so often, which makes the first hint quick."""
    search = declared(game.name).solver(game).search(game.start(), "usual")
    try:
        for _ in range(pauses):
            next(search)
    except StopIteration as stop:
        return bool(stop.value.outlook == "winnable")
    return False


def prove(game: Game) -> None:
    """Raise unless the hints win the deal, both with automatic sending and without."""
    solver, start = declared(game.name).solver(game), game.start()
    verdict = finish(solver.solve(start, "usual"))
    if verdict.outlook != "winnable":
        raise UnprovedError(f"the solver says {verdict.outlook}")
    if not game.is_won(_replayed(game, start, verdict.line)):
        raise UnprovedError("the line does not win")
    state = _replayed(game, start, safe_moves(game, start))
    for _ in range(_MOST_TURNS):
        if game.is_won(state):
            return
        hint = solver.known(state) or finish(solver.solve(state, "usual"))
        if hint.outlook != "winnable":
            raise UnprovedError(f"with automatic sending the verdict becomes {hint.outlook}")
        state = _replayed(game, state, whole_turn(game, state, hint.line[0], send_home=True))
    raise UnprovedError("with automatic sending the hints circle")


def _replayed(game: Game, state: State, line: Iterable[Move]) -> State:
    for move in line:
        if move not in game.moves(state):
            raise UnprovedError(f"{move} is against the rules")
        state = game.apply(state, move)
    return state
