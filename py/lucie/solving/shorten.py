"""Takes the wandering out of a line. Every change is tried by the game's own rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task

from .plans import NO_CARD, Planner, Step


def shortened(planner: Planner, start: State, line: Sequence[Move]) -> Task[Sequence[Move]]:
    """A line that gets as far in fewer moves, and sends safe cards home at once if it can."""
    route = _Route(planner, start, line)
    as_found = route.steps[:]
    yield from route.tighten()
    for steps, send in ((route.steps, True), (as_found, True), (route.steps, False)):
        if (made := (yield from planner.follow(start, steps, send=send))) is not None:
            break
    if made is None or not planner.game.is_won(planner.positions(start, made)[-1]):
        yield from planner.check(start, line)  # a win that `follow` made needs no second replay
    return line if made is None else made


class _Route:
    """A line under repair. Its positions are right only up to the order of like piles."""

    def __init__(self, planner: Planner, start: State, line: Sequence[Move]) -> None:
        self._planner, self._game = planner, planner.game
        self._states = planner.positions(start, line)
        self.steps = planner.steps(self._states, line)
        self._homes = {planner.likeness[pile] for pile in self._game.homes}

    def tighten(self) -> Task[None]:
        """Work backwards, so that what lies ahead is already short and keeps its distances."""
        planner = self._planner
        self._left = {planner.key(self._states[-1]): 0}  # moves from each position ahead
        straight = True  # every step from here on takes a card home, so none can be spared
        for index in reversed(range(len(self.steps))):
            state = self._states[index]
            key = planner.key(state)
            if (left := self._left.get(key)) is not None:
                self._splice(index, [], [], left)
                continue
            yield
            straight = straight and self.steps[index].place in self._homes
            if not straight:
                for steps in self._economies(index):
                    if (yield from self._try(index, steps)):
                        break
            self._left[key] = len(self.steps) - index

    def _economies(self, index: int) -> Iterator[Iterable[Step]]:
        """The rest of the line without this step, or with the card sent straight to its next."""
        step, rest = self.steps[index], self.steps[index + 1 :]
        if step.card == NO_CARD:
            return
        again = next((at for at, later in enumerate(rest) if later.card == step.card), None)
        if step.place not in self._homes:
            yield rest
        elif again is not None:  # it goes home only to be taken back
            yield chain(rest[:again], [rest[again]._replace(takes_back=False)], rest[again + 1 :])
        if again:
            yield chain([rest[again]._replace(takes_back=step.takes_back)], rest[:again])

    def _try(self, index: int, steps: Iterable[Step]) -> Task[bool]:
        """Play other steps from a position, and keep them if they rejoin the line sooner."""
        planner, state = self._planner, self._states[index]
        states, made = [], []
        for step in steps:
            moves = planner.moves_for(state, step, planner.legal(state))
            if moves is None:
                break
            for move in moves:
                states.append(state)
                made.append(planner.step(state, move))
                state = self._game.apply(state, move)
                left = self._left.get(planner.key(state))
                if left is not None and len(made) + left < len(self.steps) - index:
                    self._splice(index, states, made, left)
                    return True
                yield
        return False

    def _splice(self, index: int, states: list[State], steps: list[Step], left: int) -> None:
        """Replace the stretch from `index` to the position that has `left` moves to go."""
        key, end = self._planner.key, len(self.steps) - left
        for state in self._states[index + 1 : end]:
            if self._left.get(key(state), 0) > left:
                del self._left[key(state)]
        self._states[index:end], self.steps[index:end] = states, steps
        for offset, state in enumerate(states[1:], 1):
            self._left.setdefault(key(state), left + len(states) - offset)
