"""What the simulated players share. They are shown only face-up cards, and never undo a move."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from random import Random
from typing import ClassVar, Generic, TypeVar

from lucie.core.cards import DOWN, FACE
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State

Position = TypeVar("Position", bound=Hashable)
Line = tuple[Move, ...]
Option = tuple[float, Move]  # with what it seems to cost; a gain is negative
Plan = tuple[float, Line]

HOME = -10  # the cost of bringing a card home, which sets the scale for all others

_VISIBLE = bytes(DOWN if card & DOWN else card & FACE for card in range(256))


class Player:
    """Plays one game: makes a few plans, misjudges each a little, and plays the best."""

    sight: ClassVar[int]  # how far it looks ahead, at a skill of 1
    slip: ClassVar[float] = 6  # the most that chance adds to a cost
    patience: ClassVar[int] = 8  # plans without a gain, after which it gives up

    def __init__(self, game: Game, seed: int, skill: float = 1) -> None:
        self.game = game
        self.chance = Random(seed).random
        self.reach = max(1, round(self.sight * skill))

    def plans(self, view: State) -> Iterator[Plan]:
        raise NotImplementedError

    def gamble(self, view: State, *, stuck: bool) -> Move | None:
        """The draw or reshuffle to make when it sees no gain, or if `stuck` no move at all."""
        return None

    def wins(self, state: State) -> bool:
        positions = [state, *(after for _, after in self.play(state))]
        return self.game.is_won(positions[-1])

    def play(self, state: State) -> Iterator[tuple[Move, State]]:
        """Each move and the position after it, until the player wins or gives up."""
        idle = 0
        while idle < self.patience:
            view = State(tuple([pile.translate(_VISIBLE) for pile in state.piles]), state.round)
            cost, line = min(self.plans(view), default=(0, ()))
            if cost >= 0 and (gamble := self.gamble(view, stuck=not line)):
                line, idle = (gamble,), 0
            elif not line:
                return
            elif cost >= 0:
                idle += 1
            for move in line:
                state = self.game.apply(state, move)
                yield move, state


class Ponderer(Player, Generic[Position]):
    """Thinks through a few positions, the most promising first."""

    def __init__(self, game: Game, seed: int, skill: float = 1) -> None:
        super().__init__(game, seed, skill)
        self._been: set[Position] = set()

    def position(self, view: State) -> Position:
        raise NotImplementedError

    def options(self, position: Position) -> list[Option]:
        """The moves that it would think of, other than a draw or a reshuffle."""
        raise NotImplementedError

    def after(self, position: Position, move: Move) -> Position:
        raise NotImplementedError

    def turns_up(self, position: Position, move: Move) -> bool:
        """Whether the move that led here bared a face-down card, which ends a plan."""
        return False

    def plans(self, view: State) -> Iterator[Plan]:
        """None passes through a position where it has stopped before."""
        chance, slip = self.chance, self.slip
        position = self.position(view)
        self._been.add(position)
        seen: set[Position] = set()
        ahead: list[tuple[float, Move, Line, Position]] = sorted(
            (cost + slip * chance(), move, (), position) for cost, move in self.options(position)
        )
        while ahead and len(seen) < self.reach:
            so_far, last, line, before = heappop(ahead)
            position = self.after(before, last)
            if position in seen or position in self._been:
                continue
            seen.add(position)
            line += (last,)
            yield so_far, line
            if len(seen) < self.reach and not self.turns_up(position, last):
                for cost, move in self.options(position):
                    heappush(ahead, (so_far + cost + slip * chance(), move, line, position))
