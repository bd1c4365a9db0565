"""New, Restart, levels, daily deals and switching games."""

import lucie
from support.player import Player
from support.positions import TRAP


def begun(link="level=normal&deal=5"):
    player = Player(link)
    player.follow_hints(3)
    return player


def test_a_first_visit_is_easy_and_later_ones_keep_the_choice():
    player = Player()
    assert player.view["level"] == "Easy"
    player.send("new", level="hard", sure=True)
    later = Player(stored=player.stored)
    later.send("new")
    assert later.view["level"] == "Hard"


def test_new_asks_only_in_mid_game():
    assert "dialog" not in Player().send("new")
    player = begun()
    before = player.table
    dialog = player.send("new")["dialog"]
    assert player.table == before
    player.press(dialog["confirm"], level="normal")
    assert player.stats["moves"] == 0


def test_new_is_undone_and_redone_even_after_a_reload():
    player = begun()
    old = player.table
    player.send("new", sure=True)
    fresh = player.table
    player = Player(stored=player.stored)
    player.send("undo")
    assert player.table == old
    player = Player(stored=player.stored)
    player.send("redo")
    assert player.table == fresh


def test_a_move_drops_what_could_be_redone():
    player = begun()
    player.send("new", sure=True)
    player.send("undo")
    player.follow_hints(1)
    assert not player.view["actions"]["redo"]


def test_restart_gives_the_same_cards_and_reshuffles_and_is_undone():
    player = Player("level=hard&deal=8")
    first = player.table
    player.send("reshuffle", sure=True)
    second = player.table
    player.send("restart")
    assert (player.table, player.stats["reshuffles"]) == (first, 2)
    player.send("undo")
    assert player.table == second
    player.send("redo")
    player.send("reshuffle", sure=True)
    assert player.table == second


def test_restart_this_round():
    player = begun()
    player.send("reshuffle", sure=True)
    start = player.table
    assert not player.view["actions"]["restart_round"]
    player.follow_hints(2)
    player.send("restart_round")
    assert player.table == start


def test_the_daily_deal_goes_by_the_date_and_the_level():
    player = Player("level=hard&deal=1", today="2026-03-14")
    player.send("daily")
    assert list(player.table.values()) == lucie.deal("hard", 20260314)
    player.follow_hints(2)
    assert "dialog" not in player.send("daily")
    assert player.stats["moves"] == 2


def test_a_mistyped_number_or_layout_comes_back_for_mending():
    player = begun()
    field = player.send("pick", number="12x", level="easy")["dialog"]["blocks"][0]
    assert field["value"] == "12x"
    assert "“12x” is not" in field["fault"]
    field = player.send("layout", text="KS\nJS", reshuffles="1")["dialog"]["blocks"][2]
    assert (field["value"], field["fault"][:10]) == ("KS\nJS", "Line 2: JS")
    assert player.stats["moves"] == 3
    player.send("pick", number=" 1,234 ", level="easy")
    assert player.view["name"] == "Easy deal 1234"
    player.send("layout", text=TRAP, reshuffles="1")
    assert player.view["link"] == f"layout={TRAP}&reshuffles=1"


def test_switching_games_loses_nothing():
    player = begun()
    tables = {"lucie": player.table}
    for game in ("freecell", "russian"):
        player.send("switch", game=game)
        player.send("pick", number="34")
        player.follow_hints(2)
        tables[game] = player.table
    player = Player(stored=player.stored)
    assert player.view["title"] == "Russian Solitaire"
    for game, table in tables.items():
        player.send("switch", game=game)
        assert player.table == table


def test_only_lucie_promises_a_win_in_the_picker():
    items = Player().send("show", dialog="games")["dialog"]["blocks"][1]["items"]
    assert len(items) == 6
    assert [item["label"] for item in items if "won" in item["note"]] == ["La Belle Lucie"]
