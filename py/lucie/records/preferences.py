"""Settings that the first release does not know, and would drop from its own record."""

from typing import NamedTuple

from .checks import Record, checked
from .versions import Format


class Preferences(NamedTuple):
    nudge: bool = False  # the first press of Hint names only the goal
    target: bool = False  # with the coach off, the round's par is still shown


def _read(record: Record) -> Preferences:
    usual = Preferences()._asdict()
    given = {
        name: checked(record[name], type(usual[name]), name) for name in usual if name in record
    }
    return Preferences(**given)


FORMAT = Format("settings", _read)
