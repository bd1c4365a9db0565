"""The coach's marks, the way back and the review, by real taps and keys."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lucie.games import GAMES
from support.player import LAST_MOVES, LOST_GAMES, Player, lost_game, near_the_end, winning_line
from support.positions import TRAP
from support.screen import box, grip

CROWDING = (Path(__file__).parent / "crowding.js").read_text()
# A device on which the solver's next slice takes as long as the test likes.
HOLD_THE_SOLVER = """() => {
  const { prototype } = MessagePort, post = prototype.postMessage, held = [];
  prototype.postMessage = function () { held.push(this); };
  return () => {
    prototype.postMessage = post;
    for (const port of held) port.postMessage(null);
  };
}"""


@pytest.fixture(scope="module")
def lost():
    return lost_game("level=hard&deal=10").stored


def test_the_coach_lights_its_reasons_and_numbers_its_chain(open_game):
    screen = open_game(f"layout={TRAP}", stored={"settings": '{"version":1,"coach":"full"}'})
    screen.tap("TD", "TC", "JH", "KC")  # the last only wiggles
    assert screen.cards("[data-why]") == ["QH"]
    screen.press("why")
    assert screen.page.locator("#arrows .number").all_text_contents() == [*"123"]
    expect(screen.page.locator("#arrows .number.blocked")).to_have_text("2")
    assert (screen.cards("[data-played]"), screen.cards("[data-better]")) == (["JH"], ["QC"])
    screen.press("redo")
    expect(screen.page.locator("#arrows > *")).to_have_count(0)
    screen.press(screen.page.locator("#message").get_by_role("button", name="Undo"))
    screen.press("hint")
    screen.press("hint")
    assert [screen.card(card).get_attribute("data-order") for card in ("QC", "QH", "TH")] == [
        *"123"
    ]


def test_a_slow_hint_can_be_stopped_and_asked_for_again(open_game):
    screen = open_game("game=freecell&deal=11982")
    page = screen.page
    resume = page.evaluate_handle(HOLD_THE_SOLVER)
    screen.strike(grip(screen.card(screen.table["fan-0"][-1])))
    screen.action("hint").click()
    expect(page.locator("#message")).to_contain_text("Looking for a good move")
    screen.named("Stop").click()
    expect(screen.named("Stop")).to_have_count(0)
    resume.evaluate("(resume) => resume()")
    assert screen.settle().page.locator("[data-hint]").count() == 0
    page.keyboard.press("h")
    expect(page.locator("[data-hint]")).to_have_count(1)


def test_the_reshuffle_questions_main_button_is_the_harmless_one(open_game):
    screen = open_game("level=hard&deal=4")
    screen.page.keyboard.press("r")
    expect(screen.page.locator("dialog .main")).to_have_text("Keep playing")
    screen.page.keyboard.press("Enter")
    assert screen.settle().stat("reshuffles") == 2


def test_go_back_is_first_and_in_view_and_leads_to_a_win(open_game, lost):
    screen = open_game("", (360, 640), touch=True, stored=lost)
    first = screen.page.locator("#ending button").first
    expect(first).to_have_attribute("data-action", "go-back")
    expect(first).to_be_in_viewport(ratio=1)
    screen.press("go-back")
    assert screen.stat("moves") == 20
    player = Player(stored=screen.engine_records)
    player.follow_hints()
    assert player.view["ending"]["stars"]["value"] == 1


def test_a_review_by_touch(open_game, lost):
    screen = open_game("", (360, 640), touch=True, stored=lost)
    table = screen.table
    screen.press("review")
    records = screen.records
    assert screen.state == "review"
    chart = box(screen.page.get_by_role("slider"))
    y = chart["y"] + chart["height"] / 2
    screen.drag((chart["x"] + chart["width"] - 12, y), (chart["x"] + 2, y))
    assert screen.stat("moves") == 0
    screen.press("review-slip")
    assert (screen.stat("moves"), len(screen.cards("[data-why]"))) == (20, 1)
    screen.press("review-best")
    expect(screen.page.locator('[data-stat="moves"]')).to_have_text("22")  # by itself
    screen.press("review-best")
    screen.press("review-back")
    screen.press("review-try")
    screen.follow_hint()
    screen.press("review-return")
    assert screen.stat("moves") == 20
    screen.press("review-close")
    assert (screen.state, screen.table, screen.records) == ("lost", table, records)


def test_a_review_from_the_history_by_keys(open_game, lost):
    screen = open_game("game=freecell&deal=1", stored=lost)
    table, keys, slider = screen.table, screen.page.keyboard, screen.page.get_by_role("slider")
    screen.menu("My games")
    screen.page.get_by_role("dialog").get_by_role("button", name="Review").press("Enter")
    expect(slider).to_be_focused()
    screen.settle()
    for key, moves in (
        ("End", 46),
        ("ArrowLeft", 45),
        ("Home", 0),
        ("ArrowRight", 1),
        ("y", 2),
        ("u", 1),
    ):
        keys.press(key)
        assert screen.settle().stat("moves") == moves
    expect(slider).to_have_attribute(
        "aria-valuetext", "Move 1 of 46. 9 cards can be home when this round ends."
    )
    keys.press("Escape")
    assert (screen.settle().state, screen.table) == ("playing", table)


def test_a_flawless_game_has_three_stars_and_can_be_replayed(open_game):
    link = "level=normal&deal=7"
    screen = open_game(link, (844, 390), touch=True, stored=near_the_end(link))
    screen.play(*winning_line(link)[-LAST_MOVES:])
    assert screen.stat("stars") == 3
    screen.press(screen.named("Start again"))
    assert (screen.stat("deal"), screen.stat("moves")) == (7, 0)


def test_a_companion_that_cannot_be_won_says_so(open_game):
    screen = open_game("game=russian&deal=24")
    expect(screen.page.locator("body")).to_have_attribute("data-outlook", "unwinnable")
    expect(screen.page.locator("#level")).to_contain_text("No promise")
    screen.press("hint")
    expect(screen.page.get_by_role("status")).to_contain_text("cannot be won")
    screen.follow_link("deal=1")
    assert screen.page.get_attribute("body", "data-outlook") is None


def test_a_loss_names_its_move_on_a_small_phone(open_game, lost):
    screen = open_game("", (360, 640), touch=True, stored=lost)
    expect(screen.page.get_by_text("Move 21")).to_be_in_viewport(ratio=1)


def test_a_review_opens_on_the_mistake_and_keys_stay_in_it(open_game, lost):
    screen = open_game(stored=lost)
    screen.press("review")
    played, better = screen.cards("[data-played]"), screen.cards("[data-better]")
    assert (screen.stat("moves"), len(played), len(better)) == (20, 1, 1)
    assert played != better
    screen.page.keyboard.press("n")
    assert (screen.settle().state, screen.page.get_by_role("dialog").count()) == ("review", 0)
    screen.press("review-try")
    screen.press("review-return")
    screen.page.keyboard.press("ArrowRight")
    assert screen.settle().stat("moves") == 21


def test_tab_never_goes_behind_the_panel_of_a_win(open_game):
    screen = open_game("layout=JSQS-KS")
    screen.tap("QS")
    for _ in range(12):
        screen.page.keyboard.press("Shift+Tab")
        expect(screen.page.locator("#table :focus")).to_have_count(0)


def said_in_play(game):
    """Each sentence of a seeded game of hints and stray taps."""
    player, chance = Player(f"game={game}&level=easy", luck=1), random.Random(1)
    said = {player.message}
    player.send("set", name="coach", value="full")
    for _ in range(25):
        if player.state != "playing" or not (command := player.hinted()):
            break
        said.add(player.message)
        pile = chance.choice([pile for pile in player.view["piles"] if pile["cards"]])
        stray = {"do": "tap", "pile": pile["id"], "index": chance.randrange(len(pile["cards"]))}
        player.send(**(stray if chance.random() < 0.5 else command))
        said.add(player.message)
    return {sentence for text in said for sentence in re.split(r"(?<=[.!?]) ", text)}


def test_a_sentence_in_play_fits_two_lines_on_a_small_phone(open_game):
    sentences = sorted(set().union(*map(said_in_play, GAMES)))
    screen = open_game("deal=1", (360, 640), touch=True)
    screen.follow_hint()
    screen.press("hint")
    too_long = """(line, all) => all.filter((text) => {
      line.textContent = text;
      return line.getClientRects().length > 2;
    })"""
    line = screen.page.locator("#message-text span")
    assert len(sentences) > 100
    assert line.evaluate(too_long, [*sentences, "word " * 30]) == ["word " * 30]


@pytest.mark.parametrize("link", LOST_GAMES)
def test_arrows_and_numbers_cover_no_index_and_no_head(open_game, link):
    screen = open_game(stored=lost_game(link).stored)
    screen.press("review")
    for size in ((1280, 800), (360, 640), (844, 390)):
        screen.resize(*size)
        found = screen.page.evaluate(CROWDING)
        assert (found["arrows"] > 0, found["unmasked"], found["crowded"]) == (True, 0, 0), size
