"""The name of a deal."""

from binascii import crc32
from typing import NamedTuple

from .cards import Fans, text

DEFAULT_GAME = "lucie"  # for a first visit, and for a link that names none
LAST_NUMBER = 999_999_999
LAST_PUZZLE = 999_999
LAST_RUNG = 100
LEVELS = ("easy", "normal", "hard")  # each keeps the promise
ANY = "any"  # the level of honest luck, which does not


class Kind(NamedTuple):
    """Where a deal's cards come from."""

    name: str
    link: str  # a template
    is_counted: bool = False  # in its game's statistics
    is_training: bool = False  # played beside the player's game


NUMBERED = Kind("numbered", "{level}deal={number}", is_counted=True)
OWN = Kind("own", "layout={fans}&reshuffles={reshuffles}")
PUZZLE = Kind("puzzle", "puzzle={grade}-{number}", is_training=True)
LESSON = Kind("lesson", "lesson={number}", is_training=True)
RUNG = Kind("rung", "rung={number}", is_training=True)
MISTAKE = Kind("slip", "slip={fans}{goal}", is_training=True)  # one's own, come back as a puzzle


class Deal(NamedTuple):
    game: str
    number: int = 0  # of a numbered deal, a puzzle, a lesson or a rung
    level: str = ""  # only where it decides the cards
    kind: Kind = NUMBERED
    fans: Fans = ()  # where they are given
    reshuffles: int = 0  # that go with those
    grade: int = 0  # of a puzzle
    goal: int = 0  # cards home, for a mistake in a game whose fans do not tell it

    @property
    def is_training(self) -> bool:
        return self.kind.is_training

    @property
    def series(self) -> str:
        """The deals whose results are counted together, such as "lucie/easy"."""
        kind = "" if self.kind.is_counted else self.kind.name
        return "/".join(str(part) for part in (self.game, self.level, kind, self.grade) if part)

    @property
    def place(self) -> int:
        """A number that tells it from the others of its series."""
        return self.number or crc32(b"\0".join(self.fans))

    @property
    def link(self) -> str:
        level = f"level={self.level}&" if self.level else ""
        fans = "-".join("".join(map(text, fan)) for fan in self.fans)
        parts = {"level": level, "fans": fans, "goal": f"&goal={self.goal}" if self.goal else ""}
        rest = self.kind.link.format_map(self._asdict() | parts)
        is_short = self.is_training and self.kind is not RUNG and self.game == DEFAULT_GAME
        return rest if is_short else f"game={self.game}&{rest}"
