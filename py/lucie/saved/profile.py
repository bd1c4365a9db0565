"""All that one player has stored, and the changes that the page has yet to write.

Each game has a record of its own, so two tabs never write over each other's games.
"""

from collections.abc import Mapping

from lucie.words import faults

from . import records, save, settings, stats
from .records import Record, RecordError
from .save import Save

PLAY, ASIDE = "play:", "aside:"
_UNFINISHED_KEPT, _OTHERS_KEPT = 20, 5  # for each game


class Profile:
    def __init__(self) -> None:
        self.stored: dict[str, str] = {}
        self.writes: dict[str, str | None] = {}
        self.notices: list[str] = []
        self.settings = dict(settings.DEFAULTS)
        self.stats = stats.Stats()
        self.saves: dict[str, Save] = {}

    def absorb(self, stored: Mapping[str, str]) -> set[str]:
        """Catch up with what is in storage, and return the keys that had changed."""
        changed = {
            key for key in {*stored, *self.stored} if stored.get(key) != self.stored.get(key)
        }
        self.stored = dict(stored)
        for key in sorted(changed):
            try:
                self._read(key)
            except RecordError as fault:
                self.set_aside(key, fault)
        return changed

    def replace_all(self, stored: Mapping[str, str]) -> None:
        """Become another profile. What was set aside is still never overwritten."""
        kept = {key: text for key, text in self.stored.items() if key.startswith(ASIDE)}
        changed = self.absorb({**stored, **kept})
        self.writes.update({key: self.stored.get(key) for key in sorted(changed)})

    def set_aside(self, key: str, fault: RecordError) -> None:
        number = 1
        while f"{ASIDE}{key}:{number}" in self.stored:
            number += 1
        self._write(f"{ASIDE}{key}:{number}", self.stored[key])
        self._write(key, None)
        self._read(key)
        record = faults.RECORDS[key.partition(":")[0]]
        self.notices.append(faults.SET_ASIDE.format(record=record, fault=fault))

    def change_settings(self, changes: Record) -> None:
        self.settings = settings.read(self.settings | changes)
        self._write("settings", records.dump(self.settings))

    def save_stats(self) -> None:
        self.stats.fold({kept.attempt for kept in self.saves.values()})
        self._write("stats", records.dump(self.stats.record()))

    def keep(self, name: str, game: Save) -> None:
        is_new = name not in self.saves
        self.saves[name] = game
        self._write(PLAY + name, records.dump(game.record()))
        if is_new:
            self._make_room(game.deal.game)

    def shelf(self, game: str | None = None) -> list[tuple[str, Save]]:
        """The saved games, of one kind or of all, the latest first."""
        saves = [item for item in self.saves.items() if game in (None, item[1].deal.game)]
        return sorted(saves, key=lambda item: -item[1].touched)

    def _make_room(self, game: str) -> None:
        shelf = self.shelf(game)
        unfinished = [name for name, kept in shelf if kept.is_unfinished]
        others = [name for name, kept in shelf if not kept.is_unfinished]
        for name in unfinished[_UNFINISHED_KEPT:] + others[_OTHERS_KEPT:]:
            del self.saves[name]
            self._write(PLAY + name, None)

    def _read(self, key: str) -> None:
        text = self.stored.get(key)
        if key == "settings":
            self.settings = settings.read({} if text is None else records.load(text))
        elif key == "stats":
            self.stats = stats.Stats() if text is None else stats.read(records.load(text))
        elif key.startswith(PLAY):
            self.saves.pop(key.removeprefix(PLAY), None)
            if text is not None:
                self.saves[key.removeprefix(PLAY)] = save.read(records.load(text))

    def _write(self, key: str, text: str | None) -> None:
        if self.stored.get(key) != text:
            self.writes[key] = text
            if text is None:
                del self.stored[key]
            else:
                self.stored[key] = text
