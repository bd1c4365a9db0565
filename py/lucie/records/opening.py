"""What the ledger's entries cannot tell: the sums and the best streaks of older versions."""

import json
from typing import NamedTuple

from .checks import Record, checked, day, field, numbers, texts
from .versions import Format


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


class Balance(NamedTuple):
    """What one older storage had folded away, each part by series."""

    totals: dict[str, Tally]
    months: dict[str, dict[str, Progress]]
    followed: dict[str, list[str]]  # the attempts that it had not folded, the oldest first


class Opening(NamedTuple):
    balances: list[Balance]
    streak_days: dict[str, list[str]]  # by game, the dates that counted for its streak
    stars: dict[str, int]  # by game, level and date, as "lucie/easy/2026-12-25"
    best_streaks: dict[str, int]  # by series; a floor for the ledger's own


EMPTY = Opening([], {}, {}, {})


def _read(record: Record) -> Opening:
    given = EMPTY._asdict() | record
    for dates in field(given, "streak_days", dict).values():
        for date in checked(dates, list, "streak_days"):
            day(date, "streak_days")
    stars, bests = field(given, "stars", dict), field(given, "best_streaks", dict)
    for name in stars:
        field(stars, name, int, range(4))
    numbers([*bests.values()], len(bests), "best_streaks")
    balances = [
        _balance(checked(each, dict, "balances")) for each in field(given, "balances", list)
    ]
    return Opening(balances, given["streak_days"], stars, bests)


def _balance(record: Record) -> Balance:
    totals, months, followed = (field(record, name, dict) for name in Balance._fields)
    return Balance(
        {series: Tally(*numbers(row, 6, "totals")) for series, row in totals.items()},
        {series: _months(checked(sums, dict, "months")) for series, sums in months.items()},
        {series: texts(attempts, "followed") for series, attempts in followed.items()},
    )


def _months(sums: Record) -> dict[str, Progress]:
    for month in sums:
        day(f"{month}-01", "months")
    return {month: Progress(*numbers(row, 6, "months")) for month, row in sums.items()}


def _joined(*records: Record) -> Record:
    ours, theirs = (EMPTY._asdict() | record for record in records)
    balances = {json.dumps(b, sort_keys=True): b for b in ours["balances"] + theirs["balances"]}
    joined = theirs | ours | {"balances": [balances[text] for text in sorted(balances)]}
    joined["streak_days"] = {
        game: sorted({*ours["streak_days"].get(game, ()), *theirs["streak_days"].get(game, ())})
        for game in ours["streak_days"] | theirs["streak_days"]
    }
    for part in ("stars", "best_streaks"):
        joined[part] = ours[part] | {
            k: max(n, ours[part].get(k, 0)) for k, n in theirs[part].items()
        }
    return joined


FORMAT = Format("stats", _read, is_lazy=True, join=_joined, only_gains=True)
