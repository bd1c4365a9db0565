"""One round of La Belle Lucie as sets of cards, a bit each, for the solver and simulated players.

A card's successor is the next bit up, and an unused bit parts the suits. Three sets describe
any position that a layout can reach:

    left    not on a foundation
    gone    no longer where it was dealt: built on its successor, or home
    opened  everything that was dealt on top of it is gone

So `opened & left & ~(left << 1)` can go home. When none can, `opened & opened >> 1 & ~gone` can
be built, except those in `gone << 1`, which have their predecessor lying on them.
"""

from collections.abc import Iterator
from functools import cached_property

from lucie.core.cards import DECK, KING, SUITS, Fans, Heights, rank, suit

_STRIDE = KING + 1
BIT = {card: 1 << _STRIDE * suit(card) + rank(card) - 1 for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
_KINGS = sum(bit for card, bit in BIT.items() if rank(card) == KING)

Position = tuple[int, int, int]  # left, gone and opened


class FanBits:
    """What stays true of a layout while it is played."""

    def __init__(self, fans: Fans) -> None:
        under = {}
        cards = fronts = bottoms = parked = 0
        for fan in filter(None, fans):
            below = 0
            for card in fan:
                bit = BIT[card]
                under[bit] = below
                cards |= bit
                if below == bit << 1:
                    parked |= bit
                below = bit
            fronts |= below
            bottoms |= BIT[fan[0]]
        self.under = under  # the card that each one was dealt on, or 0
        self.cards = cards
        self.fronts = fronts
        self.unmoving = bottoms | _KINGS  # never usefully built
        self.settled = self.unmoving | parked  # a build on one of these costs nothing

    @cached_property
    def over(self) -> dict[int, int]:
        """The card that was dealt on each buried one."""
        return {below: card for card, below in self.under.items() if below}

    def without(self, buried: int) -> dict[int, int]:
        """`under`, once that card has been drawn from its place."""
        return self.under | {self.over[buried]: self.under[buried]}


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card


def heights_with(left: int) -> Heights:
    """The foundations when these cards are left."""
    one_suit = (1 << _STRIDE) - 1
    return tuple(KING - (left >> _STRIDE * s & one_suit).bit_count() for s in range(len(SUITS)))
