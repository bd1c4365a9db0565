"""Statistics: a result for each recent game, and totals for the older ones.

A result can be revised, which is what lets a game count once however it is reloaded, undone or
restarted. Every figure shown is derived from the results.
"""

from collections.abc import Container
from typing import NamedTuple

from lucie.core.deal import Deal

from .records import Record, checked, day, field, require

_RECENT = 500


class Result(NamedTuple):
    board: str
    number: int
    outcome: str  # "open", "won" or "lost"
    unaided: bool = False
    time: int = 0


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
        won = result.outcome == "won"
        unaided = won and result.unaided
        streak = self.streak + 1 if won else 0
        unaided_streak = self.unaided_streak + 1 if unaided else 0
        times = (self.best_time, max(1, result.time) if unaided else 0)
        return Tally(
            self.played + 1,
            self.won + won,
            self.unaided + unaided,
            streak,
            max(streak, self.best_streak),
            unaided_streak,
            max(unaided_streak, self.best_unaided_streak),
            min(filter(None, times), default=0),
        )


def board(game: str, level: str) -> str:
    return f"{game}/{level}" if level else game


class Stats:
    def __init__(self) -> None:
        self.totals: dict[str, Tally] = {}
        self.recent: dict[str, Result] = {}  # by attempt, in the order that they were decided
        self.daily: dict[str, list[str]] = {}  # by game, the dates whose deal was won

    def enter(self, attempt: str, result: Result) -> bool:
        """Set an attempt's result, and say whether that changed anything. A win stands."""
        known = self.recent.get(attempt)
        if known and known.outcome in ("won", result.outcome):
            return False
        self.recent.pop(attempt, None)
        self.recent[attempt] = result
        return True

    def enter_daily(self, game: str, date: str) -> bool:
        dates = self.daily.setdefault(game, [])
        if is_new := date not in dates:
            dates.append(date)
        return is_new

    def fold(self, revisable: Container[str]) -> None:
        """Move the oldest results into the totals, but none whose game can still be resumed."""
        for attempt in list(self.recent)[:-_RECENT]:
            if attempt not in revisable:
                result = self.recent.pop(attempt)
                self.totals[result.board] = self.totals.get(result.board, Tally()).plus(result)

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
        for number in sorted(day(date, "daily") for date in self.daily.get(game, ())):
            runs[number] = runs.get(number - 1, 0) + 1
        now = day(today, "today")
        return runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0)

    def record(self) -> Record:
        totals = {name: tally._asdict() for name, tally in self.totals.items()}
        return {"totals": totals, "recent": self.recent, "daily": self.daily}


def read(record: Record) -> Stats:
    stats = Stats()
    for name, tally in field(record, "totals", dict).items():
        figures = checked(tally, dict, "totals")
        stats.totals[name] = Tally(*(field(figures, figure, int) for figure in Tally._fields))
    for attempt, row in field(record, "recent", dict).items():
        kinds = [type(value) for value in checked(row, list, "recent")]
        require(kinds == [str, int, str, bool, int], "recent")
        stats.recent[attempt] = result = Result(*row)
        require(result.outcome in ("open", "won", "lost"), "recent")
        checked(result.time, int, "recent")
    for game, dates in field(record, "daily", dict).items():
        stats.daily[game] = [date for date in checked(dates, list, "daily") if day(date, "daily")]
    return stats
