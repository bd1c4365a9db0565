"""Measurements of the companions' solvers, in CPU time natively and by the clock in Chromium."""

import os
import shutil
import subprocess
import sys
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from itertools import chain, zip_longest
from time import perf_counter, process_time
from typing import NamedTuple
from zlib import crc32

from lucie.core.deal import LEVELS, Deal
from lucie.core.game import Game
from lucie.core.piles import State
from lucie.core.shuffle import Chance
from lucie.core.tasks import Task, finish
from lucie.core.turns import safe_moves, whole_turn
from lucie.core.verdict import Verdict
from lucie.games import declared, rules
from lucie.solving.base import BaseSolver
from lucie.words import say
from support.player import Player

from .engine import spread

# The share of strayed positions that must have a definite answer within `ANSWER_MS` in Chromium.
DEFINITE = {"freecell": 95, "russian": 95, "bakers-dozen": 80, "gaps": 60, "forty-eight": 60}
ANSWER_MS = 3000
UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
_RIVAL = ("freecell-solver-range-parallel-solve", "1", "1000", "1000", "-l", "lg")
_DEALS_A_TURN = 100
_HURRIED_GAMES = 6
# With no reshuffle, these deals use up the usual budget, and all or most of the thorough one.
_STUBBORN = {"freecell": 11982, "russian": 578, "bakers-dozen": 82, "gaps": 2, "forty-eight": 6}
_HARD_HINTS = {name: number for name, number in _STUBBORN.items() if name != "gaps"}
_MOST_STRAY_MOVES = 5
_STRAYS_ONE_IN = 10
_SEED = 2026
_clock = perf_counter if sys.platform == "emscripten" else process_time


class Run(NamedTuple):
    verdict: Verdict
    slices: list[float]  # ms between pauses

    @property
    def ms(self) -> float:
        return sum(self.slices)


def freecell_race() -> Iterator[str]:
    """Deals 1 to 1,000 from the deal's number to the verdict that a player waits for.

    It takes turns with fc-solve, so that other work on the machine slows both alike.
    """
    has_rival = shutil.which(_RIVAL[0])
    if not has_rival:
        yield f"NOT COMPARED: {_RIVAL[0]} is missing (Debian's freecell-solver-bin)"
    ours = 0.0
    wins, moves, theirs = 0, 0, []
    for number in range(1, 1001):
        if has_rival and number % _DEALS_A_TURN == 1:
            theirs.append(_rival_seconds())
        start = _clock()
        solver = _solver("freecell", number)
        game = solver.game
        line = finish(solver.solve(game.start(), "usual")).line
        ours += _clock() - start
        finish(solver.planner.check(game.start(), line))
        wins += game.is_won(solver.planner.positions(game.start(), line)[-1])
        moves += len(line)
    mean = sum(theirs) / max(1, len(theirs))
    ratio = f", {ours / mean:.1f} times fc-solve's {mean:.3f} s" if mean else ""
    yield f"freecell 1 to 1,000, whole solve: {wins} won, {moves} moves, {ours:.1f} s{ratio}"


def hard_hints() -> list[str]:
    """From opening a deal and asking at once, to the first answer and to the last."""
    lines = []
    for name, number in _HARD_HINTS.items():
        start = _clock()
        player = Player(f"game={name}&deal={number}", waits=False)
        player.hurry("hint")
        while player.message == say("thinking"):
            player.exchange("think")
        first = f"{player.view['outlook']} after {_clock() - start:.2f} s"
        player.send("think")
        last = f"{player.view['outlook']} after {_clock() - start:.2f} s"
        lines.append(f"hint at {name} {number}: {first}, {last}")
    return lines


def ways_back() -> list[str]:
    """From the last of 145 draws in Forty & Eight, none of them studied, to the offer."""
    lines = []
    for number in _listed("forty-eight", _HURRIED_GAMES):
        player = Player(f"game=forty-eight&deal={number}")
        play = player.engine.session.play
        while draw := next(filter(lambda move: move.reveals, play.game.moves(play.state)), None):
            player.hurry("move", move=draw.text)
        start = _clock()
        player.send("hint")
        seconds, position = (
            _clock() - start,
            player.offers[say("go-to-turn")]["command"]["position"],
        )
        lines.append(
            f"forty-eight {number}: back from move {player.stats['moves']} to {position}"
            f" after {seconds:.2f} s"
        )
    return lines


def freecell_proofs() -> Iterator[str]:
    for number in UNWINNABLE:
        solver = _solver("freecell", number)
        run = _timed(solver.solve(solver.game.start(), "utmost"))
        yield f"freecell {number}: {run.verdict.outlook} in {run.ms / 1000:.1f} s"


def coach_figures(name: str, count: int) -> list[str]:
    """Solve listed deals, follow the hints to the end, and stray once from each line."""
    firsts, strays, wins = [], [], 0
    for index, number in enumerate(_listed(name, count)):
        solver = _solver(name, number)
        firsts.append(_timed(solver.solve(solver.game.start(), "usual")))
        wins += _hints_win(solver)
        state = _strayed(solver, firsts[-1].verdict, 1 + index % _MOST_STRAY_MOVES)
        strays.append(_timed(solver.solve(state, "usual")))
    outlooks: Counter[str] = Counter(run.verdict.outlook for run in strays)
    definite = sum(run.verdict.outlook != "unknown" and run.ms <= ANSWER_MS for run in strays)
    slices = sorted(chain.from_iterable(run.slices for run in firsts + strays))
    digest = crc32(repr([run.verdict for run in firsts + strays]).encode())
    lines = [
        f"first solve of {count} listed deals: {spread(run.ms for run in firsts)}",
        f"hints win {wins}, in lines of {spread((len(r.verdict.line) for r in firsts), 'moves')}",
        f"strayed: {definite / count:.0%} definite within 3 s (target {DEFINITE[name]}%); "
        + _tally(outlooks),
        f"strayed: {spread(run.ms for run in strays)}",
        f"between pauses: {spread(slices)}; digest of all verdicts {digest:08x}",
    ]
    return [f"{name}: {line}" for line in lines]


def mixed_play(name: str, count: int) -> list[str]:
    """Follow the line, but make one move in ten at random, and count the verdicts after those.

    A game ends at a win, at a proved loss, or where the line runs out.
    """
    outlooks: Counter[str] = Counter()
    second_looks: Counter[str] = Counter()  # at the first unknown position of each game
    for number in _listed(name, count):
        solver, chance = _solver(name, number), Chance(_SEED, number)
        game, unknown = solver.game, []
        state = game.start()
        line = finish(solver.solve(state, "usual")).line
        while line:
            if chance.below(_STRAYS_ONE_IN):
                state, line = game.apply(state, line[0]), line[1:]
                continue
            legal = game.moves(state)
            state = game.apply(state, legal[chance.below(len(legal))])
            outlook, line = finish(solver.solve(state, "usual"))
            outlooks[outlook] += 1
            if outlook == "unknown":
                unknown.append(state)
        if unknown:
            second_looks[finish(_solver(name, number).solve(unknown[0], "thorough")).outlook] += 1
    return [
        f"{name}: mixed play of {count} deals: {outlooks['unknown'] / outlooks.total():.0%} unknown"
        f" ({_tally(outlooks)})",
        f"{name}: thorough, at each game's first unknown: {_tally(second_looks)}",
    ]


def limit_figures(name: str) -> list[str]:
    """The time of each of the coach's efforts at its longest."""
    number = _STUBBORN[name]
    lines = []
    for effort in ("usual", "thorough"):
        solver = _solver(name, number)
        run = _timed(solver.solve(_last_round(solver.game), effort))
        lines.append(
            f"{name} {number}, {effort}: {run.verdict.outlook} after {run.ms / 1000:.2f} s,"
            f" at most {max(run.slices):.1f} ms between pauses"
        )
    return lines


def memory_figures(name: str) -> list[str]:
    solver = _solver(name, _STUBBORN[name])
    tracemalloc.start()
    finish(solver.solve(_last_round(solver.game), "thorough"))
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return [f"{name}, thorough: at most {peak / 1e6:.0f} MB, of which {kept / 1e6:.1f} are kept"]


def _tally(outlooks: Counter[str]) -> str:
    return ", ".join(f"{times} {outlook}" for outlook, times in sorted(outlooks.items()))


def _rival_seconds() -> float:
    before = os.times()
    subprocess.run(_RIVAL, capture_output=True, check=True)
    return sum(os.times()[2:4]) - sum(before[2:4])  # children's CPU time


def _last_round(game: Game) -> State:
    return game.start()._replace(round=game.reshuffles)


def _solver(name: str, number: int) -> BaseSolver:
    return declared(name).solver(rules(Deal(name, number)))


def _listed(name: str, count: int) -> list[int]:
    """The first deals of the three levels' lists, in turn."""
    lists = (declared(name).dealer.listed(level) for level in LEVELS)
    return [number for row in zip_longest(*lists) for number in row if number][:count]


def _timed(task: Task[Verdict]) -> Run:
    slices: list[float] = []
    start = _clock()
    while True:
        try:
            next(task)
        except StopIteration as stop:
            return Run(stop.value, [*slices, (_clock() - start) * 1000])
        now = _clock()
        slices.append((now - start) * 1000)
        start = now


def _hints_win(solver: BaseSolver) -> bool:
    """With automatic sending on, and with no further search."""
    game = solver.game
    state = game.start()
    turn = safe_moves(game, state)
    while True:
        state = solver.planner.positions(state, turn)[-1]
        known = solver.known(state)
        if not known or not known.line:
            return game.is_won(state)
        turn = whole_turn(game, state, known.line[0], send_home=True)


def _strayed(solver: BaseSolver, verdict: Verdict, moves: int) -> State:
    """Leave the line by random legal moves that do not lead back onto it.

    It is left in its first half, as most of the second is only sending cards home.
    """
    game = solver.game
    chance = Chance(_SEED, game.setup.number)
    states = solver.planner.positions(game.start(), verdict.line[: len(verdict.line) // 2])
    while True:
        state = states[chance.below(len(states))]
        for _ in range(moves):
            if legal := game.moves(state):
                state = game.apply(state, legal[chance.below(len(legal))])
        if not solver.known(state):
            return state
