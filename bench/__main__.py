import argparse
import os
import platform
from collections.abc import Callable, Iterable, Iterator

from . import coach, engine, family, fan, motion, page, puzzles, rival, solvers, start, taps
from .browser import Chromium, chromium

Measure = Callable[[Chromium], Iterable[str]]


def both(figures: Callable[..., list[str]], *args: str | int) -> Measure:
    def measure(browser: Chromium) -> Iterator[str]:
        yield from (f"native    {line}" for line in figures(*args))
        yield from (f"Chromium  {line}" for line in browser.run(figures, *args))

    return measure


def companion_solvers(browser: Chromium) -> Iterator[str]:
    yield from (f"native    {line}" for line in solvers.freecell_race())
    yield from (f"native    {line}" for line in solvers.freecell_proofs())
    yield from both(solvers.hard_hints)(browser)
    yield from (f"native    {line}" for line in solvers.ways_back())
    yield from (f"native    {line}" for line in solvers.mixed_play("forty-eight", 60))
    for game in solvers.DEFINITE:
        yield from both(solvers.coach_figures, game, 100)(browser)
        yield from both(solvers.limit_figures, game)(browser)
        yield from (f"native    {line}" for line in solvers.memory_figures(game))


def ways_back(browser: Chromium) -> Iterator[str]:
    for game in ("fan", *solvers.DEFINITE):
        yield from browser.run(coach.ways_back, game)


PARTS: dict[str, list[Measure]] = {
    "solver": [both(engine.solver_figures), lambda _: rival.figures()],
    "solvers": [companion_solvers],
    "claims": [lambda _: coach.claims()],
    "ways-back": [ways_back],
    "family": [lambda _: family.solver_figures(), lambda _: family.level_figures()],
    "fan": [lambda _: fan.winnable_shares(), both(fan.first_hints)],
    "family-waits": [page.family_waits],
    "levels": [both(engine.level_figures), page.deals],
    "puzzles": [lambda _: puzzles.grades(), puzzles.waits],
    "ladders": [lambda _: puzzles.climbs(), both(engine.rung_figures)],
    "new": [both(engine.new_figures)],
    "saves": [both(engine.save_figures)],
    "history": [page.long_history],
    "start": [start.times, start.sizes],
    "taps": [taps.at_rest],
    "motion": [motion.frames],
    "busy-taps": [taps.while_solving],
    "memory": [page.memory],
    "hints": [page.hints],
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench")
    parser.add_argument("parts", nargs="*", help=" ".join(PARTS))
    parser.add_argument("--against", default="", metavar="COMMIT", help="measure it in turns")
    options = parser.parse_args()
    if not set(names := options.parts) <= PARTS.keys():
        parser.error(f"the parts are: {' '.join(PARTS)}")
    with chromium(options.against) as browser:
        versions = f"Python {platform.python_version()}, Chromium {browser.browser.version}"
        print(f"{platform.machine()}, {os.cpu_count()} cores, {versions}")
        for name in names or PARTS:
            print(f"\n{name}")
            for measure in PARTS[name]:
                for line in measure(browser):
                    print(" ", line, flush=True)


if __name__ == "__main__":
    main()
