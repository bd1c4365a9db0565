import random

import pytest
from playwright.sync_api import expect

from support.player import Player, winning_line
from support.positions import TRAP
from support.screen import box, grip

LINK = f"layout={TRAP}"


def shifted(point, dx, dy):
    return point[0] + dx, point[1] + dy


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_taps_and_drops(open_game, touch):
    screen = open_game(LINK, (820, 1180), touch=touch)
    rest, ten, jack = box(screen.card("JH")), grip(screen.card("TD")), grip(screen.card("JH"))

    def made_a_move():
        made = screen.stat("moves") == 1
        if made:
            screen.press("undo")
        return made

    screen.drag(ten, shifted(ten, 8, 8))
    assert made_a_move(), "a tap that wobbles"

    screen.drag(ten, grip(screen.slot("foundation-S")))
    assert screen.table["foundation-D"][-1] == "TD"
    assert made_a_move(), "a drop anywhere on the foundations"

    screen.hold(ten, ten)
    screen.page.wait_for_timeout(700)
    screen.let_go()
    assert made_a_move(), "a slow tap"

    queen, other = box(screen.card("QH")), box(screen.card("TD"))
    between = (queen["x"] + other["x"]) / 2 - rest["x"]
    screen.drag(jack, shifted(jack, between + 4, 0))
    assert not made_a_move(), "a drop that lies mostly on a pile that refuses it"
    assert box(screen.card("JH")) == rest

    screen.hold(jack, shifted(jack, between - 4, 0))
    expect(screen.page.locator(".welcomes")).to_have_attribute("data-card", "QH")
    screen.let_go()
    assert made_a_move(), "a drop that lies mostly on the target"

    screen.drag(jack, shifted(jack, queen["x"] - rest["x"], queen["height"] - 6))
    assert made_a_move(), "a drop that touches the target and no other pile"


def test_a_pen_plays_too(open_game):
    screen = open_game(LINK)
    steps = ("mousePressed", "JH"), ("mouseMoved", "QH"), ("mouseReleased", "QH")
    for kind, (x, y) in [(kind, grip(screen.card(card))) for kind, card in steps]:
        screen.devtools(
            "Input.dispatchMouseEvent",
            type=kind,
            x=x,
            y=y,
            button="left",
            buttons=1,
            pointerType="pen",
        )
    assert screen.settle().table["fan-1"][-1] == "JH"


def test_a_double_click_moves_one_card_and_other_quick_taps_count(open_game):
    screen = open_game(LINK)
    x, y = shifted(grip(screen.card("TD")), 20, 20)  # where the card beneath lies too

    def click(at, dx=0, dy=0):  # with times of our choosing, however slow the machine is
        for kind in ("mousePressed", "mouseReleased"):
            screen.devtools(
                "Input.dispatchMouseEvent",
                type=kind,
                x=x + dx,
                y=y + dy,
                button="left",
                timestamp=start + at,
            )
        return screen.settle().stat("moves")

    start = screen.page.evaluate("() => Date.now() / 1000")
    assert [click(0), click(0.29, dx=9), click(0.32)] == [1, 1, 2]
    screen.page.keyboard.press("u")
    screen.page.keyboard.press("u")
    assert [click(1), click(1.05, dx=11)] == [1, 2]
    screen.page.keyboard.press("u")
    screen.page.keyboard.press("u")
    assert [click(2), click(2.1, dy=1 - y), click(2.2)] == [1, 1, 2]  # by way of the screen's edge
    assert screen.page.evaluate("() => String(getSelection())") == ""


def test_a_double_click_spends_one_reshuffle(open_game):
    screen = open_game("layout=QSKS-QHKH")
    screen.action("reshuffle").dblclick()
    assert screen.settle().stat("reshuffles") == 1
    expect(screen.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("how", ["escape", "resize"])
def test_a_cancelled_drag_puts_the_card_back(open_game, how):
    screen = open_game(LINK, (820, 1180))
    target = grip(screen.card("QH"))
    screen.hold(grip(screen.card("JH")), target)
    expect(screen.page.locator(".held")).to_have_count(1)
    if how == "escape":
        screen.page.keyboard.press("Escape")
    else:
        screen.set_size(830, 1180)
    expect(screen.page.locator(".held")).to_have_count(0)
    screen.let_go()
    assert screen.stat("moves") == 0
    assert box(screen.card("JH"))["x"] == box(screen.card("JD"))["x"]


def test_a_stuck_card_wiggles_and_lights_what_it_needs(open_game):
    spy = """const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        window.wiggled = this.dataset.card;
        return animate.apply(this, how);
      };"""
    screen = open_game(LINK, reduced_motion="no-preference", script=spy)
    screen.tap("QC")
    assert screen.page.evaluate("() => window.wiggled") == "QC"
    expect(screen.page.locator(".lit")).to_have_attribute("data-card", "KC")
    expect(screen.page.get_by_role("status")).to_contain_text("needs the King of Clubs in front")


def test_after_a_burst_of_input_the_screen_equals_the_model(open_game):
    screen = open_game("level=easy&deal=3", (390, 844), touch=True, reduced_motion="no-preference")
    chance = random.Random(1)
    spots = [shifted(grip(screen.slot(f"fan-{fan}")), 15, 65) for fan in range(18)]
    for _ in range(90):
        screen.strike(chance.choice(spots))
        if chance.random() < 0.2:
            screen.page.keyboard.press(chance.choice("uuy"))
    screen.settle()
    stored = screen.engine_records
    assert screen.table == Player(stored=stored).table
    assert screen.stat("moves") > 0
    assert screen.page.evaluate("() => visualViewport.scale") == 1

    looks = """(cards) => cards.map((card) =>
      [card.dataset.card, card.getBoundingClientRect().toJSON(), card.style.zIndex]).sort()"""
    screen.page.wait_for_timeout(700)
    after_the_burst = screen.page.locator("[data-card]").evaluate_all(looks)
    screen.reload()
    screen.page.wait_for_timeout(700)
    assert screen.page.locator("[data-card]").evaluate_all(looks) == after_the_burst


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_glide_unless_motion_is_reduced(open_game, motion):
    screen = open_game(LINK, reduced_motion=motion)
    glides = """() => {
      document.querySelector("[data-slot=fan-2]").click();
      return document.getElementById("cards").getAnimations({ subtree: true }).length > 0;
    }"""
    assert screen.page.evaluate(glides) == (motion != "reduce")


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (1280, 800)])
def test_no_button_moves_or_appears_in_mid_game(open_game, size):
    link = "level=easy&deal=2"
    screen, line = open_game(link, size, touch=True), winning_line(link)
    buttons = screen.page.locator(":is(#bar, #controls) button:visible")
    before = list(map(box, buttons.all()))
    screen.play(*line[:11])
    assert list(map(box, buttons.all())) == before
    screen.play({"do": "reshuffle"})
    assert list(map(box, buttons.all())) == before
    order = [box(screen.action(name)) for name in ("undo", "redo", "hint", "new")]
    assert sorted(order, key=lambda part: part["x"] + part["y"]) == order


def test_a_card_let_go_near_its_start_returns(open_game):
    screen = open_game("game=freecell&deal=8", (390, 844), touch=True)
    start = grip(screen.card("TH"))
    for dx in (4, -4):
        screen.hold(start, shifted(start, 0, 90))
        screen.fingers("touchMove", shifted(start, dx, 0))
        screen.let_go()
    assert screen.stat("moves") == 0
    screen.tap("TH")
    assert screen.table[screen.card("TH").get_attribute("data-pile")][-2] in ("JC", "JS")


def taps(screen, point, count, apart):
    """With times of our choosing, however slow the machine is."""
    start = screen.page.evaluate("() => Date.now() / 1000") + 1
    for number in range(count):
        touch = [{"x": point[0] + 5 * (number % 2), "y": point[1]}]
        for kind, points in (("touchStart", touch), ("touchEnd", [])):
            at = start + number * apart
            screen.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=at)
        screen.page.wait_for_timeout(100)
        screen.settle()


def middle(element):
    found = box(element)
    return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2


def test_quick_taps_on_the_stock_all_count(open_game):
    screen = open_game("game=forty-eight&deal=1", (390, 844), touch=True)
    taps(screen, middle(screen.slot("stock-0")), 10, apart=0.25)
    assert len(screen.table["waste-0"]) == 10


# Safari on iOS never counts clicks. Commands are JSON with a `do`.
UNCOUNTED_AND_SPIED = """Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 });
  window.sent = [];
  const { stringify } = JSON;
  JSON.stringify = (value) => (value?.do && sent.push(value.do), stringify(value));"""


@pytest.mark.parametrize("button", ["reshuffle", "confirm", "restart", "New game", "new", "Menu"])
def test_a_double_tap_on_a_button_is_one_action(open_game, button):
    link = "layout=JSQS-KS" if button == "New game" else "level=hard&deal=4"
    screen = open_game(link, (390, 844), touch=True, script=UNCOUNTED_AND_SPIED)
    if button == "confirm":
        screen.press("reshuffle")
    elif button == "restart":
        screen.follow_hint()
        screen.press(screen.named("Menu"))
    elif button == "New game":
        screen.tap("QS")
    screen.page.evaluate("() => void (sent.length = 0)")
    target = screen.action(button) if button.islower() else screen.named(button)
    taps(screen, middle(target), 2, apart=0.2)
    sent = [do for do in screen.page.evaluate("() => sent") if do != "think"]
    assert len(sent) == (button != "Menu")
    expect(screen.page.get_by_role("dialog")).to_have_count(int(button in ("reshuffle", "Menu")))


def test_quick_taps_on_undo_all_count(open_game):
    screen = open_game(LINK, (390, 844), touch=True)
    screen.tap("TD", "TC", "JH")
    taps(screen, middle(screen.action("undo")), 3, apart=0.2)
    assert screen.stat("moves") == 0
