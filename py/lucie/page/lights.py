"""The cards that a player can have lit: a whole suit, or those that are needed next."""

from lucie.core.cards import DECK, KING, SUITS
from lucie.session.play import Play
from lucie.words import remembered, say

from .protocol import Lamp

NEXT = "next"
_NAMES = ("", NEXT, *SUITS, "")


def after(name: str) -> str:
    return _NAMES[_NAMES.index(name) + 1]


def cards(play: Play, name: str) -> bytes:
    if name == NEXT:
        return play.game.needed(play.state)
    return _suit(name) if name else b""


@remembered
def lamps(chosen: str) -> list[Lamp]:
    return [
        {
            "name": name,
            "label": say("light-next") if name == NEXT else say("light-suit", card=_suit(name)[0]),
            "suit": "" if name == NEXT else name,
            "is_on": name == chosen,
        }
        for name in _NAMES[1:-1]
    ]


def spoken(play: Play, name: str) -> str:
    if not (lit := cards(play, name)):
        return say("said-unlit")
    return say("said-lit", cards=lit) if name == NEXT else say("said-suit-lit", card=lit[0])


def _suit(name: str) -> bytes:
    return DECK[KING * SUITS.index(name) :][:KING]
