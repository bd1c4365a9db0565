"""Measurements of the built game, in Chromium."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from lucie import proved
from lucie.core.deal import LEVELS
from support.player import winning_line
from support.positions import COMPANIONS
from support.screen import Screen
from support.veteran import veteran

from .browser import Chromium, start
from .engine import spread
from .taps import tap_through

_TURNS, _RETURNS = 3, 3
_WIN = """async ([link, commands]) => {
  await probe.follow(link);
  for (const { pile } of commands) {
    const control = document.querySelector(pile ? `[data-slot="${pile}"]` : "#reshuffle");
    await probe.time(() => control.click());
  }
  return document.body.dataset.state;
}"""
_FIRST_HINT = """async (link) => {
  const start = performance.now();
  const dealt = (await probe.deal(link)) - start;
  document.querySelector("[data-action=hint]").click();
  const hinted = (await probe.idle()) - start;
  if (!document.querySelector("[data-hint]")) throw new Error(`no hint in ${link}`);
  return [dealt, hinted];
}"""


def deals(chromium: Chromium) -> Iterator[str]:
    with chromium.profile() as context:
        page = start(context, chromium.site).page
        for level in LEVELS:
            links = (f"level={level}&deal={number}" for number in range(1, 301))
            yield f"{level}, in the page: {spread(page.evaluate('probe.follow', k) for k in links)}"
        yield _longest_task(page.evaluate("probe.longest"))


def hints(chromium: Chromium) -> Iterator[str]:
    """From the link to a listed deal, with Hint pressed as soon as the cards are there."""
    for game in COMPANIONS:
        with chromium.profile(reduced_motion="reduce") as context:
            page = start(context, chromium.site).page
            numbers = [number for level in LEVELS for number in proved(game, level)[::12]]
            times = [page.evaluate(_FIRST_HINT, f"game={game}&deal={n}") for n in numbers]
            yield f"{game}, {len(times)} deals: dealt {spread(dealt for dealt, _ in times)}"
            yield f"{game}, first hint {spread(hinted for _, hinted in times)}"
            yield _longest_task(page.evaluate("probe.longest"))


def family_waits(chromium: Chromium) -> Iterator[str]:
    """A deal from its link, and then a hint that is asked for at once, on each level."""
    for game in ("three-shuffles", "trefoil", "fan"):
        with chromium.profile(reduced_motion="reduce") as context:
            page = start(context, chromium.site).page
            for level in LEVELS:
                numbers = proved(game, level)[:60] if game == "fan" else range(1, 61)
                links = (f"game={game}&level={level}&deal={number}" for number in numbers)
                times = [page.evaluate(_FIRST_HINT, link) for link in links]
                waits = {
                    "dealt": [dealt for dealt, _ in times],
                    "hint": [hinted - dealt for dealt, hinted in times],
                }
                for name, values in waits.items():
                    yield f"{game}, {level}: {name} {spread(values, percentile=95)}"
            yield _longest_task(page.evaluate("probe.longest"))


def long_history(chromium: Chromium) -> Iterator[str]:
    """Returns and a game, after one result and after 20,000."""
    stores = {"one result": veteran(1), "20,000 results": veteran(20_000)}
    starts: dict[str, list[float]] = defaultdict(list)
    moves: dict[str, list[float]] = defaultdict(list)
    link = "level=normal&deal=2"  # of the same series as those results
    for _ in range(_TURNS):
        for name, stored in stores.items():
            records = [{"name": f"lucie:{key}", "value": text} for key, text in stored.items()]
            state = {"origins": [{"origin": chromium.host.origin, "localStorage": records}]}
            with chromium.profile(storage_state=state) as context:
                # Not timed, since the browser is still writing those records.
                screen = start(context, chromium.site)
                for _ in range(_RETURNS):
                    screen.page.wait_for_timeout(1000)
                    screen.page.close()
                    screen = start(context, chromium.site)
                    starts[name].append(screen.page.evaluate("probe.playable"))
                tap_through([screen], [link])
                moves[name] += screen.page.evaluate("probe.drawn")
    for name, stored in stores.items():
        size = sum(len(key) + len(text) for key, text in stored.items())
        ledger = sum(len(key) + len(text) for key, text in stored.items() if "ledger" in key)
        yield f"after {name}: {size:,} characters, of which {ledger:,} in the ledger"
        yield f"after {name}: start {median(starts[name]):.0f} ms"
        yield f"after {name}: tap to drawn {spread(moves[name])}"


def memory(chromium: Chromium) -> Iterator[str]:
    def in_use(screen: Screen) -> float:
        screen.page.wait_for_timeout(1000)
        screen.devtools("HeapProfiler.collectGarbage")
        heap = screen.devtools("Runtime.getHeapUsage")
        wasm = screen.page.evaluate("probe.memory.buffer.byteLength")
        return float(heap["usedSize"] + heap.get("embedderHeapUsedSize", 0) + wasm) / 1e6

    for version, address in chromium.sites.items():
        with chromium.profile(reduced_motion="reduce") as context:
            screen, seen = start(context, address), []
            for number in range(1, 101):
                link = f"level={LEVELS[number % 3]}&deal={number}"
                assert screen.page.evaluate(_WIN, [link, winning_line(link)]) == "won"
                if number in (1, 100):
                    seen.append(in_use(screen))
            yield f"{version}: {seen[0]:.1f} MB after 1 game, {seen[1]:.1f} after 100"


def _longest_task(milliseconds: float) -> str:
    return f"longest task: {f'{milliseconds:.0f}' if milliseconds else 'under 50'} ms"
