"""Stars, accuracy, the history and the statistics."""

import json
from functools import cache

import pytest

import lucie
from support import CASES
from support.player import Player, lost_game, winning_line
from support.veteran import veteran

line = cache(winning_line)
NORMAL = "game=lucie&level=normal&deal=1"


def win(player, start=0):
    for command in line(player.view["link"])[start:]:
        player.send(**command, elapsed=1000)
    return player.view["ending"]["stars"]["value"]


def history(player):
    blocks = player.send("show", dialog="history")["dialog"]["blocks"]
    return [(item["label"][16:], item["note"]) for item in blocks[-1].get("items", [])]


def progress(player, level="Normal"):
    figures = player.figures(level)
    return [
        figures[name] for name in ("Share of wins", "First-try wins", "Perfect rounds", "Accuracy")
    ]


@pytest.mark.parametrize(
    ("deeds", "stars"),
    [
        ([], 3),
        ([{"do": "set", "name": "coach", "value": "full"}], 2),
        ([{"do": "set", "name": "coach", "value": "target"}], 2),
        ([{"do": "reshuffle"}], 2),
        ([{"do": "hint"}], 1),
        ([{"do": "undo"}, {"do": "redo"}], 1),
        ([{"do": "restart"}, {"do": "undo"}], 1),
    ],
)
def test_stars(deeds, stars):
    player = Player(NORMAL)
    player.send(**line(NORMAL)[0])
    for deed in deeds:
        player.send(**deed)
    player = Player(stored=player.stored)
    assert win(player, start=1) == stars
    player.send("undo")
    assert win(player, start=-1) == stars
    assert history(player) == [("Normal deal 1", "Won " + "★" * stars + "☆" * (3 - stars))]


def test_a_win_with_a_slip_has_two_stars():
    player = Player("level=easy&deal=2")
    player.send("set", name="coach", value="off")
    coach = Player("level=easy&deal=2")
    for command in [
        coach.send("reshuffle", sure=True) and {"do": "reshuffle", "sure": True},
        *coach.follow_hints(),
    ]:
        player.send(**command)
    assert player.view["ending"]["stars"]["value"] == 2
    assert "All your own work" in player.view["ending"]["text"]


@pytest.mark.parametrize(("detours", "stars"), [(0, 3), (15, 2)])
def test_a_companions_third_star_goes_by_length(detours, stars):
    link = f"game=freecell&deal={lucie.proved('freecell', 'normal')[0]}"
    player = Player(link)
    card = player.table["fan-0"][-1]
    for cell in [0, 1] * detours:
        player.drop(card, f"cell-{cell}")
    coach = Player(stored=dict(player.stored))
    for command in coach.follow_hints():
        player.send(**command)
    assert player.view["ending"]["stars"]["value"] == stars


def test_the_win_screen_has_the_bests_and_replays_the_deal():
    player = Player(NORMAL)
    win(player)
    assert player.view["ending"]["text"].endswith("Your best time yet!")
    player.press(player.offers["Replay"])
    assert (player.stats["deal"], player.stats["moves"], win(player)) == (1, 0, 2)
    assert player.view["ending"]["text"].endswith("Your longest streak yet: 2 wins.")
    assert progress(player) == ["100%", "50%", "100%", "100%"]


@pytest.mark.parametrize("mend", ["undo", "restart"])
def test_only_the_first_try_at_a_round_counts(mend):
    player = Player(NORMAL)
    player.send("reshuffle", sure=True)
    player.send(mend)
    player = Player(stored=player.stored)
    win(player)
    pars = [int(row["text"].split()[4]) for row in player.view["ending"]["summary"]]
    rounds = len(pars)
    assert progress(player) == [
        "100%",
        "0%",
        f"{(rounds - 1) / rounds:.0%}",
        f"{1 - pars[0] / 52:.0%}",
    ]


def test_a_harmless_undo_costs_no_accuracy_but_a_slip_that_is_undone_does():
    player = Player(NORMAL)
    player.follow_hints(2)
    player.send("undo")
    player.follow_hints()
    assert progress(player)[2:] == ["100%", "100%"]
    player = lost_game("level=hard&deal=11", moves=9)
    player.send("restart_round")
    player.follow_hints()
    par = lucie.solve(lucie.deal("hard", 11)).harvest
    assert player.engine.session.play.info.tries[0] == (par - 37, par)


def test_a_loss_that_is_mended_is_one_game_in_the_history():
    player = lost_game("level=hard&deal=10")
    assert history(player) == [("Hard deal 10", "Lost")]
    player.press(player.offers["Go back"])
    player.follow_hints()
    assert history(player) == [("Hard deal 10", "Won ★☆☆")]


def test_games_of_release_1_keep_their_counts_and_have_no_accuracy():
    player = Player(stored=json.loads((CASES / "release-1.json").read_text())["stored"])
    player.follow_hints()
    assert progress(player, "Easy") == ["100%", "0%", "–", "–"]
    assert all(item["date"] for item in player.unfinished().values())


def test_the_next_level_is_suggested_after_eight_good_wins():
    player = Player("level=easy&deal=1")
    for number in range(1, 9):
        player.hurry("pick", number=str(number))
        assert "Ready" not in str(player.send("show", dialog="stats"))
        win(player)
    suggestion, chart = player.send("show", dialog="stats")["dialog"]["blocks"][:2]
    assert chart["values"] == [100] * 8
    player.press(suggestion["items"][0])
    assert player.view["level"] == "Normal"


def test_ten_years_of_daily_play_fit_in_a_megabyte_and_in_the_export():
    stored = veteran(days=3653)
    assert sum(len(key) + len(text) for key, text in stored.items()) < 500_000  # two bytes each
    player = Player(stored=stored)
    assert len(history(player)) == 200
    figures, chart = (
        player.figures("Normal"),
        player.send("show", dialog="stats")["dialog"]["blocks"][1],
    )
    assert (figures["Won"], figures["Accuracy"], len(chart["values"])) == ("3,653", "100%", 120)
    other = Player()
    text = player.send("export")["download"]["text"]
    other.press(other.send("import", text=text, size=len(text))["dialog"]["confirm"])
    assert (other.figures("Normal"), history(other)) == (figures, history(player))
