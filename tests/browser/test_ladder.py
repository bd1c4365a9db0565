"""The ladder's screen, and a friend's link."""

from playwright.sync_api import expect

from support.player import winning_line

PHONE = (390, 844)


def test_a_rung_is_reached_from_today_solved_and_shown_with_its_stars(open_game):
    screen = open_game("level=easy&deal=2", PHONE, touch=True)
    page, rungs = screen.page, screen.page.locator(".rungs button")
    screen.press(screen.named("Today"))
    screen.press("ladder")
    screen.press(screen.named("FreeCell"))
    expect(rungs).to_have_count(100)
    expect(rungs.last).to_be_in_viewport(ratio=1)
    screen.press(screen.named("Rung 12"))
    assert (screen.stat("rung"), screen.stat("goal") > 0) == (12, True)
    screen.play(*winning_line("game=freecell&rung=12"))
    assert (screen.state, screen.stat("goal"), screen.stat("stars")) == ("won", 0, 3)
    screen.press("ladder")
    expect(screen.named("Rung 12: won, 3 stars")).to_be_visible()
    expect(page.locator(".rungs [aria-current]")).to_have_text("1")


def test_a_friends_result_shows_at_the_deal_and_beside_ones_own(open_game):
    screen = open_game("layout=JSQS-KS&stars=2&moves=1&seconds=139", PHONE, touch=True)
    friend = screen.page.locator("[data-friend]")
    expect(friend).to_have_text("To beat: ★★☆, 1 move, 2:19.")
    screen.tap("QS")
    expect(friend.locator("td")).to_have_text(["★★★", "★★☆", "1", "1", "0:00", "2:19"])
    screen.press("share")
    expect(screen.page.get_by_role("dialog")).to_contain_text("&stars=3&moves=1&seconds=0")
