"""The statistics of a series. Each is a function of the ledger, and none is ever updated."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from lucie.core import days
from lucie.core.deal import LEVELS
from lucie.core.tasks import Task
from lucie.games import declared
from lucie.records.entries import LOST, OLD, OPEN, REPEAT, SEEN, UNDONE, WON, Entry
from lucie.records.opening import Balance, Progress, Tally
from lucie.records.profile import Profile

_READY = 8, 10  # so many wins with three stars among so many games suggest the next level


class Figures(NamedTuple):
    tally: Tally
    entries: list[Entry]  # of the games played, in the order in which they were begun
    months: dict[str, Progress]  # the sums of older versions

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
    tally, folded = Tally(), set[str]()
    months: dict[str, Progress] = {}
    for lineage in _lineages(profile.opening.balances):
        latest, gone = _latest(lineage, series)
        tally, folded = _beside(tally, latest), folded | gone
        sums = max((b.months.get(series, {}) for b in lineage), key=lambda m: total(m.values()))
        months |= {month: part.plus(months.get(month, Progress())) for month, part in sums.items()}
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


def total(parts: Iterable[Progress]) -> Progress:
    return reduce(Progress.plus, parts, Progress())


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


def _beside(one: Tally, other: Tally) -> Tally:
    """The sums of two devices, whose games have no order between them."""
    return Tally(
        one.played + other.played,
        one.won + other.won,
        one.three_stars + other.three_stars,
        max(one.streak, other.streak),
        max(one.best_streak, other.best_streak),
        min(filter(None, (one.best_time, other.best_time)), default=0),
    )


def _lineages(balances: list[Balance]) -> list[list[Balance]]:
    """Balances that share an attempt, or all their sums, are one storage at different times."""
    lineages: list[tuple[set[str], list[Balance]]] = []
    for balance in balances:
        signs = {
            repr(balance[:2]),
            *(a for attempts in balance.followed.values() for a in attempts),
        }
        members = [balance]
        for other in [lineage for lineage in lineages if lineage[0] & signs]:
            lineages.remove(other)
            signs, members = signs | other[0], other[1] + members
        lineages.append((signs, members))
    return [members for _, members in lineages]


def _latest(lineage: list[Balance], series: str) -> tuple[Tally, set[str]]:
    """The largest sums, and the attempts that earlier copies had not yet folded into them."""
    latest = max(lineage, key=lambda balance: balance.totals.get(series, Tally()))
    tally, apart = latest.totals.get(series, Tally()), set(latest.followed.get(series, ()))
    folded: set[str] = set()
    for earlier in lineage:
        gone = [attempt for attempt in earlier.followed.get(series, ()) if attempt not in apart]
        folded.update(gone[: tally.played - earlier.totals.get(series, Tally()).played])
    return tally, folded
