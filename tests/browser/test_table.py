"""What the table shows, and how it uses its room."""

import pytest
from playwright.sync_api import expect

from lucie import proved
from support.player import LOST_GAMES, Player, lost_game, winning_line
from support.screen import box, grip

PHONE = (390, 844)
NEARLY_WON = "layout=JSQS-KS"
CONTRAST = """(selector) => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((part) => (part / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return Math.min(...[...document.querySelectorAll(selector)].map((part) => {
    let under = part;
    while (getComputedStyle(under).backgroundColor.startsWith("rgba")) under = under.parentElement;
    const ink = light(getComputedStyle(part).color);
    const ratio = ink / light(getComputedStyle(under).backgroundColor);
    return Math.max(ratio, 1 / ratio);
  }));
}"""


def lowest(screen):
    cards = screen.page.locator("[data-card]")
    return cards.evaluate_all(
        "(all) => Math.max(...all.map((e) => e.getBoundingClientRect().bottom))"
    )


def test_a_later_round_has_larger_cards_within_reach_that_hold_still(open_game):
    link = "level=easy&deal=2"
    player, line = Player(link), winning_line(link)
    last_round = max(n for n, command in enumerate(line) if command["do"] == "reshuffle")
    player.tables_through(line[:last_round])
    screen = open_game("", PHONE, touch=True, stored=player.stored)
    before = box(screen.slot("fan-0"))["width"]
    screen.play(line[last_round])
    fans = screen.page.locator(".slot.fan:not([hidden])")
    assert box(fans.first)["width"] > 1.15 * before
    assert lowest(screen) > 0.7 * PHONE[1]
    corners = [(box(fan)["x"], box(fan)["y"]) for fan in fans.all()]
    screen.play(line[last_round + 1])
    assert [(box(fan)["x"], box(fan)["y"]) for fan in fans.all()] == corners


def test_freecell_spreads_its_columns_and_sets_its_cells_apart(open_game):
    screen = open_game("game=freecell&deal=1", PHONE, touch=True)
    assert lowest(screen) > 0.6 * PHONE[1]
    lefts = [box(slot)["x"] for slot in screen.page.locator(".slot:is(.cell, .foundation)").all()]
    lefts.sort()
    assert lefts[4] - lefts[3] > lefts[3] - lefts[2] + 8
    expect(screen.page.get_by_role("heading", name="FreeCell")).to_be_in_viewport()


def test_a_waste_too_long_to_show_is_counted_and_opens_and_a_spent_stock_has_no_arrow(open_game):
    player = Player(f"game=forty-eight&deal={proved('forty-eight', 'easy')[0]}")
    player.send("set", name="coach", value="off")  # or it would look for a way back
    for _ in range(72 + 1 + 72):
        player.hurry("pile", pile="stock-0")
    assert (player.stats["pass"], player.stats["stock"]) == (2, 0)
    screen = open_game(touch=True, stored=player.stored)
    waste, more = len(player.table["waste-0"]), screen.page.locator("[data-more=waste-0]")
    shown = screen.page.locator("[data-pile=waste-0]:not([data-shows=buried])")
    expect(screen.slot("stock-0").locator("[href='#icon-rotate-cw']")).to_have_count(0)
    for size in (PHONE, (1180, 820), (375, 553), (667, 375)):
        screen.resize(*size)
        assert shown.count() + (int(more.text_content()) if more.count() else 0) == waste == 72
        assert len({box(card)["y"] for card in shown.all()}) == 1
    screen.press(more)
    expect(screen.page.get_by_role("dialog").locator(".card")).to_have_count(waste)


def test_gaps_show_what_they_wait_for_and_runs_look_settled(open_game):
    player = Player(f"game=gaps&deal={proved('gaps', 'normal')[0]}")
    player.follow_hints(30)
    screen = open_game("", PHONE, touch=True, stored=player.stored)
    gaps = screen.page.locator(".slot.empty").evaluate_all(
        "(all) => all.map((e) => [e.dataset.awaits, e.dataset.suit, e.matches('.dead')])"
    )
    assert gaps == [["2", None, False], ["10", "C", False], [None, None, True], ["2", None, False]]
    assert screen.cards(".settled") == ["2C", "2H", "3C", "3H"]
    screen.page.keyboard.press("l")
    assert screen.cards(".lit") == ["2D", "2S", "4C", "4H"]


def test_a_result_leaves_the_cards_in_view_and_can_be_put_aside(open_game):
    screen = open_game("", (320, 480), touch=True, stored=lost_game(next(iter(LOST_GAMES))).stored)
    ending = screen.page.locator("#ending")
    assert lowest(screen) <= box(ending)["y"] + 1
    expect(ending.locator(".body")).to_contain_class("more-below")
    screen.press(screen.named("Show the table"))
    expect(ending).to_be_hidden()
    screen.press(screen.named("Show the result"))
    expect(ending).to_be_focused()


def test_a_win_cascades_until_a_tap_and_offers_automatic_sending_once(open_game):
    screen = open_game(NEARLY_WON, PHONE, touch=True, reduced_motion="no-preference")
    page = screen.page
    screen.strike(grip(screen.card("QS")))
    page.wait_for_function(
        "() => document.getAnimations().some((a) => a.effect.getKeyframes()[0].translate)"
    )
    page.evaluate("() => document.getAnimations().forEach((leap) => leap.pause())")
    page.wait_for_timeout(450)  # or it would be the second half of a double tap
    screen.strike((30, 820))  # over Undo, which it must not press
    expect(page.locator(".celebrating")).to_have_count(0)
    assert screen.settle().state == "won"
    screen.follow_link("layout=JHQH-KH")
    screen.press(screen.named("No"))
    screen.follow_link("layout=JDQD-KD")
    expect(screen.named("Yes")).to_have_count(0)


def test_every_table_is_readable_and_lasts_as_does_the_speed(open_game):
    screen = open_game("deal=1", reduced_motion="no-preference")
    page, colours = screen.page, set()
    screen.menu("Settings")
    for table in ("Green", "Blue", "Wine", "Light"):
        page.get_by_role("radio", name=table).check()
        colours.add(page.evaluate("() => getComputedStyle(document.documentElement).background"))
        assert (
            page.evaluate(CONTRAST, ".index, .stat *, #message-text, dialog :is(h2, small)") > 4.5
        )
    assert len(colours) == 4
    page.get_by_role("radio", name="Slow").check()
    screen.reload()
    expect(page.locator("html")).to_have_attribute("data-table", "light")
    glide = "(card) => parseFloat(getComputedStyle(card).transitionDuration)"
    assert screen.card("AS").evaluate(glide) > 0.4


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_forced_colours_leave_cards_and_icons_readable(open_game, scheme):
    page = open_game("deal=1", forced_colors="active", color_scheme=scheme).page
    assert page.evaluate(CONTRAST, ".index, .card .suit, #controls :enabled .icon") > 4.5


def test_automatic_dark_mode_changes_nothing(open_game, host):
    stored = {"preferences": '{"version":1,"table":"light"}'}
    screen = open_game("deal=1", PHONE, stored=stored, color_scheme="dark", inked=True)
    usual = screen.page.locator("#stage").screenshot()
    assert len(usual) > 20_000, "a blank picture would prove nothing"
    screen.devtools("Emulation.setAutoDarkModeOverride", enabled=True)
    assert screen.page.locator("#stage").screenshot() == usual
