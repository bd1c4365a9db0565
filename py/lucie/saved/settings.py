"""The player's settings."""

from lucie.games.lucie.levels import LEVELS

from .records import Record, field

SWITCHES = ("left_handed", "four_colours", "high_contrast", "sounds", "timer", "send_home")
COACHING = ("by_level", "full", "reshuffles", "off")

DEFAULTS: Record = {
    **dict.fromkeys(SWITCHES, False),
    "coach": "by_level",
    "level": "easy",
    "welcomed": [],  # the games whose note for newcomers has been seen
}
_CHOICES = {"coach": COACHING, "level": LEVELS}


def read(record: Record) -> Record:
    """Checked settings; one that the record lacks has its default."""
    given = DEFAULTS | record
    return {
        name: field(given, name, type(default), _CHOICES.get(name))
        for name, default in DEFAULTS.items()
    }


def coaching(settings: Record, level: str) -> str:
    chosen: str = settings["coach"]
    if chosen != "by_level":
        return chosen
    return "full" if level == "easy" else "reshuffles"
