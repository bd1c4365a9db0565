"""All that one player has stored.

Each game has a record of its own, so two tabs never write over each other's games.
"""

from typing import Any

from . import draft, save, settings, stats
from .checks import Record
from .draft import Draft
from .save import Save
from .settings import Settings
from .stats import Stats
from .store import Store
from .versions import Format

PLAY = "play:"
FORMATS: dict[str, Format[Any]] = {
    PLAY: save.FORMAT,
    "stats": stats.FORMAT,
    "settings": settings.FORMAT,
    "draft": draft.FORMAT,
}


class Profile:
    def __init__(self) -> None:
        self.store = Store(FORMATS)

    @property
    def settings(self) -> Settings:
        chosen: Settings = self.store.values.get("settings", Settings())
        return chosen

    def change_settings(self, changes: Record) -> None:
        self.store.put("settings", changes)

    @property
    def draft(self) -> Draft:
        typed: Draft = self.store.values.get("draft", Draft())
        return typed

    def keep_draft(self, typed: Draft) -> None:
        self.store.put("draft", typed._asdict())

    @property
    def stats(self) -> Stats:
        figures: Stats = self.store.values.setdefault("stats", Stats())
        return figures

    def keep_stats(self) -> None:
        self.stats.fold({kept.attempt for kept in self.saves.values()})
        self.store.put("stats", self.stats.record(), self.stats)

    @property
    def saves(self) -> dict[str, Save]:
        """By name, the latest first."""
        found = [(key, value) for key, value in self.store.values.items() if key.startswith(PLAY)]
        found.sort(key=lambda item: (-item[1].touched, item[0]))
        return {key.removeprefix(PLAY): kept for key, kept in found}

    def save_named(self, name: str) -> Save | None:
        return self.store.values.get(self.key_of(name))

    def key_of(self, name: str) -> str:
        return PLAY + name

    def free_name(self, name: str) -> str:
        while self.key_of(name) in self.store.texts:
            name += "+"
        return name

    def keep(self, name: str, game: Save) -> None:
        self.store.put(self.key_of(name), game.record(), game)

    def drop(self, name: str) -> None:
        self.store.put_text(self.key_of(name), None)
