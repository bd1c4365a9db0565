"""A history, read by what has been learnt of its positions.

Where the judge counts, each has a *reach*: the cards home, plus those that can still come home
this round. A mistake is a turn that lowers the reach, or a reshuffle short of it.
"""

from itertools import pairwise
from typing import NamedTuple

from lucie.core.advice import Claim
from lucie.core.cards import DECK
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.verdict import Outlook

ALL = len(DECK)


class Notes:
    def __init__(self) -> None:
        self.reaches: dict[State, int | None] = {}  # None where it is too tangled to tell
        self.outlooks: dict[State, Outlook] = {}  # as a search found them
        self.dead_ends: dict[State, bool] = {}
        self.lines: dict[State, tuple[Move, ...]] = {}  # by which mistakes are judged
        # By the positions around each move that is a proved mistake: the harm, if that is known.
        self.causes: dict[tuple[State, ...], Claim | None] = {}


class Round(NamedTuple):
    harvest: int
    par: int | None = None  # once it is known, like the next
    lost: int = 0  # to mistakes
    is_over: bool = False

    @property
    def to_come(self) -> int | None:
        return None if self.par is None else max(0, self.par - self.lost - self.harvest)


class Mistake(NamedTuple):
    at: int  # the last position before it
    cost: int


class Reading(NamedTuple):
    """A figure is None while it is not known."""

    history: History
    notes: Notes

    def outlook(self) -> Outlook | None:
        """Of the present position. Whatever follows a lost one is lost."""
        history, known = self.history, self.notes.outlooks.get
        if not self.notes.reaches and history.game.is_won(history.state):
            return "winnable"
        if known(history.state) in (None, "unknown"):
            for state in history.states[history.cursor :: -1]:
                if known(state) in ("winnable", "unwinnable"):
                    return "unwinnable" if known(state) == "unwinnable" else known(history.state)
        return known(history.state)

    def is_studied(self, index: int) -> bool:
        return self.history.states[index] in self.notes.reaches

    def reach(self, index: int) -> int | None:
        return self.notes.reaches.get(self.history.states[index])

    def more(self, index: int) -> int | None:
        """How many more cards can come home in the round."""
        reach = self.reach(index)
        return None if reach is None else reach - self._home(index)

    def rounds(self) -> tuple[Round, ...]:
        if not self.notes.reaches:
            return ()
        history, rounds = self.history, []
        starts = [history.round_start(round_) for round_ in range(history.state.round + 1)]
        for start, after in zip(starts, [*starts[1:], 0], strict=True):
            end = after - 1 if after else history.cursor
            before = self._home(start - 1) if start else history.game.home(history.dealt)
            harvest, reach = max(0, self._home(end) - before), self.reach(start)
            is_over = bool(after) or self._home(end) == ALL or self.is_lost()
            kept = self._home(end) if after else self._latest_reach(start)
            if reach is None or kept is None:
                rounds.append(Round(harvest))
            else:
                rounds.append(Round(harvest, max(0, reach - before), reach - kept, is_over))
        return tuple(rounds)

    def is_lost(self) -> bool:
        """Once nothing more could come home, returning a card that was taken back is no gain."""
        history = self.history
        if any(map(self.notes.dead_ends.get, history.this_round)):
            return True
        if not self._is_last_round(history.cursor):
            return False
        start = history.round_start(history.state.round)
        positions = range(history.cursor, start - 1, -1)
        return any(self.more(index) == 0 and self.reach(index) != ALL for index in positions)

    def is_new_round(self) -> bool:
        now = self.history.cursor
        return not now or self.history.turns[now - 1][0].redeals

    def has_fallen_short(self) -> bool:
        """Whether a round has just ended, and with fewer cards than it could have."""
        return self.is_new_round() and any(round_.lost for round_ in self.rounds()[-2:-1])

    def is_newly_doomed(self) -> bool:
        now = self.history.cursor
        return self._is_doomed(now) and not (now and self._is_doomed(now - 1))

    def mistake_at(self, index: int) -> Mistake | None:
        if self.history.turns[index][0].redeals:
            cost = self.more(index)
        else:
            before, after = self.reach(index), self.reach(index + 1)
            cost = None if before is None or after is None else before - after
        return Mistake(index, cost) if cost else None

    def is_mistake(self, index: int) -> bool:
        """Whether that turn is proved to be one, from cards that had been seen."""
        return self.history.states[index : index + 2] in self.notes.causes

    def mistakes(self) -> list[Mistake]:
        return list(filter(None, map(self.mistake_at, range(self.history.cursor))))

    def losing_move(self) -> int | None:
        """Where the judge searches: the turn that is proved to have made a win impossible."""
        outlooks = map(self.notes.outlooks.get, self.history.states[: self.history.cursor + 1])
        turns = enumerate(pairwise(outlooks))
        return next((at for at, pair in turns if pair == ("winnable", "unwinnable")), None)

    def _latest_reach(self, start: int) -> int | None:
        """While a move is being studied, the figure before it stands."""
        studied = (
            index for index in range(self.history.cursor, start, -1) if self.is_studied(index)
        )
        return self.reach(next(studied, start))

    def _is_doomed(self, index: int) -> bool:
        return self._is_last_round(index) and self.reach(index) not in (None, ALL)

    def _home(self, index: int) -> int:
        return self.history.game.home(self.history.states[index])

    def _is_last_round(self, index: int) -> bool:
        return self.history.states[index].round == self.history.game.reshuffles
