"""How soon a tap is drawn, from the time at which the browser saw the pointer lift."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import product
from random import Random

from lucie.core.deal import LEVELS
from support.player import Player, winning_line
from support.positions import COMPANIONS
from support.screen import Screen, grip

from .browser import Chromium, start
from .engine import spread

_CARD = '[data-pile="{pile}"][data-index="{index}"]'
_LANDED = "() => !document.getElementById('cards').getAnimations({ subtree: true }).length"
_STILL = "() => !document.getAnimations().length && !document.getElementById('veil')"
_WANTED = 200  # taps that meet a solver at work
_PRESS = 50  # ms, which is brief for a finger


def at_rest(chromium: Chromium) -> Iterator[str]:
    sites = chromium.sites
    links = [f"level={level}&deal={number}" for level in LEVELS for number in (1, 2, 3)]
    with ExitStack() as stack:
        screens = {
            version: start(stack.enter_context(chromium.profile()), address)
            for version, address in sites.items()
        }
        tap_through([*screens.values()], links)
        for version, screen in screens.items():
            for name in ("drawn", "painted", "analysed"):
                times = screen.page.evaluate(f"probe.{name}")
                yield f"{version}, tap to {name}, {len(times)} taps: {spread(times)}"


def tap_through(screens: list[Screen], links: list[str]) -> None:
    """Win each deal on all screens, move by move, so that a busy moment hits all alike."""
    for screen in screens:
        screen.page.evaluate("probe.timeTaps()")
    for link in links:
        for screen in screens:
            screen.follow_link(link)
        for command, screen in product(winning_line(link), screens):
            if command["do"] == "reshuffle":
                screen.play(command)
            else:
                screen.tap_at(grip(screen.page.locator(_CARD.format(**command))))
                screen.page.wait_for_function(_STILL, polling=10)


def while_solving(chromium: Chromium) -> Iterator[str]:
    """Random moves in the companions. Only the taps that come during an analysis count."""
    with chromium.profile() as context:
        page = start(context, chromium.site).page
        page.evaluate("probe.timeTaps()")
        for link in _shuffles():
            page.evaluate("probe.deal", link)
            for card in _random_taps(link):
                page.wait_for_function(_LANDED, polling=10)
                if page.get_attribute("body", "data-busy") is None:
                    break
                page.mouse.click(*grip(page.locator(card)), delay=_PRESS)
            if len(times := page.evaluate("probe.busy")) >= _WANTED:
                break
    yield f"solver at work, {len(times)} taps to drawn: {spread(times)}"


def _shuffles() -> Iterator[str]:
    for number in range(1, 200):
        yield from (f"game={game}&level=any&deal={number}" for game in COMPANIONS)


def _random_taps(link: str) -> Iterator[str]:
    """No pile twice running, which the page would take for a double tap."""
    player, chance, last = Player(link, waits=False), Random(link), None
    for _ in range(10):
        places = [
            {"pile": pile["id"], "index": index}
            for pile in player.view["piles"]
            for index, card in enumerate(pile["cards"])
            if card.get("tap") and pile["id"] != last
        ]
        if not places:
            return
        place = chance.choice(places)
        yield _CARD.format(**place)
        player.hurry("tap", **place)
        last = place["pile"]
