"""New, Restart, levels, daily deals and switching games."""

import pytest

import lucie
from support.player import Player
from support.positions import COMPANIONS, TRAP


def begun(link="level=normal&deal=5"):
    player = Player(link)
    player.follow_hints(3)
    return player


def test_a_first_visit_is_easy_and_later_ones_keep_the_choice():
    player = Player()
    assert player.view["level"] == "Easy"
    player.send("new", level="hard", sure=True)
    later = Player(stored=player.stored)
    later.send("new")
    assert later.view["level"] == "Hard"


def test_new_asks_only_in_mid_game():
    assert "dialog" not in Player().send("new")
    player = begun()
    before = player.table
    dialog = player.send("new")["dialog"]
    assert player.table == before
    player.press(dialog["confirm"], level="normal")
    assert player.stats["moves"] == 0


def test_new_is_undone_and_redone_even_after_a_reload():
    player = begun()
    old = player.table
    player.send("new", sure=True)
    fresh = player.table
    player = Player(stored=player.stored)
    player.send("undo")
    assert player.table == old
    player = Player(stored=player.stored)
    player.send("redo")
    assert player.table == fresh


def test_a_move_drops_what_could_be_redone():
    player = begun()
    player.send("new", sure=True)
    player.send("undo")
    player.follow_hints(1)
    assert not player.view["actions"]["redo"]


def test_restart_gives_the_same_cards_and_reshuffles_and_is_undone():
    player = Player("level=hard&deal=8")
    first = player.table
    player.send("reshuffle", sure=True)
    second = player.table
    player.send("restart")
    assert (player.table, player.stats["reshuffles"]) == (first, 2)
    player.send("undo")
    assert player.table == second
    player.send("redo")
    player.send("reshuffle", sure=True)
    assert player.table == second


def test_the_daily_deal_goes_by_the_date_and_the_level():
    player = Player("level=hard&deal=1", today="2026-03-14")
    player.send("daily")
    assert list(player.table.values()) == lucie.deal("hard", 20260314)
    player.follow_hints(2)
    assert "dialog" not in player.send("daily")
    assert player.stats["moves"] == 2


def test_a_mistyped_number_or_layout_comes_back_for_mending():
    player = begun()
    field = player.send("pick", number="12x", level="easy")["dialog"]["blocks"][0]
    assert field["value"] == "12x"
    assert "“12x” is not" in field["fault"]
    field = player.send("layout", text="KS\nJS", reshuffles="1")["dialog"]["blocks"][2]
    assert (field["value"], field["fault"][:10]) == ("KS\nJS", "Line 2: JS")
    assert player.stats["moves"] == 3
    player.send("pick", number=" 1,234 ", level="easy")
    assert player.view["name"] == "Easy deal 1234"
    player.send("layout", text=TRAP, reshuffles="1")
    assert player.view["link"] == f"game=lucie&layout={TRAP}&reshuffles=1"


@pytest.mark.slow
def test_switching_games_loses_nothing():
    player = begun()
    tables = {"lucie": player.table}
    for game in ("freecell", "russian"):
        player.send("switch", game=game)
        player.send("pick", number="34")
        player.follow_hints(2)
        tables[game] = player.table
    player = Player(stored=player.stored)
    assert player.view["title"] == "Russian Solitaire"
    for game, table in tables.items():
        player.send("switch", game=game)
        assert player.table == table


def test_any_shuffle_has_its_own_numbers_and_statistics():
    player = Player("level=hard&deal=1")
    player.send("new", level="any")
    player.send("pick", number="1", level="any")
    assert (player.view["level"], player.view["level_note"]) == ("Any", "No promise")
    assert list(player.table.values()) == lucie.deal("any", 1) != lucie.deal("hard", 1)
    player.send("reshuffle", sure=True)
    assert [player.figures(level)["played"] for level in ("Hard", "Any")] == [0, 1]

    other = Player()
    other.take_in(player.export())
    assert other.table == player.table
    other.send("new", sure=True)
    assert other.view["level"] == "Any"
    other.send("daily")
    assert other.view["link"] == "game=lucie&level=normal&deal=20260314"


def test_any_shuffle_is_plain():
    pars = [lucie.solve(lucie.deal("any", number)).harvest for number in range(1, 40)]
    assert min(pars) == 0


@pytest.mark.parametrize("game", COMPANIONS)
def test_a_companion_deals_proved_numbers_from_easy_on(game):
    player = Player("level=hard&deal=1")
    player.send("new", level="hard")
    player.hurry("switch", game=game)
    assert player.stats["deal"] in lucie.proved(game, "easy")
    assert (player.view["level"], player.view["level_note"]) == ("Easy", "Level")
    player.hurry("link", link=f"game={game}&level=normal")
    assert player.stats["deal"] in lucie.proved(game, "normal")
    player.hurry("new", level="hard")
    player.hurry("pick", number="999999")
    assert (player.view["level"], player.view["level_note"]) == ("Any", "No promise")
    player.hurry("new")
    assert player.stats["deal"] in lucie.proved(game, "hard")
    player.hurry("new", level="any")
    player.hurry("new")
    assert player.view["level_note"] == "No promise"


@pytest.mark.slow
def test_no_deal_comes_again_until_its_list_is_used_up():
    player, numbers = Player("game=russian"), lucie.proved("russian", "easy")
    dealt = [player.stats["deal"]]
    for turn in range(len(numbers)):
        if turn % 100 == 0:
            player = Player(stored=player.stored)
        player.hurry("new")
        dealt.append(player.stats["deal"])
    assert sorted(dealt[:-1]) == sorted(numbers)
    assert dealt[-1] != dealt[-2]


@pytest.mark.slow
def test_a_companions_daily_deal_is_proved_and_the_same_for_everyone():
    def daily(level, today):
        player = Player(f"game=russian&level={level}", today=today)
        player.send("daily")
        return player

    player = daily("hard", "2026-03-14")
    number = player.stats["deal"]
    assert (
        number
        == daily("hard", "2026-03-14").stats["deal"]
        != daily("hard", "2026-03-15").stats["deal"]
    )
    assert number in lucie.proved("russian", "hard")
    friend = Player(player.view["link"])
    friend.follow_hints()
    assert friend.scores["Day in a row"] == "1"


@pytest.mark.parametrize(
    ("game", "level"), [("lucie", "easy"), ("gaps", "any"), ("poker", "easy"), ("gaps", 1)]
)
def test_proved_names_what_is_wrong(game, level):
    with pytest.raises(ValueError, match=r"Only the companions|There is no"):
        lucie.proved(game, level)
