"""What makes a position with a near goal a rung, and what its solution is like.

A rung leads to so few positions that every verdict on it is a proof, and is soon found.
"""

from collections.abc import Collection
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from lucie.core.cards import SUITS
from lucie.core.game import Game
from lucie.core.tasks import finish
from lucie.dealing.ladder import Rung
from lucie.games import declared
from lucie.solving.goals import survey

from .climber import Spot, climbs, region, start_of
from .proof import is_won_within

_MOST_POSITIONS = 1_500
_PLAYOUTS = 80
_PAUSES = 100  # for the solver of the whole game


class Solution(NamedTuple):
    way: list[Spot]  # a shortest one
    traps: list[list[Spot]]  # at each of its positions, the tempting moves that fail

    @property
    def turns(self) -> int:
        """Its moves, other than to a foundation."""
        return sum(after.home == spot.home for spot, after in pairwise(self.way))

    @property
    def forks(self) -> int:
        return sum(map(bool, self.traps))


def game_of(name: str, rung: Rung) -> Game:
    return declared(name).rules(rung.set_up(name))


def solution(spots: dict[Spot, Spot], goal: int) -> Solution | None:
    """Of a region, if the goal is in it. Builds tempt, and so does whatever soon frees a card."""
    if not (alive := _alive_in(spots, goal)):
        return None
    way = [next(spot for spot in spots if spot.in_hand >= goal)]
    while spots[way[0]] is not way[0]:
        way.insert(0, spots[way[0]])
    traps = [
        [to for to, urge in at.urges.items() if to not in alive and (urge or at.builds(to))]
        for at in way[:-1]
    ]
    return Solution(way, traps)


def first_rate(start: Spot, goal: int) -> float:
    """The simulated player's success, by which rungs are chosen."""
    chance = Random(0)
    return sum(climbs(start, goal, chance) for _ in range(_PLAYOUTS)) / _PLAYOUTS


def flaw(name: str, rung: Rung) -> str | None:
    """By the game's own rules, and with the line that the hints give."""
    game = game_of(name, rung)
    start = start_of(game, game.start())
    if not (spots := region(start, rung.goal, _MOST_POSITIONS)):
        return "it leads to too many positions"
    if not (found := solution(spots, rung.goal)) or not found.traps:
        return "its goal is out of reach, or in hand"
    if not found.traps[0]:
        return "no tempting first move fails"
    line = finish(survey(game, start.state)).line
    if any(move.source in game.homes for move in line):
        return "the way to its goal takes a card back"
    *_, end = accumulate(line, game.apply, initial=start.state)
    whole = game_of(name, Rung(end.piles[: -len(SUITS)], 0))
    is_winnable = whole.is_won(end) or is_won_within(whole, _PAUSES)
    return None if is_winnable else "the way to its goal may lose the game"


def _alive_in(spots: Collection[Spot], goal: int) -> set[Spot]:
    """Those from which the goal can be reached."""
    before: dict[Spot, list[Spot]] = {spot: [] for spot in spots}
    for spot in spots:
        for after in spot.ways if spot.in_hand < goal else ():
            before[after].append(spot)
    alive, edge = set[Spot](), {spot for spot in spots if spot.in_hand >= goal}
    while edge:
        alive |= edge
        edge = {earlier for spot in edge for earlier in before[spot]} - alive
    return alive
