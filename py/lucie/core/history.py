"""A game's positions and turns, and where undo has left the player among them."""

from typing import NamedTuple

from .cards import DOWN
from .game import Game
from .moves import Turn
from .piles import State


class History(NamedTuple):
    """Immutable, so that an analysis can hold one while play goes on."""

    game: Game
    dealt: State
    opening: Turn  # cards sent home before the first turn
    states: tuple[State, ...]  # from the position after the opening
    turns: tuple[Turn, ...] = ()  # turns[i] leads from states[i] to states[i + 1]
    cursor: int = 0

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    def then(self, turn: Turn, after: State) -> "History":
        """With one more turn. What could have been redone is dropped."""
        return self._replace(
            states=(*self.states[: self.cursor + 1], after),
            turns=(*self.turns[: self.cursor], turn),
            cursor=self.cursor + 1,
        )

    def is_fresh_home(self, pile: int) -> bool:
        """Whether the last turn brought a card to this foundation. A tap on it then only ends the
        gesture of those who tap a card and then its place."""
        last = self.turns[self.cursor - 1] if self.cursor else ()
        return pile in self.game.homes and any(move.target == pile for move in last)

    def unseen(self, index: int) -> set[int]:
        """The cards that had never been face up, as far as that position."""
        hidden = _face_down(self.states[index])
        for round_ in range(self.states[index].round if hidden else 0):
            hidden &= _face_down(self.states[self.round_start(round_ + 1) - 1])
        return hidden

    def round_start(self, round_: int) -> int:
        return next(index for index, state in enumerate(self.states) if state.round == round_)

    @property
    def round_as_dealt(self) -> State:
        """The present round's layout, before any card went home by itself."""
        if not (start := self.round_start(self.state.round)):
            return self.dealt
        if self.turns[start - 1][0].redeals and self.turns[start - 1][1:]:
            return self.game.apply(self.states[start - 1], self.turns[start - 1][0])
        return self.states[start]

    @property
    def this_round(self) -> tuple[State, ...]:
        """The positions from the round's start to the present one."""
        return self.states[self.round_start(self.state.round) : self.cursor + 1]


def _face_down(state: State) -> set[int]:
    return {card ^ DOWN for pile in state.piles for card in pile if card & DOWN}
