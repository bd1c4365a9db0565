"""Everything as one JSON file, and back."""

import json
from collections.abc import Callable
from typing import TypeVar

from lucie.core.tasks import Task
from lucie.play import replay
from lucie.words import faults

from . import records, save, settings, stats
from .profile import ASIDE, PLAY, Profile
from .records import Record, RecordError, checked, field, require

MOST_BYTES = 5 * 1024 * 1024
_MOST_GAMES = 500
_FORMAT = "lucie-export"

T = TypeVar("T")


def export(profile: Profile) -> Task[str]:
    for name, game in list(profile.saves.items()):
        try:
            yield from replay(name, game)
        except RecordError as fault:  # or the whole file would be refused on import
            profile.set_aside(PLAY + name, fault)
    version = {"version": records.VERSION}
    return json.dumps(
        {
            "format": _FORMAT,
            **version,
            "settings": version | profile.settings,
            "stats": version | profile.stats.record(),
            "plays": {name: version | game.record() for name, game in profile.saves.items()},
            "aside": {key: text for key, text in profile.stored.items() if key.startswith(ASIDE)},
        }
    )


def read(text: str, size: int) -> Task[Profile]:
    """The profile in an exported file, with every game replayed. Raises RecordError."""
    if max(size, len(text)) > MOST_BYTES:
        raise RecordError(faults.TOO_BIG)
    whole = records.parse(text.lstrip("\ufeff"))
    if not isinstance(whole, dict) or whole.get("format") != _FORMAT:
        raise RecordError(faults.NOT_OURS)
    plays = field(records.versioned(whole), "plays", dict)
    require(len(plays) <= _MOST_GAMES, "plays")
    stored = {
        "settings": records.dump(_part("settings", settings.read, whole.get("settings"))),
        "stats": records.dump(_part("stats", stats.read, whole.get("stats")).record()),
    }
    for key, kept in field(whole, "aside", dict).items():
        require(key.startswith(ASIDE), "aside")
        stored[key] = checked(kept, str, "aside")
    games = {name: _part("play", save.read, record) for name, record in plays.items()}
    for name, game in games.items():
        try:
            yield from replay(name, game)
        except RecordError as fault:
            raise _within("play", fault) from None
        stored[PLAY + name] = records.dump(game.record())
    profile = Profile()
    profile.absorb(stored)
    return profile


def _part(kind: str, reader: Callable[[Record], T], data: object) -> T:
    try:
        return reader(records.versioned(data))
    except RecordError as fault:
        raise _within(kind, fault) from None


def _within(kind: str, fault: RecordError) -> RecordError:
    return RecordError(faults.IN_RECORD.format(record=faults.RECORDS[kind], fault=fault))
