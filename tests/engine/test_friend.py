"""A shared win carries its result, which a friend is then told to beat."""

import pytest

from support.player import Player, winning_line

DEAL = "game=lucie&level=easy&deal=2"


def rows(player):
    contest = player.view["ending"]["contest"]
    return [(*row, better) for row, better in zip(contest["rows"], contest["better"], strict=True)]


@pytest.mark.parametrize(
    "link", [DEAL, "layout=JSQS-KS", "lesson=1", "puzzle=1-5", "game=freecell&rung=4"]
)
def test_any_win_can_be_shared_with_its_result(link):
    player, moves = Player(link), len(winning_line(link))
    player.win(elapsed=2_000)
    shared = player.press(player.offers["Share"])["share"]["link"]
    assert shared == f"{player.view['link']}&stars=3&moves={moves}&seconds={2 * (moves - 1)}"
    friend = Player(shared)
    assert (friend.table, friend.view["friend"][:13]) == (Player(link).table, "To beat: ★★★,")


def test_the_result_to_beat_lasts_and_stands_beside_ones_own_and_changes_no_statistic():
    player, plain = Player(f"{DEAL}&stars=2&moves=30&seconds=139."), Player(DEAL)
    assert player.view["friend"] == "To beat: ★★☆, 30 moves, 2:19."
    for each in player, plain:
        each.follow_hints(1)
        assert each.view["friend"] == ""
        each.send("restart")
    player, plain = Player(stored=player.stored), Player(stored=plain.stored)
    assert player.view["friend"].startswith("To beat")
    assert player.win() == plain.win() == 1
    assert rows(player) == [
        ("Stars", "★☆☆", "★★☆", 2),
        ("Moves", "42", "30", 2),
        ("Time", "0:41", "2:19", 1),
    ]
    assert (player.figures("Easy"), plain.view["ending"]["contest"]) == (
        plain.figures("Easy"),
        None,
    )


@pytest.mark.parametrize(
    "fields",
    [
        "stars=4&moves=68&seconds=139",
        "stars=3&moves=0&seconds=139",
        "stars=3&moves=68&seconds=-1",
        "stars=3&moves=6.8&seconds=139",
        "stars=3&moves=68",
        "stars=3&stars=2&moves=68&seconds=139",
        "stars=<b>3</b>&moves=68&seconds=139",
        "stars=3&moves=68&seconds=" + "9" * 5000,
    ],
    ids=lambda fields: fields[:40],
)
def test_a_link_with_bad_fields_opens_its_deal_without_them(fields):
    player = Player(f"{DEAL}&{fields}")
    assert (player.view["link"], player.view["friend"], "notice" in player.reply) == (
        DEAL,
        "",
        False,
    )


def test_a_link_opened_in_mid_game_or_after_a_solution_is_heeded():
    player, result = Player(DEAL), "&stars=2&moves=50&seconds=139"
    player.follow_hints(2)
    player.send("link", link=DEAL + result)
    assert (player.stats["moves"], player.view["friend"][:7]) == (2, "To beat")
    player.send("link", link="game=freecell&rung=4")
    player.win()
    player.send("link", link=f"game=freecell&rung=4{result}")
    assert rows(player)[0] == ("Stars", "★★★", "★★☆", 1)


@pytest.mark.parametrize("form", ["{}", "Lucie ★★★\r\nhttps://example.org/lucie/#{}. Beat it!\r\n"])
def test_a_shared_layout_that_is_pasted_keeps_its_result(form):
    player, friend = Player("layout=JSQS-KS"), Player(DEAL)
    player.win()
    text = form.format(player.press(player.offers["Share"])["share"]["link"])
    friend.send("layout", text=text, reshuffles="2")
    assert friend.view["link"] == player.view["link"]
    assert friend.view["friend"] == "To beat: ★★★, 1 move, 0:00."


def test_a_link_in_a_comment_lends_other_cards_no_result():
    player = Player(DEAL)
    text = "JH QH\nKH\n# Unlike https://example.org/#layout=JSQS-KS&stars=3&moves=1&seconds=9"
    player.send("layout", text=text, reshuffles="2")
    assert (player.table["fan-0"], player.view["friend"]) == (["JH", "QH"], "")
