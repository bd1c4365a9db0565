"""The name of a deal."""

from typing import Literal, NamedTuple

from .cards import Fans, text

LAST_NUMBER = 999_999_999
LEVELS = ("easy", "normal", "hard")  # each keeps the promise
ANY = "any"  # the level of honest luck, which does not


class Deal(NamedTuple):
    game: str
    number: int  # of a numbered deal
    level: str = ""  # only where it decides the cards
    kind: Literal["numbered", "own"] = "numbered"
    fans: Fans = ()  # of a layout of one's own, like the next
    reshuffles: int = 2

    @property
    def link(self) -> str:
        if self.kind == "own":
            return f"layout={link_text(self.fans)}&reshuffles={self.reshuffles}"
        level = f"&level={self.level}" if self.level else ""
        return f"game={self.game}{level}&deal={self.number}"


def link_text(fans: Fans) -> str:
    return "-".join("".join(map(text, fan)) for fan in fans)
