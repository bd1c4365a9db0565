"""One month's daily deals: for each that was begun, the most stars won in it."""

from .checks import Record, checked, day, field
from .versions import Format

Month = dict[str, dict[str, int]]  # by date, and then by game and level, as "lucie/easy"


def _read(record: Record) -> Month:
    month: Month = field(record, "days", dict)
    for date, deals in month.items():
        day(date, "days")
        for name in checked(deals, dict, "days"):
            field(deals, name, int, range(4))
    return month


FORMAT = Format("stats", _read, is_lazy=True)
