"""From stored texts to a whole profile: older versions' records and those set aside come in."""

from collections.abc import Mapping

from lucie.core.tasks import Task

from . import copies
from .checks import RecordError, parse
from .older import take_in
from .profile import SAVE, Profile
from .replay import replay
from .save import Save
from .store import ASIDE


def load(profile: Profile, stored: Mapping[str, str]) -> Task[None]:
    store = profile.store
    store.absorb(stored)
    if all(map(store.format_of, store.texts)):
        return
    yield from take_in(profile)
    for aside in sorted(store.keys(ASIDE), key=lambda key: (len(key), key), reverse=True):
        key = aside.removeprefix(ASIDE).rpartition(":")[0]
        if not (form := store.format_of(key)) or store.is_newer(key):
            continue
        try:
            record = form.upgraded(parse(store.texts[aside]))
            if isinstance(value := form.read(record), Save):
                yield from replay(value)
        except RecordError:
            continue
        store.put_text(aside, None)
        if isinstance(value, Save):
            copies.join(profile, key.removeprefix(SAVE), record)
        else:
            store.join(key, record)
        yield from take_in(profile)
