"""The two simulated players. Levels choose deals with them, so no choice may change.

Both send a card home whenever they can and never move a fan's only card. The casual one picks
any build at random; the careful one does so among the cost-free builds while there are any.
"""

from lucie.core.shuffle import Chance

from .bits import FanBits, Position


def play_round(bits: FanBits, chance: Chance, *, careful: bool) -> int:
    """Play until stuck, and return the cards left."""
    return play_on(bits, bits.under, (bits.cards, 0, bits.fronts), chance, careful=careful)[0]


def play_on(
    bits: FanBits, under: dict[int, int], position: Position, chance: Chance, *, careful: bool
) -> Position:
    """Play until stuck, from any position. `under` is the layout's, unless a card was drawn."""
    left, gone, opened = position
    while True:
        if cards := opened & left & ~(left << 1):
            card = cards & -cards
            left ^= card
        elif cards := opened & opened >> 1 & ~(gone | gone << 1 | bits.unmoving):
            if careful:
                cards = cards & (bits.settled | gone) >> 1 or cards
            if cards & cards - 1:
                for _ in range(chance.below(cards.bit_count())):
                    cards &= cards - 1
            card = cards & -cards
        else:
            return left, gone, opened
        gone |= card
        opened |= under[card]
