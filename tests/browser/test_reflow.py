"""Every screen fits in every language: on small phones, zoomed to 200%, and in large type."""

import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lucie import proved
from lucie.games import GAMES
from proofread import LANGUAGES
from support.player import LOST_GAMES, Player, lost_game
from support.positions import TRAP
from support.screen import box

CLIPPING = (Path(__file__).parent / "clipping.js").read_text()
BREAKS_ANYWHERE = re.compile("broken: .*[\u3040-\u9fff]")  # Japanese and Chinese
SCREENS = [(844, 390, 16), (320, 568, 16), (195, 422, 16), (360, 640, 32)]  # with the default font
# Behind a dialog, the table would only be laid out for nothing.
HIDE_APP = """(hides) => {
  document.getElementById("app").hidden = hides && !!document.querySelector("dialog[open]");
}"""
TRANSLATOR = (Path(__file__).parents[1] / "cases/translator.js").read_text()


def show_as(screen, width, height, font):
    screen.devtools("Page.setFontSizes", fontSizes={"standard": font})
    screen.resize(width, height)


@cache
def seasoned():
    """Records with a win, a loss and a game under way, so that no list is empty."""
    player = lost_game(next(iter(LOST_GAMES)))
    for link, moves in (("level=easy&deal=2", 999), ("level=hard&deal=999999999", 5)):
        player.send("link", link=link)
        player.follow_hints(moves)
    player.send("set", name="timer", value=True)
    player.send("set", name="coach", value="full")  # which adds a figure to the bar
    return player.stored


def widest_deal(game):
    try:
        return f"deal={proved(game, 'hard')[-1]}"
    except ValueError:  # every number can be won, so the game has no list
        return "level=normal&deal=999999999"


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_is_clipped_or_overlaps(open_game, code):
    screen = open_game(f"lang={code}", stored=seasoned())
    page, faults, screens = screen.page, {}, [*SCREENS]
    hide_cards = "document.getElementById('cards').hidden = true"  # slow, and they hold no text
    page.evaluate(hide_cards)
    show_as(screen, *screens[-1])
    clipping = page.evaluate_handle(f"() => {{ const find = {CLIPPING}; return find; }}")

    def check(name):
        screens.reverse()  # which saves a resize
        page.evaluate(HIDE_APP, True)
        for each in screens:
            if each != screens[0]:
                show_as(screen, *each)
            if found := [
                f for f in clipping.evaluate("(find) => find()") if not BREAKS_ANYWHERE.match(f)
            ]:
                faults[name, each[0]] = found
        page.evaluate(HIDE_APP, False)

    def press(*selectors):
        for selector in selectors:
            page.evaluate("(selector) => document.querySelector(selector).click()", selector)
            screen.settle()
            check(selector)

    check("table")
    dialogs = page.locator("#menu [data-dialog]").evaluate_all(
        "(all) => all.map((e) => e.dataset.dialog)"
    )
    for opener in (
        *("#choose-game", "#today", "#open-menu", "#share"),
        *(f"[data-dialog={name}]" for name in dialogs),
        *("[data-action=new]", "[data-action=reshuffle]"),
    ):
        press(opener)
        if "today" in opener:
            press("[data-action=ladder]")
        if "layout" in opener:
            press("#dialog .menu button")
        page.keyboard.press("Escape")
    press("[data-action=hint]")
    numbered = (f"game={game}&{widest_deal(game)}" for game in list(GAMES)[1:])
    for link in (
        *numbered,
        "game=russian&deal=24",  # which cannot be won
        "lesson=6",
        "puzzle=5-1",
        "game=freecell&rung=100",
        "level=any&deal=1",
        f"layout={TRAP}&reshuffles=0",
    ):
        screen.follow_link(link)
        check(link)
    for pile in "2323":
        screen.slot(f"fan-{pile}").press("Enter")
        screen.settle()
    assert screen.state == "lost"
    check("lost")
    press(*(f"[data-action=review{step}]" for step in ("", "-slip", "-try", "-close")))
    screen.follow_link("level=easy&deal=2&stars=2&moves=1000&seconds=4000")
    assert screen.state == "won"
    check("won")
    screen.follow_link("puzzle=9")
    check("bad link")
    assert not faults, "\n".join(f"{where}: {found[:6]}" for where, found in faults.items())


def test_what_yields_is_in_the_menu_and_works(open_game):
    screen = open_game("level=easy&deal=2", (195, 422), touch=True)
    screen.follow_hint()
    screen.press("undo")
    expect(screen.action("redo")).to_be_hidden()
    screen.menu("Redo")
    assert screen.stat("moves") == 1
    screen.press("menu")
    expect(screen.page.get_by_role("dialog")).to_contain_text(re.compile(r"1\s+Moves"))
    screen.press(screen.named("Easy Level"))
    expect(screen.page.get_by_role("dialog", name="New game")).to_be_visible()


def test_a_long_title_in_large_type_leaves_the_cards_their_room(open_game):
    player = Player("game=three-shuffles&level=easy&deal=2")
    player.follow_hints(1)
    screen = open_game("lang=it", touch=True, stored=player.stored)
    show_as(screen, 360, 640, 32)
    assert box(screen.page.locator("#bar"))["height"] < 90
    assert box(screen.card("KS"))["width"] >= 44


def test_a_browsers_translation_leaves_the_figures_alive_and_the_cards_alone(open_game):
    player = Player("level=easy&deal=2")
    player.follow_hints(1)
    screen = open_game(
        stored=player.stored, script=f"addEventListener('load', () => {{ {TRANSLATOR} }})"
    )
    for moves in (2, 3):
        expect(screen.page.locator(".moves small font").first).to_be_attached()
        screen.page.wait_for_timeout(250)
        screen.follow_hint()
        player.follow_hints(1)
        (count,) = (stat["shown"] for stat in player.view["stats"] if stat["name"] == "par")
        assert screen.stat("moves") == moves
        expect(screen.page.locator(".par b")).to_have_text(count, use_inner_text=True)
    expect(screen.card("AS").locator(".index").first).to_have_text("A")
