from functools import cache

import pytest

from lucie.records import stats
from support.player import Player, winning_line
from support.positions import TRAP

line = cache(winning_line)
FIRST, SECOND = "level=normal&deal=1", "level=normal&deal=2"


def win(player, start=0, elapsed=1000):
    for command in line(player.view["link"])[start:]:
        player.send(**command, elapsed=elapsed)
    assert player.state == "won"


def first_move(player):
    player.send(**line(player.view["link"])[0])


def counts(player, *names, level="Normal"):
    figures = player.figures(level)
    return [figures[name] for name in names or ("Played", "Won", "Won unaided")]


def test_a_game_counts_from_its_first_move_and_at_its_level():
    player = Player(FIRST)
    assert counts(player) == ["0", "0", "0"]
    first_move(player)
    assert counts(player) == ["1", "0", "0"]
    assert counts(player, level="Hard") == ["0", "0", "0"]


def test_a_win_counts_once_through_reloads_undo_and_restart():
    player = Player(FIRST)
    win(player)
    moves = len(line(player.view["link"]))
    player = Player(FIRST, player.stored)
    player.send("undo")
    win(player, start=-1)
    player.send("restart")
    win(player)
    assert counts(player) == ["1", "1", "1"]
    assert counts(player, "Best time") == ["{}:{:02}".format(*divmod(moves - 1, 60))]


@pytest.mark.parametrize(
    "aid",
    [
        [{"do": "hint"}],
        [{"do": "undo"}, {"do": "redo"}],
        [{"do": "restart"}, {"do": "undo"}],
        [{"do": "set", "name": "coach", "value": value} for value in ("full", "off")],
    ],
)
def test_an_aided_win_sets_no_best_time(aid):
    player = Player(FIRST)
    first_move(player)
    for command in aid:
        player.send(**command)
    player = Player(stored=player.stored)
    win(player, start=1)
    assert counts(player, "Won", "Won unaided", "Best time") == ["1", "0", "–"]


def test_easy_is_aided_by_default():
    player = Player("level=easy&deal=2")
    win(player)
    assert counts(player, level="Easy") == ["1", "1", "0"]


def test_a_second_attempt_at_a_deal_is_not_unaided():
    player = Player(FIRST)
    win(player)
    player.send("pick", number="1")
    win(player)
    assert counts(player) == ["2", "2", "1"]


def test_leaving_a_started_game_is_a_loss_until_that_is_undone():
    player = Player(FIRST)
    win(player)
    player.send("new")
    player.send("pick", number="2")
    assert counts(player, "Played", "Winning streak") == ["1", "1"]
    first_move(player)
    player.send("new", sure=True)
    assert counts(player, "Played", "Winning streak", "Best winning streak") == ["2", "0", "1"]
    player.send("undo")
    win(player, start=1)
    assert counts(player, "Played", "Winning streak", "Unaided streak") == ["2", "2", "2"]


def test_a_dead_end_breaks_the_streak():
    player = Player("level=hard&deal=2")
    win(player)
    player.send("pick", number="1")
    player.send("reshuffle", sure=True)
    player.send("reshuffle", sure=True)
    player.follow_hints()
    assert player.state == "lost"
    assert counts(player, "Played", "Winning streak", level="Hard") == ["2", "0"]
    player.send("pick", number="3")
    win(player)
    player.send("link", link="level=hard&deal=1")
    assert player.state == "lost"
    assert counts(player, "Winning streak", level="Hard") == ["1"], "a look back loses nothing"


def test_a_layout_of_ones_own_is_not_counted():
    player = Player(f"layout={TRAP}")
    player.follow_hints()
    assert player.state == "won"
    assert "stats" not in player.stored


def test_the_daily_streak():
    stored = {}

    def streak(today):
        dialog = Player(stored=stored, today=today).send("show", dialog="stats")["dialog"]
        return dialog["blocks"][2]["text"]

    for today in ("2026-02-26", "2026-02-28", "2026-03-01"):
        player = Player(stored=stored, today=today)
        player.send("daily")
        win(player)
    assert streak("2026-03-02") == "Daily deal streak: 2 days. Your best: 2 days."
    assert streak("2026-03-03") == "Daily deal streak: 0 days. Your best: 2 days."


def test_two_tabs_lose_no_result_even_when_they_write_at_once():
    one, two = Player(FIRST), Player(SECOND)
    win(one)
    win(two)
    stored = one.stored = two.stored = one.stored | two.stored  # the second's statistics won
    one.send("sync", stored=stored)
    two.send("sync", stored=stored)
    assert "writes" not in two.reply
    assert counts(Player(stored=stored)) == ["2", "2", "2"]


def test_a_tab_follows_another_that_plays_the_same_game():
    one = Player(FIRST)
    two = Player(stored=one.stored)
    first_move(one)
    two.send("sync", stored=one.stored)
    assert two.table == one.table
    assert "writes" not in two.reply


def test_folding_old_results_changes_no_figure():
    ledger = stats.Stats()
    for number in range(700):
        outcome = "lost" if number % 7 == 0 else "won"
        ledger.enter(
            str(number), stats.Result("gaps", number, outcome, number % 2 == 0, 900 + number)
        )
    before = ledger.tally("gaps")
    ledger.fold(revisable={"7"})
    assert (len(ledger.recent), "7" in ledger.recent) == (693, True)
    assert ledger.tally("gaps") == before
    ledger.fold(revisable=())
    assert (len(ledger.recent), ledger.tally("gaps")) == (500, before)
    assert (before.played, before.won, before.best_streak, before.best_time) == (700, 600, 6, 902)


def test_results_fold_in_their_order():
    ledger = stats.Stats()
    for number in range(11):
        ledger.enter(f"a{number}", stats.Result("gaps", number, "won" if number else "lost"))
    for number in range(500):
        ledger.enter(f"b{number}", stats.Result("russian", number, "open"))
        ledger.fold(revisable={"a0", "a6", "a7", "a8", "a9", "a10"})
    assert ledger.tally("gaps").best_streak == 10
