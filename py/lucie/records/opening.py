"""What the ledger's entries cannot tell: the sums and the best streaks of older versions."""

import json
from typing import NamedTuple

from . import older_sums
from .checks import Record, checked, day, field, numbers
from .versions import Format


class Opening(NamedTuple):
    sums: dict[str, older_sums.Sums]  # by series
    streak_days: dict[str, list[str]]  # by game, the dates that counted for its streak
    stars: dict[str, int]  # by game, level and date, as "lucie/easy/2026-12-25"
    best_streaks: dict[str, int]  # by series; a floor for the ledger's own


EMPTY = Opening({}, {}, {}, {})
_BLANK: Record = {"balances": [], "streak_days": {}, "stars": {}, "best_streaks": {}}


def _read(record: Record) -> Opening:
    given = _BLANK | record
    for dates in field(given, "streak_days", dict).values():
        for date in checked(dates, list, "streak_days"):
            day(date, "streak_days")
    stars, bests = field(given, "stars", dict), field(given, "best_streaks", dict)
    for name in stars:
        field(stars, name, int, range(4))
    numbers([*bests.values()], len(bests), "best_streaks")
    sums = older_sums.read(field(given, "balances", list))
    return Opening(sums, given["streak_days"], stars, bests)


def _joined(*records: Record) -> Record:
    ours, theirs = (_BLANK | record for record in records)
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
