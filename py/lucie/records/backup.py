"""Everything as one JSON file, and back."""

import json

from lucie.core.tasks import Task
from lucie.words import say

from .checks import Record, RecordError, field, parse
from .loading import load
from .profile import SAVES, Profile
from .store import ASIDE
from .versions import Format

# Browsers store about five million characters, and JSON may need six bytes to write one.
MOST_MEGABYTES = 32
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_GAMES = 500  # more than the shelf keeps
_NAME = "lucie-export"


def _from_version_1(file: Record) -> Record:
    parts: Record = {key: file[key] for key in ("settings", "stats") if key in file}
    parts |= {f"play:{name}": game for name, game in field(file, "plays", dict).items()}
    kept = file.get("others", {}) | file.get("aside", {})
    return {"records": kept | {key: json.dumps(record) for key, record in parts.items()}}


_FILE = Format("file", lambda record: field(record, "records", dict), _from_version_1)


def export(profile: Profile) -> str:
    return _FILE.dump({"format": _NAME, "records": profile.store.texts})


def read(text: str, size: int) -> Task[Profile]:
    """The profile in an exported file, with any bad record set aside. Raises RecordError."""
    if max(size, len(text)) > MOST_BYTES:
        raise RecordError(say("import-too-big", megabytes=MOST_MEGABYTES))
    whole = parse(text.lstrip("\ufeff"))
    if not isinstance(whole, dict) or whole.get("format") != _NAME:
        raise RecordError(say("import-not-ours"))
    records = _FILE.read(_FILE.upgraded(whole))
    if sum(key.startswith((*SAVES, "play:")) for key in records) > MOST_GAMES:
        raise RecordError(say("import-too-many", most=MOST_GAMES))
    records.pop("preview", None)  # the page's own
    profile = Profile()
    yield from load(
        profile, {k: v if isinstance(v, str) else json.dumps(v) for k, v in records.items()}
    )
    for key in [*profile.store.texts]:
        yield
        profile.store.value(key)
    return profile


def join_all_but_games(here: Profile, there: Profile) -> Task[None]:
    """Nothing is lost of either, and doing it again changes nothing."""
    store, theirs = here.store, there.store
    skipped = (*SAVES, "settings", "draft") if here.settings.chosen else SAVES
    kept_aside = {store.texts[key] for key in store.keys(ASIDE)}
    for key, text in theirs.texts.items():
        yield
        if key in theirs.values:
            if not key.startswith(skipped) and store.texts.get(key) != text:
                store.join(key, theirs.record(key))
        elif text != store.texts.get(key) and text not in kept_aside:  # it is not ours to read
            own_key = key.removeprefix(ASIDE).rpartition(":")[0] if key.startswith(ASIDE) else key
            is_free = key not in store.texts and not store.format_of(key)
            store.put_text(key if is_free else store.free_aside_key(own_key), text)
