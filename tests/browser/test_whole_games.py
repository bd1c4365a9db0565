import re

import pytest
from playwright.sync_api import expect

from lucie import proved
from support.player import LAST_MOVES, Player, near_the_end, winning_line


def test_a_game_is_won_by_mouse(open_game):
    screen = open_game("game=lucie&level=hard&deal=7")
    screen.play(*winning_line("level=hard&deal=7"))
    expect(screen.page.locator("#ending")).to_contain_text("3 of 3 stars")
    screen.press(screen.named("New game"))
    assert (screen.state, screen.stat("moves")) == ("playing", 0)


def test_a_game_is_won_by_touch(open_game):
    screen = open_game("level=easy&deal=2", (390, 844), touch=True)
    for number, command in enumerate(winning_line("level=easy&deal=2")):
        if number % 9 == 0:
            screen.follow_hint()
        elif number % 2 == 0:
            screen.play(command | {"tap": False})  # dragged, even where a tap would do
        else:
            screen.play(command)
    assert screen.state == "won"


def test_a_game_is_won_by_accessible_names_and_keys_alone(open_game):
    page = open_game("level=easy&deal=2").page

    def focused():
        return page.evaluate("() => document.activeElement.getAttribute('aria-label') ?? ''")

    while not focused().startswith("Fan"):
        page.keyboard.press("Tab")
    assert re.fullmatch(r"Fan 1: \w+ of \w+, covering \w+ of \w+, \w+ of \w+", focused())
    heard = page.locator("[aria-live]")
    while "You won!" not in heard.text_content():
        page.keyboard.press("h")
        expect(page.get_by_role("status")).to_contain_text(
            re.compile("^Send |^Move |Press Reshuffle")
        )
        page.wait_for_selector("body:not([data-busy])")
        advice = page.get_by_role("status").text_content()
        if card := re.match(r"(?:Send|Move) the (\w+ of \w+)", advice):
            while not re.match(rf"Fan \d+: {card[1]}", focused()):
                page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
            expect(heard).to_contain_text(card[1])
        else:
            page.keyboard.press("r")
            expect(heard).to_contain_text("Reshuffled")
    expect(page.get_by_role("region", name="You won!")).to_be_focused()


@pytest.mark.parametrize(
    ("game", "size"),
    [
        ("bakers-dozen", (390, 844)),
        ("gaps", (844, 390)),
        ("forty-eight", (1024, 600)),
        ("russian", (844, 390)),
        ("freecell", (360, 640)),
        ("fan", (390, 844)),
    ],
)
def test_each_companion_is_begun_and_won(open_game, game, size):
    link = f"game={game}&deal={proved(game, 'easy')[0]}"
    line = winning_line(link)
    screen = open_game(link, size, touch=size[0] < 1000, stored=near_the_end(link))
    expect(screen.page.locator("body")).to_have_attribute("data-outlook", "winnable")
    expect(screen.page.locator("#level")).to_have_text(re.compile("Easy.*Level", re.S))
    screen.play(*line[-LAST_MOVES:])
    assert (screen.state, screen.stat("stars")) == ("won", 3)
    screen.named("Start again").press("Enter")
    screen.settle().follow_hint()
    screen.play(*line[1:LAST_MOVES])
    player = Player(link, waits=False)
    for command in line[:LAST_MOVES]:
        player.hurry(**command)
    assert screen.table == player.table


@pytest.mark.parametrize(
    ("game", "size"), [("three-shuffles", (360, 640)), ("trefoil", (844, 390))]
)
def test_each_relative_is_won_by_its_hints(open_game, game, size):
    link = f"game={game}&level=normal&deal=7"
    open_game(link, size, touch=True, stored=near_the_end(link)).win_by_hints()


def test_the_draw_by_touch_and_by_keys(open_game):
    screen = open_game(
        "game=three-shuffles&layout=TSJSQSKS-QHKH&reshuffles=0", (360, 640), touch=True
    )
    dealt, draw, keys = screen.table, screen.action("draw"), screen.page.keyboard
    screen.tap("JS")
    screen.press(draw)
    expect(draw).to_have_attribute("aria-pressed", "true")
    keys.press("Escape")
    expect(draw).to_have_attribute("aria-pressed", "false")
    assert screen.table == dealt
    screen.press(draw)
    screen.tap("JS")
    assert screen.table["fan-0"] == ["TS", "QS", "KS", "JS"]
    screen.press("undo")
    draw.press("Enter")
    screen.settle().slot("fan-1").press("Enter")
    screen.named("Draw the Queen of Hearts").press("Enter")
    assert screen.settle().table["fan-1"] == ["KH", "QH"]
