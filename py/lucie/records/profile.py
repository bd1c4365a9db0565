"""All that one player has stored."""

from typing import Any

from lucie.core.deal import RUNG, Deal

from . import dealing, draft, ledger, mistakes, opening, save, settings
from .checks import Record
from .dealing import Dealing
from .draft import Draft
from .ledger import Ledger
from .opening import Opening
from .save import Save
from .settings import Settings
from .store import ASIDE, Store
from .versions import Format

SAVE = "save:"  # each game has a record of its own, so two tabs never write over each other's
# Version 1.2 would set aside a save whose link it cannot read, but leaves an unknown key alone.
_GOAL = "goal:"  # it begins the name of such a game, which is then its key too
SAVES = SAVE, _GOAL
FORMATS: dict[str, Format[Any]] = {
    SAVE: save.FORMAT,
    _GOAL: save.FORMAT,
    ledger.PREFIX: ledger.FORMAT,
    "opening": opening.FORMAT,
    "mistakes": mistakes.FORMAT,
    "dealing": dealing.FORMAT,
    "settings": settings.FORMAT,
    "draft": draft.FORMAT,
}


def save_key(name: str) -> str:
    return name if name.startswith(_GOAL) else SAVE + name


def save_name(deal: Deal, stem: str) -> str:
    return _GOAL + stem if deal.kind is RUNG or deal.goal else stem


class Profile:
    def __init__(self) -> None:
        self.store = Store(FORMATS)
        self.ledger = Ledger(self.store)

    @property
    def settings(self) -> Settings:
        return self.store.value("settings") or Settings()

    def change_settings(self, **changes: object) -> None:
        self.store.put("settings", changes)

    @property
    def dealing(self) -> Dealing:
        return self.store.value("dealing") or Dealing()

    def change_dealing(self, changes: Record) -> None:
        self.store.put("dealing", changes)

    @property
    def draft(self) -> Draft:
        return self.store.value("draft") or Draft()

    @property
    def opening(self) -> Opening:
        return self.store.value("opening") or opening.EMPTY

    @property
    def mistakes(self) -> dict[Deal, mistakes.Kept]:
        return self.store.value("mistakes") or {}

    @property
    def saves(self) -> dict[str, Save]:
        """By name, the latest first."""
        found = [item for item in self.store.values.items() if item[0].startswith(SAVES)]
        found.sort(key=lambda item: (-item[1].touched, item[0]))
        return {key.removeprefix(SAVE): kept for key, kept in found}

    def save_named(self, name: str) -> Save | None:
        kept: Save | None = self.store.value(save_key(name))
        return kept

    def free_name(self, name: str) -> str:
        while save_key(name) in self.store.texts:
            name += "+"
        return name

    def keep(self, name: str, game: Save) -> None:
        self.store.put(save_key(name), game.record(), game)

    def erase_play(self) -> None:
        """Games and results, and any of those that could come back from aside."""
        for key in [*self.store.texts]:
            if not key.removeprefix(ASIDE).startswith(("settings", "dealing", "draft")):
                self.store.put_text(key, None)

    def drop(self, name: str) -> None:
        self.store.put_text(save_key(name), None)
