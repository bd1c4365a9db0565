"""When a game that has no exact solver is over, though cards may still move."""

from collections.abc import Iterable
from itertools import accumulate

from lucie.core.cards import DOWN
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task

_BUDGET = 6_000  # positions


def is_dead_end(game: Game, start: State, most_home: int, hope: Iterable[Move] = ()) -> Task[bool]:
    """Whether it is certain that no line shows a new card or gets past `most_home`.

    A hopeful line mostly shows that one does, which spares the search.
    """
    if max(map(game.home, accumulate(hope, game.apply, initial=start))) > most_home:
        return False
    hidden = _hidden(start)
    stack, seen = [start], {game.key(start)}
    while stack:
        yield
        state = stack.pop()
        moves = game.moves(state)
        if len(seen) > _BUDGET or any(move.reveals for move in moves):
            return False
        for move in moves:
            after = game.apply(state, move)
            if (key := game.key(after)) not in seen:
                if game.home(after) > most_home or (hidden and _hidden(after) < hidden):
                    return False
                seen.add(key)
                stack.append(after)
    return True


def _hidden(state: State) -> int:
    return sum(card >= DOWN for pile in state.piles for card in pile)
