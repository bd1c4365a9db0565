"""What a newcomer is told, and play without a drag."""

import pytest

from lucie import proved
from support.player import Player
from support.positions import TRAP


def aimed(player):
    return [pile["id"] for pile in player.view["piles"] if pile.get("aimed")]


def test_the_count_is_explained_when_it_first_shows_and_on_a_tap():
    explained = "With the best moves, {} can still go home this round.".format
    player = Player("level=easy&deal=2")
    assert player.message.endswith(explained(28))
    player.follow_hints(1)
    assert player.message == ""
    player.press(next(stat for stat in player.view["stats"] if stat["name"] == "par"))
    assert player.message == explained(27)

    player = Player("level=hard&deal=4")
    player.follow_hints(1)
    player.send("set", name="coach", value="full")
    assert player.message == explained(6)
    player.press(player.offers["Got it"])
    assert Player(stored=player.stored).message == ""


def test_real_fans_are_mentioned_once_and_only_where_they_have_room():
    player = Player("level=hard&deal=4")
    player.press(player.offers["Just play"])
    told = []
    for has_room in (False, True, True):
        player.send("new", sure=True, room_for_fans=has_room)
        told.append("real fans" in player.message)
        player.follow_hints(1)
    assert told == [False, True, False]


def test_the_draw_is_mentioned_and_while_it_is_armed_a_front_card_stays():
    player = Player(f"game=three-shuffles&layout={TRAP}&reshuffles=0")
    table = player.table
    player.tap("TC")
    assert player.message.endswith("“Draw” can bring it to the front.")
    player.send("draw")
    player.tap("TD")
    assert (player.table, player.view["reshuffle"]["is_pressed"]) == (table, True)
    assert player.message == "Tap the buried card that you want to draw."
    player = Player(f"game=three-shuffles&layout={TRAP}&reshuffles=1")
    player.tap("TC")
    assert "Draw" not in player.message


def test_every_move_of_a_drag_can_be_made_by_two_taps():
    player = Player(f"game=freecell&deal={proved('freecell', 'easy')[0]}")
    player.send("set", name="tap_place", value=True)
    kinds = set()
    for _ in range(22):
        piles, table = player.view["piles"], player.table
        for pile, index, card in [(p, i, c) for p in piles for i, c in enumerate(p["cards"])]:
            for to in card.get("to", [])[-1:]:
                player.hurry("tap", pile=pile["id"], index=index)
                assert (player.table, set(aimed(player))) == (table, set(card["to"]))
                player.hurry("tap", pile=to, index=0)
                assert card["text"] in player.table[to]
                player.hurry("undo")
                kinds.add(pile["kind"])
        player.follow_hints(1)
    assert kinds == {"fan", "cell", "foundation"}


def test_a_second_tap_lets_a_chosen_card_go():
    player = Player(f"layout={TRAP}")
    player.send("set", name="tap_place", value=True)
    player.send("dismiss", coach="off")
    player.tap("KH", "TD")
    assert (player.marked("chosen"), player.message) == ({"TD"}, "Now tap a marked place.")
    player.tap("TD")
    assert (player.marked("chosen"), aimed(player), player.stats["moves"]) == (set(), [], 0)
    player.send("hint")
    player.send("tap", pile=aimed(player)[0], index=0)
    assert player.stats["moves"] == 1, "a hinted card is as good as chosen"


def test_a_streak_at_stake_has_a_button_for_the_deal_that_saves_it():
    player = Player(today="2026-03-12")
    player.send("daily")
    player.win()
    player.today = "2026-03-14"
    (rescue,) = player.send("today")["dialog"]["blocks"][0]["rescue"]
    player.press(rescue)
    player.win()
    assert player.scores["Days in a row"].startswith("2")
    assert player.send("today")["dialog"]["blocks"][0]["rescue"] == []


def test_a_clean_wins_review_opens_at_the_deal_and_offers_no_practice_at_the_end():
    player = Player("level=easy&deal=2")
    player.win()
    player.send("review", step="open")
    assert (player.stats["moves"], player.message) == (0, "No mistake was found in this game.")
    player.send("review", step="go", position=999)
    assert player.offers == {}
    player.send("review", step="try")
    player.send("tap", pile="fan-0", index=0)
    assert (player.view["review"]["is_practice"], "Try it" in player.message) == (False, False)


@pytest.mark.parametrize(
    ("game", "opened"),
    [("trefoil", "lesson=1"), ("fan", "game=fan&rung=1"), ("freecell", "game=freecell&rung=1")],
)
def test_teach_me_starts_what_teaches_the_rules(game, opened):
    player = Player(f"game={game}")
    player.press(player.offers["Teach me"])
    assert player.view["link"] == opened


def test_teach_me_opens_the_help_of_a_game_with_no_lessons():
    player = Player("game=gaps")
    assert player.press(player.offers["Teach me"])["dialog"]["title"] == "How to play Gaps"


def test_the_word_that_a_game_is_kept_goes_when_that_game_does():
    player = Player(f"layout={TRAP}")
    player.tap("TD")
    name = player.view["game"]
    player.send("link", link="level=hard&deal=4")
    assert player.message.startswith("Your game in progress is kept")
    player.send("remove", name=name, sure=True)
    assert player.message == ""
