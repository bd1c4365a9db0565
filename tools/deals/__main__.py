"""The command behind `./build.sh deals`."""

import os
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from . import ladders, lists
from .check import faults
from .grading import PANELS
from .make import lengthened
from .work import Workers, hired

_SCRATCH = Path(__file__).parents[2] / "build" / "deals"
_GAMES = [*dict.fromkeys([*PANELS, *ladders.MAKERS])]


def main() -> int:
    options = _options()
    with hired(options.jobs) as workers:
        failed = [
            f"{name}'s {part}"
            for part, games, serve in (
                ("lists", PANELS, _serve),
                ("ladder", ladders.MAKERS, _climb),
            )
            for name in options.games or games
            if name in games and options.part in (None, part) and not serve(name, options, workers)
        ]
    if failed:
        print(f"The check failed for {', '.join(failed)}.", file=sys.stderr)
    return bool(failed)


def _serve(name: str, options: Namespace, workers: Workers) -> bool:
    """Make and check one game's lists, and say whether they are sound."""
    numbers, sound = lists.shipped(name), True
    if options.only != "check":
        started = time.monotonic()
        numbers = lengthened(name, numbers, options.size, _SCRATCH / f"{name}-made.json", workers)
        lists.write(lists.path(name), lists.source(numbers))
        print(f"{name}: the lists are made ({time.monotonic() - started:.0f} s)", flush=True)
    if options.only != "make":
        started = time.monotonic()
        for fault in faults(name, numbers, _SCRATCH / f"{name}-checked.json", workers):
            print(f"{name}: {fault}", file=sys.stderr, flush=True)
            sound = False
        print(f"{name}: the check has ended ({time.monotonic() - started:.0f} s)", flush=True)
    return sound


def _climb(name: str, options: Namespace, workers: Workers) -> bool:
    """The same for its ladder."""
    rungs = ladders.shipped(name) if options.only == "check" else ladders.completed(name, workers)
    found = [] if options.only == "make" else [*ladders.faults(name, rungs, workers)]
    for fault in found:
        print(f"{name}: {fault}", file=sys.stderr, flush=True)
    return not found


def _options() -> Namespace:
    parser = ArgumentParser(
        prog="./build.sh deals", description="Make and check the proved deals and the ladders."
    )
    parser.add_argument("games", nargs="*", type=_game, help=f"{', '.join(_GAMES)} (default: all)")
    parser.add_argument("--size", type=_count, default=400, help="of each list (default: 400)")
    parser.add_argument(
        "--jobs", type=_count, default=os.cpu_count() or 1, help="cores to use (default: all)"
    )
    parser.add_argument("--only", choices=("make", "check"), help="do one half of the work")
    parser.add_argument("--part", choices=("lists", "ladder"), help="of each game (default: both)")
    return parser.parse_args()


def _game(text: str) -> str:
    if text not in _GAMES:
        raise ArgumentTypeError(f"{text!r} is none of {', '.join(_GAMES)}")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
