"""Everything is in view and legible, on every screen."""

from collections import Counter
from pathlib import Path

import pytest

from lucie import proved
from support.player import LOST_GAMES, Player, lost_game, winning_line
from support.positions import COMPANIONS, LONGEST_FAN
from support.screen import box

# tests/engine/test_geometry.py sweeps the sizes between. These show that the page obeys it.
SIZES = [(320, 568), (568, 320), (360, 640), (375, 553), (1180, 820), (2560, 1440)]
SIX = [(360, 640), (390, 844), (844, 390), (820, 1180), (1180, 820), (1280, 800)]
CLIPPING = (Path(__file__).parent / "clipping.js").read_text()
MEASURE = (Path(__file__).parent / "measure.js").read_text()


def at_each_size(screen, least_font, sizes=SIZES):
    """Resize or rotate to each screen, check what holds on all, and yield the measurements."""
    for width, height in sizes:
        screen.resize(width, height)
        seen = screen.page.evaluate(MEASURE)
        size = width, height
        assert not seen["scrolls"], size
        assert [b for b in seen["buttons"] if not b["inside"] or b["side"] < 44] == [], size
        assert [card for card in seen["cards"] if not card["inside"]] == [], size
        shown = [card for card in seen["cards"] if card["shows"] != "folded"]
        assert [c for c in shown if not c["readable"] or c["font"] < least_font] == [], size
        yield size, seen["cards"]


def test_a_fresh_deal(open_game):
    screen = open_game("level=easy&deal=999999999", touch=True)
    for size, cards in at_each_size(screen, least_font=17):
        assert [card["shows"] for card in cards].count("covered") == 34
        if min(size) >= 360:
            assert min(card["side"] for card in cards) >= 44, size
            assert min(card["font"] for card in cards) >= 22, size


def test_the_longest_fan_folds_only_the_middle_of_its_run(open_game):
    screen = open_game(f"layout={LONGEST_FAN}", touch=True)
    folded = set()
    for _, cards in at_each_size(screen, least_font=17):
        folded |= {card["text"] for card in cards if card["shows"] == "folded"}
    assert set() < folded <= {rank + "H" for rank in "23456789TJQ"}


def test_mid_game_with_every_figure_and_a_message(open_game):
    player = Player("level=easy&deal=999999999")
    for name in ("left_handed", "timer"):
        player.send("set", name=name, value=True)
    player.follow_hints(20)
    screen = open_game(touch=True, stored=player.stored)
    screen.press("undo")
    screen.press("hint")
    assert len(list(at_each_size(screen, least_font=17))) == len(SIZES)


def test_the_lost_notice_leaves_the_table_in_view(open_game):
    player = Player("level=normal&deal=7")
    for _ in range(2):
        player.send("reshuffle", sure=True)
    player.follow_hints()
    screen = open_game(touch=True, stored=player.stored)
    assert screen.state == "lost"
    assert len(list(at_each_size(screen, least_font=13))) == len(SIZES)


def test_each_companion_in_mid_game(open_game):
    links, stored = [f"game={g}&deal={proved(g, 'normal')[0]}" for g in ("fan", *COMPANIONS)], {}
    for link in links:
        Player(link, stored).follow_hints(25)
    screen, sizes = open_game(touch=True, stored=stored), SIZES[:2] + SIZES[4:5]
    for link in links:
        screen.follow_link(link)
        assert screen.stat("moves") == 25
        assert len(list(at_each_size(screen, least_font=14, sizes=sizes))) == 3
        sizes.reverse()  # which saves a resize


def test_the_wide_table_is_two_rows_of_nine_with_the_foundations_on_the_right(open_game):
    screen = open_game("deal=1")
    fans = [box(screen.slot(f"fan-{fan}")) for fan in range(18)]
    column = [box(screen.slot(f"foundation-{suit}")) for suit in "CDHS"] + [
        box(screen.action("reshuffle"))
    ]
    assert (len({fan["x"] for fan in fans}), len({fan["y"] for fan in fans})) == (9, 2)
    assert all(abs(part["x"] - column[0]["x"]) < 2 for part in column)
    assert column[0]["x"] > fans[-1]["x"]
    assert sorted(column, key=lambda part: part["y"]) == column


def edges(cards, pile):
    """The top and the bottom of the cards whose piles begin so."""
    boxes = [card["box"] for card in cards if card["pile"].startswith(pile)]
    return min(each["top"] for each in boxes), max(each["bottom"] for each in boxes)


def test_real_fans_are_offered_only_where_every_index_is_large(open_game):
    player = Player("level=easy&deal=2")
    player.send("set", name="spread", value="fans")
    screen = open_game(touch=True, stored=player.stored)
    offered = set()
    for size, cards in at_each_size(screen, least_font=17, sizes=[*SIX, (1366, 650)]):
        if screen.page.locator(".arcs").count():
            offered.add(size)
            assert [card["shows"] for card in cards].count("sideways") == 34
            assert min(card["font"] for card in cards) >= 24, size
        else:
            assert [card["shows"] for card in cards].count("covered") == 34
    assert {(820, 1180), (1180, 820), (1280, 800), (1366, 650)} <= offered
    assert (360, 640) not in offered
    screen.follow_link(f"layout={LONGEST_FAN}")
    assert len(list(at_each_size(screen, least_font=17, sizes=SIX[-2:]))) == 2


def test_the_foundations_stay_put_through_a_reshuffle(open_game):
    link = "level=easy&deal=2"
    player, line = Player(link), winning_line(link)
    first = next(n for n, command in enumerate(line) if command["do"] == "reshuffle")
    player.tables_through(line[: first + 1])
    screen = open_game(touch=True, stored=player.stored)

    def places():
        for size in SIX:
            screen.resize(*size)
            yield from box(screen.slot("foundation-S")).values()

    after = list(places())
    screen.press("undo")
    assert list(places()) == pytest.approx(after, abs=2)


def test_a_long_fan_keeps_clear_of_the_next_row_and_a_loss_fills_its_panel(open_game):
    screen = open_game(touch=True, stored=lost_game(next(iter(LOST_GAMES))).stored)
    for size, cards in at_each_size(screen, least_font=13, sizes=SIX):
        lengths = Counter(card["pile"] for card in cards)
        long = [card for card in cards if lengths[card["pile"]] > 3 and "fan" in card["pile"]]
        gaps = [
            max(
                other["box"]["top"] - card["box"]["bottom"],
                card["box"]["top"] - other["box"]["bottom"],
            )
            for card in long
            for other in cards
            if other["pile"].startswith("fan") and other["pile"] != card["pile"]
            if other["box"]["left"] == card["box"]["left"]
        ]
        assert min(gaps, default=99) >= 12, size
    panel, buttons = (
        box(screen.page.locator("#ending")),
        box(screen.page.locator("#ending > .buttons")),
    )
    assert panel["y"] + panel["height"] - buttons["y"] - buttons["height"] < 30


def test_each_companion_uses_its_screen(open_game):
    screen = open_game(touch=True)

    def dealt(game, size):
        screen.follow_link(f"game={game}&deal={proved(game, 'easy')[0]}")
        return next(at_each_size(screen, least_font=14, sizes=[size]))[1]

    for size in ((360, 640), (820, 1180)):
        screen.follow_link("deal=1")
        cards = dealt("gaps", size)
        assert len({card["box"]["top"] for card in cards}) == 4
        top, bottom = edges(cards, "place")
        assert bottom - top > 0.5 * size[1]
        assert min(card["font"] for card in cards) >= 25
    cards, cell = dealt("freecell", (820, 1180)), box(screen.slot("cell-0"))
    assert edges(cards, "fan")[0] - cell["y"] - cell["height"] < 40
    cards = dealt("forty-eight", (390, 844))
    assert box(screen.slot("stock-0"))["y"] - edges(cards, "fan")[1] < 190
    assert edges(dealt("bakers-dozen", (1280, 800)), "fan")[1] > 0.8 * 800
    top = edges(dealt("freecell", (1280, 800)), "fan")[0]
    cell, home = box(screen.slot("cell-3")), box(screen.slot("foundation-C"))
    assert cell["x"] < 640 < home["x"]
    assert cell["y"] == home["y"] < top - cell["height"]
    assert min(card["side"] for card in dealt("russian", (844, 390))) >= 64


@pytest.mark.parametrize("language", ["fr", "de"])
def test_no_label_breaks_inside_a_word_or_touches_the_title(open_game, language):
    screen = open_game(f"game=three-shuffles&level=easy&deal=999999999&lang={language}", touch=True)
    for size in SIX:
        screen.resize(*size)
        assert screen.page.evaluate(CLIPPING) == [], size
        title, figure = (
            box(screen.page.locator("#choose-game")),
            box(screen.page.locator(".stat:visible").first),
        )
        assert figure["x"] - title["x"] - title["width"] >= 6, size
