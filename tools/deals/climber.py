"""The simulated player of the rungs that have a near goal, and the map on which it plays."""

from functools import cached_property
from random import Random

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.solving.goals import moves_to_try

_LIKING_FOR_BUILDS = 3  # against 1 for a move into an empty place
_PATIENCE = 60  # moves
_WIDEST = 24  # moves in one position; more are a sure sign of a region that is too big


class Spot:
    """A position. Those that lead to each other share one `known`, which makes playing quick."""

    def __init__(self, game: Game, state: State, known: dict[object, "Spot"]) -> None:
        self.game, self.state, self._known = game, state, known
        self.home = game.home(state)

    def at(self, state: State) -> "Spot":
        if (key := self.game.key(state)) not in self._known:
            self._known[key] = Spot(self.game, state, self._known)
        return self._known[key]

    @cached_property
    def ways(self) -> dict["Spot", Move]:
        game, state = self.game, self.state
        ways = {self.at(game.apply(state, move)): move for move in moves_to_try(game, state)}
        ways.pop(self, None)
        return ways

    @cached_property
    def in_hand(self) -> int:
        """The cards home, with those that foundation moves alone would bring."""
        return next((spot.in_hand for spot in self.ways if spot.home > self.home), self.home)

    def builds(self, after: "Spot") -> bool:
        move = self.ways[after]
        return bool(self.state.piles[move.target]) and not self.game.homes.keys() & move[:2]

    def gains_by(self, after: "Spot") -> int:
        """3 if the move brings a card home, 2 if it frees one, 1 if the next can, and else 0."""
        if after.in_hand > self.home:
            return 3 if after.home > self.home else 2
        return any(then.in_hand > self.home for then in after.ways if then.home >= after.home)

    @cached_property
    def urges(self) -> dict["Spot", int]:
        return {after: self.gains_by(after) for after in self.ways if after.home >= self.home}


def start_of(game: Game, state: State) -> Spot:
    return Spot(game, state, {}).at(state)


def climbs(spot: Spot, goal: int, chance: Random) -> bool:
    """It goes for the nearest card that it can free in two moves. Failing that it moves at random,
    and likes a build. It never takes a card back, undoes a move or returns to a position."""
    been = {spot}
    while spot.in_hand < goal:
        urges = {after: urge for after, urge in spot.urges.items() if after not in been}
        if not urges or len(been) > _PATIENCE:
            return False
        best = [after for after, urge in urges.items() if urge == max(urges.values())]
        likings = [_LIKING_FOR_BUILDS if spot.builds(after) else 1 for after in best]
        (spot,) = chance.choices(best, likings)
        been.add(spot)
    return True


def region(start: Spot, goal: int, most: int) -> dict[Spot, Spot] | None:
    """Every position that a player can come to, the nearest first, with the one before it. None if
    there are more than `most`."""
    before, queue = {start: start}, [start]
    for spot in queue:
        if spot.in_hand >= goal:
            continue
        for after in spot.ways:
            if after not in before:
                before[after] = spot
                queue.append(after)
        if len(queue) > most or len(spot.ways) > _WIDEST:
            return None
    return before
