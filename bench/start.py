"""How soon there is something to read, how soon the game is playable, and after how many bytes."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from support import DIST
from support.screen import Screen

from .browser import NOW, Chromium, start

_TURNS = 5
_RETURNS = {1: 2, 4: 2}  # in each turn, by how many times the CPU is slowed
_MOVES = 8  # that the returning player has made
_INSTALLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
_SLOW_LINE = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}
_FIRST_TEXT = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


def times(chromium: Chromium) -> Iterator[str]:
    seen: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(_TURNS):  # in turns, so that a busy moment hits all alike
        for version, address in chromium.sites.items():
            for name, time in _visits(chromium, address):
                seen[name][version].append(time)
            with chromium.profile() as context:
                page = start(context, (chromium.builds[version] / "lucie.html").as_uri()).page
                seen["single file"][version].append(page.evaluate("probe.playable"))
        seen["first paint, at 1.6 Mbit/s and 150 ms"][NOW].append(_first_text(chromium))
    for name, versions in seen.items():
        now = versions.pop(NOW)
        others = (
            f", {median(now) / median(times):.2f} of {version}'s {_figure(times)}"
            for version, times in versions.items()
        )
        yield f"{name}: {_figure(now)}{''.join(others)}"


def _figure(values: list[float]) -> str:
    return f"{median(values):,.0f} ms ({min(values):,.0f} to {max(values):,.0f})"


def _visits(chromium: Chromium, address: str) -> Iterator[tuple[str, float]]:
    """A first visit that leaves a game under way, and then returns to it."""
    with chromium.profile() as context:
        screen = start(context, f"{address}#level=normal&deal=1")
        yield "first visit", screen.page.evaluate("probe.playable")
        screen.page.wait_for_function(_INSTALLED)
        for _ in range(_MOVES):
            screen.follow_hint()
        for slowdown, count in _RETURNS.items():
            for _ in range(count):
                screen.page.wait_for_timeout(400)  # for the last view to be stored
                screen.page.close()
                screen = start(context, address, slowdown)
                name = f"return, CPU / {slowdown}"
                yield f"{name}, until playable", screen.page.evaluate("probe.playable")
                yield f"{name}, until the last view shows", screen.page.evaluate("probe.shown")


def _first_text(chromium: Chromium) -> float:
    chromium.host.gzip = True
    with chromium.profile() as context:
        screen = Screen(context.new_page())
        screen.devtools("Network.enable")
        screen.devtools("Network.emulateNetworkConditions", offline=False, **_SLOW_LINE)
        screen.page.goto(f"{chromium.site}fr/freecell/", wait_until="commit")
        time: float = screen.page.wait_for_function(_FIRST_TEXT, polling=100).json_value()
    chromium.host.gzip = False
    return time


def sizes(chromium: Chromium) -> Iterator[str]:
    """With all that offline use needs, a little of which comes after the game is playable."""
    host = chromium.host
    for kind in ("gzipped", "not compressed"):
        host.gzip = kind == "gzipped"
        host.sent.clear()
        with chromium.profile() as context:
            start(context, chromium.site).page.wait_for_function(_INSTALLED)
        yield f"first visit, {kind}: {sum(size for _, size in host.sent) / 1e6:.2f} MB"
    yield f"single file: {(DIST / 'lucie.html').stat().st_size / 1e6:.2f} MB"
