"""How soon a tap is drawn, from the time at which the browser saw the pointer lift."""

from collections.abc import Iterator
from random import Random

from lucie.core.deal import LEVELS
from support.player import Player, winning_line
from support.positions import COMPANIONS
from support.screen import Screen, grip

from .browser import Chromium, start
from .engine import spread
from .release import released_site

_CARD = '[data-pile="{pile}"][data-index="{index}"]'
_LANDED = "() => !document.getElementById('cards').getAnimations({ subtree: true }).length"
_DEALT = """(link) => {
  probe.follow(link);
  return new Promise(function wait(done) {
    document.body.classList.contains("working") ? setTimeout(wait, 0, done) : done();
  });
}"""
_WANTED = 200  # taps that meet a solver at work
_PRESS = 50  # ms, which is brief for a finger


def at_rest(chromium: Chromium) -> Iterator[str]:
    sites = {"now": chromium.site}
    if release := released_site():
        sites["release"] = chromium.host.publish(release, "release/")
    links = [f"level={level}&deal={number}" for level in LEVELS for number in (1, 2, 3)]
    for version, address in sites.items():
        with chromium.profile() as context:
            seen = tap_through(start(context, address), links)
        for name, times in seen.items():
            yield f"{version}, tap to {name}, {len(times)} taps: {spread(times)}"
        first = ", ".join(f"{time:.1f}" for time in seen["drawn"][:5])
        yield f"{version}, the first five, to drawn: {first} ms"


def tap_through(screen: Screen, links: list[str]) -> dict[str, list[float]]:
    screen.page.evaluate("probe.timeTaps()")
    for link in links:
        screen.follow_link(link)
        for command in winning_line(link):
            if command["do"] == "reshuffle":
                screen.play(command)
            else:
                screen.tap_at(grip(screen.page.locator(_CARD.format(**command))))
    return {
        name: screen.page.evaluate(f"probe.{name}") for name in ("drawn", "painted", "analysed")
    }


def while_solving(chromium: Chromium) -> Iterator[str]:
    """Random moves in the companions. Only the taps that come during an analysis count."""
    with chromium.profile() as context:
        page = start(context, chromium.site).page
        page.evaluate("probe.timeTaps()")
        for link in _shuffles():
            page.evaluate(_DEALT, link)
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
