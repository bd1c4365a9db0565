"""Measurements of the engine alone. The same code runs natively and in Chromium."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from time import perf_counter

import lucie
from lucie.core.cards import Fans, as_text
from lucie.core.deal import LAST_RUNG, LEVELS, Deal
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.dealing import levels
from lucie.dealing.fans import FanDealer
from lucie.games import GAMES, declared, rules
from lucie.games.lucie.bitwise import solver
from lucie.games.lucie.bitwise.bits import FanBits
from lucie.games.lucie.trainer import VARIANT
from lucie.reading import entered
from support import CASES
from support.player import Player
from support.positions import best_endings, plain_shuffle

SHUFFLES, DEALS, NEW_DEALS = 3000, 1000, 300
_TRIES = 3  # at each new deal, by each simulated player
_PLAYERS_SEED = 2026  # not among the seeds that choose the deals


def spread(values: Iterable[float], unit: str = "ms", percentile: int = 99) -> str:
    ordered = sorted(values)
    median, high = ordered[len(ordered) // 2], ordered[len(ordered) * percentile // 100]
    return f"median {median:.4g}, p{percentile} {high:.4g}, most {ordered[-1]:.4g} {unit}"


def timed(action: Callable[[], object], times: int = 1) -> float:
    """In ms. Repeats get past the coarse clock of a browser."""
    start = perf_counter()
    for _ in range(times):
        action()
    return (perf_counter() - start) * 1000 / times


def solver_figures() -> list[str]:
    def par(fans: Fans) -> solver.Searched:
        return finish(solver.find_par(FanBits(fans)))

    layouts = [plain_shuffle(seed) for seed in range(SHUFFLES)]
    slow, worst = (
        entered.read("lucie", (CASES / name).read_text())[0].fans
        for name in ("slow.txt", "tangled.txt")
    )
    ties = sum(len(best_endings(fans)) > 1 for fans in layouts)
    return [
        f"cases searched: {spread((par(fans).cases for fans in layouts), '')}",
        f"par: {spread(timed(partial(par, fans), 5) for fans in layouts)}",
        f"with line: {spread(timed(partial(lucie.solve, as_text(f)), 2) for f in layouts)}",
        f"slow.txt: {par(slow).cases} cases, {timed(partial(par, slow), 10):.3g} ms",
        f"tangled.txt: {par(worst).cases} cases, {timed(partial(par, worst)):.4g} ms",
        f"tied endings: {ties} of {SHUFFLES}",
    ]


def level_figures() -> list[str]:
    lines = []
    for level in LEVELS:
        times, wins = [], {False: 0, True: 0}
        for number in range(1, DEALS + 1):
            layouts = levels.Rounds(VARIANT, level, number).fans
            times.append(timed(partial(finish, layouts(0, VARIANT.home))))
            for careful in wins:
                chance = Chance(_PLAYERS_SEED, number)
                wins[careful] += finish(levels.simulate(VARIANT, layouts, chance, careful=careful))
        rates = f"casual wins {wins[False] / DEALS:.1%}, careful {wins[True] / DEALS:.1%}"
        lines.append(f"{level}: {rates}; deal {spread(times)}")
    return lines


def new_figures() -> list[str]:
    """The deals that New chooses, beside all numbers. Times are of choosing and dealing."""
    games = (name for name in GAMES if declared(name).suits_new)
    return [_new_deals(game, level) for game in games for level in ("normal", "hard")]


def _new_deals(game: str, level: str) -> str:
    declaration, dealer = declared(game), declared(game).dealer
    assert isinstance(dealer, FanDealer)
    times, wins, kept = dict[str, list[float]](), Counter[tuple[str, bool]](), 0

    def play(side: str, deal: Deal, start: float) -> None:
        finish(rules(deal).dealing())
        times.setdefault(side, []).append((perf_counter() - start) * 1000)
        layouts, chance = rules(deal).setup.layouts, Chance(_PLAYERS_SEED, deal.number)
        assert layouts
        for careful in (False, True) * _TRIES:
            is_won = finish(levels.simulate(dealer.variant, layouts, chance, careful=careful))
            wins[side, careful] += is_won

    for luck in range(0, 100 * NEW_DEALS, 100):
        play("any", dealer.fresh(game, level, luck + 50, ()), perf_counter())
        start = perf_counter()
        play("New", deal := finish(declaration.fresh(game, level, luck)), start)
        kept += deal == dealer.fresh(game, level, luck, ())
    sides = (
        f"{side}: casual wins {wins[side, False] / NEW_DEALS / _TRIES:.1%}, "
        f"careful {wins[side, True] / NEW_DEALS / _TRIES:.1%}, {spread(ms, percentile=95)}"
        for side, ms in times.items()
    )
    return f"{game} {level}: {kept / NEW_DEALS:.0%} of numbers kept; {'; '.join(sides)}"


def rung_figures() -> list[str]:
    """The time of a command with all its thinking, as hints lead up each ladder."""
    lines = []
    for name in (name for name in GAMES if declared(name).training):
        player, opens, moves = Player(), list[float](), list[float]()
        for number in range(1, LAST_RUNG + 1):
            opens.append(timed(partial(player.send, "link", link=f"game={name}&rung={number}")))
            while player.state == "playing":
                moves.append(timed(partial(player.follow_hints, 1)))
        lines.append(f"{name}: a rung opens: {spread(opens)}; a hint and its move: {spread(moves)}")
    return lines


def save_figures() -> list[str]:
    """A long save is one card going home and being taken back, over and over, on Easy."""
    player = Player("level=easy&deal=1")
    play = player.engine.session.play
    while not (back := [m for m in play.game.moves(play.state) if m.source in play.game.homes]):
        player.follow_hints(1)
    to_and_fro = [f"{back[0].source}>{back[0].target}", f"{back[0].target}>{back[0].source}"]
    record = json.loads(player.stored[f"save:{play.name}"])
    lines = []
    for length in (200, 2000, 20_000):
        moves = (record["moves"] + to_and_fro * length)[:length]
        stored = {"save:long": json.dumps(record | {"moves": moves, "cursor": length})}
        assert Player(stored=stored).stats["moves"] == length
        lines.append(f"{length} moves: {timed(partial(Player, stored=stored), 3):.4g} ms")
    return lines
