"""A result changes only by a move or by knowingly giving a game up, and each warning is true."""

import pytest

from support.player import Player
from support.positions import TRAP


def won(link, stored=None):
    player = Player(link, stored)
    player.follow_hints()
    assert player.state == "won"
    return player


def streaks(player, level="Easy"):
    figures = player.figures(level)
    return int(figures["Winning streak"]), int(figures["Best winning streak"])


def after_a_win(link="level=easy&deal=3"):
    """With a streak of one, and a move made in another game."""
    player = won("level=easy&deal=2")
    player.send("link", link=link)
    player.follow_hints(1)
    return player


def warning(dialog):
    return dialog["blocks"][0 if dialog["title"] in ("New game", "Today’s deal") else -1]["text"]


def test_going_to_a_link_and_back_and_forth_loses_nothing():
    player = after_a_win()
    player.send("link", link="level=hard&deal=999")
    assert player.message == "Your game in progress is kept. Undo returns to it."
    player.send("undo")
    player.send("redo")
    assert (player.stats["deal"], streaks(player)) == (999, (1, 1))


def test_looking_at_a_game_that_was_given_up_changes_nothing():
    player = after_a_win()
    player.send("pick", number="4")
    player.follow_hints()
    player.press(player.unfinished()["La Belle Lucie: Easy deal 3"])
    other = Player(stored=player.stored)
    other.send("set", name="coach", value="off")
    player.send("sync", stored=player.stored)
    for do in ("hint", "undo", "redo"):
        player.send(do)
    dialog = player.send("new")["dialog"]
    assert "already counts as lost" in warning(dialog)
    player.press(dialog["confirm"])
    assert streaks(player) == (1, 1)


def test_restarts_and_games_given_up_take_no_place_from_a_game_in_progress():
    player = Player("level=normal&deal=7")
    player.follow_hints(1)
    player.send("link", link="level=hard&deal=1")
    for _ in range(22):
        player.send("reshuffle", sure=True)
        player.send("restart")
    player.send("link", link="level=hard&deal=2")
    assert [name[16:] for name in player.unfinished()] == ["Hard deal 1", "Normal deal 7"]
    for _ in range(22):
        player.send("reshuffle", sure=True)
        player.send("new", sure=True)
    assert [name[16:] for name in player.unfinished()][20:] == ["Hard deal 1", "Normal deal 7"]


@pytest.mark.parametrize(
    "opening",
    [{"do": "link", "link": "level=easy&deal=20260314"}, {"do": "pick", "number": "#20260314"}],
)
def test_todays_deal_counts_however_it_is_opened(opening):
    player = Player()
    player.send(**opening)
    player.follow_hints()
    assert "streak: 1 day." in player.send("show", dialog="stats")["dialog"]["blocks"][2]["text"]


@pytest.mark.parametrize("do", ["new", "daily"])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_loss_is_announced_and_undo_brings_the_game_back(do, restarts):
    player = after_a_win()
    if restarts:
        player.send("restart")
    table, dialog = player.table, player.send(do)["dialog"]
    assert warning(dialog).endswith("counts as a loss. Undo brings it back.")
    player.press(dialog["confirm"])
    assert streaks(player) == (0, 1)
    player.send("undo")
    assert player.table == table


def test_a_layout_entered_during_another_game_costs_nothing():
    player = Player("game=freecell&deal=1")
    player.tap("6S")
    dialog = player.send("show", dialog="layout")["dialog"]
    assert "is kept, under “Unfinished games”" in warning(dialog)
    player.press(dialog["confirm"], text=TRAP, reshuffles="2")
    assert list(player.unfinished()) == ["FreeCell: Normal deal 1"]
    assert '"open"' in player.stored["stats"]


def test_going_back_to_the_daily_deal_costs_nothing():
    player = won("level=easy&deal=2")
    player.send("daily")
    player.follow_hints(2)
    player.send("link", link="level=easy&deal=3")
    player.follow_hints(1)
    assert "dialog" not in player.send("daily")
    assert "is kept, under “Unfinished games”" in player.message
    assert (player.stats["moves"], list(player.unfinished())) == (
        2,
        ["La Belle Lucie: Easy deal 3"],
    )
    assert streaks(player) == (1, 1)


def test_a_win_that_was_undone_stands():
    player = won("level=easy&deal=2")
    player.send("undo")
    dialog = player.send("new")["dialog"]
    assert warning(dialog).startswith("You have won this game, and that stands.")
    player.press(dialog["confirm"])
    assert streaks(player) == (1, 1)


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
    player = after_a_win()
    player.send(**command, elapsed=600_000)
    assert player.view["clock"]["time"] == 600_000


def test_a_held_key_stops_at_either_end_of_the_game():
    player = won("level=easy&deal=2")
    player.send("pick", number="3")
    player.follow_hints(2)
    for _ in range(5):
        player.send("undo", held=True)
    assert (player.stats["deal"], player.stats["moves"]) == (3, 0)
    player.send("undo")
    player.send("redo", held=True)
    assert player.state == "won"
