"""The exact solver for a last round with its draw unused. It extends `lucie.bitwise.solver`.

Why it is exact. Sending a card home still never hurts, and taking one back never helps, since
only cards that have been home can land on it. A draw shuts its fan until the drawn card X moves,
so it can wait until X is about to go home, be built, or be built on. X is then where it was dealt:
a built card is buried only by its predecessor, and drawn it could do none of the three. So try
each X in turn, and play until stuck, draw X, and play until stuck again.

Could a move made before the draw spoil anything? It may cover a card that should be built first,
and that is forgiven as without the draw. Or it may build a card Z on X's fan, where X will shut it
in. Forgive that too, by letting X slip under such cards. Then no move spoils another, the later
the draw the less it shuts in, and the result is a bound on every line that draws X.

If honest play falls short of the bound, take something that was forgiven. A covered card gives
the two usual cases. Z gives two as well: it is *held* until after the draw, or it is *caught*
under X. Either pair holds every line, and settles its card for good, so the search ends.

One kind of line is left: X's predecessor has been built on it, and X is drawn from under that.
X can then only be built, which gains nothing unless the predecessor follows, in the one second
build that there can be. For that *split* nothing may lie on the predecessor, so each X has one
more case to start from, in which the card two below it is held.
"""

from typing import NamedTuple

from lucie.core.tasks import Task
from lucie.games.lucie.bitwise import solver as plain
from lucie.games.lucie.bitwise.bits import CARD, FanBits, Position, each
from lucie.games.lucie.bitwise.solver import Searched
from lucie.solving.rounds import BUDGET, CardMove


class _Case(NamedTuple):
    """A set of lines. Each field is a set of cards."""

    drawn: int  # the one that they draw, if any
    pinned: int  # never built
    waiting: int = 0  # not built before their successors
    held: int = 0  # not built before the draw
    caught: int = 0  # built before the draw, on the drawn card's fan


class _Forgiven(NamedTuple):
    card: int
    is_shut_in: bool  # rather than covered


def find_par(bits: FanBits, *, ties: bool = False, budget: int | None = None) -> Task[Searched]:
    """As without a draw. Endings that need none come first."""
    par, exact, endings, cases = yield from plain.find_par(bits, ties=ties, budget=budget)
    found = Searched(par, exact, {left: _Case(0, *case) for left, case in endings.items()}, cases)
    if not exact or 0 in endings:
        return found
    return (yield from _search(bits, _every_start(bits), found, ties, budget))


def can_clear(bits: FanBits) -> Task[bool]:
    if (yield from plain.can_clear(bits)):
        return True
    to_match = Searched(bits.cards.bit_count(), True, {}, 0)
    return bool((yield from _search(bits, _every_start(bits), to_match, False, None)).endings)


def must_draw(bits: FanBits, card: int, par: int) -> Task[bool]:
    """Whether it is certain that no line reaches par without drawing this card."""
    others = [_Case(0, bits.unmoving), *(c for c in _every_start(bits) if c.drawn != card)]
    found = yield from _search(bits, others, Searched(par, True, {}, 0), False, BUDGET)
    return found.exact and not found.endings


def best_line(bits: FanBits, result: Searched) -> Task[list[CardMove]]:
    """A line that reaches the result's par, and from which no build can be left out.

    It draws only if par cannot be reached otherwise, and only when its other moves have run out.
    """
    case = next(iter(result.endings.values()))
    line = _line(bits, case)
    for card in _builds(line)[::-1]:
        if card in (builds := _builds(line)):
            pinned = ~(sum(set(builds)) ^ card)
            starts = _starts(bits, case.drawn, pinned) if case.drawn else [_Case(0, pinned)]
            to_match = Searched(result.par, True, {}, 0)
            without = yield from _search(bits, starts, to_match, False, BUDGET)
            if without.endings:
                line = _line(bits, next(iter(without.endings.values())))
    return [CardMove(CARD[bit], to) for bit, to in line]


def _every_start(bits: FanBits) -> list[_Case]:
    return [case for x in each(bits.cards) for case in _starts(bits, x, bits.unmoving & ~x)]


def _starts(bits: FanBits, card: int, pinned: int) -> list[_Case]:
    """The cases that between them hold every useful line that draws this card."""
    starts = []
    may_be_built = bits.cards & bits.cards >> 1 & ~(pinned | bits.settled)
    if card & may_be_built & may_be_built << 1:
        starts.append(_Case(card, pinned, held=card | card >> 2 & bits.cards))
    if not card & bits.fronts:
        starts.append(_Case(card, pinned, held=card))
    return starts


def _search(
    bits: FanBits, starts: list[_Case], so_far: Searched, ties: bool, budget: int | None
) -> Task[Searched]:
    """Look among these cases for lines that are as good as those found so far, or better."""
    total = bits.cards.bit_count()
    fewest, endings, cases = total - so_far.par, so_far.endings, so_far.cases
    stack = [(0, case) for case in starts]

    def promising(left: int) -> bool:
        count = left.bit_count()
        return count < fewest or (
            count == fewest and (left not in endings if ties else not endings)
        )

    while stack:
        bound, case = stack.pop()
        if not promising(bound):
            continue
        if budget is not None and cases >= budget:
            return Searched(total - fewest, False, endings, cases)
        cases += 1
        yield
        forgiven: list[_Forgiven] = []
        if not promising(bound := _play(bits, case, forgiven)):
            continue
        left = _play(bits, case) if forgiven else bound
        if promising(left):
            if left.bit_count() < fewest:
                fewest, endings = left.bit_count(), {}
            endings[left] = case
        # Most of what was forgiven did not matter, so look one step ahead before branching.
        options = []
        for one in reversed(forgiven) if promising(bound) else ():
            parts = [(_play(bits, part, []), part) for part in _parts(case, one)]
            cases += len(parts)
            options.append([part for part in parts if promising(part[0])])
            if len(options[-1]) < len(parts):
                break
        stack += min(options, key=_breadth, default=[])
    return Searched(total - fewest, True, endings, cases)


def _breadth(parts: list[tuple[int, _Case]]) -> tuple[int, list[int]]:
    """Least for the fewest cases, and then for those whose bounds leave the most cards."""
    return len(parts), [-count for count in sorted(bound.bit_count() for bound, _ in parts)]


def _parts(case: _Case, forgiven: _Forgiven) -> tuple[_Case, _Case]:
    card = forgiven.card
    if forgiven.is_shut_in:
        return case._replace(held=case.held | card), case._replace(caught=case.caught | card)
    return case._replace(pinned=case.pinned | card), case._replace(waiting=case.waiting | card >> 1)


def _play(
    bits: FanBits,
    case: _Case,
    forgiven: list[_Forgiven] | None = None,
    line: list[CardMove] | None = None,
) -> int:
    """Play one case out, and return the cards left.

    Play is honest unless there is a list for what is `forgiven`. `line` gets the moves, as bits.
    """
    to_draw, pinned, waiting, held, _ = case
    under, left, gone, opened = bits.under.copy(), bits.cards, 0, bits.fronts
    settled = bits.settled | pinned
    while True:
        home = opened & left & ~(left << 1)
        builds = opened & opened >> 1 & ~(gone | pinned | held | waiting & ~(gone >> 1))
        if home:
            card = home & -home
            left ^= card
        elif uncovered := builds & ~(gone << 1):
            # Cost-free builds first, and high cards before low, so that few get covered.
            card = 1 << (uncovered & (settled | gone) >> 1 or uncovered).bit_length() - 1
        elif builds and forgiven is not None:
            card = 1 << builds.bit_length() - 1
            forgiven.append(_Forgiven(card, False))
        elif to_draw & ~opened:
            card, to_draw, held = to_draw, 0, 0
            front = _front(bits, case, (left, gone, opened), forgiven)
            under[bits.over[card]], under[card] = under[card], front
            opened ^= card | front
            if line is not None:
                line.append(CardMove(card, "front"))
            continue
        elif to_draw:
            card, to_draw, held, built = to_draw, 0, 0, gone & left
            if not card & built << 1 & ~(built << 2) & opened >> 1 & ~(pinned | waiting):
                continue  # it came to the front by itself, and there is no run to split
            if line is not None:
                line += CardMove(card, "front"), CardMove(card, "build")
            gone |= card
            opened |= under.pop(card)
            card >>= 1
        else:
            return left
        gone |= card
        opened |= under.pop(card, 0)  # only once, or a card shut in since would open again
        if line is not None:
            line.append(CardMove(card, "home" if home else "build"))


def _front(bits: FanBits, case: _Case, now: Position, forgiven: list[_Forgiven] | None) -> int:
    """The card that the drawn one comes to lie on."""
    left, gone, opened = now
    front = case.drawn
    while not front & opened:
        front = bits.over[front]
    while built := front >> 1 & gone & left:
        if forgiven is not None and not built & case.caught:
            forgiven.append(_Forgiven(built, True))
            break
        front = built
    return front


def _line(bits: FanBits, case: _Case) -> list[CardMove]:
    """A case's honest moves, as bits, up to the last card that goes home."""
    line: list[CardMove] = []
    _play(bits, case, line=line)
    while line and line[-1].to != "home":
        line.pop()
    return line


def _builds(line: list[CardMove]) -> list[int]:
    return [bit for bit, to in line if to == "build"]
