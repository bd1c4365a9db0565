"""A history read by one figure per position, its *reach*: the cards home, plus those that can
still come home this round. A slip is a turn that lowers the reach, or a reshuffle short of it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from lucie.core.cards import DECK
from lucie.core.history import History
from lucie.core.piles import RESHUFFLE, State

ALL = len(DECK)


class Slip(NamedTuple):
    at: int  # the last position before it
    round: int
    cost: int


class Reading:
    """A figure is None while it is not known: not studied yet, or too tangled to search."""

    def __init__(self, history: History, reaches: Mapping[State, int | None]) -> None:
        self.history = history
        self._reaches = reaches

    def reach(self, index: int) -> int | None:
        return self._reaches.get(self.history.states[index])

    def more(self, index: int) -> int | None:
        """How many more cards can come home in the round."""
        reach = self.reach(index)
        return None if reach is None else reach - self._home(index)

    def round_figures(self, round_: int, index: int) -> tuple[int, int | None]:
        """The round's harvest as far as a position, and its par."""
        history = self.history
        start = history.round_start(round_)
        before = self._home(start - 1) if start else history.game.home(history.dealt)
        reach = self.reach(start)
        return max(0, self._home(index) - before), None if reach is None else reach - before

    def is_lost(self) -> bool:
        """Once nothing more could come home, returning a card that was taken back is no gain."""
        history = self.history
        if not self._is_last_round(history.cursor) or self.reach(history.cursor) == ALL:
            return False
        start = history.round_start(history.state.round)
        return any(self.more(index) == 0 for index in range(history.cursor, start - 1, -1))

    def is_doomed(self, index: int) -> bool:
        return self._is_last_round(index) and self.reach(index) not in (None, ALL)

    def slip_at(self, index: int) -> Slip | None:
        if self.history.turns[index][0] == RESHUFFLE:
            cost = self.more(index)
        else:
            before, after = self.reach(index), self.reach(index + 1)
            cost = None if before is None or after is None else before - after
        return Slip(index, self.history.states[index].round, cost) if cost else None

    def slips(self) -> list[Slip]:
        return list(filter(None, map(self.slip_at, range(self.history.cursor))))

    def slip_to_mend(self) -> Slip | None:
        """The slip to go back to, so as to be sure of a win again. None if nothing is amiss."""
        history, slips = self.history, self.slips()
        if self.reach(history.cursor) == ALL:
            return None
        round_ = history.state.round
        if history.game.deal.level == "easy" or self.reach(history.round_start(round_)) == ALL:
            slips = [slip for slip in slips if slip.round == round_]  # earlier ones did no harm
        return slips[0] if slips else None

    def _home(self, index: int) -> int:
        return self.history.game.home(self.history.states[index])

    def _is_last_round(self, index: int) -> bool:
        return self.history.states[index].round == self.history.game.reshuffles
