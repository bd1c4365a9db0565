"""The name of a deal."""

from typing import Literal, NamedTuple

from .cards import Fans, text

LAST_NUMBER = 999_999_999
LAST_PUZZLE = 999_999
LEVELS = ("easy", "normal", "hard")  # each keeps the promise
ANY = "any"  # the level of honest luck, which does not


class Deal(NamedTuple):
    game: str
    number: int  # of a numbered deal, a puzzle or a lesson
    level: str = ""  # only where it decides the cards
    kind: Literal["numbered", "own", "puzzle", "lesson", "slip"] = "numbered"
    fans: Fans = ()  # of a layout of one's own, or of a slip that has come back as a puzzle
    reshuffles: int = 2
    grade: int = 0  # of a puzzle

    @property
    def is_training(self) -> bool:
        """It is played beside the player's game, and has no part in that game's statistics."""
        return self.kind not in ("numbered", "own")

    @property
    def link(self) -> str:
        match self.kind:
            case "own":
                return f"layout={link_text(self.fans)}&reshuffles={self.reshuffles}"
            case "puzzle":
                return f"puzzle={self.grade}-{self.number}"
            case "lesson":
                return f"lesson={self.number}"
            case "slip":
                return f"slip={link_text(self.fans)}"
        level = f"&level={self.level}" if self.level else ""
        return f"game={self.game}{level}&deal={self.number}"


def link_text(fans: Fans) -> str:
    return "-".join("".join(map(text, fan)) for fan in fans)
