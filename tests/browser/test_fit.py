"""Everything is in view and legible, on every screen."""

from pathlib import Path

import pytest

from lucie import proved
from support.player import Player
from support.positions import LONGEST_FAN
from support.screen import box

UPRIGHT = [(320, 568), (360, 640), (390, 844), (820, 1180), (1440, 2560)]
WIDE = [(1024, 768), (1280, 800), (1366, 650)]
IN_A_BROWSER = [(390, 664), (375, 553), (667, 375)]  # what its own bars leave of a phone
SIZES = UPRIGHT + [size[::-1] for size in UPRIGHT] + WIDE + IN_A_BROWSER
MEASURE = (Path(__file__).parent / "measure.js").read_text()


def at_each_size(screen, least_font):
    """Resize or rotate to each screen, check what holds on all, and yield the measurements."""
    for width, height in SIZES:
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


@pytest.mark.parametrize("game", ["bakers-dozen", "gaps", "forty-eight", "russian", "freecell"])
def test_each_companion_in_mid_game_and_freshly_dealt(open_game, game):
    first, second = proved(game, "normal")[:2]
    player = Player(f"game={game}&deal={first}")
    player.follow_hints(25)
    screen = open_game(touch=True, stored=player.stored)
    assert len(list(at_each_size(screen, least_font=14))) == len(SIZES)
    screen.follow_link(f"game={game}&deal={second}")
    assert screen.stat("moves") == 0
    assert len(list(at_each_size(screen, least_font=14))) == len(SIZES)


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
