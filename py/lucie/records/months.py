"""Sums, month by month, of the finished games that have left the history."""

from typing import NamedTuple

from .checks import LARGEST, Record, checked, day, field, require
from .versions import Format


class Progress(NamedTuple):
    finished: int = 0
    first_try_wins: int = 0
    harvest: int = 0  # these four are of first tries at rounds
    par: int = 0
    rounds: int = 0
    perfect_rounds: int = 0

    def plus(self, other: "Progress") -> "Progress":
        return Progress(*(min(LARGEST, a + b) for a, b in zip(self, other, strict=True)))


Months = dict[str, dict[str, Progress]]  # by month, as 2026-12, and then by board


def _read(record: Record) -> Months:
    months: Months = {}
    for month, boards in field(record, "months", dict).items():
        day(f"{month}-01", "months")
        for board, row in checked(boards, dict, "months").items():
            require(len(checked(row, list, "months")) == len(Progress._fields), "months")
            figures = (checked(figure, int, "months") for figure in row)
            months.setdefault(month, {})[board] = Progress(*figures)
    return months


FORMAT = Format("stats", _read, is_lazy=True)
