"""How hard the puzzles and the ladders are, and how long one takes to appear."""

from collections.abc import Iterator
from secrets import randbits
from statistics import mean

from deals import ladders
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.games.lucie import puzzles
from lucie.games.lucie.bitwise.bits import FanBits
from lucie.games.lucie.bitwise.players import play_round

from .browser import Chromium, start
from .engine import spread

PUZZLES, TRIES = 200, 200
_TIMED = 50


def grades() -> Iterator[str]:
    chance = Chance(randbits(64))
    for grade in range(1, len(puzzles.GRADES) + 1):
        tables = [FanBits(finish(puzzles.fans(grade, n + 1))) for n in range(PUZZLES)]
        sizes = [table.cards.bit_count() for table in tables]
        rates = sorted(
            mean(not play_round(table, chance, careful=True) for _ in range(TRIES))
            for table in tables
        )
        tenth = PUZZLES // 10
        yield (
            f"grade {grade}: {min(sizes)} to {max(sizes)} cards; the careful player clears "
            f"{mean(rates):.1%} (tenth to ninetieth percentile: {rates[tenth]:.0%} to "
            f"{rates[-tenth]:.0%})"
        )


def climbs() -> Iterator[str]:
    """The simulated player's success on each 20 rungs, with seeds that did not order them."""
    for name in ladders.MAKERS:
        steps = ladders.rates(name, ladders.shipped(name), TRIES)
        verdict = "a ladder" if ladders.is_a_ladder(steps) else "NOT a ladder"
        yield f"{name}: {', '.join(f'{rate:.1%}' for rate in steps)}: {verdict}"


def waits(chromium: Chromium) -> Iterator[str]:
    """From following a link, with the table at rest, until the puzzle's first frame is out."""
    with chromium.profile() as context:
        screen = start(context, chromium.site)
        for grade in range(1, len(puzzles.GRADES) + 1):
            links = (f"puzzle={grade}-{number + 1}" for number in range(_TIMED))
            times = (screen.settle().page.evaluate("probe.show", link) for link in links)
            yield f"grade {grade} appears: {spread(times)}"
