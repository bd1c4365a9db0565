"""Which numbers New chooses on Normal and Hard: those whose last round does not play itself."""

from functools import reduce

from lucie.core.cards import DECK
from lucie.core.deal import Deal
from lucie.core.game import Game
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.turns import safe_moves
from lucie.dealing.variant import Variant

from .rules import fans, round_from

_LEVELS = ("normal", "hard")
_FEWEST_BUILDS = 2


def ends_well(variant: Variant, deal: Deal, game: Game) -> Task[bool]:
    if deal.level not in _LEVELS:
        return True
    return (yield from _needs_builds(variant, game, (yield from game.dealing())))


def _needs_builds(variant: Variant, game: Game, dealt: State) -> Task[bool]:
    """Whether the round that wins does, by every way of reaching par from this one on."""
    if dealt.round < variant.last_round:
        par = yield from variant.solver_for(dealt.round).par(fans(dealt), ties=True)
        if sum(par.endings[0]) < len(DECK):
            for home in par.endings:
                later = yield from round_from(game, dealt.round + 1, home)
                if not (yield from _needs_builds(variant, game, later)):
                    return False
            return True
    return not (yield from clears_with(game, dealt, _FEWEST_BUILDS - 1))


def clears_with(game: Game, state: State, builds: int) -> Task[bool]:
    """With no more builds than these. A draw is not one."""
    yield
    state = reduce(game.apply, safe_moves(game, state), state)
    for move in game.moves(state):
        left = builds - (not move.is_on_request)
        is_allowed = left >= 0 and not move.redeals
        if is_allowed and (yield from clears_with(game, game.apply(state, move), left)):
            return True
    return game.is_won(state)
