"""Which games are kept, and how the player moves among them."""

import pytest

from lucie.games import GAMES
from lucie.session import shelf
from support.player import Player
from support.positions import TRAP


def begun(link="level=easy&deal=3", moves=2):
    player = Player(link)
    player.follow_hints(moves)
    return player


def test_no_unfinished_game_goes_without_a_word(monkeypatch):
    player = Player()
    for number in range(1, 24):
        player.hurry("link", link=f"level=any&deal={number}")
        player.hurry("reshuffle", sure=True)
    assert len(player.my_games()) == 23
    monkeypatch.setitem(shelf.KEPT, "unfinished", 22)
    assert "keeps 22 unfinished games" in player.send("link", link="deal=99")["notice"]
    assert len(player.my_games()) == 22


def test_restarts_and_games_given_up_take_no_place_from_a_game_in_progress(monkeypatch):
    monkeypatch.setitem(shelf.KEPT, "finished", 3)
    monkeypatch.setitem(shelf.KEPT, "unfinished", 2)
    player = begun("level=normal&deal=7")
    player.send("link", link="level=hard&deal=1")
    for do in ["restart"] * 8 + ["new"] * 8:
        player.send("reshuffle", sure=True)
        assert "notice" not in player.send(do, sure=True)
    games = player.my_games()
    assert next(iter(games)) == "Normal deal 7"
    assert [*games.values()][1:] == ["Lost"] * 3
    assert player.figures("Hard")["played"] == 8


@pytest.mark.parametrize("has_restarted", [False, True])
def test_each_game_waits_where_it_was_left(has_restarted):
    player = Player("game=freecell&deal=617")
    table = player.table
    if has_restarted:
        player.drop(table["fan-0"][-1], "cell-0")
        player.send("restart")
    for game in GAMES:
        player.hurry("switch", game=game)
    player.hurry("switch", game="lucie")
    for _ in range(6):
        player.hurry("new")
    player.hurry("switch", game="freecell")
    assert player.table == table


def test_redo_leads_to_a_move_that_was_undone_rather_than_to_a_link():
    player = begun(moves=3)
    player.send("undo")
    player.send("undo")
    player.send("link", link="level=hard&deal=999")
    for moves in (1, 2, 3, 3):
        player.send("redo" if moves > 1 else "undo")
        assert (player.stats["deal"], player.stats["moves"]) == (3, moves)
    player.send("link", link="level=hard&deal=998")
    player.send("undo")
    player.send("redo")
    assert player.stats["deal"] == 998


def test_a_link_to_a_finished_deal_says_that_the_game_in_progress_is_kept():
    player = Player("level=easy&deal=2")
    player.win()
    player.send("link", link="level=easy&deal=3")
    player.follow_hints(1)
    player.send("link", link="level=easy&deal=2")
    assert (player.state, "is kept, under “My games”" in player.message) == ("won", True)
    player.press(player.items("kept")["La Belle Lucie: Easy deal 3"])
    assert (player.stats["deal"], player.stats["moves"]) == (3, 1)


def test_a_layout_entered_during_another_game_costs_nothing():
    player = begun("game=freecell&deal=1")
    dialog = player.send("show", dialog="layout")["dialog"]
    player.press(dialog["confirm"], text=TRAP, reshuffles="2")
    assert "is kept, under “My games”" in player.message
    assert player.items("kept")["FreeCell: Normal deal 1"]["note"].startswith("Under way")


def test_a_win_that_was_undone_stands_and_can_be_reviewed():
    player = Player("level=easy&deal=2")
    player.win()
    moves = player.stats["moves"]
    player.send("goto", position=0)
    player.send("reshuffle", sure=True)
    dialog = player.send("new")["dialog"]
    assert "loss" not in str(dialog)
    player.press(dialog["confirm"])
    assert (player.my_games(), player.figures("Easy")["streak"]) == ({"Easy deal 2": "Won ★★★"}, 1)
    player.press(player.items("kept")["La Belle Lucie: Easy deal 2"]["beside"])
    assert player.view["review"]["length"] == moves


@pytest.mark.parametrize(
    "command",
    [
        {"do": "switch", "game": "lucie"},
        {"do": "link", "link": "level=easy"},
        {"do": "pick", "number": "3"},
        {"do": "tap", "pile": "fan-0", "index": 0, "at": "elsewhere"},
    ],
)
def test_no_command_loses_the_time_spent_thinking(command):
    player = begun()
    player.send(**command, elapsed=600_000)
    assert player.view["clock"]["time"] == 600_000


def test_a_held_key_stops_at_either_end_of_the_game():
    player = Player("level=easy&deal=2")
    player.win()
    player.send("pick", number="3")
    player.follow_hints(2)
    for _ in range(5):
        player.send("undo", held=True)
    assert (player.stats["deal"], player.stats["moves"]) == (3, 0)
    player.send("undo")
    player.send("redo", held=True)
    assert player.state == "won"
