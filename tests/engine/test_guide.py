"""The coach of the five companions, as a player meets it."""

import pytest

import lucie
from lucie.coach.dead_ends import is_dead_end
from lucie.core.tasks import finish
from lucie.games import declared
from lucie.games.freecell.solver import Solver
from lucie.solving.best_first import Budget
from lucie.words import say
from support.player import Player
from support.positions import COMPANIONS

BAKERS_2 = (
    "7>9 7>16 11>2 11>14 5>11 5>11 5>14 1>11 1>3 1>16 4>1 3>1 0>2 4>0 4>1 10>0"
    " 8>0 8>7 8>1 10>4 10>15 6>15 6>11"
)


def listed(game, level="easy", place=0):
    player = Player(f"game={game}&deal={lucie.proved(game, level)[place]}")
    player.send("dismiss")
    return player


def spoil(player):
    """Follow the hints until some move is proved to lose without ending the game, and make it."""
    play = player.engine.session.play
    game, solver = play.game, declared(play.deal.game).solver(play.game)
    while player.state == "playing":
        for move in game.moves(play.state):
            after = game.apply(play.state, move)
            is_lost = finish(solver.solve(after, "usual")).outlook == "unwinnable"
            if is_lost and not finish(is_dead_end(game, after, game.home(after))):
                player.send("move", move=move.text)
                return player.stats["moves"] - 1
        player.follow_hints(1)
    raise AssertionError("no move loses")


@pytest.mark.slow
@pytest.mark.parametrize("game", COMPANIONS)
@pytest.mark.parametrize(("level", "send_home"), [("easy", True), ("hard", False)])
def test_tapping_the_hinted_card_wins_a_listed_deal(game, level, send_home):
    player = listed(game, level, place=7)
    player.send("set", name="send_home", value=send_home)
    while player.state == "playing":
        assert player.view["outlook"] == "winnable"
        command = player.hinted()
        player.send(**command | ({"do": "tap"} if command["do"] == "drop" else {}))
        if player.stats["moves"] == 12:
            player = Player(stored=player.stored)
        assert player.stats["moves"] < 500
    assert player.state == "won"


@pytest.mark.parametrize("link", ["game=bakers-dozen&deal=5", "game=freecell&deal=10"])
def test_a_tap_on_the_hinted_card_makes_the_hinted_move(link):
    player = Player(link)
    while player.state == "playing" and (command := player.hinted()):
        (card,) = player.marked("hint")
        player.tap(card)
        assert player.place(card)["pile"] == command["to"] or player.state == "won"
    assert player.state == "won"


def test_a_card_taken_home_and_back_leaves_the_hint_its_line():
    player = Player("game=freecell&deal=2")
    player.tap("AS")
    player.drop("AS", "cell-0")
    assert player.hinted()["pile"] == "cell-0"


@pytest.mark.parametrize("setting", ["full", "reshuffles", "off"])
def test_a_game_that_can_no_longer_be_won_says_so_and_leads_back(setting):
    player = listed("russian", "hard")
    player.send("set", name="coach", value=setting)
    last_good = spoil(player)
    assert (player.state, player.view["outlook"]) == ("playing", "unwinnable")
    assert bool(player.message) == (setting == "full")
    player = Player(stored=player.stored)
    if setting != "full":
        player.send("hint")
    assert player.message.startswith("This game can no longer be won. ")
    assert player.marked("hint") == set()
    player.press(player.offers["Undo"])
    assert (player.stats["moves"], player.view["outlook"]) == (last_good, "winnable")


def test_the_warning_stays_until_it_is_dismissed():
    player = listed("russian", "hard")
    player.send("set", name="coach", value="full")
    spoil(player)
    play = player.engine.session.play
    player.send("move", move=play.game.moves(play.state)[0].text)
    player.press(player.offers["Play on"])
    player.send("undo")
    assert player.message == ""
    player.send("undo")
    player.send("redo")
    assert "can no longer be won" in player.message


@pytest.mark.parametrize("link", ["game=russian&deal=24", "game=freecell&deal=781948"])
def test_a_deal_that_cannot_be_won_is_never_called_promising(link):
    player = Player(link)
    assert player.hinted() is None
    assert player.message == "This deal cannot be won, however it is played."
    assert player.view["outlook"] == "unwinnable"
    player.press(player.offers["New game"])
    assert player.view["level_note"] == "Level"


def first_hint(player):
    player.hurry("hint")
    while player.message == say("thinking"):
        player.exchange("think")
    return player.message


def in_doubt(monkeypatch, link):
    """Only the thorough search is long enough to decide."""
    monkeypatch.setitem(Solver.budgets, "usual", Budget(0, 20))
    monkeypatch.setattr("lucie.page.engine.SLICE", 0)  # or one call may bring both hints
    player = Player(link)
    assert player.view["outlook"] == "unknown"
    return player


@pytest.mark.parametrize(("number", "outlook"), [(1000000, "winnable"), (781948, "unwinnable")])
def test_a_hard_hint_is_first_unsure_and_then_put_right(monkeypatch, number, outlook):
    player = in_doubt(monkeypatch, f"game=freecell&deal={number}")
    assert first_hint(player).endswith(say("hint-no-sure-win"))
    assert (len(player.marked("hint")), player.view["outlook"]) == (1, "unknown")
    player.send("think")
    assert say("hint-no-sure-win") not in player.message
    assert player.view["outlook"] == outlook
    assert bool(player.marked("hint")) == (outlook == "winnable")


def test_a_better_hint_does_not_return_once_the_first_is_put_away(monkeypatch):
    player = in_doubt(monkeypatch, "game=freecell&deal=1000000")
    first_hint(player)
    player.send("dismiss")
    assert player.message == ""
    player.send("hint")
    assert player.marked("hint")
    assert say("hint-no-sure-win") not in player.message


def test_the_search_for_a_hint_can_be_stopped_and_asked_for_again(monkeypatch):
    monkeypatch.setattr("lucie.page.engine.SLICE", 0)
    player = Player("game=freecell&deal=2", waits=False)
    welcome = player.message
    player.hurry("hint")
    assert player.message == say("thinking")
    player.press(player.offers["Stop"])
    assert (player.message, player.marked("hint")) == (welcome, set())
    assert player.hinted()


@pytest.mark.slow
def test_without_a_verdict_hints_claim_nothing_and_do_not_circle(monkeypatch):
    player = Player("game=freecell&deal=11982")
    assert player.view["outlook"] == "unknown"
    budgets = Solver.budgets
    for effort in budgets:
        monkeypatch.setitem(budgets, effort, budgets[effort]._replace(short_runs=0, long_run=30))
    player = Player("game=freecell&deal=1000000")
    player.send("hint")
    assert player.message.endswith("No sure win was found from here.")
    assert len(player.follow_hints(300)) < 300
    states = player.engine.session.play.history.states
    assert len(set(states)) == len(states) > 2
    assert player.state == "won" or player.offers


@pytest.mark.slow
def test_a_dead_end_with_thousands_of_positions_ends_the_game():
    player = Player("game=bakers-dozen&deal=2", waits=False)
    for move in BAKERS_2.split():
        player.hurry("move", move=move)
    player.send("tick")
    assert (player.stats["moves"], player.state) == (23, "lost")
    assert "New game" in player.offers
