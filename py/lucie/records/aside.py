"""Brings back what another version could not read, and so set aside."""

from lucie.core.tasks import Task

from .checks import RecordError, parse
from .profile import Profile
from .replay import replay
from .save import Save
from .stats import Stats
from .store import ASIDE


def bring_back(profile: Profile) -> Task[None]:
    """Whatever has been stored in its place since is kept too, and has the last word."""
    store = profile.store
    asides = [key for key in store.texts if key.startswith(ASIDE)]
    for aside in sorted(asides, key=lambda key: (len(key), key), reverse=True):
        key, text = aside.removeprefix(ASIDE).rpartition(":")[0], store.texts[aside]
        if not (form := store.format_of(key)) or store.is_newer(key):
            continue
        try:
            record = form.upgraded(parse(text))
            value = form.read(record)
            if isinstance(value, Save):
                yield from replay(value)
        except RecordError:
            continue
        if store.texts.get(key, text) == text:
            store.put_text(key, text)
        elif isinstance(value, Save) and not form.is_lazy:
            store.put_text(profile.key_for(profile.free_name(key.partition(":")[2]), value), text)
        elif form.is_lazy:
            continue  # a later record of the same games stands in its place
        elif isinstance(value, Stats):
            profile.stats.put_after(value)
            store.put(key, record | store.record(key) | profile.stats.record())
        else:
            # Versions write their defaults too, and those were never the player's choice.
            usual = {
                name
                for name, now in store.values[key]._asdict().items()
                if now == value._field_defaults[name]
            }
            since = {name: field for name, field in store.record(key).items() if name not in usual}
            store.put(key, record | since)
        store.put_text(aside, None)
