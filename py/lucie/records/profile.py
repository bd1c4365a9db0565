"""All that one player has stored.

Each game has a record of its own, so two tabs never write over each other's games.
"""

from typing import Any

from lucie.core.advice import Coaching
from lucie.core.deal import ANY

from . import calendar, dealing, draft, months, preferences, save, settings, stats, training
from .checks import Record
from .dealing import Dealing
from .draft import Draft
from .months import Months
from .preferences import Preferences
from .save import Save
from .settings import Settings
from .stats import Stats
from .store import Store
from .training import Training
from .versions import Format

PLAY, PAST, DAYS = "play:", "past:", "days:"
LATER_PLAY = "game:"  # for a deal that the first release cannot read, and would set aside
FORMATS: dict[str, Format[Any]] = {
    PLAY: save.FORMAT,
    LATER_PLAY: save.FORMAT,
    PAST: save.PAST_FORMAT,
    DAYS: calendar.FORMAT,
    "training": training.FORMAT,
    "months": months.FORMAT,
    "dealing": dealing.FORMAT,
    "preferences": preferences.FORMAT,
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
    def preferences(self) -> Preferences:
        chosen: Preferences = self.store.values.get("preferences", Preferences())
        return chosen

    @property
    def coach(self) -> Coaching | None:
        """None goes by the level. For the first release's sake, "target" is stored with "off"."""
        chosen = self.settings.coach
        return "target" if chosen == "off" and self.preferences.target else chosen

    def coaching(self, level: str) -> Coaching:
        return self.coach or ("full" if level == "easy" else "reshuffles")

    def choose(self, name: str, value: object) -> None:
        """Change a setting, in whichever record holds it."""
        if name == "coach" and (value == "target") != self.preferences.target:
            self.store.put("preferences", {"target": value == "target"})
        record = "preferences" if name in Preferences._fields else "settings"
        self.store.put(record, {name: "off" if value == "target" else value})

    @property
    def dealing(self) -> Dealing:
        remembered: Dealing = self.store.values.get("dealing", Dealing())
        return remembered

    def change_dealing(self, changes: Record) -> None:
        self.store.put("dealing", changes)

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
        found = [
            item for item in self.store.values.items() if item[0].startswith((PLAY, LATER_PLAY))
        ]
        found.sort(key=lambda item: (-item[1].touched, item[0]))
        return {key.partition(":")[2]: kept for key, kept in found}

    def save_named(self, name: str) -> Save | None:
        return self.store.values.get(self.key_of(name))

    def key_of(self, name: str) -> str:
        return (LATER_PLAY if LATER_PLAY + name in self.store.texts else PLAY) + name

    def key_for(self, name: str, game: Save) -> str:
        is_later = game.deal.level == ANY or game.deal.is_training
        return LATER_PLAY + name if is_later else self.key_of(name)

    def free_name(self, name: str) -> str:
        while self.key_of(name) in self.store.texts:
            name += "+"
        return name

    def keep(self, name: str, game: Save) -> None:
        self.store.put(self.key_for(name, game), game.record(), game)

    def drop(self, name: str) -> None:
        self.store.put_text(self.key_of(name), None)

    def past_attempts(self) -> list[str]:
        return [key.removeprefix(PAST) for key in self.store.texts if key.startswith(PAST)]

    def past_game(self, attempt: str) -> Save | None:
        game: Save | None = self.store.value(PAST + attempt)
        return game

    def keep_past(self, game: Save) -> None:
        self.store.put(PAST + game.attempt, game.record(), game)

    def drop_past(self, attempt: str) -> None:
        self.store.put_text(PAST + attempt, None)

    @property
    def months(self) -> Months:
        sums: Months = self.store.value("months") or {}
        return sums

    def keep_months(self, sums: Months) -> None:
        self.store.put("months", {"months": sums}, sums)

    def days(self, month: str) -> calendar.Month:
        begun: calendar.Month = self.store.value(DAYS + month) or {}
        return begun

    def keep_days(self, month: str, begun: calendar.Month) -> None:
        self.store.put(DAYS + month, {"days": begun}, begun)

    @property
    def training(self) -> Training:
        done: Training = self.store.value("training") or Training()
        return done

    def keep_training(self, done: Training) -> None:
        self.store.put("training", done._asdict(), done)
