"""The exact solver for one round of La Belle Lucie.

Why it is exact. Sending a card home never hurts, and a card is built at most once, since it
then lies on its only place. A build uncovers a card, which can only help, and covers its target.
Covering does one harm alone: the target can no longer be built itself. (It cannot go home before
the card on it in any case, and nothing else could land on it.)

Forgive that one harm, and no move spoils another: playing everything, in any order, brings home
every card that any real line can. That is the bound. So play honestly until stuck, then go on
with forgiven builds. If those bring nothing more home, the honest line is best.

Otherwise take a forgiven build, of card T. Every real line either never builds T, or builds it
while it is uncovered. So search two cases: T is *pinned*, or T's predecessor is *waiting* until
T has been built. Between them they hold every line, and in neither can T need forgiving again,
so the search ends. A case is cut only when its bound shows that it holds nothing new.
"""

from typing import Any, NamedTuple

from lucie.core.tasks import Task
from lucie.solving.rounds import BUDGET, CardMove

from .bits import CARD, FanBits

_CASES_PER_PAUSE = 8

_Move = tuple[int, bool]  # a card, and whether it goes home rather than on its successor
_Case = tuple[int, int]  # the pinned cards and the waiting ones


class Searched(NamedTuple):
    par: int
    exact: bool  # false when the budget ran out: par is then the best found so far
    endings: dict[int, Any]  # the cards that a best line leaves, and the search's case for that
    cases: int


def find_par(bits: FanBits, *, ties: bool = False, budget: int | None = None) -> Task[Searched]:
    """Find the par; with `ties`, also every different ending that reaches it."""
    return _search(bits, bits.unmoving, bits.cards.bit_count(), ties, budget)


def can_clear(bits: FanBits) -> Task[bool]:
    """Quicker than the par, since a case is dropped as soon as it must leave a card."""
    return bool((yield from _search(bits, bits.unmoving, 0, False, None)).endings)


def best_line(bits: FanBits, result: Searched) -> Task[list[CardMove]]:
    """A line that reaches the result's par, and from which no build can be left out."""
    fewest = bits.cards.bit_count() - result.par
    line = _line(bits, next(iter(result.endings.values())))
    builds = untried = _builds(line)
    for bit, _ in reversed(line):
        if bit & builds & untried:
            untried ^= bit
            without = yield from _search(bits, ~(builds ^ bit), fewest, False, BUDGET)
            if without.endings:
                line = _line(bits, next(iter(without.endings.values())))
                builds = _builds(line)
    return [CardMove(CARD[bit], "home" if home else "build") for bit, home in line]


def _search(
    bits: FanBits, pinned: int, fewest: int, ties: bool, budget: int | None
) -> Task[Searched]:
    """Look for the lines that leave the fewest cards, and no more than `fewest`."""
    endings: dict[int, _Case] = {}
    stack = [(0, pinned, 0)]
    cases = 0

    def promising(left: int) -> bool:
        count = left.bit_count()
        return count < fewest or (
            count == fewest and (left not in endings if ties else not endings)
        )

    while stack:
        bound, pinned, waiting = stack.pop()
        if not promising(bound):
            continue
        if budget is not None and cases >= budget:
            return Searched(bits.cards.bit_count() - fewest, False, endings, cases)
        cases += 1
        if cases % _CASES_PER_PAUSE == 0:
            yield
        left, bound, forgiven = _play(bits, pinned, waiting)
        if promising(left):
            if left.bit_count() < fewest:
                fewest, endings = left.bit_count(), {}
            endings[left] = pinned, waiting
        if bound != left:
            stack.append((bound, pinned | forgiven, waiting))
            stack.append((bound, pinned, waiting | forgiven >> 1))
    return Searched(bits.cards.bit_count() - fewest, True, endings, cases)


def _play(
    bits: FanBits, pinned: int, waiting: int, line: list[_Move] | None = None
) -> tuple[int, int, int]:
    """Play one case out.

    Returns the cards that honest play leaves, those left with forgiven builds too, and the
    forgiven build that first led to another card going home. `line` gets the honest moves.
    """
    under, opened, left = bits.under, bits.fronts, bits.cards
    settled = bits.settled | pinned
    gone = forgiven = 0
    honest = -1  # not known until honest play is stuck
    while True:
        if home := opened & left & ~(left << 1):
            card = home & -home
            left ^= card
        elif builds := opened & opened >> 1 & ~(gone | pinned | waiting & ~(gone >> 1)):
            uncovered = builds & ~(gone << 1)
            # Cost-free builds first, and high cards before low, so that few get covered.
            card = 1 << (uncovered & (settled | gone) >> 1 or uncovered or builds).bit_length() - 1
            if not uncovered and (honest < 0 or honest == left):
                honest, forgiven, line = left, card, None
        else:
            return left if honest < 0 else honest, left, forgiven
        gone |= card
        opened |= under[card]
        if line is not None:
            line.append((card, bool(home)))


def _line(bits: FanBits, case: _Case) -> list[_Move]:
    """A case's honest moves, as bits, up to the last card that goes home."""
    line: list[_Move] = []
    _play(bits, *case, line)
    while line and not line[-1][1]:
        line.pop()
    return line


def _builds(line: list[_Move]) -> int:
    return sum(bit for bit, home in line if not home)
