"""What makes typed fans a position of a fan game."""

from lucie.core.cards import DECK, KING, Fans, Heights, heights, rank, suit, text
from lucie.words import say

from .typed import Line, words_in

LONGEST_FAN = 15


def checked(lines: list[Line], most_fans: int, home: Heights) -> Fans:
    """The fans. There may be none: then every card is home. Raises LayoutError."""
    fans: list[bytes] = []
    places: dict[int, Line] = {}
    for line in lines:
        if line.role == "aside" and any(line.cards()):
            raise line.fault(say("layout-has-cells"))
        fan = bytearray()
        for card in line.cards() if line.role == "pile" else ():
            if first := places.get(card):
                raise line.fault(
                    say("layout-duplicate", card=text(card), unit=first.unit, first=first.number)
                )
            if rank(card) <= home[suit(card)]:
                raise line.fault(say("layout-starts-home", card=text(card)))
            if len(fan) == LONGEST_FAN:
                too_long = say("layout-long-fan", card=text(card), most=LONGEST_FAN)
                raise line.fault(say("layout-rows") if _are_rows(lines) else too_long)
            if len(fans) == most_fans:
                raise line.fault(say("layout-many-fans", card=text(card), most=most_fans))
            places[card] = line
            fan.append(card)
        if fan:
            fans.append(bytes(fan))
    for card in DECK:
        if card in places and rank(card) != KING and card + 1 not in places:
            raise places[card].fault(say("layout-hole", card=text(card), missing=text(card + 1)))
    _check_foundations([line for line in lines if line.role == "foundations"], tuple(fans))
    return tuple(fans)


def _are_rows(lines: list[Line]) -> bool:
    """A table's rows are long, and none is longer than the one above it."""
    sizes = [size for line in lines if line.role == "pile" and (size := len(words_in(line.text)))]
    return len(sizes) > 1 and sizes[1] > LONGEST_FAN // 2 and sizes == sorted(sizes, reverse=True)


def _check_foundations(lines: list[Line], fans: Fans) -> None:
    """The fans imply the foundations, so where these are written too, the two must agree."""
    home = heights(fans)
    for line in lines:
        for index, height in line.heights().items():
            if height != home[index]:
                card = text(DECK[KING * index + min(height, home[index])])
                name = "layout-home-and-out" if height > home[index] else "layout-nowhere"
                raise line.fault(say(name, card=card))
