"""Breeds a rung, by swapping two cards for as long as that makes it no worse.

That serves where positions are seldom puzzles as they come: most are lost, or open out at once.
"""

from collections.abc import Callable, Collection
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from lucie.core.cards import DECK, KING, SUITS, Fans, not_home, rank
from lucie.core.piles import CELL
from lucie.dealing.ladder import Rung

from .climber import Spot, region, start_of
from .rungs import first_rate, flaw, game_of, solution

_MOST_NEARBY = 30  # positions two moves away
_SWAPS = 300  # without a gain, after which it starts afresh

# Whether the first move, from one position to the next, shows a rule. It is given the traps too.
Topic = Callable[[Spot, Spot, Collection[Spot]], bool]
TOPICS: dict[str, Topic] = {
    "teach-build": lambda at, to, _: at.builds(to),
    "teach-colours": lambda at, to, _: at.builds(to) and at.ways[to].size == 1,
    "teach-run": lambda at, to, _: at.builds(to) and at.ways[to].size == 2,
    "teach-dig": lambda at, to, _: at.builds(to) and to.in_hand > at.home,
    "teach-order": lambda at, to, traps: at.ways[to].source in (at.ways[t].target for t in traps),
    "teach-king": lambda at, to, _: rank(at.ways[to].card(at.state)) == KING,
    "teach-cell": lambda at, to, _: at.game.kinds[at.ways[to].target] == CELL,
}

Score = tuple[float, ...]
_FIT: Score = (5,)


class Brief(NamedTuple):
    turns: range  # of the shortest way
    forks: int  # at least
    rates: tuple[float, float]  # between which the simulated player succeeds
    topic: Topic | None = None


def bred(name: str, number: int, shape: tuple[int, ...], gain: int, brief: Brief) -> Rung:
    """`shape` has the size of each pile, and `gain` is the cards to bring home."""
    chance, size = Random(f"{name} {number}"), sum(shape)
    goal, ends = len(DECK) - size + gain, [*accumulate(shape, initial=0)]
    fronts = [end - back for start, end in pairwise(ends) for back in (1, 2) if end - back >= start]
    game = game_of(name, Rung((), goal))
    game.takes_back = False  # which is several times as quick; the proof allows it again

    def piles(cards: bytearray) -> Fans:
        return tuple(bytes(cards[start:end]) for start, end in pairwise(ends))

    while True:
        cards, best, idle = _shuffled(size, chance), tuple[float, ...](), 0
        while idle < _SWAPS:
            tried, one, other = cards[:], chance.choice(fronts), chance.randrange(size)
            tried[one], tried[other] = tried[other], tried[one]
            score, card = _score(start_of(game, game.with_rest_home(piles(tried))), brief)
            if score == _FIT and not flaw(name, rung := Rung(piles(tried), goal, card)):
                return rung
            idle = 0 if score > best else idle + 1
            if score >= best:
                cards, best = tried, score


def _score(start: Spot, brief: Brief) -> tuple[Score, int]:
    """The first demand that a position fails, and how near it comes; and a lesson's card."""
    goal, most = start.game.setup.goal, 40 + 15 * brief.turns[0]
    if start.in_hand > start.home:
        return (0, -start.in_hand), 0
    nearby = len({then for after in start.ways for then in after.ways})
    if nearby > _MOST_NEARBY or not (spots := region(start, goal, most)):
        return (1, -nearby), 0
    if not (found := solution(spots, goal)):
        return (2, max(spot.in_hand for spot in spots)), 0
    lacks = min(abs(found.turns - turns) for turns in brief.turns)
    lacks += max(0, brief.forks - found.forks) + (not found.traps[0])
    if brief.topic and not brief.topic(start, found.way[1], found.traps[0]):
        lacks += 1
    if lacks:
        return (3, -lacks), 0
    rate = first_rate(start, goal)
    if (off := max(brief.rates[0] - rate, rate - brief.rates[1])) > 0:
        return (4, -off), 0
    return _FIT, start.ways[found.way[1]].card(start.state) if brief.topic else 0


def _shuffled(size: int, chance: Random) -> bytearray:
    """So many cards, about as many of each suit."""
    home = [KING] * len(SUITS)
    while len(DECK) - sum(home) < size:
        (suit,) = chance.choices(range(len(SUITS)), [height**2 for height in home])
        home[suit] -= 1
    return bytearray(chance.sample(not_home(tuple(home)), size))
