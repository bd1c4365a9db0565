"""The statistics of a series. Each is a function of the ledger, and none is ever updated."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lucie.core import days
from lucie.core.deal import LEVELS
from lucie.core.tasks import Task
from lucie.games import declared
from lucie.records.entries import LOST, OLD, OPEN, REPEAT, SEEN, UNDONE, WON, Entry
from lucie.records.older_sums import Progress, Sums, Tally
from lucie.records.profile import Profile

_READY = 8, 10  # so many wins with three stars among so many games suggest the next level


class Figures(NamedTuple):
    tally: Tally
    entries: list[Entry]  # of the games played, in the order in which they were begun
    months: Mapping[str, Progress]  # the sums of older versions

    @property
    def decided(self) -> int:
        return self.tally.played - sum(entry.outcome == OPEN for entry in self.entries)


def series_of(game: str) -> dict[str, str]:
    """By level. Where a level does not decide the cards, all share one, under no name."""
    dealer = declared(game).dealer
    levels = dealer.levels if dealer.level_decides_cards else ("",)
    return {level: dealer.numbered(game, level, 1).series for level in levels}


def figures(profile: Profile, series: str) -> Task[Figures]:
    played = [e for e in (yield from profile.ledger.of_series(series)) if e.outcome != SEEN]
    tally, months, folded = profile.opening.sums.get(series, Sums())
    yield
    tally = _after(tally, [entry for entry in played if entry.attempt not in folded])
    best_streak = max(tally.best_streak, profile.opening.best_streaks.get(series, 0))
    return Figures(tally._replace(best_streak=best_streak), played, months)


def in_streak_order(played: Iterable[Entry]) -> list[Entry]:
    """A game takes its place when it is first decided, so no later loss cuts an earlier run."""
    decided = (entry for entry in played if entry.outcome >= LOST)
    return sorted(decided, key=lambda entry: entry.decided or entry.begun)


def progress_of(entry: Entry) -> Progress:
    is_finished = entry.outcome >= LOST and OLD not in entry.marks
    is_first_try = entry.outcome == WON and UNDONE not in entry.marks and REPEAT not in entry.marks
    return Progress(
        finished=int(is_finished),
        first_try_wins=int(is_finished and is_first_try),
        harvest=sum(harvest for harvest, _ in entry.tries),
        par=sum(par for _, par in entry.tries),
        rounds=len(entry.tries),
        perfect_rounds=sum(harvest == par for harvest, par in entry.tries),
    )


def by_month(found: Figures) -> Task[dict[str, Progress]]:
    months = dict(found.months)
    for entry in found.entries:
        yield
        month = date_of(entry)[:7]
        months[month] = progress_of(entry).plus(months.get(month, Progress()))
    return months


def date_of(entry: Entry) -> str:
    return (
        days.of_ordinal(entry.win.date)
        if entry.win and entry.win.date
        else days.of_time(entry.begun)
    )


def next_level(game: str, level: str, played: list[Entry]) -> str:
    """The level to suggest, if the player has mastered this one."""
    dealer, (good, among) = declared(game).dealer, _READY
    series, listed = dealer.numbered(game, level, 1).series, set(dealer.listed(level))
    decided = [
        entry
        for entry in played
        if entry.outcome >= LOST
        and entry.series == series
        and (not listed or entry.number in listed)
    ]
    is_ready = sum(entry.stars == 3 for entry in decided[-among:]) >= good
    return LEVELS[LEVELS.index(level) + 1] if is_ready and level in LEVELS[:-1] else ""


def _after(tally: Tally, played: list[Entry]) -> Tally:
    streak, best = tally.streak, tally.best_streak
    wins = [entry for entry in played if entry.win]
    for entry in in_streak_order(played):
        streak = streak + 1 if entry.win else 0
        best = max(best, streak)
    return Tally(
        tally.played + len(played),
        tally.won + len(wins),
        tally.three_stars + sum(entry.stars == 3 for entry in wins),
        streak,
        best,
        min(filter(None, (tally.best_time, *(entry.best_time for entry in wins))), default=0),
    )
