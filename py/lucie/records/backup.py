"""Everything as one JSON file, and back."""

from lucie.core.tasks import Task
from lucie.words import say, sentences

from . import save, settings, stats
from .checks import Record, RecordError, checked, field, parse, require
from .profile import PLAY, Profile
from .replay import replay
from .store import ASIDE
from .versions import Format

# Browsers store about five million characters, and JSON may need six bytes to write one.
MOST_MEGABYTES = 32
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_MOST_GAMES = 500  # more than the shelf keeps
_NAME = "lucie-export"
_FILE = Format("file", lambda record: record)


def export(profile: Profile) -> Task[str]:
    store = profile.store
    for name, game in profile.saves.items():
        try:
            yield from replay(game)
        except RecordError as fault:  # or the whole file would be refused on import
            store.set_aside(profile.key_of(name), fault)
    plays = {name: profile.key_of(name) for name in profile.saves}
    aside, others = {}, {}
    newer = {key for key in list(store.texts) if store.is_newer(key)}
    for key, text in store.texts.items():
        if key.startswith(ASIDE):
            aside[key] = text
        elif key in newer:  # it comes back in a version that can read it
            aside[store.free_aside_key(key)] = text
        elif key not in ("settings", "stats", *plays.values()):
            others[key] = text
    return _FILE.dump(
        {
            "format": _NAME,
            "settings": _versioned(settings.FORMAT.version, store.record("settings")),
            "stats": _versioned(
                stats.FORMAT.version, store.record("stats") | profile.stats.record()
            ),
            "plays": {
                n: _versioned(save.FORMAT.version, store.record(k)) for n, k in plays.items()
            },
            "aside": aside,
            "others": others,
        }
    )


def read(text: str, size: int) -> Task[Profile]:
    """The profile in an exported file, with every game replayed. Raises RecordError."""
    if max(size, len(text)) > MOST_BYTES:
        raise RecordError(say("import-too-big", megabytes=MOST_MEGABYTES))
    whole = parse(text.lstrip("\ufeff"))
    if not isinstance(whole, dict) or whole.get("format") != _NAME:
        raise RecordError(say("import-not-ours"))
    whole, profile = _FILE.upgraded(whole), Profile()
    plays = field(whole, "plays", dict)
    require(len(plays) <= _MOST_GAMES, "plays")
    parts = {"settings": whole.get("settings"), "stats": whole.get("stats")}
    parts |= {PLAY + name: record for name, record in plays.items()}
    for key, kept in field(whole, "aside", dict).items():
        require(key.startswith(ASIDE), "aside")
        profile.store.put_text(key, checked(kept, str, "aside"))
    for key, kept in checked(whole.get("others", {}), dict, "others").items():
        require(profile.store.format_of(key) is not save.FORMAT and key != "preview", "others")
        profile.store.put_text(key, checked(kept, str, "others"))
    for key, data in parts.items():
        yield from _take(profile, key, data)
    return profile


def replace(here: Profile, offered: Profile) -> None:
    """Become another profile. What is set aside, or is not ours to read, is never lost."""
    store = here.store
    for key in [key for key in store.texts if store.format_of(key)]:
        if not store.is_newer(key):
            store.put_text(key, None)
        elif key in offered.store.texts:
            store.move_aside(key)
    for key, text in offered.store.texts.items():
        if key.startswith(ASIDE) and store.texts.get(key, text) != text:
            key = store.free_aside_key(key.removeprefix(ASIDE).rpartition(":")[0])
        store.put_text(key, text)


def _versioned(version: int, record: Record) -> Record:
    return {"version": version} | record


def _take(profile: Profile, key: str, data: object) -> Task[None]:
    form = profile.store.format_of(key)
    assert form, key
    try:
        record = form.upgraded(data)
        if isinstance(value := form.read(record), save.Save):
            yield from replay(value)
            key = profile.key_for(key.removeprefix(PLAY), value)
    except RecordError as fault:
        raise RecordError(
            sentences(say("import-bad-record", record=form.name), str(fault))
        ) from None
    profile.store.put(key, record, value)
