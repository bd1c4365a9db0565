"""A layout of one's own: typed, pasted, or tapped together."""

import pytest

from support.player import Player
from support.positions import TRAP

EARLIER = "Bring back my earlier cards"


def form(player):
    blocks = player.send("show", dialog="layout")["dialog"]["blocks"]
    return {block["name"]: block["value"] for block in blocks if "name" in block}


def test_the_text_is_kept_and_so_is_a_layout_with_no_move():
    player = Player()
    player.send("draft", text="JS Q", reshuffles="1")
    assert form(Player(stored=player.stored)) == {"text": "JS Q", "reshuffles": "1"}
    player.send("layout", text="JS QS\nKS", reshuffles="1")
    player.send("link", link="deal=1")
    for _ in range(8):
        player.send("new")
    assert form(player)["text"] == ""
    player.press(player.items("layout")[EARLIER])
    assert form(player)["text"] == "JS QS\nKS"
    player.press(player.items("kept")["La Belle Lucie: Your own layout"])
    assert player.table["fan-0"] == ["JS", "QS"]


def test_a_layout_from_a_link_can_be_corrected():
    assert form(Player("layout=JSQS-KS&reshuffles=0")) == {"text": "JS QS\nKS", "reshuffles": "0"}


@pytest.mark.parametrize(
    "wrapped", ["{share}", "https://example.org/#{link}", "{heading}\nhttps://a.b/#{link}"]
)
def test_what_share_gives_pastes_back(wrapped):
    shared, player = Player(f"layout={TRAP}&reshuffles=0").view, Player()
    player.send("layout", text=wrapped.format(**shared), reshuffles="2")
    assert player.view["link"] == shared["link"]


def test_a_layout_is_tapped_together():
    player = Player()
    dialog = player.send("deck", text="", reshuffles="1")["dialog"]
    for name in (
        *("King of Hearts", "10 of Spades", "Queen of Spades"),
        *("Longer fan", "Queen of Hearts", "Next fan"),
        *("2 of Clubs", "Take back", "Jack of Spades", "Jack of Spades", "King of Spades"),
    ):
        deck = dialog["blocks"][0]
        buttons = deck["tools"] + [card for suit in deck["suits"] for card in suit]
        dialog = player.press(next(b for b in buttons if b["label"] == name))["dialog"]
    assert sum(card["used"] for suit in dialog["blocks"][0]["suits"] for card in suit) == 6
    assert form(player) == {"text": "KH 10S QS QH\nJS KS", "reshuffles": "1"}


def tap_in(player, dialog, *names):
    for name in names:
        deck = dialog["blocks"][0]
        buttons = {b["label"]: b for b in deck["tools"]}
        buttons |= {b["card"]["text"]: b for suit in deck["suits"] for b in suit}
        dialog = player.press(buttons[name])["dialog"]


def test_a_reload_in_mid_fan_goes_on_with_that_fan():
    player = Player()
    tap_in(player, player.send("deck", text="", reshuffles="2")["dialog"], "KH", "2S")
    player = Player(stored=player.stored)
    tap_in(player, player.send("deck", **form(player))["dialog"], "3S")
    assert form(player)["text"] == "KH 2S 3S\n"


@pytest.mark.parametrize(
    ("taps", "text"),
    [
        (["2S", "9D"], "KH 9D 3S\n4S 5S"),
        (["2S", "5S"], "KH 5S 3S\n4S 2S"),
        (["2S", "Take back"], "KH 3S\n4S 5S"),
        (["2S", "Longer fan", "9D"], "KH 2S 9D 3S\n4S 5S"),
        (["2S", "Longer fan", "Cancel", "9D"], "KH 2S 3S\n4S 5S 9D\n"),
        (["2S", "2S", "9D"], "KH 2S 3S\n4S 5S 9D\n"),
    ],
)
def test_an_early_card_is_corrected_and_the_later_ones_stay(taps, text):
    player = Player()
    dialog = player.send("deck", text="KH 2S 3S", reshuffles="2")["dialog"]
    tap_in(player, dialog, "4S", "5S", *taps)
    assert form(player)["text"] == text


def test_a_note_on_one_reading_goes_with_the_next():
    player = Player()
    player.send("layout", text="KS QS, JS", reshuffles="2")
    assert player.message.startswith("Line 1 was read as 2 fans.")
    player.send("layout", text="KS QS\nJS", reshuffles="2")
    assert "was read" not in player.message


def test_the_deck_does_not_open_on_a_faulty_text():
    field = Player().send("deck", text="KS\nQX", reshuffles="2")["dialog"]["blocks"][2]
    assert (field["line"], field["value"]) == (2, "KS\nQX\n")


def test_the_layout_on_the_table_comes_before_an_old_draft():
    player = Player()
    player.send("draft", text="KH 2S", reshuffles="1")
    player.send("link", link="layout=JSQS-KS&reshuffles=0")
    assert form(player) == {"text": "JS QS\nKS", "reshuffles": "0"}


def test_a_draft_of_an_older_version_can_be_brought_back():
    player = Player(stored={"draft": '{"version":1,"text":"KH 2S","reshuffles":"1"}'})
    player.press(player.items("layout")[EARLIER])
    assert form(player)["text"] == "KH 2S"


def test_a_card_tapped_after_a_typed_line_begins_a_fan():
    player = Player()
    deck = player.send("deck", text="KH 2S", reshuffles="2")["dialog"]["blocks"][0]
    player.press(deck["suits"][0][0])
    assert form(player)["text"] == "KH 2S\nAC"


def test_starting_again_can_be_taken_back_even_after_a_second_press():
    player = Player()
    dialog = player.send("deck", text="KH 2S 3S\n", reshuffles="2")["dialog"]
    for name, text in (("Start again", ""), ("Start again", ""), (EARLIER, "KH 2S 3S\n")):
        item = next(item for item in dialog["blocks"][2]["items"] if item["label"] == name)
        dialog = player.press(item)["dialog"]
        assert form(player)["text"] == text


def kept_layouts(player):
    block = player.send("show", dialog="kept")["dialog"]["blocks"][0]
    return [item for item in block.get("items", []) if "removal" in item]


def test_kept_layouts_are_told_apart_and_removed_even_from_the_table():
    player = Player("layout=JSQS-KS")
    player.send("link", link="layout=JHQH-KH")
    hearts, spades = kept_layouts(player)
    assert hearts["note"].endswith("First card: Jack of Hearts")
    assert [card["text"] for card in spades["picture"][0]] == ["JS", "QS"]
    question = player.press(hearts["removal"])["dialog"]
    assert len(kept_layouts(player)) == 2
    player.press(question["confirm"])
    assert player.table["fan-0"] == ["JS", "QS"]
    (left,) = kept_layouts(player)
    player.press(player.press(left["removal"])["dialog"]["confirm"])
    assert "layout" not in player.view["link"]
    assert kept_layouts(player) == kept_layouts(Player(stored=player.stored)) == []
