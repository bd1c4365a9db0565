"""How the cards fall on each level, and the promise that every deal can be won.

A deal number has an endless row of candidates, each a whole family of layouts: one for every
round and state of the foundations. The deal is the first candidate that keeps the promise.
Only par and the simulated players decide, so a faster solver changes no deal.
"""

from itertools import count, islice

from lucie.core.cards import DECK, Fans, Heights, in_threes, not_home
from lucie.core.deal import ANY, LEVELS
from lucie.core.setup import Layouts
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task
from lucie.solving.rounds import RoundSolver

from .variant import Variant

_LEAST_FIRST_PAR = 4
_EASY_SHUFFLES, _EASY_PLAYOUTS = 32, 2
_NORMAL_SHUFFLES = 7
_HARD_PLAYOUTS = 4


class Rounds:
    """The fans of one numbered deal, for every round and state of the foundations."""

    def __init__(self, variant: Variant, level: str, number: int) -> None:
        self._candidates = (_Candidate(variant, level, number, index) for index in count())
        self._candidate, self._is_chosen = next(self._candidates), False

    def fans(self, round_: int, home: Heights) -> Task[Fans]:
        while not self._is_chosen:
            tried = self._candidate  # another task may get past it meanwhile
            if (yield from tried.will_do()):
                self._is_chosen = True
            elif tried is self._candidate:
                self._candidate = next(self._candidates)
        return (yield from self._candidate.fans(round_, home))


def simulate(variant: Variant, layouts: Layouts, chance: Chance, *, careful: bool) -> Task[bool]:
    """Whether a simulated player, who reshuffles when stuck, wins the game."""
    home = variant.home
    for round_ in range(variant.last_round + 1):
        fans = yield from layouts(round_, home)
        home = next(variant.solver_for(round_).playouts(fans, chance, careful=careful))
        if sum(home) == len(DECK):
            return True
    return False


class _Candidate:
    def __init__(self, variant: Variant, level: str, number: int, index: int) -> None:
        self._variant, self._level = variant, level
        self._seeds = *variant.seeds, (*LEVELS, ANY).index(level), number, index
        self._dealt: dict[tuple[int, Heights], Fans] = {}

    def fans(self, round_: int, home: Heights) -> Task[Fans]:
        if (round_, home) not in self._dealt:
            yield
            cards, chance = not_home(home), Chance(*self._seeds, round_, *home)
            solver, is_last = self._variant.solver_for(round_), round_ == self._variant.last_round
            if self._level == "easy":
                fans = yield from _kindest(solver, cards, chance, must_clear=is_last)
            elif self._level == "normal":
                fans = yield from _richest(solver, cards, chance)
            else:
                fans = in_threes(chance.shuffled(cards))
            self._dealt[round_, home] = fans
        return self._dealt[round_, home]

    def will_do(self) -> Task[bool]:
        if self._level == ANY:
            return True
        variant = self._variant
        first = (
            yield from variant.solver_for(0).par((yield from self.fans(0, variant.home)))
        ).cards
        if first < _LEAST_FIRST_PAR:
            return False
        if self._level == "easy":
            return True  # its last round can always be cleared
        if sum(variant.home) + first == len(DECK):
            return False
        if not (yield from self._par_wins(0, variant.home)):
            return False
        for playout in range(_HARD_PLAYOUTS if self._level == "hard" else 0):
            chance = Chance(*self._seeds, playout)
            if (yield from simulate(variant, self.fans, chance, careful=True)):
                return False
        return True

    def _par_wins(self, round_: int, home: Heights) -> Task[bool]:
        """Whether every way of reaching par, in this round and the later ones, wins fitly."""
        variant, fans = self._variant, (yield from self.fans(round_, home))
        solver = variant.solver_for(round_)
        if round_ == variant.last_round:
            return (yield from variant.is_fit_finale(fans)) and (yield from solver.clears(fans))
        for ending in (yield from solver.par(fans, ties=True)).endings:
            if not (yield from self._par_wins(round_ + 1, ending)):
                return False
        return True


def _kindest(solver: RoundSolver, cards: bytes, chance: Chance, *, must_clear: bool) -> Task[Fans]:
    """The shuffle, of a batch, in which the casual player brings the most cards home."""
    while True:
        batch: list[tuple[int, int, Fans]] = []
        for _ in range(_EASY_SHUFFLES):
            yield
            fans = in_threes(chance.shuffled(cards))
            playouts = islice(solver.playouts(fans, chance, careful=False), _EASY_PLAYOUTS)
            batch.append((-sum(map(sum, playouts)), len(batch), fans))
        for _, _, fans in sorted(batch):
            yield
            if not must_clear or (yield from solver.clears(fans)):
                return fans


def _richest(solver: RoundSolver, cards: bytes, chance: Chance) -> Task[Fans]:
    """The first shuffle, of a batch, with the highest par."""
    best: Fans = ()
    best_par = -1
    for _ in range(_NORMAL_SHUFFLES):
        yield
        fans = in_threes(chance.shuffled(cards))
        par = (yield from solver.par(fans)).cards
        if par == len(cards):
            return fans
        if par > best_par:
            best, best_par = fans, par
    return best
