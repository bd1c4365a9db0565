"""The review, which changes neither the game nor its result."""

import re

import pytest

import lucie
from proofread import compiled
from support.player import LOST_GAMES, Player, lost_game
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


def test_it_opens_on_the_lesson_and_steps_slides_and_jumps():
    player = lost_game(HARD_10)
    table, moves = player.table, player.stats["moves"]
    player.press(player.offers["Review"])
    shown = player.view["review"]
    assert (player.state, shown["index"], shown["decider"]) == ("review", 20, 20)
    assert {20, 31, 34} <= set(shown["slips"])
    assert re.fullmatch(
        r"You played: .+\. Better was: .+\. The numbered moves .+ impossible\..+", player.message
    )
    assert [arrow["kind"] for arrow in player.view["arrows"][:2]] == ["played", "better"]
    assert list(player.offers) == ["Try it"]
    review(player, "go", position=moves)
    assert (player.table, player.view["arrows"]) == (table, [])
    values = shown["chart"]["values"]
    assert values[20] > values[21]
    assert [review(player, step)["index"] for step in ("next", "back", "back")] == [
        moves,
        moves - 1,
        moves - 2,
    ]
    for at in [*shown["slips"], shown["slips"][0]]:
        assert review(player, "slip")["index"] == player.stats["moves"] == at
        assert ("decided the game" in player.message or "sure win" in player.message) == (at == 20)
        assert len(player.marked("why")) == 1
    review(player, "go", position=0)
    assert list(player.table.values()) == lucie.deal("hard", 10)
    review(player, "close")
    assert (player.state, player.table) == ("lost", table)


def test_nothing_done_in_a_review_is_stored():
    player = lost_game(HARD_10)
    review(player, "open")  # which is noted as help
    stored = dict(player.stored)
    review(player, "slip")
    table = player.table
    for do in ("tap", "reshuffle", "draw"):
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
    assert player.message.startswith(("From here the game cannot be won", "The sure win is gone"))
    player.press(player.offers["Back to my mistake"])
    assert (player.state, player.stats["moves"]) == ("review", 20)


def test_the_best_line_reaches_what_the_chart_promises():
    player = lost_game(HARD_10)
    chart = review(player, "open", "slip")["chart"]
    at = player.view["review"]["index"]
    play_best_line(player)
    home = sum(len(cards) for name, cards in player.table.items() if "foundation" in name)
    assert home == chart["values"][at]
    assert f"with {home} of the cards home" in player.message


def test_the_best_moves_begin_with_the_missed_run_and_give_their_reasons():
    player = Player(f"layout={TRAP}&reshuffles=0")
    player.tap("TD", "TC", "JH", "JD")
    review(player, "open", "best")
    assert player.message == (
        "Best move: Queen of Clubs onto the King of Clubs."
        " That uncovers a place for the Queen of Hearts."
    )
    assert player.marked("why") == {"QH"}
    review(player, "try")
    assert player.message == "This is practice, and counts for nothing."


@pytest.mark.parametrize("game", COMPANIONS)
def test_a_companion_that_was_given_up_is_reviewed_from_the_history(game):
    player = Player(f"game={game}&deal={lucie.proved(game, 'easy')[0]}")
    player.follow_hints(3)
    player.hurry("new", sure=True)
    player.send("link", link=f"layout={TRAP}")
    player.tap("TD")
    table = player.table
    (item,) = (item for item in player.items("kept").values() if item["note"] == "Lost")
    player.press(item["beside"])
    assert player.message == "No mistake was found in this game."
    assert player.view["review"]["chart"]["values"] == [2] * 4
    play_best_line(player)
    assert player.message == "The best moves win."
    review(player, "close")
    assert player.table == table
    player.press(item["beside"])
    player.hurry("restart")
    assert (player.view["heading"], player.stats["moves"]) == (item["label"], 0)


def test_a_companions_chart_shows_where_it_stopped_being_winnable():
    player = Player(f"game=russian&deal={lucie.proved('russian', 'hard')[0]}")
    play = player.engine.session.play
    while player.state == "playing":
        moves = [m for m in play.game.moves(play.state) if not play.game.is_idle(play.state, m)]
        player.send("move", move=moves[-1].text)
    player = Player(stored=player.stored)
    back = player.engine.session.play.findings.loss.way_back.position
    shown = review(player, "open")
    assert shown["index"] == shown["decider"] == back
    assert shown["chart"]["values"] == [2] * (back + 1) + [0] * (shown["length"] - back)
    assert re.fullmatch(
        r"You played: .+ A way to win began with: .+ could not see\.", player.message
    )


@pytest.mark.parametrize("command", [{"do": "new"}, {"do": "link", "link": HARD_10}])
def test_leaving_for_a_game_ends_the_review(command):
    player = lost_game(HARD_10)
    review(player, "open", "back")
    player.send(**command)
    assert (player.state != "review", player.view["review"]) == (True, None)


@pytest.mark.parametrize("link", LOST_GAMES)
def test_each_better_move_loses_nothing(link):
    player = lost_game(link)
    shown = review(player, "open")
    for at in shown["slips"]:
        review(player, "go", position=at)
        better = player.view["arrows"][1]
        review(player, "try")
        before = player.stats["par"]
        player.send("drop", **{name: better[name] for name in ("pile", "index", "to")})
        assert (player.stats["moves"], player.stats["par"]) == (at + 1, before)
        assert player.message == "Yes, you have found the move!"


@pytest.mark.slow
def test_a_change_of_language_keeps_a_review_a_hint_and_a_dismissal():
    french = {"code": "fr", "names": {}, "catalogue": compiled("fr")}
    reviewing, hinted, warned = (
        lost_game(HARD_10),
        Player(HARD_10),
        Player(f"layout={TRAP}&reshuffles=0"),
    )
    review(reviewing, "open", "back")
    hinted.follow_hints(7)
    hinted.send("hint")
    hinted.send("hint")
    warned.send("set", name="coach", value="full")
    warned.tap("JH")
    warned.send("dismiss")
    for player in (reviewing, hinted, warned):
        player.send("tick")
        before = player.state, player.table, player.marked("hint"), player.numbers
        english = player.message
        player.send("speak", language=french)
        player.send("link", link="lang=fr")
        assert (player.state, player.table, player.marked("hint"), player.numbers) == before
        assert player.message != english or player.message == english == ""
        assert bool(player.message) == (player is not warned)
        player.send("speak", language={"code": "en", "names": {}, "catalogue": None})
