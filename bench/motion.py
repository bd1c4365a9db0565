"""How smoothly a deal, a reshuffle and the cascade run.

The compositor moves the cards, so the frames that count are those that it draws. A script that
asks for every frame adds the page's own work to each, and is timed too.
"""

import json
from collections.abc import Iterator
from itertools import count, pairwise, product

from support.screen import Screen

from .browser import Chromium, start

_ROUNDS = 3
_KEYS = {"deal": "n", "reshuffle": "r", "cascade": "Enter"}
_LINKS = {
    "deal": "level=any&deal={}",
    "reshuffle": "level=any&deal={}",
    "cascade": "layout=JSQS-KS&reshuffles=0&round={}",
}
_numbers = count(1)


def frames(chromium: Chromium) -> Iterator[str]:
    for size, slowdown in product(((390, 844), (1280, 800)), (1, 4)):
        with chromium.profile() as context:
            screen = start(context, f"{chromium.site}#level=any&deal=999")
            screen.settle().resize(*size)
            screen.page.wait_for_function("() => navigator.serviceWorker.controller")
            screen.devtools("Emulation.setCPUThrottlingRate", rate=slowdown)
            for name in _KEYS:
                drawn = [t for _ in range(_ROUNDS) for t in _drawn(chromium, screen, name)]
                scripted = _run(screen, name, is_scripted=True)
                yield (
                    f"{size[0]}x{size[1]}, slowed {slowdown}x, {name}: drawn {_spread(drawn)}; "
                    f"with a script in each frame {_spread(scripted)}"
                )


def _spread(times: list[float]) -> str:
    return f"{len(times)} frames, 95 in 100 within {sorted(times)[len(times) * 95 // 100]:.1f} ms"


def _drawn(chromium: Chromium, screen: Screen, name: str) -> list[float]:
    """A frame lasts for whole ticks of the display."""
    chromium.browser.start_tracing(categories=["viz", "blink.user_timing"])
    _run(screen, name, is_scripted=False)
    events = json.loads(chromium.browser.stop_tracing())["traceEvents"]
    first, last = (max(e["ts"] for e in events if e["name"] == mark) for mark in ("off", "rest"))
    draws = sorted(e["ts"] for e in events if e["name"] == "Display::DrawAndSwap")
    ticks = (max(1, round((b - a) * 60e-6)) for a, b in pairwise(draws) if first <= a < b <= last)
    return [tick * 1000 / 60 for tick in ticks]


def _run(screen: Screen, name: str, *, is_scripted: bool) -> list[float]:
    screen.follow_link(_LINKS[name].format(next(_numbers)))
    if screen.state == "won":
        screen.press("undo")
    screen.slot("fan-0").focus()
    screen.page.evaluate("probe.timeFrames", is_scripted)
    screen.page.keyboard.press(_KEYS[name])
    if name == "reshuffle":
        asked = "() => document.querySelector('dialog[open]') || probe.moves"
        screen.page.wait_for_function(asked, polling=50)
        if screen.action("confirm").is_visible():
            screen.action("confirm").press("Enter")
    times: list[float] = screen.page.evaluate("() => probe.timed")
    return times
