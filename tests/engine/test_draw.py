"""Three Shuffles and a Draw, Trefoil and The Fan, as a player meets them."""

import random

import pytest

from lucie.core.cards import BY_TEXT, DECK
from support.player import Player

FAMILY = ("three-shuffles", "trefoil", "fan")
TRAPPED = "game=three-shuffles&layout=JSKSQS-JHQH-KH&reshuffles=0"  # the Jack needs the draw


def button(player):
    shown = player.view["reshuffle"]
    return shown["label"], shown["is_pressed"]


@pytest.mark.slow
@pytest.mark.parametrize("game", FAMILY)
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_following_the_hints_wins_a_new_deal_and_the_daily_one(game, level):
    player = Player(f"game={game}&level={level}")
    for _ in range(2):
        player.follow_hints()
        assert player.state == "won"
        player.send("review", step="open")
        assert player.message == "No mistake was found in this game."
        player.send("daily")
    assert len(player.my_games()) == 2


def test_a_card_dropped_on_its_own_fan_spends_no_draw():
    player = Player(TRAPPED)
    player.drop("KS", "fan-0")
    assert player.stats["moves"] == 0


def test_the_picker_shows_them_under_la_belle_lucie():
    items = list(Player().items("games").values())
    assert [item["is_within"] for item in items[:5]] == [False, True, True, True, False]


def test_the_button_becomes_draw_which_can_be_cancelled_and_undone():
    player = Player("game=three-shuffles&level=easy&deal=1")
    for _ in range(2):
        player.send("draw")
        assert button(player) == ("Reshuffle", False)
        player.send("reshuffle", sure=True)
    before = player.table
    back, middle, front = before["fan-0"]
    for presses in (0, 2):
        for _ in range(presses):
            player.send("draw")
        player.tap(back)
        assert (player.table, button(player)) == (before, ("Draw", False))
    player.send("draw")
    assert (button(player)[1], player.message[:19]) == (True, "Tap the buried card")
    player.tap(back)
    assert (player.table["fan-0"], button(player)) == (
        [middle, front, back],
        ("Draw", False),
    )
    assert not Player(stored=dict(player.stored)).view["actions"]["draw"]
    player.send("undo")
    assert (player.table, player.view["actions"]["draw"]) == (before, True)


def test_the_card_can_be_chosen_from_a_list():
    player = Player(TRAPPED)
    player.send("draw")
    everywhere = player.press(player.offers["List them"])["dialog"]["blocks"][0]["items"]
    assert len(everywhere) == 3
    king, jack = player.send("pile", pile="fan-0")["dialog"]["blocks"][0]["items"]
    assert (king["label"], jack["label"]) == ("Draw the King of Spades", "Draw the Jack of Spades")
    player.press(jack)
    assert player.place("JS")["index"] == 2


def test_the_coach_names_the_card_and_explains_a_wasted_draw():
    player = Player(TRAPPED)
    player.send("set", name="coach", value="full")
    player.send("draw")
    player.tap("JH")
    assert player.message.startswith(
        "The draw was needed for the Jack of Spades. Your move costs 3"
    )
    player.send("undo")
    while player.hinted()["do"] != "tap":
        player.follow_hints(1)
    assert player.state == "playing", "it is not lost while a draw can bring a card home"
    assert player.message == "Draw the Jack of Spades now. It can then go home."
    assert player.view["reshuffle"]["lit"]


@pytest.mark.slow
@pytest.mark.parametrize("game", FAMILY)
def test_careless_play_is_coached_and_reviewed_without_a_fault(game):
    for seed in range(6):
        chance, player = random.Random(seed), Player(f"game={game}&level=any&deal={seed + 1}")
        player.send("set", name="coach", value="full")
        play = player.engine.session.play
        while player.state == "playing" and player.stats["moves"] < 70:
            moves = play.game.moves(play.state)
            usual = [
                m
                for m in moves
                if m.size and not m.is_on_request and not play.game.is_idle(play.state, m)
            ]
            player.send("hint")
            move = chance.choice(usual if usual and chance.random() < 0.9 else moves)
            player.send("move", move=move.text)
        player.send("review", step="open", name=player.view["game"])
        assert player.state == "review"
        assert {BY_TEXT[card] for cards in player.table.values() for card in cards} == set(DECK)
        has_mistake = bool(player.view["review"]["slips"])
        assert player.message.startswith("You played" if has_mistake else "No mistake")
