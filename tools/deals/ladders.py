"""Makes the rungs that a ladder lacks, proves each, and measures how they rise."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, filterfalse, islice, pairwise
from pathlib import Path
from random import Random
from statistics import mean

from lucie.core.cards import DECK
from lucie.core.deal import LAST_RUNG
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.dealing.ladder import Ladder, Rung
from lucie.games import declared
from lucie.games.lucie import puzzles
from lucie.games.lucie.bitwise.bits import FanBits
from lucie.games.lucie.bitwise.players import play_round
from lucie.games.lucie.bitwise.solver import can_clear
from lucie.games.lucie.endings import clears_with

from . import lists
from .breeding import TOPICS, Brief, bred
from .climber import climbs, start_of
from .rungs import flaw, game_of
from .sifting import sifted
from .work import Progress, Workers

STEP = 20  # rungs, whose results are taken together
_ORDERING_SEED, _MEASURING_SEED = 1, 2  # breeding has 0
_POOLS = 99, 20, 20, 20, 20  # of each grade the easiest are taken, and the first rungs must be kind
_HEAD = '''"""Written by `./build.sh deals`, and read by `Ladder`."""

RUNGS = """
'''


def ladder_of(name: str) -> Ladder:
    training = declared(name).training
    assert training, name
    return training.ladder


def shipped(name: str) -> list[Rung]:
    return [ladder_of(name).rung(number + 1) for number in range(len(ladder_of(name)))]


def completed(name: str, workers: Workers) -> list[Rung]:
    """A rung that has been written stays as it is, so an interrupted run goes on."""
    rungs, progress = shipped(name), Progress(name)
    while numbers := range(len(rungs) + 1, LAST_RUNG + 1)[: workers.cores]:
        rungs += workers.map(MAKERS[name], numbers)
        lists.write(_path(name), _HEAD + "".join(f"{rung.text}\n" for rung in rungs) + '"""\n')
        progress.say(f"{len(rungs)} rungs")
    return rungs


def faults(name: str, rungs: list[Rung], workers: Workers) -> Iterator[str]:
    """All that is wrong with a ladder. Prints the simulated player's rates on the way."""
    for number, found in enumerate(workers.map(partial(fault, name), rungs), 1):
        if found:
            yield f"rung {number}: {found}"
    steps = rates(name, rungs)
    print(f"{name}: the ladder is climbed {', '.join(f'{r:.0%}' for r in steps)}", flush=True)
    if not is_a_ladder(steps):
        yield "the rungs do not get harder"


def fault(name: str, rung: Rung) -> str | None:
    if _is_graded(rung):
        if not finish(can_clear(FanBits(rung.piles))):
            return "it cannot be cleared"
        return "no move fails" if success(name, rung, _MEASURING_SEED, 100) == 1 else None
    return flaw(name, rung)


def rates(name: str, rungs: list[Rung], tries: int = 200) -> list[float]:
    """For each 20 rungs, with seeds that had no part in making or ordering them."""
    each = [success(name, rung, _MEASURING_SEED, tries) for rung in rungs]
    return [mean(each[first : first + STEP]) for first in range(0, len(each), STEP)]


def is_a_ladder(steps: list[float]) -> bool:
    return steps[0] >= 0.5 and steps[-1] <= 0.1 and all(a > b for a, b in pairwise(steps))


def success(name: str, rung: Rung, seed: int, tries: int) -> float:
    if _is_graded(rung):
        bits, luck = FanBits(rung.piles), Chance(seed, *b"".join(rung.piles))
        return mean(not play_round(bits, luck, careful=True) for _ in range(tries))
    game, chance = game_of(name, rung), Random(f"{seed} {rung.text}")
    start = start_of(game, game.start())
    return mean(climbs(start, rung.goal, chance) for _ in range(tries))


def _is_graded(rung: Rung) -> bool:
    """Whether it is one of La Belle Lucie's numbered puzzles, which ask for every card."""
    return rung.goal == len(DECK) and not rung.card


def _lucie(number: int) -> Rung:
    if number <= len(ladder_of("lucie").lessons):
        return _lesson("lucie", number, (3,) * (number + 2), 3 * (number + 2))
    grade, place = divmod(number - 1, STEP)
    return _easiest_first(grade + 1)[place]


@cache
def _easiest_first(grade: int) -> list[Rung]:
    every = (Rung(finish(puzzles.fans(grade, number)), len(DECK)) for number in count(1))
    pool = islice(filterfalse(_is_dull, every), _POOLS[grade - 1])
    return sorted(pool, key=lambda rung: -success("lucie", rung, _ORDERING_SEED, 1_000))


def _is_dull(rung: Rung) -> bool:
    """A single build is only a toss of a coin."""
    game = game_of("lucie", rung)
    return finish(clears_with(game, game.start(), 1))


def _fan(number: int) -> Rung:
    is_lesson = number <= len(ladder_of("fan").lessons)
    return _lesson("fan", number, (3,) * 5, 4) if is_lesson else _fan_deals()[number - 1]


@cache
def _fan_deals() -> list[Rung]:
    steps = (
        (3, 1, 0.55, 0.9),
        (4, 2, 0.35, 0.55),
        (3, 2, 0.2, 0.35),
        (4, 2, 0.06, 0.2),
        (6, 2, 0, 0.06),
    )
    briefs = [Brief(range(turns, 20), forks, (low, high)) for turns, forks, low, high in steps]
    return sifted("fan", briefs, STEP)


def _freecell(number: int) -> Rung:
    if number <= len(ladder_of("freecell").lessons):
        return _lesson("freecell", number, (4,) * 8 + (1,) * (4 if number == 2 else 3), 3)
    cards, cells = 32 + number // 6, 4 if number % 3 or number < 40 else 3
    columns = tuple((cards + 7 - column) // 8 for column in range(8))
    rate, turns = 0.02 + 0.75 * (1 - number / LAST_RUNG) ** 1.6, 3 + number // 17
    leeway = 0.03 + 0.2 * rate
    brief = Brief(range(turns, 2 * turns), 1 + number // 34, (rate - leeway, rate + leeway))
    return bred("freecell", number, columns + (1,) * cells, 3 + number // 40, brief)


def _lesson(name: str, number: int, shape: tuple[int, ...], gain: int) -> Rung:
    topic = TOPICS[ladder_of(name).lessons[number - 1]]
    return bred(name, number, shape, gain, Brief(range(2, 4), 1, (0.1, 1), topic))


def _path(name: str) -> Path:
    return lists.path(name).with_name("rungs.py")


MAKERS: dict[str, Callable[[int], Rung]] = {"lucie": _lucie, "freecell": _freecell, "fan": _fan}
