"""The lessons' layouts. `lesson-N` in the catalogue speaks of each, and names its cards."""

from typing import NamedTuple

from lucie.core.cards import BY_TEXT, Fans


class Lesson(NamedTuple):
    layout: str
    named: str = ""  # the cards that its words call $a, $b and $c
    reshuffles: int = 0
    is_guided: bool = False  # each move is told, and none can go wrong

    @property
    def fans(self) -> Fans:
        return tuple(map(_cards, self.layout.split("|")))

    @property
    def cards(self) -> bytes:
        return _cards(self.named)


LESSONS = (
    Lesson("KH 5H AH | QH 6H 2H | 7H 3H 8H | JS TH 9H | JH 4H QS | KS", "AH", is_guided=True),
    Lesson("TS QS TD | JH JS QH | TH QD JD | KD KS KH", reshuffles=1),
    Lesson("TH 9H KH | JH KS KD | TD QH JS | JD QD QS", "KH 9H", reshuffles=1),
    Lesson("QD 9D QS | KS 9S TD | KD JD JS | TS", "TS JS"),
    Lesson("KS 9D TS | QD QS JS | KD 7S JD | 8S TD 9S", "9S TS 9D"),
    Lesson("KH KC TC | TH 8H JH | QH QC 9C | 9H 8C JC", "TC JC 8C"),
)


def _cards(text: str) -> bytes:
    return bytes(BY_TEXT[card] for card in text.split())
