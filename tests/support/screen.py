"""The page, as a player handles it: real pointer events, and the public DOM hooks."""

import math
import time
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import FloatRect, Locator, Page

Point = tuple[float, float]

PATIENCE = 60  # seconds: a busy machine is no fault

_TABLE = """() => {
  const table = {};
  for (const { dataset } of document.querySelectorAll("[data-pile]")) {
    (table[dataset.pile] ??= [])[dataset.index] = dataset.card ?? "?";
  }
  return table;
}"""
_PLACES = """({ pile, index, to }) => {
  const grip = (selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + 9, box.y + 6];
  };
  if (!to) document.querySelector(`[data-slot="${pile}"]`).focus();
  return [grip(`[data-pile="${pile}"][data-index="${index}"]`), grip(`[data-slot="${to}"]`)];
}"""
_MIDDLE_IF_READY = """([button, ...others]) => {
  if (!button || others.length || button.disabled) return null;
  button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = button.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  const moves = document.getAnimations().some(({ effect }) => effect.target.contains(button));
  return !moves && button.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""
_BOXES = """(all) => all.filter((part) => part.checkVisibility()).map((part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x: x - visualViewport.offsetLeft, y: y - visualViewport.offsetTop, width, height };
})"""
_FOLLOW = """(link) => new Promise((changed) => {
  addEventListener("hashchange", () => changed(), { once: true });
  location.hash = link;
})"""
_TWO_FRAMES = "() => new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
# The table is fitted to the room that a message or a panel has left it only in the next frame.
_SETTLED = """() => document.body.dataset.state !== "loading"
  && !document.body.hasAttribute("data-busy")
  && !document.getElementById("cards").getAnimations({ subtree: true }).length
  && new Promise(requestAnimationFrame)"""


class Screen:
    def __init__(self, page: Page, *, touch: bool = False) -> None:
        self.page = page
        self.touch = touch
        self._devtools = page.context.new_cdp_session(page)
        self._last_tap: Point = (-99, -99)
        self._last_press: Point = self._last_tap
        self._last_time = 0.0
        self._was_button = False

    def visit(self, address: str) -> "Screen":
        self.page.goto(address)
        return self.settle()

    def follow_link(self, link: str) -> None:
        """Change only the part of the address after "#"."""
        self.page.evaluate(_FOLLOW, link)
        self.settle()

    def reload(self) -> None:
        self.page.reload()
        self.settle()

    def settle(self) -> "Screen":
        self.page.wait_for_function(_SETTLED, polling=10)
        return self

    def resize(self, width: int, height: int) -> None:
        self.set_size(width, height)
        self.page.evaluate(_TWO_FRAMES)

    def set_size(self, width: int, height: int) -> None:
        size = {"width": width, "height": height, "screenWidth": width, "screenHeight": height}
        self.devtools(
            "Emulation.setDeviceMetricsOverride", deviceScaleFactor=0, mobile=self.touch, **size
        )

    def cards(self, selector: str) -> list[str]:
        """Those that match, in the order of their names."""
        names = "(all) => all.map((card) => card.dataset.card)"
        return sorted(self.page.locator(selector).evaluate_all(names))

    def card(self, text: str) -> Locator:
        return self.page.locator(f'[data-card="{text}"]')

    def slot(self, pile: str) -> Locator:
        return self.page.locator(f'[data-slot="{pile}"]')

    def action(self, name: str) -> Locator:
        return self.page.locator(f'[data-action="{name}"]')

    def press(self, button: str | Locator) -> None:
        target = self.action(button) if isinstance(button, str) else button
        deadline = time.monotonic() + PATIENCE
        # Playwright's own click checks the same, at three times the cost.
        while not (point := target.evaluate_all(_MIDDLE_IF_READY)):
            assert time.monotonic() < deadline, f"{target} cannot be pressed"
            self.page.wait_for_timeout(30)
        self._was_button = True
        self.tap_at(point)

    def named(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def menu(self, item: str) -> None:
        self.press(self.named("Menu"))
        self.press(self.named(item))

    def help(self, item: str) -> None:
        self.menu("Help")
        self.press(self.named(item))

    def figure(self, name: str, level: str = "easy") -> str | None:
        """A leading figure of the statistics."""
        self.page.bring_to_front()
        self.menu("Statistics")
        text = self.page.locator(f"[data-figure={name}][data-level={level}]").text_content()
        self.page.keyboard.press("Escape")
        return text

    def offer_file(self, content: bytes) -> None:
        self.press("menu")
        self.press("statistics")
        self.page.locator("[type=file]").set_input_files(
            {"name": "a.json", "mimeType": "", "buffer": content}
        )

    def each_dialog(self) -> Iterator[str]:
        """Open each that the bar or the menu leads to, in any language."""
        openers = "#choose-game, #today, #open-menu, #share, #menu [data-dialog]"
        for opener in self.page.locator(openers).all():
            if opener.evaluate("(button) => button.closest('dialog') !== null"):
                self.page.locator("#open-menu").press("Enter")
            if opener.is_visible():
                opener.press("Enter")
                self.settle().page.locator("dialog[open]").wait_for()
                yield opener.get_attribute("id") or opener.get_attribute("data-dialog") or ""
            self.page.keyboard.press("Escape")

    def tap(self, *cards: str) -> None:
        for card in cards:
            self.tap_at(grip(self.card(card)))

    def tap_at(self, point: Point) -> None:
        self._pause_before(point)
        self._tap(point)
        self.settle()

    def _pause_before(self, point: Point) -> None:
        """Or a press near the last one would be the second half of a double tap."""
        if math.dist(point, self._last_press) < 44:
            time.sleep(max(0, self._last_time + 0.42 - time.monotonic()))
        self._last_press = point

    def _is_repeat(self, point: Point) -> bool:
        return math.dist(point, self._last_tap) < 12

    def _tap(self, point: Point) -> None:
        self._last_tap = point
        self.strike(point)
        self._last_time = time.monotonic()

    def strike(self, point: Point) -> None:
        """A tap or a click, with no wait before or after."""
        if self.touch:
            self.fingers("touchStart", point)
            self.fingers("touchEnd")
        else:
            self.page.mouse.click(*point)

    def drag(self, start: Point, end: Point) -> None:
        self.hold(start, end)
        self.let_go()

    def hold(self, start: Point, end: Point) -> None:
        if self.touch:
            self.fingers("touchStart", start)
            self.fingers("touchMove", end)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end)

    def let_go(self) -> None:
        self._release()
        self.settle()

    def _release(self) -> None:
        self.fingers("touchEnd") if self.touch else self.page.mouse.up()

    def fingers(self, event: str, *points: Point) -> None:
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.devtools("Input.dispatchTouchEvent", type=event, touchPoints=touches)

    def devtools(self, method: str, **details: object) -> dict[str, Any]:
        return self._devtools.send(method, details)

    def play(self, *commands: dict[str, Any]) -> None:
        """Make by hand the moves of the engine's commands, never waiting for an analysis."""
        for command in commands:
            if command["do"] == "reshuffle":
                self.press("reshuffle")
                if self.action("confirm").is_visible():
                    self.press("confirm")
                continue
            start, end = self.page.evaluate(_PLACES, command)
            if self._was_button:
                self._pause_before(start)
                self._was_button = False
            if command["do"] == "tap":
                self.page.keyboard.press("Enter")  # on the stock, quick taps are double clicks
            elif command.get("tap") and not self._is_repeat(start):
                self._tap(start)
            else:
                self.hold(start, end)
                self._release()
        self.settle()

    def follow_hint(self) -> None:
        self.press("hint")
        marked = self.page.locator("[data-hint]")
        if marked.get_attribute("data-pile"):
            self.tap_at(grip(marked))
        else:
            self.press(marked)

    def win_by_hints(self) -> None:
        while self.state == "playing":
            self.follow_hint()
        assert self.state == "won"

    def stat(self, name: str) -> int:
        return int(self.page.locator(f'[data-stat="{name}"]').text_content() or "")

    @property
    def state(self) -> str | None:
        state: str | None = self.page.evaluate("() => document.body.dataset.state")
        return state

    @property
    def table(self) -> dict[str, list[str]]:
        table: dict[str, list[str]] = self.page.evaluate(_TABLE)
        return table

    @property
    def stored(self) -> dict[str, str]:
        stored: dict[str, str] = self.page.evaluate("() => ({ ...localStorage })")
        return stored

    @property
    def records(self) -> dict[str, str]:
        return {key: text for key, text in self.stored.items() if key != "lucie:preview"}

    @property
    def engine_records(self) -> dict[str, str]:
        return {key.removeprefix("lucie:"): text for key, text in self.records.items()}


def box(element: Locator) -> FloatRect:
    found: list[FloatRect] = element.evaluate_all(_BOXES)
    assert len(found) == 1, f"{element} is on the screen {len(found)} times"
    return found[0]


def grip(element: Locator) -> Point:
    """A point in the top left corner, which shows however a card is covered."""
    found = box(element)
    return found["x"] + 9, found["y"] + 6
