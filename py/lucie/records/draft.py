"""What was last typed or tapped into "Enter a layout"."""

from typing import NamedTuple

from .checks import Record, field
from .versions import Format


class Draft(NamedTuple):
    text: str = ""
    reshuffles: str = "2"
    over: str = ""  # the game that was on the table; over any other, the draft is an old one
    earlier: str = ""  # the text that was last erased or left behind
    tapped: str = ""  # the text as the deck last left it, perhaps in mid-fan

    def now(self, game: str) -> "Draft":
        """Over another game it begins afresh, and its text can be brought back."""
        return self if self.over == game else Draft(over=game, earlier=self.text or self.earlier)


def _read(record: Record) -> Draft:
    whole = {"over": "", "earlier": "", "tapped": ""} | record  # older versions lack these
    return Draft(*(field(whole, name, str) for name in Draft._fields))


FORMAT = Format("draft", _read)
