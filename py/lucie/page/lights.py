"""The cards that a player can have lit: a whole suit, or those that are needed next."""

from lucie.core.cards import DECK, KING, SUITS, suit
from lucie.session.play import Play
from lucie.words import say

NEXT = "next"
_NAMES = ("", NEXT, *SUITS, "")


def after(name: str) -> str:
    return _NAMES[_NAMES.index(name) + 1]


def of_foundation(ace: int) -> str:
    return SUITS[suit(ace)]


def cards(play: Play) -> bytes:
    if play.light == NEXT:
        return play.game.needed(play.state)
    return _suit(play.light) if play.light else b""


def spoken(play: Play) -> str:
    if not (lit := cards(play)):
        return say("said-unlit")
    return say("said-lit", cards=lit) if play.light == NEXT else say("said-suit-lit", card=lit[0])


def _suit(name: str) -> bytes:
    return DECK[KING * SUITS.index(name) :][:KING]
