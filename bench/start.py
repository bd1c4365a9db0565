"""How soon the game is playable, and after how many bytes."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from support import DIST

from .browser import Chromium, start
from .release import COMMIT, versions

_TURNS = 5
_INSTALLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
_STOCK = "stock Pyodide"


def times(chromium: Chromium) -> Iterator[str]:
    sites = versions(chromium)
    if "release" not in sites:
        yield f"NOT MEASURED: the release, for this copy's history lacks {COMMIT}"
    for slowdown in (1, 4):
        seen: dict[tuple[str, str], list[float]] = defaultdict(list)
        for _ in range(_TURNS):  # in turns, so that a busy moment hits all alike
            for version, address in sites.items():
                for name, time in _two_visits(chromium, address, slowdown).items():
                    seen[name, version].append(time)
            single = (DIST / "lucie.html").as_uri()
            for name, address in {"single file": single, _STOCK: chromium.stock}.items():
                with chromium.profile() as context:
                    page = start(context, address, slowdown).page
                    seen[name, "now"].append(page.evaluate("probe.playable"))
        for (name, version), values in seen.items():
            if version == "now":
                line = f"CPU / {slowdown}, {name}: {_figure(values)}"
                if before := seen.get((name, "release")):
                    line += f", {median(values) / median(before):.2f} of the release's"
                    line += f" {_figure(before)}"
                yield line


def _figure(values: list[float]) -> str:
    return f"{median(values):,.0f} ms ({min(values):,.0f} to {max(values):,.0f})"


def _two_visits(chromium: Chromium, address: str, slowdown: int) -> dict[str, float]:
    with chromium.profile() as context:
        page = start(context, address, slowdown).page
        first = page.evaluate("probe.playable")
        page.wait_for_function(_INSTALLED)
        page.wait_for_timeout(500)
        page.close()
        page = start(context, address, slowdown).page
        return {
            "first visit": first,
            "return": page.evaluate("probe.playable"),
            "return, until the last view is shown": page.evaluate("probe.shown"),
        }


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
