"""Three Shuffles and a Draw.

La Belle Lucie's rules, and one more. Once, when no reshuffle is left, any buried card may be
drawn to the front of its fan. The others keep their order.
"""

from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.games.lucie.rules import LucieRules, fans


class AfterDraw(State):
    """A position in which the draw is used. It is not the same as one in which it is not."""

    __slots__ = ()
    __hash__ = State.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AfterDraw) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Draw(Move):
    """The `size`th card from the front of a fan comes to its front."""

    __slots__ = ()
    is_on_request = True
    phrase = "move-draw-card"

    def cards(self, state: State) -> bytes:
        return super().cards(state)[:1]

    def after(self, state: State) -> State:
        piles, cards = list(state.piles), bytearray(state.piles[self.source])
        cards.append(cards.pop(-self.size))
        piles[self.source] = bytes(cards)
        return AfterDraw(tuple(piles), state.round)


class Rules(LucieRules):
    draws = True

    def moves(self, state: State) -> list[Move]:
        moves = super().moves(state)
        if may_draw(state, self.reshuffles):
            for fan, cards in enumerate(fans(state)):
                moves += [Draw(fan, fan, depth) for depth in range(2, len(cards) + 1)]
        return moves

    def key(self, state: State) -> object:
        return super().key(state), type(state)


def may_draw(state: State, last_round: int) -> bool:
    return state.round == last_round and not isinstance(state, AfterDraw)
