"""The name of a deal."""

from typing import NamedTuple

from .cards import Fans, text


class Deal(NamedTuple):
    game: str
    number: int
    level: str = ""
    layout: Fans = ()
    reshuffles: int = 2

    @property
    def link(self) -> str:
        if self.layout:
            fans = "-".join("".join(map(text, fan)) for fan in self.layout)
            return f"layout={fans}&reshuffles={self.reshuffles}"
        level = f"&level={self.level}" if self.level else ""
        return f"game={self.game}{level}&deal={self.number}"
