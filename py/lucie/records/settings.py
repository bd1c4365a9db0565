"""The player's settings."""

from typing import NamedTuple

from lucie.core.advice import Coaching
from lucie.core.deal import LEVELS

from .checks import Record, checked
from .versions import Format

SWITCHES = ("left_handed", "four_colours", "high_contrast", "sounds", "timer", "send_home")
CHOICES = {"coach": ("by_level", "full", "reshuffles", "off"), "level": LEVELS}


class Settings(NamedTuple):
    left_handed: bool = False
    four_colours: bool = False
    high_contrast: bool = False
    sounds: bool = False
    timer: bool = False
    send_home: bool = False
    coach: Coaching | None = None  # stored as "by_level"
    level: str = "easy"
    welcomed: tuple[str, ...] = ()  # the games whose note for newcomers has been seen


def _read(record: Record) -> Settings:
    """A setting that the record lacks has its default. So has one with a newer version's choice."""
    given: Record = {name: checked(record[name], bool, name) for name in SWITCHES if name in record}
    for name, choices in CHOICES.items():
        if checked(record.get(name, ""), str, name) in choices and record[name] != "by_level":
            given[name] = record[name]
    welcomed = checked(record.get("welcomed", []), list, "welcomed")
    return Settings(**given, welcomed=tuple(welcomed))


FORMAT = Format("settings", _read)
