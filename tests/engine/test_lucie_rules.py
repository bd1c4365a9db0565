"""The numbered rules of La Belle Lucie, as a player meets them."""

import pytest

from lucie import deal
from support.player import Player
from support.positions import TRAP


def own(layout, reshuffles=2):
    return Player(f"layout={layout}&reshuffles={reshuffles}")


def easy_take_back():
    """An Easy game in which a foundation's top card could come back, and that card."""
    player = Player("level=easy&deal=1")
    while True:
        player.send(**player.hinted())
        for pile in player.view["piles"]:
            if pile["kind"] == "foundation" and pile["cards"] and "tap" in pile["cards"][-1]:
                return player, pile["cards"][-1]


def test_the_deal_is_seventeen_threes_and_a_one():
    player = Player("level=normal&deal=1")
    assert [len(fan) for fan in player.table.values()] == [3] * 17 + [1]
    assert list(player.table.values()) == deal("normal", 1)
    assert [len(row) for row in player.view["rows"]["wide"]] == [9, 9]


def test_foundations_take_only_the_next_card_of_their_suit():
    player = own(TRAP)
    player.drop("QC", "foundation-C")
    player.drop("TD", "foundation-C")
    assert player.stats["moves"] == 0
    player.drop("TD", "foundation-D")
    assert player.table["foundation-D"][-1] == "TD"


def test_only_a_front_card_moves_and_only_alone():
    player = own("TSQSJS-KHQH-KS-JHKDTH")
    assert player.marked("to") == {"TH"}
    player.drop("QS", "fan-2")
    player.tap("TS")
    assert player.stats["moves"] == 0


def test_a_card_builds_only_on_its_successor_in_front():
    player = own(TRAP)
    assert player.marked("to") == {"TD", "JH"}
    player.drop("JH", "fan-0")
    assert player.stats["moves"] == 0
    player.drop("JH", "fan-1")
    assert player.table["fan-1"] == ["JC", "TH", "QH", "JH"]


def test_nothing_wraps():
    player = own("QCKC-" + "".join(rank + "D" for rank in "23456789TJQKA"))
    assert player.view["piles"][0]["cards"][-1].get("to") is None
    assert player.view["piles"][1]["cards"][-1]["to"] == ["foundation-D"]


def test_an_emptied_fan_takes_no_card_not_even_a_king():
    player = own("JS-QSKS-QHKH")
    player.tap("JS")
    player.drop("KS", "fan-0")
    assert "fan-0" not in player.table
    assert player.marked("to") == set()


def test_two_reshuffles_deal_what_is_left_in_threes():
    player = Player("level=normal&deal=1")
    player.follow_hints(3)
    home = sum(len(cards) for name, cards in player.table.items() if name.startswith("foundation"))
    for left in (1, 0):
        before = player.table
        player.send("reshuffle", sure=True)
        fans = [cards for name, cards in player.table.items() if name.startswith("fan")]
        assert [len(fan) for fan in fans] == [
            len(range(52 - home)[n : n + 3]) for n in range(0, 52 - home, 3)
        ]
        assert all(player.table[name] == before[name] for name in before if "found" in name)
        assert player.stats["reshuffles"] == left
    before = player.table
    player.send("reshuffle", sure=True)
    assert player.table == before
    assert not player.view["actions"]["reshuffle"]


@pytest.mark.parametrize("gesture", ["tap", "drop"])
def test_on_easy_a_card_comes_back_and_nothing_follows_it(gesture):
    player, card = easy_take_back()
    player.send("set", name="send_home", value=True)
    player.send(gesture, **player.place(card["text"]), to=card["to"][0])
    assert player.table[card["to"][0]][-1] == card["text"]
    assert player.message.endswith("back from its foundation.")


def test_on_easy_a_tap_on_the_foundation_that_a_card_has_just_reached_does_nothing():
    player = Player("level=easy&deal=2")
    player.tap("AS")
    player.send("reshuffle", sure=True)
    player.drop("AS", player.place("2S")["pile"])
    player.tap("AS")
    view = player.view
    player.tap("AS")
    assert (player.view, player.table["foundation-S"]) == (view, ["AS"])
    assert player.send("pile", pile="foundation-S")["dialog"], "a key asks first"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_on_other_levels_no_card_comes_back(level):
    player = Player(f"level={level}&deal=1")
    while player.state == "playing":
        player.send(**player.hinted())
        homes = [pile for pile in player.view["piles"] if pile["kind"] == "foundation"]
        assert not any("to" in card for pile in homes for card in pile["cards"])


def test_there_is_no_merci():
    player = own("QSKS", reshuffles=0)
    player.tap("QS")
    assert player.state == "lost"
    assert player.table["fan-0"] == ["QS", "KS"]


def test_a_tap_prefers_the_foundation_and_a_drop_goes_where_it_is_aimed():
    player = own("QHKHJS-QS-KS")
    player.drop("JS", "fan-1")
    assert player.place("JS")["pile"] == "fan-1"
    player.send("undo")
    player.tap("JS")
    assert player.place("JS")["pile"] == "foundation-S"


def test_the_finish_plays_itself_and_is_undone_with_its_move():
    player = own("JSQS-KS")
    before = player.table
    player.tap("QS")
    assert (player.state, player.stats["moves"], len(player.reply["follow"])) == ("won", 1, 3)
    player.send("undo")
    assert (player.state, player.table) == ("playing", before)


def test_lost_although_builds_remain():
    player = own("JSKSQH-JHQSKH", reshuffles=0)
    assert player.marked("to") == {"QH"}
    assert player.state == "lost"
    ending = player.view["ending"]
    assert ending["text"] == "Cards can still move, but no more can go home."
    assert ending["buttons"][0]["command"] == {"do": "undo"}, "as there is no way back"
    assert player.marked("lit") == {"JH", "JS"}


def test_not_lost_while_a_reshuffle_is_left():
    player = own("QSKS", reshuffles=1)
    assert player.state == "playing"
    assert player.view["reshuffle"]["lit"]


@pytest.mark.parametrize(
    ("card", "reason", "lit"),
    [
        ("QC", "The Queen of Clubs needs the King of Clubs in front.", {"KC"}),
        ("JD", "The Jack of Diamonds is covered. Its neighbours in suit are lit.", {"TD", "QD"}),
        ("9H", "This foundation needs the 10 of Hearts next.", {f"{r}H" for r in "A23456789TJQK"}),
        ("KS", "This foundation is complete.", {f"{r}S" for r in "A23456789TJQK"}),
    ],
)
def test_what_cannot_move_shows_what_it_waits_for(card, reason, lit):
    player = own(TRAP)
    player.tap(card)
    assert (player.message, player.marked("lit")) == (reason, lit)
    assert len(player.reply.get("wiggle", ())) == ("foundation" not in reason)


@pytest.mark.parametrize(("layout", "card"), [("JSQSKS", "KS"), ("JSKSQS", "QS")])
def test_a_king_or_a_parked_card_waits_for_its_foundation(layout, card):
    player = own(layout)
    player.tap(card)
    assert "can only go home" in player.message
    assert player.marked("lit") == {"JS"}


def test_cards_go_home_by_themselves_when_asked_to():
    player = own(TRAP)
    player.send("set", name="send_home", value=True)
    player.tap("TD")
    assert player.table["foundation-C"][-1] == "TC"
    player.send("undo")
    assert player.table["fan-2"] == ["KC", "TC", "TD"]
    player.send("restart")
    assert (player.table["fan-2"], player.stats["moves"]) == (["KC"], 0)
    assert Player(stored=player.stored).table == player.table
