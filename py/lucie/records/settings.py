"""The player's settings."""

from typing import NamedTuple

from lucie.core.advice import Coaching
from lucie.core.deal import Deal

from .checks import Record, checked, texts
from .versions import Format

SWITCHES = (
    "tap_place",
    "left_handed",
    "four_colours",
    "high_contrast",
    "sounds",
    "timer",
    "send_home",
    "no_letter_keys",
)
COACHES: tuple[Coaching, ...] = ("off", "reshuffles", "full")
LOOKS = {
    "deck": ("auto", "large", "french", "classic"),  # the last has the English courts
    "spread": ("rows", "fans"),
    "table": ("green", "blue", "wine", "light"),
    "back": ("lattice", "lilies", "shells"),
    "speed": ("slow", "normal", "fast", "off"),
}
_CHOICES = {"coach": COACHES, **LOOKS}
_NOT_CHOSEN = ("welcomed", "offered")


class Settings(NamedTuple):
    left_handed: bool = False
    four_colours: bool = False
    high_contrast: bool = False
    sounds: bool = False
    timer: bool = False
    send_home: bool = False
    tap_place: bool = False  # a tap only chooses a card, and a second one its place
    no_letter_keys: bool = False
    nudge: bool = False  # the first press of Hint names only the goal
    plain_indices: bool = False  # J Q K in every language
    coach: Coaching | None = None  # until one is chosen, it goes by the level
    deck: str = "auto"  # by the size of the cards
    spread: str = "rows"  # real fans are shown only where they are legible
    table: str = "green"
    back: str = "lattice"
    speed: str = "normal"  # of animation
    language: str = ""  # the browser's, until one is chosen; the page reads this too
    welcomed: tuple[
        str, ...
    ] = ()  # the notes that have been seen: a game's, or one of its own name
    offered: str = ""  # of automatic sending: "due" after a first win, and anything else once made

    def coaching(self, level: str) -> Coaching:
        return self.coach or ("full" if level == "easy" else "reshuffles")

    def within(self, deal: Deal) -> "Settings":
        """A lesson or a puzzle is the player's to play, and has a coach of its own."""
        return self._replace(coach="off", send_home=False) if deal.is_training else self

    @property
    def chosen(self) -> Record:
        """What the player has changed."""
        usual = Settings._field_defaults
        return {k: v for k, v in self._asdict().items() if v != usual[k] and k not in _NOT_CHOSEN}


def _read(record: Record) -> Settings:
    """A setting that the record lacks has its default. So has one with another version's choice."""
    given: Record = {"welcomed": tuple(texts(record.get("welcomed", []), "welcomed"))}
    for name, usual in Settings._field_defaults.items():
        if name in record and name not in given:
            value = checked(record[name], bool if isinstance(usual, bool) else str, name)
            if name not in _CHOICES or value in _CHOICES[name]:
                given[name] = value
    return Settings(**given)


def _joined(ours: Record, theirs: Record) -> Record:
    """Defaults get written too, and those were never the player's choice."""
    mine, other = _read(ours), _read(theirs)
    seen: Record = {"welcomed": [*dict.fromkeys((*mine.welcomed, *other.welcomed))]}
    if offered := max(mine.offered, other.offered):  # "made" comes after "due"
        seen["offered"] = offered
    return ours | theirs | mine.chosen | seen


FORMAT = Format("settings", _read, join=_joined)
