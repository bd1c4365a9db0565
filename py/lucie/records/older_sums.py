"""The sums into which releases 1 and 2 folded their results, with each result counted once."""

from collections.abc import Iterable, Mapping
from functools import reduce
from types import MappingProxyType
from typing import NamedTuple

from .checks import Record, checked, day, field, numbers, texts


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    three_stars: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: int = 0  # 0 until there is one


class Progress(NamedTuple):
    finished: int = 0
    first_try_wins: int = 0
    harvest: int = 0  # these four are of first tries at rounds
    par: int = 0
    rounds: int = 0
    perfect_rounds: int = 0

    def plus(self, other: "Progress") -> "Progress":
        return Progress(*(a + b for a, b in zip(self, other, strict=True)))


class _Balance(NamedTuple):
    """What one older storage had folded away, each part by series."""

    totals: dict[str, Tally]
    months: dict[str, dict[str, Progress]]
    followed: dict[str, list[str]]  # the attempts that it had not folded, the oldest first


class Sums(NamedTuple):
    tally: Tally = Tally()
    months: Mapping[str, Progress] = MappingProxyType({})
    folded: frozenset[str] = frozenset()  # attempts that the tally holds, though they have rows


def total(parts: Iterable[Progress]) -> Progress:
    return reduce(Progress.plus, parts, Progress())


def read(records: list[object]) -> dict[str, Sums]:
    """By series."""
    balances = [_balance(checked(each, dict, "balances")) for each in records]
    found: dict[str, Sums] = {}
    for lineage in _lineages(balances):
        for series in {series for each in lineage for series in (*each.totals, *each.months)}:
            (tally, months, folded), (latest, gone) = (
                found.get(series, Sums()),
                _latest(lineage, series),
            )
            most = max((b.months.get(series, {}) for b in lineage), key=lambda m: total(m.values()))
            more = {month: part.plus(months.get(month, Progress())) for month, part in most.items()}
            found[series] = Sums(_beside(tally, latest), {**months, **more}, folded | gone)
    return found


def _balance(record: Record) -> _Balance:
    totals, months, followed = (field(record, name, dict) for name in _Balance._fields)
    return _Balance(
        {series: Tally(*numbers(row, 6, "totals")) for series, row in totals.items()},
        {series: _months(checked(sums, dict, "months")) for series, sums in months.items()},
        {series: texts(attempts, "followed") for series, attempts in followed.items()},
    )


def _months(sums: Record) -> dict[str, Progress]:
    for month in sums:
        day(f"{month}-01", "months")
    return {month: Progress(*numbers(row, 6, "months")) for month, row in sums.items()}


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


def _lineages(balances: list[_Balance]) -> list[list[_Balance]]:
    """Balances that share an attempt, or all their sums, are one storage at different times."""
    lineages: list[tuple[set[str], list[_Balance]]] = []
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


def _latest(lineage: list[_Balance], series: str) -> tuple[Tally, set[str]]:
    """The largest sums, and the attempts that earlier copies had not yet folded into them."""
    latest = max(lineage, key=lambda balance: balance.totals.get(series, Tally()))
    tally, apart = latest.totals.get(series, Tally()), set(latest.followed.get(series, ()))
    folded: set[str] = set()
    for earlier in lineage:
        gone = [attempt for attempt in earlier.followed.get(series, ()) if attempt not in apart]
        folded.update(gone[: tally.played - earlier.totals.get(series, Tally()).played])
    return tally, folded
