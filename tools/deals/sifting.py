"""Finds rungs in real deals: among the positions that the solver passes on its way to the win."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, count, product
from typing import NamedTuple

from lucie.core.cards import DECK, SUITS
from lucie.core.deal import Deal
from lucie.core.tasks import finish
from lucie.dealing.ladder import Rung
from lucie.games import declared, rules

from .breeding import Brief
from .climber import region, start_of
from .rungs import first_rate, flaw, solution

_GAINS = range(3, 10)  # cards to bring home
_MOST_POSITIONS = 500


class _Find(NamedTuple):
    rung: Rung
    turns: int
    forks: int
    rate: float


def sifted(name: str, briefs: Sequence[Brief], size: int) -> list[Rung]:
    """So many for each brief, the easiest first. No deal gives more than one."""
    found: dict[Brief, list[_Find]] = {brief: [] for brief in briefs}
    for number in count(1):
        if not (wanted := [brief for brief in reversed(briefs) if len(found[brief]) < size]):
            break
        finds = sorted(_along_the_win(name, number), key=lambda find: -find.turns)
        for brief, find in product(wanted, finds):
            if _fits(find, brief) and not flaw(name, find.rung):
                found[brief].append(find)
                break
    in_order = (sorted(each, key=lambda f: (-f.rate, f.turns)) for each in found.values())
    return [find.rung for each in in_order for find in each]


def _fits(find: _Find, brief: Brief) -> bool:
    least, most = brief.rates
    return find.turns in brief.turns and find.forks >= brief.forks and least <= find.rate <= most


def _along_the_win(name: str, number: int) -> Iterator[_Find]:
    game = rules(Deal(name, number))
    outlook, line = finish(declared(name).solver(game).search(game.start(), "usual"))
    dealt = start_of(game, game.start())
    for state in accumulate(line, game.apply, initial=dealt.state) if outlook == "winnable" else ():
        start = dealt.at(state)
        for goal in (start.home + gain for gain in _GAINS if start.in_hand == start.home):
            if goal >= len(DECK) or not (spots := region(start, goal, _MOST_POSITIONS)):
                break
            if (found := solution(spots, goal)) and found.traps[0]:
                rung = Rung(state.piles[: -len(SUITS)], goal)
                yield _Find(rung, found.turns, found.forks, first_rate(start, goal))
