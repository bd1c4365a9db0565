"""The numbers of the companions' deals that are proved winnable, by level.

Each game's lists are in its `deals.py`, which `./build.sh deals` writes. A list is text: for each
number, how far it lies beyond the one before. So a list can only grow at its end, by higher ones.
"""

from functools import cache
from importlib import import_module
from itertools import accumulate


@cache
def numbers(package: str, level: str) -> tuple[int, ...]:
    """The list of a game's package, such as "lucie.games.gaps", in the order it was made."""
    steps: str = import_module(package + ".deals").STEPS[level]
    return tuple(accumulate(map(int, steps.split())))
