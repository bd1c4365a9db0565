"""Measurements of Three Shuffles and a Draw, and of Trefoil. Natively or in Chromium."""

from functools import partial

from lucie.core.cards import Fans, Heights, in_threes, not_home
from lucie.core.deal import ANY, LEVELS
from lucie.core.setup import Layouts
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.dealing import levels
from lucie.dealing.variant import Variant
from lucie.games import trefoil
from lucie.games.lucie.bitwise.bits import FanBits
from lucie.games.lucie.bitwise.solver import Searched, can_clear
from lucie.games.three_shuffles import solver
from lucie.games.three_shuffles.variant import VARIANT, DrawSolver
from lucie.reading import entered
from lucie.solving.rounds import BUDGET
from support import CASES

from .engine import spread, timed

SHUFFLES, DEALS = 1000, 500
_PLAYERS_SEED = 2026  # not among the seeds that choose the deals
_spread = partial(spread, percentile=95)


def solver_figures() -> list[str]:
    lines = []
    for home in ((6, 5, 6, 5), (0, 0, 0, 0)):
        cards = not_home(home)
        layouts = [in_threes(Chance(seed).shuffled(cards)) for seed in range(SHUFFLES)]
        lines += [
            f"{len(cards)} cards, cases: {_spread((_par(fans).cases for fans in layouts), '')}",
            f"  par with ties: {_spread(timed(partial(_par, fans)) for fans in layouts)}",
            f"  line: {_spread(timed(partial(_line, fans)) for fans in layouts)}",
            f"  {_cleared(layouts)}",
        ]
    tangled = entered.read("lucie", (CASES / "tangled.txt").read_text())[0].fans
    plain = (levels.Rounds(VARIANT, ANY, n + 1).fans for n in range(SHUFFLES))
    last_rounds = [finish(deal(2, _best_play(VARIANT, deal)[2])) for deal in plain]
    return [
        *lines,
        f"tangled.txt: {_par(tangled).cases} cases, {timed(partial(_par, tangled)):.4g} ms",
        f"plain deals after two rounds at par: {_cleared(last_rounds)}",
    ]


def level_figures() -> list[str]:
    variants = {"three-shuffles": VARIANT, "trefoil": trefoil.VARIANT}
    return [f"{name} {_level(v, level)}" for name, v in variants.items() for level in LEVELS]


def _level(variant: Variant, level: str) -> str:
    deals, reshuffles, wins = [], [], {False: 0, True: 0}
    for number in range(1, DEALS + 1):
        layouts = levels.Rounds(variant, level, number).fans
        deals.append(timed(partial(finish, layouts(0, variant.home))))
        # The slowest reshuffle: into the last round, with no card played.
        reshuffles.append(timed(partial(finish, layouts(variant.last_round, variant.home))))
        for careful in wins:
            chance = Chance(_PLAYERS_SEED, number)
            wins[careful] += finish(levels.simulate(variant, layouts, chance, careful=careful))
    rates = f"casual wins {wins[False] / DEALS:.1%}, careful {wins[True] / DEALS:.1%}"
    return f"{level}: {rates}; deal {_spread(deals)}; reshuffle {_spread(reshuffles)}"


def _best_play(variant: Variant, layouts: Layouts) -> list[Heights]:
    """The foundations at the start of each round, when those before it reached par."""
    homes = [variant.home]
    for round_ in range(variant.last_round):
        fans = finish(layouts(round_, homes[-1]))
        homes.append(finish(variant.solver_for(round_).par(fans)).endings[0])
    return homes


def _par(fans: Fans) -> Searched:
    return finish(solver.find_par(FanBits(fans), ties=True, budget=BUDGET))


def _line(fans: Fans) -> object:
    return finish(DrawSolver().line(fans, budget=BUDGET))


def _cleared(layouts: list[Fans]) -> str:
    drawing = sum(0 in _par(fans).endings for fans in layouts) / len(layouts)
    plain = sum(finish(can_clear(FanBits(fans))) for fans in layouts) / len(layouts)
    return f"cleared with the draw {drawing:.1%}, without {plain:.1%}"
