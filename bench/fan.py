"""The Fan's solver: an outside check of its verdicts, and the time of a first hint."""

from collections import Counter
from collections.abc import Callable
from math import sqrt

from lucie.core.cards import Fans, in_threes
from lucie.core.deal import LEVELS, Deal
from lucie.core.tasks import finish
from lucie.games import declared, rules
from lucie.games.fan.search import Search
from lucie.games.fan.solver import BUDGETS

from .engine import spread, timed

# Blake and Gent, The Winnability of Klondike Solitaire and Many Other Patience Games.
PUBLISHED, PUBLISHED_MARGIN = 0.48776, 0.00099
_Z95 = 1.96


def winnable_shares(count: int = 10_000) -> list[str]:
    """The shuffles of deals 1 to `count`, in Blake and Gent's layout and in ours."""
    theirs, share, margin = _survey(_with_two_pairs, count)
    ours, _, _ = _survey(in_threes, count)
    agrees = abs(share - PUBLISHED) <= sqrt(margin**2 + PUBLISHED_MARGIN**2)
    return [
        f"16 fans of three and two of two: {theirs}",
        f"that {'agrees' if agrees else 'DISAGREES'} with the published {PUBLISHED:.3%}",
        f"17 fans of three and one of one: {ours}",
    ]


def first_hints(count: int = 100) -> list[str]:
    """A fresh solver's whole work, on `count` deals of each list and as many plain ones."""
    dealer = declared("fan").dealer
    samples = {level: dealer.listed(level)[:count] for level in LEVELS}
    lines = []
    for label, numbers in (samples | {"any": range(1, count + 1)}).items():
        lines.append(f"fan, {label}: {spread(map(_first_solve, numbers), percentile=95)}")
    return lines


def _survey(lay_out: Callable[[bytes], Fans], count: int) -> tuple[str, float, float]:
    """The findings in words, the winnable share, and half of its 95% interval."""
    decks = (rules(Deal("fan", number)).shuffled_deck() for number in range(1, count + 1))
    found = [finish(Search(lay_out(deck)).find(BUDGETS["usual"])) for deck in decks]
    outlooks = Counter(each.outlook for each in found)
    share = outlooks["winnable"] / count
    margin = _Z95 * sqrt(share * (1 - share) / count)
    words = (
        f"{share:.2%} ± {margin:.2%} of {count:,} winnable, {outlooks['unknown']} undecided;"
        f" {spread((each.cases for each in found), 'cases')}"
    )
    return words, share, margin


def _with_two_pairs(deck: bytes) -> Fans:
    return (*in_threes(deck[:-4]), deck[-4:-2], deck[-2:])


def _first_solve(number: int) -> float:
    game = rules(Deal("fan", number))
    solver = declared("fan").solver(game)
    return timed(lambda: finish(solver.solve(game.start(), "usual")))
