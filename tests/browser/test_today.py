"""Lessons, puzzles and the calendar, by touch and by keys."""

from playwright.sync_api import expect

from support.player import Player, winning_line
from support.screen import grip
from support.warm import STORE

PHONE = (390, 664)
AT_NOON = {"now": "2026-03-14T12:00:00Z", "timezone_id": "UTC"}


def test_a_newcomer_takes_a_lesson_goes_wrong_in_another_and_returns_to_the_game(open_game):
    screen = open_game("", PHONE, touch=True)
    page, game = screen.page, screen.table
    screen.menu("Lessons and puzzles")
    screen.press(page.get_by_role("button", name="How cards move"))
    screen.tap("AH", "2H", "8H", "3H", "QS")
    expect(page.locator("#ending")).to_contain_text("Well done!")
    screen.follow_link("lesson=4")
    screen.tap("TS")
    expect(page.get_by_role("status")).to_contain_text("The Jack of Spades had to move first.")
    expect(screen.card("JS")).to_have_attribute("data-why", "")
    screen.press("go-back")
    screen.win_by_hints()
    screen.press(screen.named("Next"))
    screen.reload()
    assert screen.stat("lesson") == 5
    screen.press(screen.named("Leave"))
    assert screen.table == game
    expect(screen.named("New")).to_be_visible()


def test_todays_deal_is_won_and_shared_and_midnight_brings_the_next(open_game):
    spy = "navigator.share = async (data) => (window.shared = data)"
    screen = open_game("", PHONE, touch=True, script=spy, locale="en-GB", **AT_NOON)
    page, today, address = screen.page, screen.named("Today"), open_game.address
    expect(today).to_have_attribute("data-due", "")
    screen.press(today)
    screen.press(screen.named("Normal Not played"))
    expect(page.locator("#bar")).to_contain_text("14 Mar")
    player = Player(stored=screen.engine_records)
    for command in winning_line("deal=20260314")[:-2]:
        player.hurry(**command)
    page.goto(f"{address}licenses.txt")
    page.evaluate(STORE, player.stored)
    screen.visit(address)
    screen.play(*winning_line("deal=20260314")[-2:])
    expect(today).not_to_have_attribute("data-due", "")
    expect(page.locator("[data-score=days]")).to_have_text("Day in a row1")
    rounds = page.locator("[data-round]").evaluate_all("(all) => all.map((e) => e.dataset)")
    assert sum(int(each["home"]) for each in rounds) == 52
    assert all(each["home"] == each["possible"] for each in rounds)
    screen.press("share")
    shared = page.evaluate("() => shared")
    assert shared["text"].startswith("Lucie, 14 Mar, Normal ★★★ ")
    deal = "game=lucie&level=normal&deal=20260314"
    assert shared["url"].startswith(f"{address}#{deal}&stars=3&moves=57&seconds=")

    screen.press(today)
    expect(screen.named("Saturday 14 March: won, 3 stars")).to_have_attribute(
        "aria-current", "date"
    )
    page.clock.fast_forward("12:00:00")
    expect(screen.named("Sunday 15 March")).to_have_attribute("aria-pressed", "true")
    expect(screen.named("Normal Not played")).to_be_visible()
    expect(today).to_have_attribute("data-due", "")


def test_a_past_day_is_found_by_keys(open_game):
    screen = open_game(locale="en-US", **AT_NOON)
    page = screen.page
    screen.press(screen.named("Today"))
    assert page.locator(".week").text_content() == "SMTWTFS"
    page.locator("[aria-pressed=true]").focus()
    for key in ("ArrowRight", "ArrowUp", "ArrowUp"):  # there is no tomorrow yet
        page.keyboard.press(key)
    expect(screen.named("Saturday, February 28")).to_be_focused()
    page.keyboard.press("PageUp")
    expect(screen.named("Thursday, January 1")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("does not count for the streak")
    screen.press(screen.named("Hard Not played"))
    assert screen.stat("deal") == 20260101


def test_a_tap_on_a_foundation_lights_its_suit_and_another_puts_it_out(open_game):
    screen = open_game("game=freecell&deal=1", PHONE, touch=True)
    hearts = grip(screen.slot("foundation-H"))
    screen.tap_at(hearts)
    assert screen.cards(".lit") == sorted(f"{rank}H" for rank in "A23456789TJQK")
    screen.tap_at(hearts)
    assert screen.cards(".lit") == ["AH"], "only what it needs next"
