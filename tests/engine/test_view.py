"""What the view tells the table beyond the cards, and the lights."""

import pytest

from support.player import Player
from support.positions import TRAP


def piles_with(player, mark):
    return [pile["id"] for pile in player.view["piles"] if pile.get(mark)]


def test_a_round_has_room_for_the_fans_that_it_was_dealt():
    player = Player("level=normal&deal=123")
    player.send("set", name="send_home", value=True)
    assert piles_with(player, "unused") == []
    while player.stats["reshuffles"] == 2:
        left = sum(len(cards) for pile, cards in player.table.items() if "fan" in pile)
        assert sum(map(len, player.view["rows"]["narrow"])) == 18
        player.follow_hints(1)
    dealt = -(-left // 3)
    assert [pile for row in player.view["rows"]["wide"] for pile in row] == list(range(dealt))
    assert len(piles_with(player, "unused")) == 18 - dealt


def test_gaps_show_what_they_wait_for():
    player = Player("game=gaps&deal=29")
    player.follow_hints(25)
    piles = player.view["piles"]
    for place, pile in enumerate(piles):
        takes = {c["text"] for p in piles for c in p["cards"] if pile["id"] in c.get("to", ())}
        if not pile["cards"]:
            assert pile["dead"] == (not takes)
            assert not takes or pile["awaits"].get("text", "2S") in takes
            assert not takes or ("suit" in pile["awaits"]) == (place % 13 > 0)
    assert (
        {text for text in player.marked("settled") if text[0] == "2"}
        == {
            card["text"] for pile in piles[::13] for card in pile["cards"] if card["text"][0] == "2"
        }
        != set()
    )


def test_the_stock_is_dead_only_after_its_last_pass():
    player = Player("game=forty-eight&deal=1", waits=False)
    for _ in range(72 + 1 + 72):
        assert piles_with(player, "dead") == []
        player.hurry("tap", pile="stock-0", index=0)
    assert piles_with(player, "dead") == ["stock-0"]


def test_a_light_shows_what_is_needed_or_a_suit():
    player = Player(f"layout={TRAP}")
    player.send("light")
    assert player.marked("lit") == {"TC", "TD", "TH"}
    player.tap("9H")  # on its foundation
    assert ({card[1] for card in player.marked("lit")}, len(player.marked("lit"))) == ({"H"}, 13)
    player.tap("9H")
    assert player.marked("lit") == {"TH"}, "what it needs next, until the next move"


@pytest.mark.parametrize("answer", ["Yes", "No", None])
def test_automatic_sending_is_offered_once_at_the_deal_after_a_first_win(answer):
    player = Player("layout=JSQS-KS")
    player.tap("QS")
    assert (player.state, player.message) == ("won", "")
    player.send("link", link="deal=1")
    assert list(player.offers) == ["Yes", "No"]
    player.press(player.offers[answer]) if answer else player.follow_hints(1)
    assert player.view["settings"]["send_home"] == (answer == "Yes")
    player.send("link", link="layout=JHQH-KH")
    player.follow_hints()
    player.send("new")
    assert "Yes" not in player.offers
