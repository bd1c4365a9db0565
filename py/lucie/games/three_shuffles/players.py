"""The simulated players in a last round. Levels choose deals with them, so no choice may change.

They play as in La Belle Lucie, keep the draw until they are stuck, and then draw a card that can
go home. The casual one picks it at random; the careful one does so among those that the most
cards would follow home without a build.
"""

from lucie.core.shuffle import Chance
from lucie.games.lucie.bitwise.bits import FanBits, each
from lucie.games.lucie.bitwise.players import play_on


def play_last_round(bits: FanBits, chance: Chance, *, careful: bool) -> int:
    """Play until stuck with the draw used, and return the cards left."""
    start = bits.cards, 0, bits.fronts
    left, gone, opened = play_on(bits, bits.under, start, chance, careful=careful)
    if not left:
        return left
    cards = list(each(left & ~(left << 1)))
    if careful:
        stay = [_left_without_builds(bits.without(card), left ^ card, opened) for card in cards]
        cards = [card for card, count in zip(cards, stay, strict=True) if count == min(stay)]
    card = cards[chance.below(len(cards))]
    drawn = left ^ card, gone | card, opened
    return play_on(bits, bits.without(card), drawn, chance, careful=careful)[0]


def _left_without_builds(under: dict[int, int], left: int, opened: int) -> int:
    while cards := opened & left & ~(left << 1):
        card = cards & -cards
        left ^= card
        opened |= under[card]
    return left.bit_count()
