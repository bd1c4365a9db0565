"""Trefoil: La Belle Lucie with the Aces at home from the start, and so with sixteen fans."""

from lucie.core.moves import Move
from lucie.core.piles import FAN, State, foundations, in_rows, numbered
from lucie.dealing.variant import Variant
from lucie.games.declaration import AIM, Section
from lucie.games.lucie import LEARNING, RULES, TIPS, relative
from lucie.games.lucie.bitwise import BitSolver
from lucie.games.lucie.rules import LucieRules


class Rules(LucieRules):
    piles = numbered(FAN, 16) + foundations()
    wide, narrow = in_rows(16, 8), in_rows(16, 6)

    def moves(self, state: State) -> list[Move]:
        moves = super().moves(state)
        return [m for m in moves if m.source not in self.homes or self.lifts(state, m.source)]

    def lifts(self, state: State, pile: int) -> int:
        """An Ace stays home even on Easy, or a reshuffle could need a seventeenth fan."""
        is_ace = pile in self.homes and len(state.piles[pile]) == 1
        return 0 if is_ace else super().lifts(state, pile)


class Trefoil(Variant):
    seeds = tuple(b"trefoil")
    home = (1, 1, 1, 1)


VARIANT = Trefoil(BitSolver())
_RULES = Section("trefoil-help-aim", AIM.picture), RULES[1]._replace(picture="KD 2C 6S | → | 9H 7S")
_HELP = *_RULES, RULES[2], *LEARNING, TIPS, Section("trefoil-help-history")
GAME = relative(Rules, VARIANT, "AC | 9D KS 2C", *_HELP)
