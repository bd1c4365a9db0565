"""Settings that the first release does not know, and would drop from its own record."""

from typing import NamedTuple

from .checks import Record, checked
from .versions import Format

CHOICES = {"table": ("green", "blue", "wine", "light"), "speed": ("slow", "normal", "fast", "off")}


class Preferences(NamedTuple):
    nudge: bool = False  # the first press of Hint names only the goal
    target: bool = False  # with the coach off, the round's par is still shown
    table: str = "green"
    speed: str = "normal"  # of animation
    language: str = ""  # the browser's, until one is chosen; the page reads this too
    plain_indices: bool = False  # J Q K in every language
    offered: str = ""  # the game whose win brought the offer of automatic sending


def _read(record: Record) -> Preferences:
    """A newer version's choice stays in the record, and reads as the default."""
    usual = Preferences()._asdict()
    given = {
        name: checked(record[name], type(usual[name]), name) for name in usual if name in record
    }
    unknown = {name for name, choices in CHOICES.items() if given.get(name) not in choices}
    return Preferences(**{name: value for name, value in given.items() if name not in unknown})


FORMAT = Format("settings", _read)
