"""The exact search for a win of The Fan.

Why it is exact. Sending a card home never hurts. Short of home, a card has one useful move at
most: onto its successor, or for a King into a gap, and all gaps are alike. Such a move uncovers a
card or opens a gap, which can only help. It can do two harms: a King uses up a gap that another
King needs, and a build covers a card that has yet to make its own move.

Fix the order in which the Kings take gaps, and the first harm is gone. There are 24 orders at
most, and every line keeps to one, with the Kings that it never moves at the end. Forgive the
second harm, by letting a covered card move, and no move spoils another: playing everything brings
home every card that any real line in that order can. So play honestly until stuck, then go on with
forgiven moves. If the honest moves win, they are the line. If even the forgiven ones fail, no line
wins.

Otherwise take a forgiven move, of card T. Every real line either never moves T short of home, or
moves it while it is uncovered. So search two cases: T is *pinned*, or T's predecessor is *waiting*
until T has moved. Between them they hold every line, and in neither can T need forgiving again,
so the search ends.

Positions are the sets of cards that `lucie.games.lucie.bitwise.bits` describes.
"""

from itertools import permutations
from typing import NamedTuple

from lucie.core.cards import KING, Fans, rank
from lucie.core.tasks import Task
from lucie.core.verdict import Outlook
from lucie.games.lucie.bitwise.bits import BIT, CARD, FanBits

_CASES_PER_PAUSE = 8
_TRIMMING_CASES = 200  # for each move; beyond that it is kept

CardStep = tuple[int, bool]  # a card, and whether it goes home rather than makes its one other move


class Case(NamedTuple):
    kings: tuple[int, ...]  # in the order in which they take gaps
    pinned: int = 0
    waiting: int = 0


class Found(NamedTuple):
    outlook: Outlook
    case: Case  # whose honest play wins, or else brings most cards home
    cases: int  # that were played out


class Search:
    """Serves one position. An empty fan among its fans is a gap."""

    def __init__(self, fans: Fans) -> None:
        self._bits = FanBits(fans)
        self._gaps = fans.count(b"")
        self._bottoms = sum(BIT[fan[0]] for fan in fans if fan)
        self._kings = [BIT[card] for fan in fans for card in fan[1:] if rank(card) == KING]

    def find(self, budget: int, pinned: int = 0) -> Task[Found]:
        """Look for a win that moves no pinned card short of home, in at most `budget` cases."""
        kings = [king for king in self._kings if not king & pinned]
        stack = [Case(order, pinned) for order in permutations(kings)]
        best, fewest, cases = stack[0], self._bits.cards.bit_count(), 0
        while stack:
            if cases == budget:
                return Found("unknown", best, cases)
            cases += 1
            if cases % _CASES_PER_PAUSE == 0:
                yield
            order, pinned, waiting = case = stack.pop()
            left, bound, forgiven = self._play(case)
            if not left:
                return Found("winnable", case, cases)
            if left.bit_count() < fewest:
                best, fewest = case, left.bit_count()
            if not bound:
                stack.append(Case(order, pinned | forgiven, waiting))
                stack.append(Case(order, pinned, waiting | forgiven >> 1))
        return Found("unwinnable", best, cases)

    def trimmed(self, case: Case) -> Task[Case]:
        """From a winning case, one that wins with only those of its moves that it needs."""
        moved = self._moved(case)
        for card, home in reversed(self.line(case)):
            if not home and BIT[card] & moved:
                yield
                without = yield from self.find(_TRIMMING_CASES, ~(moved ^ BIT[card]))
                if without.outlook == "winnable":
                    case, moved = without.case, self._moved(without.case)
        return case

    def line(self, case: Case) -> list[CardStep]:
        """A case's honest moves, up to the last card that goes home."""
        line: list[CardStep] = []
        self._play(case, line)
        while line and not line[-1][1]:
            line.pop()
        return line

    def _moved(self, case: Case) -> int:
        return sum(BIT[card] for card, home in self.line(case) if not home)

    def _play(self, case: Case, line: list[CardStep] | None = None) -> tuple[int, int, int]:
        """Play one case out.

        Returns the cards that honest play leaves, those left with forgiven moves too, and the
        forgiven move that first led to another card going home. `line` gets the honest moves.
        """
        order, pinned, waiting = case
        under, opened, left = self._bits.under, self._bits.fronts, self._bits.cards
        gaps, bottoms, kings = self._gaps, self._bottoms, iter(order)
        king = next(kings, 0)  # whose turn it is
        gone = forgiven = 0
        honest = -1  # not known until honest play is stuck
        while True:
            if home := opened & left & ~(left << 1):
                card = home & -home
                left ^= card
            else:
                placeable = opened >> 1 | (king if gaps else 0)
                moves = opened & placeable & ~(gone | pinned | waiting & ~(gone >> 1))
                if not moves:
                    return left if honest < 0 else honest, left, forgiven
                uncovered = moves & ~(gone << 1)
                # High cards before low, so that few get covered.
                card = 1 << (uncovered or moves).bit_length() - 1
                if not uncovered and (honest < 0 or honest == left):
                    honest, forgiven, line = left, card, None
            gone |= card
            opened |= under[card]
            if card & bottoms:
                gaps, bottoms = gaps + 1, bottoms ^ card
            elif card == king and not home:
                gaps, bottoms = gaps - 1, bottoms | card
            while king & gone:
                king = next(kings, 0)
            if line is not None:
                line.append((CARD[card], bool(home)))
