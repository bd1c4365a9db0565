"""The kinds of move. Each tells what it shifts and what it reveals, and makes itself."""

from typing import NamedTuple

from .cards import DOWN
from .piles import State


class _Places(NamedTuple):
    source: int
    target: int
    size: int = 1  # cards taken from the front of the source


class Move(_Places):
    """The front cards of one pile go onto another. A bared face-down card turns up."""

    __slots__ = ()
    reveals = False  # it brings cards that the player cannot foresee
    begins_round = False
    redeals = False  # it lays the table afresh, and so shifts no card of one pile
    is_on_request = False  # a button must arm it, since no plain tap may use it up
    phrase = ""  # the message that names it, if its two piles do not

    @property
    def text(self) -> str:
        """As a save writes it."""
        return f"{self.source}>{self.target}" + (f"x{self.size}" if self.size > 1 else "")

    def cards(self, state: State) -> bytes:
        """Those that it shifts, as they lie."""
        return state.piles[self.source][-self.size :]

    def card(self, state: State) -> int:
        """The back one of those, by which the move is named."""
        return state.piles[self.source][-self.size] & ~DOWN

    def after(self, state: State) -> State:
        source, target, size = self
        piles = list(state.piles)
        rest = piles[source][:-size]
        piles[target] += piles[source][-size:]
        if rest and rest[-1] & DOWN:
            rest = rest[:-1] + bytes([rest[-1] ^ DOWN])
        piles[source] = rest
        return type(state)(tuple(piles), state.round)


class TurnUp(Move):
    """A card of the stock goes face up onto the waste."""

    __slots__ = ()
    reveals = True
    phrase = "move-draw"

    def after(self, state: State) -> State:
        piles = list(state.piles)
        piles[self.target] += bytes(card ^ DOWN for card in reversed(self.cards(state)))
        piles[self.source] = piles[self.source][: -self.size]
        return State(tuple(piles), state.round + self.begins_round)


class TurnOver(TurnUp):
    """The waste becomes the stock again."""

    __slots__ = ()
    begins_round = True
    phrase = "move-turn-over"


class _Reshuffle(Move):
    """Only the game knows how the cards fall, so `Game.reshuffling` makes it."""

    __slots__ = ()
    reveals = begins_round = redeals = True
    phrase, text = "move-reshuffle", "r"

    def cards(self, state: State) -> bytes:
        return b""

    def card(self, state: State) -> int:
        return 0


RESHUFFLE = _Reshuffle(-1, -1, 0)

Turn = tuple[Move, ...]  # a player's move, then the automatic ones that it set off
