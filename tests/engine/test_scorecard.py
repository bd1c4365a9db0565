"""The scorecard, and what tells the page how the table came to be."""

from support.player import LOST_GAMES, Player, lost_game, winning_line


def rounds(player):
    return [(r["home"], r["possible"], bool(r["mark"])) for r in player.view["ending"]["rounds"]]


def test_a_win_shows_each_round_and_tells_the_two_streaks_apart():
    player = Player("level=easy&deal=2")
    player.win()
    assert sum(home for home, _, _ in rounds(player)) == 52
    assert all(home == possible and is_marked for home, possible, is_marked in rounds(player))
    moves = len(winning_line("level=easy&deal=2"))
    assert player.scores == {
        "Time": f"0:{moves - 1} Your best!",
        "Moves": f"{moves}",
        "Win in a row": "1",
    }
    player.send("daily")
    player.win(elapsed=9_000)
    assert [*player.scores.items()][2:] == [
        ("Wins in a row", "2 Your best!"),
        ("Day in a row", "1"),
    ]


def test_a_loss_has_the_same_card_and_marks_only_its_flawless_rounds():
    player = lost_game(next(iter(LOST_GAMES)))
    assert rounds(player) == [(9, 9, True), (2, 3, False), (9, 20, False)]
    assert player.scores == {"Time": "0:00", "Moves": "46", "Cards home": "20"}


def test_only_a_fresh_deal_is_dealt():
    player = Player("level=easy&deal=2")
    assert player.reply["event"] == "deal"
    assert [player.send(**c)["event"] for c in winning_line("level=easy&deal=2")[:1]] == ["home"]
    assert player.send("reshuffle", sure=True)["event"] == "shuffle"
    for do, details in (("restart", {}), ("new", {"sure": True}), ("switch", {"game": "gaps"})):
        assert player.send(do, **details)["event"] == "deal"
    for do, details in (("switch", {"game": "lucie"}), *[("undo", {})] * 3, ("redo", {})):
        assert "event" not in player.send(do, **details)
    assert "event" not in Player(stored=player.stored).reply


def test_a_played_card_that_goes_on_home_halts_first():
    player = Player("layout=TCJC-KDKCQC&reshuffles=0")
    names = {card["id"]: card["text"] for pile in player.view["piles"] for card in pile["cards"]}
    player.tap("JC")
    assert [names[card] for card in player.reply["follow"]] == ["TC", "JC", "QC", "KC", "KD"]
    assert [names[card] for card in player.reply["halt"][1]] == ["KD", "KC", "QC", "JC"]


def test_a_lit_suit_ends_at_the_next_move_hint_or_game():
    player = Player("level=easy&deal=2")
    for end in (
        winning_line("level=easy&deal=2")[0],
        {"do": "hint"},
        {"do": "switch", "game": "fan"},
    ):
        player.send("tap", pile="foundation-C", index=0)
        assert len(player.marked("lit")) == 13
        player.send(**end)
        assert player.marked("lit") == set()
