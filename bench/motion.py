"""How smoothly a deal, a reshuffle and the cascade run: the time from each frame to the next."""

from collections.abc import Iterator
from itertools import product

from support.screen import Screen

from .browser import Chromium, start

_ROUNDS = 4
_KEYS = {"deal": "n", "reshuffle": "r", "cascade": "Enter"}
_LINKS = {
    "deal": "level=any&deal={}",
    "reshuffle": "level=any&deal=1{}",
    "cascade": "layout=JSQS-KS&reshuffles=0&round={}",
}


def frames(chromium: Chromium) -> Iterator[str]:
    for size, slowdown in product(((390, 844), (1280, 800)), (1, 4)):
        with chromium.profile() as context:
            screen = start(context, chromium.site + "#level=any&deal=99")
            screen.settle().resize(*size)
            screen.page.wait_for_function("() => navigator.serviceWorker.controller")
            screen.devtools("Emulation.setCPUThrottlingRate", rate=slowdown)
            for name in _KEYS:
                times = sorted(t for n in range(_ROUNDS) for t in _frames(screen, name, n + 1))
                yield (
                    f"{size[0]}x{size[1]}, slowed {slowdown}x, {name}: {len(times)} frames, "
                    f"95 in 100 within {times[len(times) * 95 // 100]:.1f} ms, "
                    f"the longest {times[-1]:.0f}"
                )


def _frames(screen: Screen, name: str, number: int) -> list[float]:
    screen.follow_link(_LINKS[name].format(number))
    if name == "cascade" and screen.state == "won":
        screen.press("undo")
    screen.slot("fan-0").focus()
    screen.page.evaluate("probe.timeFrames()")
    screen.page.keyboard.press(_KEYS[name])
    if name == "reshuffle":
        screen.page.wait_for_function("() => document.querySelector('dialog[open]') || probe.moves")
        if screen.action("confirm").is_visible():
            screen.action("confirm").press("Enter")
    times: list[float] = screen.page.evaluate("() => probe.timed")
    return times
