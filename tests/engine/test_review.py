"""The review, which changes neither the game nor its result."""

import pytest

import lucie
from support.player import Player, lost_game
from support.positions import COMPANIONS, TRAP

HARD_10 = "level=hard&deal=10"


def review(player, *steps, **details):
    for step in steps:
        player.send("review", step=step, **details)
    return player.view["review"]


def play_best_line(player):
    review(player, "best")
    while player.view["review"]["is_playing"]:
        review(player, "play")


def test_stepping_sliding_and_jumping_from_slip_to_slip():
    player = lost_game(HARD_10)
    table, moves = player.table, player.stats["moves"]
    player.press(player.offers["Review"])
    shown = player.view["review"]
    assert (player.state, player.table, shown["index"]) == ("review", table, moves)
    assert (shown["decider"], {20, 31, 34} <= set(shown["slips"])) == (20, True)
    values = shown["chart"]["values"]
    assert values[20] > values[21]
    assert [review(player, step)["index"] for step in ("next", "back", "back")] == [
        moves,
        moves - 1,
        moves - 2,
    ]
    for at in [*shown["slips"], shown["slips"][0]]:
        assert review(player, "slip")["index"] == player.stats["moves"] == at
        assert ("This decided the game." in player.message) == (at == 20)
        assert len(player.marked("why")) == 2
    review(player, "go", position=0)
    assert list(player.table.values()) == lucie.deal("hard", 10)
    review(player, "close")
    assert (player.state, player.table) == ("lost", table)


def test_nothing_done_in_a_review_is_stored():
    player = lost_game(HARD_10)
    stored = dict(player.stored)
    review(player, "open", "slip")
    table = player.table
    for do in ("tap", "reshuffle", "restart_round"):
        player.send(do, pile="fan-0", index=2, sure=True)
    assert (player.table, player.message) == (table, "Press “Try it” to play from here.")
    review(player, "go", position=20)
    review(player, "try")
    assert player.message == "This is practice, and counts for nothing."
    while "Won!" not in player.message:
        player.send(**player.hinted())
    assert (player.state, player.view["ending"]) == ("review", None)
    while player.view["actions"]["undo"]:
        player.send("undo")
    player.send("undo")
    assert review(player, "return")["index"] == 20
    review(player, "close")
    assert (player.state, player.stored) == ("lost", stored)


def test_trying_from_a_lost_position_says_so_at_once():
    player = lost_game(HARD_10)
    review(player, "open")
    review(player, "go", position=31)
    review(player, "try")
    assert player.message.startswith("This position is lost")
    player.press(player.offers["Go back"])
    assert (player.state, player.stats["moves"]) == ("review", 20)


def test_the_best_line_reaches_what_the_chart_promises():
    player = lost_game(HARD_10)
    chart = review(player, "open", "slip")["chart"]
    at = player.view["review"]["index"]
    play_best_line(player)
    home = sum(len(cards) for name, cards in player.table.items() if "foundation" in name)
    assert home == chart["values"][at]
    assert f"with {home} of the cards home" in player.message


@pytest.mark.parametrize("game", COMPANIONS)
def test_a_companion_that_was_given_up_is_reviewed_from_the_history(game):
    player = Player(f"game={game}&deal={lucie.proved(game, 'easy')[0]}")
    player.follow_hints(3)
    player.hurry("new", sure=True)
    player.send("link", link=f"layout={TRAP}")
    player.tap("TD")
    table = player.table
    (item,) = player.send("show", dialog="history")["dialog"]["blocks"][1]["items"]
    assert (item["note"], item["date"], "Easy deal" in item["label"]) == (
        "Lost",
        "2026-03-14",
        True,
    )
    player.press(item)
    assert player.view["review"]["chart"]["values"] == [2] * 4
    play_best_line(player)
    assert player.message == "The best line wins."
    review(player, "close")
    assert player.table == table
    player.hurry(**item["beside"]["command"])
    assert (player.view["heading"], player.stats["moves"]) == (item["label"], 0)


def test_a_companions_chart_shows_where_it_stopped_being_winnable():
    player = Player(f"game=russian&deal={lucie.proved('russian', 'hard')[0]}")
    play = player.engine.session.play
    while player.state == "playing":
        moves = [m for m in play.game.moves(play.state) if not play.game.is_idle(play.state, m)]
        player.send("move", move=moves[-1])
    player = Player(stored=player.stored)
    back = player.offers["Go back"]["command"]["position"]
    shown = review(player, "open", "slip")
    assert shown["index"] == shown["decider"] == back
    assert shown["chart"]["values"] == [2] * (back + 1) + [0] * (shown["length"] - back)
    assert "cards you could not see" in player.message


@pytest.mark.parametrize("command", [{"do": "new"}, {"do": "link", "link": HARD_10}])
def test_leaving_for_a_game_ends_the_review(command):
    player = lost_game(HARD_10)
    review(player, "open", "back")
    player.send(**command)
    assert (player.state != "review", player.view["review"]) == (True, None)
