"""The five rules of results, and the figures that follow from them."""

import pytest

import lucie
from support.player import Player, lost_game, winning_line
from support.positions import TRAP
from support.veteran import veteran

FIRST, SECOND, THIRD = (f"level=normal&deal={number}" for number in (1, 2, 3))


def first_move(player):
    player.send(**winning_line(player.view["link"])[0])


def counts(player, *names, level="Normal"):
    figures = player.figures(level)
    return [figures[name] for name in names or ("played", "won", "three-stars")]


def streaks(player):
    return counts(player, "streak", "best-streak")


def test_a_game_counts_from_its_first_move_and_at_its_level():
    player = Player(FIRST)
    player.send("hint")
    assert counts(player) == [0, 0, 0]
    first_move(player)
    assert counts(player) == [1, 0, 0]
    assert counts(player, level="Hard") == [0, 0, 0]


@pytest.mark.parametrize(
    ("deeds", "stars"),
    [
        ([], 3),
        ([{"do": "set", "name": "coach", "value": "full"}], 3),
        ([{"do": "reshuffle"}], 3),  # which says how many more can go home
        ([{"do": "light"}], 3),
        ([{"do": "new", "sure": True}, {"do": "undo"}], 3),
        ([{"do": "undo"}, {"do": "redo"}], 2),
        ([{"do": "restart"}, {"do": "undo"}], 2),
        ([{"do": "hint"}], 1),
        ([{"do": "goto", "position": 0}, {"do": "redo"}], 1),
    ],
)
def test_stars(deeds, stars):
    player = Player(FIRST)
    first_move(player)
    for deed in deeds:
        player.send(**deed)
    player = Player(stored=player.stored)
    assert player.win(start=1) == stars
    player.send("undo")
    player.send("hint")
    assert player.win(start=-1) == stars
    assert player.my_games() == {"Normal deal 1": "Won " + "★" * stars + "☆" * (3 - stars)}


def test_a_hint_before_the_first_move_counts_also_if_the_deal_is_dealt_again():
    player = Player(FIRST)
    player.send("hint")
    assert Player(stored=dict(player.stored)).win() == 1
    for _ in range(8):
        player.send("new")
    player.send("link", link=FIRST)
    assert player.win() == 2


@pytest.mark.parametrize("link", ["level=easy&deal=2", "game=russian&deal=265", f"layout={TRAP}"])
def test_a_flawless_win_on_a_new_players_settings_has_three_stars(link):
    player = Player(link)
    assert player.win() == 3
    assert "aided" not in str(player.view["ending"])


def test_the_first_wins_figures_stand():
    player = Player("level=normal&deal=123")
    player.win()
    figures, (time, note) = player.figures("Normal"), player.scores["Time"].split(" ", 1)
    assert (figures["First-try wins"], note) == ("100%", "Your best!")
    player.send("undo")
    player.send("tick", elapsed=60_000)
    player.send("redo")
    assert player.scores["Time"] == time
    player.send("undo")
    player.win(start=-1)
    assert Player(stored=player.stored).figures("Normal") == figures


@pytest.mark.parametrize("elapsed", [10, 5_000])
def test_a_deal_that_was_played_before_earns_two_stars_and_no_best_time(elapsed):
    player = Player(FIRST)
    player.win()
    best = counts(player, "Best time")
    player.press(player.offers["Start again"])
    assert player.win(elapsed=elapsed) == 2
    assert "best" not in player.scores["Time"]
    assert player.scores["Wins in a row"] == "2 Your best!"
    assert counts(player, "played", "won", "Best time", "First-try wins") == [2, 2, *best, "50%"]


def test_the_clock_goes_on_through_a_restart():
    player = Player(FIRST)
    first_move(player)
    player.send("restart", elapsed=60_000)
    player.win(elapsed=0)
    assert counts(player, "played", "Best time") == [1, "1:00"]


@pytest.mark.slow
def test_a_game_given_up_is_a_loss_until_it_is_won():
    player = Player(FIRST)
    player.win()
    player.send("link", link=SECOND)
    first_move(player)
    table, dialog = player.table, player.send("new")["dialog"]
    assert dialog["blocks"][0]["text"].endswith("a loss, until you win it. Undo brings it back.")
    player.press(dialog["confirm"])
    assert streaks(player) == [0, 1]
    player.send("undo")
    assert player.table == table
    player.send("link", link=THIRD)
    player.win()
    player.send("link", link=SECOND)
    player.send(**winning_line(SECOND)[1])
    assert streaks(player) == [1, 1]
    assert "loss" not in str(player.send("new")["dialog"]), "it is one already"
    player.win(start=2)
    assert streaks(player) == [3, 3]


@pytest.mark.parametrize(
    "command",
    [
        {"do": "link", "link": THIRD},
        {"do": "pick", "number": "3"},
        {"do": "daily"},
        {"do": "layout", "text": TRAP, "reshuffles": "2"},
    ],
)
def test_a_game_that_is_put_aside_is_no_loss(command):
    player = Player(FIRST)
    player.win()
    player.send("link", link=SECOND)
    first_move(player)
    assert "loss" not in str(player.send("show", dialog="pick"))
    assert "dialog" not in player.send(**command)
    assert player.message.endswith("Your game in progress is kept. Undo returns to it.")
    assert streaks(player) == [1, 1]
    assert player.my_games()["Normal deal 2"] == "Under way: 1 move, 0 home"


def test_a_game_takes_its_place_in_a_streak_when_it_is_first_decided():
    player = Player(FIRST)
    player.win()
    player.send("link", link=SECOND)
    first_move(player)
    player.send("link", link=THIRD)
    player.win()
    assert streaks(player) == [2, 2]
    player.send("link", link=SECOND)
    player.send("new", sure=True)
    assert (streaks(player), "opening" in player.stored) == ([0, 2], False)


def test_streaks_do_not_depend_on_the_order_of_imports():
    files = []
    for link in (FIRST, SECOND, THIRD):
        player = Player(link)
        first_move(player)
        player.send("new", sure=True) if link == SECOND else player.win(start=1)
        files.append(player.export())
    for order in ((0, 2, 1), (0, 1, 2)):
        player = Player()
        questions = [player.take_in(files[number]) for number in order]
        assert streaks(player) == [1, 1]
        assert "streak gets shorter" in " ".join(questions[order.index(1)])


def test_a_best_streak_that_an_older_version_stored_is_a_floor():
    player = Player(FIRST, {"opening": '{"version":1,"best_streaks":{"lucie/normal":7}}'})
    player.win()
    assert streaks(player) == [1, 7]


def test_a_review_before_the_win_is_help():
    player = Player(FIRST)
    first_move(player)
    player.send("new", sure=True)
    player.press(player.items("kept")["La Belle Lucie: Normal deal 1"]["beside"])
    player.send("review", step="best")
    player.send("review", step="close")
    player.send("undo")
    assert player.win(start=1) == 1
    assert counts(player, "Best time") == ["–"]


def test_a_game_under_way_has_no_part_in_the_share_of_wins():
    player = Player(FIRST)
    player.win()
    player.send("link", link=SECOND)
    first_move(player)
    assert counts(player, "played", "Share of wins") == [2, "100%"]
    player.send("new", sure=True)
    assert counts(player, "played", "Share of wins") == [2, "50%"]


def test_starting_afresh_offers_the_export_asks_and_erases_all_but_the_settings():
    player = Player(FIRST, {"aside:stats:1": "damaged"})
    player.send("set", name="timer", value=True)
    player.win()
    question = player.press(player.items("stats")["Start afresh"])["dialog"]
    reply = player.press(question["blocks"][1]["items"][0])
    assert (reply["dialog"], counts(player)) == (question, [1, 1, 1])
    other_tab = Player(stored=player.stored)
    player.press(question["confirm"])
    other_tab.send("sync", stored=player.stored)
    assert other_tab.table == player.table
    assert (player.stats["moves"], player.view["actions"]["undo"]) == (0, False)
    again = Player(stored=player.stored)
    assert (counts(again), again.my_games(), again.view["settings"]["timer"]) == ([0] * 3, {}, True)
    assert sorted(key.partition(":")[0] for key in again.stored) == ["save", "settings"]
    again.take_in(reply["download"]["text"])
    assert counts(again) == [1, 1, 1]


def test_a_dead_end_is_a_loss_until_it_is_mended():
    player = lost_game("level=hard&deal=10")
    assert (player.my_games(), player.figures("Hard")["First-try wins"]) == (
        {"Hard deal 10": "Lost"},
        "0%",
    )
    player.press(player.offers["Back to my mistake"])
    player.follow_hints()
    assert player.my_games() == {"Hard deal 10": "Won ★☆☆"}
    assert counts(player, "played", "won", "streak", level="Hard") == [1, 1, 1]


def test_a_layout_of_ones_own_is_not_counted():
    player = Player(f"layout={TRAP}")
    player.win()
    assert [counts(player, level=level) for level in ("Easy", "Normal")] == [[0, 0, 0]] * 2


def test_a_round_left_half_played_has_no_accuracy():
    player = Player("level=hard&deal=19")
    player.tap("6H")
    player.send("new", sure=True)
    assert counts(player, "played", level="Hard") == [1]
    assert "Accuracy" not in str(player.send("show", dialog="stats"))


@pytest.mark.slow
@pytest.mark.parametrize("mend", ["undo", "restart"])
def test_only_the_first_try_at_a_round_counts(mend):
    player = Player(FIRST)
    player.send("reshuffle", sure=True)
    player.send(mend)
    player = Player(stored=player.stored)
    player.win()
    rounds = 1 + sum(command["do"] == "reshuffle" for command in winning_line(FIRST))
    first = lucie.solve(lucie.deal("normal", 1)).harvest
    assert counts(player, "First-try wins", "Perfect rounds", "Accuracy") == [
        "0%",
        f"{(rounds - 1) / rounds:.0%}",
        f"{1 - first / 52:.0%}",
    ]


def test_a_card_taken_back_before_a_reshuffle_harms_no_record():
    player = Player("level=easy&deal=2")
    player.tap("AS")
    player.send("reshuffle", sure=True)
    player.drop("AS", player.place("2S")["pile"])
    player.send("reshuffle", sure=True)
    again = Player(stored=player.stored)
    assert (again.table, "notice" in again.reply) == (player.table, False)
    assert again.figures("Easy")["Perfect rounds"] == "0%"


@pytest.mark.slow
def test_the_next_level_is_suggested_after_eight_good_wins():
    player = Player("level=easy&deal=1")
    for number in range(1, 9):
        player.hurry("pick", number=str(number))
        assert "Ready" not in str(player.send("show", dialog="stats"))
        player.win()
    _, chart, suggestion = player.send("show", dialog="stats")["dialog"]["blocks"][:3]
    assert chart["values"] == [100] * 8
    player.press(suggestion["items"][0])
    assert player.view["level"] == "Normal"


@pytest.mark.slow
def test_two_tabs_lose_no_result_even_when_they_write_one_record_at_once():
    one, two = Player(FIRST), Player("level=normal&deal=33")
    one.win()
    two.win()
    stored = one.stored = two.stored = one.stored | two.stored
    assert sum(key.startswith("ledger") for key in stored) == 1
    one.send("sync", stored=stored)
    two.send("sync", stored=stored)
    assert "writes" not in two.reply
    assert counts(Player(stored=stored)) == [2, 2, 2]


def test_a_tab_follows_another_that_plays_the_same_game():
    one = Player(FIRST)
    two = Player(stored=one.stored)
    first_move(one)
    two.send("sync", stored=one.stored)
    assert two.table == one.table
    assert "writes" not in two.reply


@pytest.mark.slow
def test_20_000_results_fit_and_neither_a_start_nor_a_move_reads_them():
    stored = veteran(20_000)
    assert sum(len(key) + len(text) for key, text in stored.items() if "ledger" in key) < 1_500_000
    player = Player(SECOND, stored)
    first_move(player)
    pages = [
        page for key, page in player.engine.session.profile.store.values.items() if "ledger" in key
    ]
    assert not any(page.entries for page in pages)
    figures, other = player.figures("Normal"), Player()
    assert (figures["played"], figures["Accuracy"]) == (20_001, "100%")
    other.take_in(player.export())
    assert other.figures("Normal") == figures
