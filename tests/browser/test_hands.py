"""Unsteady taps, resting thumbs, pinches, and the browser's Back."""

import pytest
from playwright.sync_api import expect

from support.player import LOST_GAMES, Player, lost_game
from support.positions import TRAP
from support.screen import box, grip

PHONE, LINK = (390, 844), f"layout={TRAP}"


def middle(element, dx=0, dy=0):
    found = box(element)
    return found["x"] + found["width"] / 2 + dx, found["y"] + found["height"] / 2 + dy


def zoom(screen):
    return screen.page.evaluate("() => [visualViewport.scale, visualViewport.offsetLeft]")


def lift(screen, number, point):
    touch = {"x": point[0], "y": point[1], "id": number}
    screen.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[touch])


def glide(screen, *paths):
    """Each finger from its start to its end, in small steps."""
    for step in range(1, 9):
        places = (
            (x + (to_x - x) * step / 8, y + (to_y - y) * step / 8) for (x, y), (to_x, to_y) in paths
        )
        screen.fingers("touchMove", *places)


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_a_press_that_ends_on_its_card_is_a_tap_unless_the_card_went_away(open_game, touch):
    screen = open_game(LINK, PHONE, touch=touch)
    card = screen.card("TD")
    for slip in ((13, 0), (-30, 35)):
        screen.drag(middle(card), middle(card, *slip))
        assert screen.table["foundation-D"][-1] == "TD"
        screen.press("undo")
    start = middle(card)
    screen.hold(start, middle(card, 0, -110))
    screen.fingers("touchMove", start) if touch else screen.page.mouse.move(*start)
    screen.let_go()
    assert screen.stat("moves") == 0


@pytest.mark.parametrize("lands", ["before", "during"])
def test_a_resting_thumb_blocks_no_tap_and_cancels_no_drag(open_game, lands):
    screen = open_game(LINK, (820, 1180), touch=True)
    thumb, jack, queen = (30, 300), middle(screen.card("JH")), middle(screen.card("QH"))
    if lands == "before":
        screen.fingers("touchStart", thumb)
        screen.page.wait_for_timeout(320)
        screen.fingers("touchStart", thumb, jack)
        screen.fingers("touchMove", (42, 304), jack)
        glide(screen, ((42, 304), thumb), (jack, queen))
        lift(screen, 1, queen)
    else:
        screen.hold(jack, (jack[0] + 40, jack[1]))
        screen.fingers("touchStart", (jack[0] + 40, jack[1]), thumb)
        glide(screen, ((jack[0] + 40, jack[1]), queen), (thumb, (45, 310)))
        lift(screen, 0, queen)
        screen.fingers("touchEnd")
        screen.fingers("touchStart", thumb)
    assert (screen.settle().table["fan-1"][-1], zoom(screen)[0]) == ("JH", 1)
    screen.page.wait_for_timeout(320)  # or the two would have landed together
    for target, moves in ((screen.card("TD"), 2), (screen.action("undo"), 1)):
        point = middle(target)
        screen.fingers("touchStart", thumb, point)
        screen.fingers("touchMove", (44, 306), point)
        lift(screen, 1, point)
        assert screen.settle().stat("moves") == moves
    screen.fingers("touchEnd")


def test_a_pinch_zooms_wherever_it_begins_and_the_table_is_then_panned_and_played(open_game):
    screen = open_game("level=easy&deal=2", PHONE, touch=True)
    ace, felt = middle(screen.card("AD")), (195, 305)
    for x, y in (
        felt,
        middle(screen.card("KS"), -40),
        middle(screen.card("7C")),
        (ace[0] + 70, ace[1]),
    ):
        screen.devtools("Emulation.setPageScaleFactor", pageScaleFactor=1)
        screen.fingers("touchStart", (x - 20, y), (x + 20, y))
        glide(screen, ((x - 20, y), (x - 90, y - 40)), ((x + 20, y), (x + 90, y + 40)))
        screen.fingers("touchEnd")
        expect(screen.page.locator("html")).to_contain_class("zoomed")
        assert (zoom(screen)[0] > 1.3, screen.settle().stat("moves")) == (True, 0)

    screen.page.wait_for_timeout(200)  # until the pinch has ended
    before, (x, y) = zoom(screen)[1], middle(screen.card("4H"))  # which cannot move
    screen.fingers("touchStart", (x, y))
    glide(screen, ((x, y), (x - 24, y)))
    screen.page.wait_for_timeout(150)
    screen.fingers("touchEnd")
    assert zoom(screen)[1] > before + 8
    screen.tap_at(middle(screen.card("AD")))
    assert screen.table["foundation-D"] == ["AD"]


def test_a_card_and_then_its_marked_place_are_tapped(open_game):
    screen = open_game("game=freecell&deal=1", PHONE, touch=True)
    screen.menu("Settings")
    screen.press(screen.page.get_by_role("checkbox", name="Tap a card, then its place"))
    screen.press(screen.named("Close"))
    screen.tap("6S")
    assert (screen.cards(".chosen"), screen.page.locator(".aimed").count()) == (["6S"], 4)
    screen.tap_at(grip(screen.slot("cell-2")))
    assert (screen.table["cell-2"], screen.page.locator(".aimed").count()) == (["6S"], 0)


def test_back_closes_a_review_or_a_lesson_and_a_closed_one_leaves_no_step(open_game):
    screen = open_game(stored=lost_game(next(iter(LOST_GAMES))).stored)
    page, table = screen.page, screen.table
    place = "() => navigation.currentEntry.index"
    first = page.evaluate(place)

    def back():
        page.evaluate("() => history.back()")
        expect(page.locator("body")).to_have_attribute("data-state", "lost")
        assert (screen.settle().table, page.evaluate(place)) == (table, first)

    screen.press("review")
    screen.press("review-try")
    back()
    screen.menu("Lessons and puzzles")
    screen.press(page.get_by_role("button", name="How cards move"))
    screen.press("new")
    assert screen.stat("lesson") == 2
    back()
    screen.press("review")
    screen.press("review-close")
    page.wait_for_function(f"() => ({place})() === {first}")
    assert screen.settle().state == "lost"


def test_the_letter_keys_can_be_turned_off(open_game):
    player = Player(LINK)
    player.tap("TD")
    player.send("set", name="no_letter_keys", value=True)
    screen = open_game(stored=player.stored)
    for key, moves in (("u", 1), ("Control+z", 0)):
        screen.page.keyboard.press(key)
        assert screen.settle().stat("moves") == moves
