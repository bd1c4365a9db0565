"""Statistics: a result for each recent game, and totals for the older ones.

A result can be revised, which is what lets a game count once however it is reloaded, undone or
restarted. Every figure shown is derived from the results.
"""

from collections.abc import Container
from typing import Literal, NamedTuple, get_args

from lucie.core.days import ordinal
from lucie.core.deal import Deal

from .checks import LARGEST, Record, checked, days, field, one_of, require
from .versions import Format

_RECENT = 500

Outcome = Literal["open", "lost", "won"]


class Result(NamedTuple):
    board: str
    number: int
    outcome: Outcome
    unaided: bool = False
    time: int = 0
    newer: tuple[object, ...] = ()  # what a newer version has added to the row


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    unaided: int = 0
    streak: int = 0
    best_streak: int = 0
    unaided_streak: int = 0
    best_unaided_streak: int = 0
    best_time: int = 0  # 0 until there is one

    def plus(self, result: Result) -> "Tally":
        if result.outcome == "open":
            return self._replace(played=self.played + 1)
        won = int(result.outcome == "won")
        unaided = int(won and result.unaided)
        time = max(1, result.time) * unaided
        return self.then(Tally(1, won, unaided, won, won, unaided, unaided, time))

    def then(self, later: "Tally") -> "Tally":
        """A streak carries over only if the later games were all won."""
        streak = later.streak + self.streak * (later.streak == later.played)
        unaided = later.unaided_streak + self.unaided_streak * (later.unaided == later.played)
        return Tally(
            self.played + later.played,
            self.won + later.won,
            self.unaided + later.unaided,
            streak,
            max(streak, self.best_streak, later.best_streak),
            unaided,
            max(unaided, self.best_unaided_streak, later.best_unaided_streak),
            min(filter(None, (self.best_time, later.best_time)), default=0),
        )


def board(game: str, level: str) -> str:
    return f"{game}/{level}" if level else game


class Stats:
    def __init__(self) -> None:
        self.totals: dict[str, Tally] = {}
        self.recent: dict[str, Result] = {}  # by attempt, in the order that they were decided
        self.daily: dict[str, list[str]] = {}  # by game, the dates whose deal was won
        self.stored_totals: Record = {}  # with any figures that a newer version has added

    def outcome(self, attempt: str) -> Outcome | None:
        return self.recent[attempt].outcome if attempt in self.recent else None

    def enter(self, attempt: str, result: Result) -> bool:
        """Set an attempt's result, and say whether that changed anything. A win stands."""
        if self.outcome(attempt) in ("won", result.outcome):
            return False
        before = self.recent.pop(attempt, result)
        self.recent[attempt] = result._replace(newer=before.newer)
        return True

    def enter_daily(self, game: str, date: str) -> bool:
        dates = self.daily.setdefault(game, [])
        if is_new := date not in dates:
            dates.append(date)
        return is_new

    def fold(self, revisable: Container[str]) -> None:
        """Move the oldest results into the totals, but none whose game can still be resumed.

        Streaks depend on the order, so such a result also holds back the later ones of its board.
        """
        held = set()
        for attempt, result in list(self.recent.items())[:-_RECENT]:
            if attempt in revisable:
                held |= {result.board} if result.outcome != "open" else set()
            elif result.board not in held:
                del self.recent[attempt]
                self.totals[result.board] = self.totals.get(result.board, Tally()).plus(result)

    def put_after(self, earlier: "Stats") -> None:
        """Take in statistics that were kept before these began."""
        for name, tally in earlier.totals.items():
            if self.totals.get(name) != tally:
                self.totals[name] = tally.then(self.totals.get(name, Tally()))
        later, self.recent = self.recent, dict(earlier.recent)
        for attempt, result in later.items():
            self.enter(attempt, result)
        for game, dates in earlier.daily.items():
            self.daily[game] = sorted({*dates, *self.daily.get(game, ())})

    def has_tried(self, deal: Deal) -> bool:
        wanted = board(deal.game, deal.level), deal.number
        return any((result.board, result.number) == wanted for result in self.recent.values())

    def tally(self, name: str) -> Tally:
        tally = self.totals.get(name, Tally())
        for result in self.recent.values():
            if result.board == name:
                tally = tally.plus(result)
        return tally

    def played(self) -> int:
        return len(self.recent) + sum(tally.played for tally in self.totals.values())

    def daily_streaks(self, game: str, today: str) -> tuple[int, int]:
        """The current run of days and the longest. Today's deal may still be to come."""
        runs: dict[int, int] = {}
        for number in sorted(map(ordinal, self.daily.get(game, ()))):
            runs[number] = runs.get(number - 1, 0) + 1
        now = ordinal(today)
        return runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0)

    def record(self) -> Record:
        totals = {
            name: self.stored_totals.get(name, {})
            | {figure: min(value, LARGEST) for figure, value in tally._asdict().items()}
            for name, tally in self.totals.items()
        }
        recent = {
            attempt: [*row[:4], min(row.time, LARGEST), *row.newer]
            for attempt, row in self.recent.items()
        }
        return {"totals": totals, "recent": recent, "daily": self.daily}


def _read(record: Record) -> Stats:
    stats, outcomes = Stats(), get_args(Outcome)
    stats.stored_totals = field(record, "totals", dict)
    for name, tally in stats.stored_totals.items():
        figures = checked(tally, dict, "totals")
        stats.totals[name] = Tally(*(field(figures, figure, int) for figure in Tally._fields))
    for attempt, row in field(record, "recent", dict).items():
        kinds = [type(value) for value in checked(row, list, "recent")]
        require(kinds[:5] == [str, int, str, bool, int], "recent")
        outcome, time = one_of(row[2], outcomes, "recent"), checked(row[4], int, "recent")
        stats.recent[attempt] = Result(row[0], row[1], outcome, row[3], time, tuple(row[5:]))
    for game, dates in field(record, "daily", dict).items():
        stats.daily[game] = days(dates, "daily")
    return stats


FORMAT = Format("stats", _read)
