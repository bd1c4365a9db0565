import json

import pytest

import lucie
from lucie.core.cards import NONE_HOME, as_text
from lucie.core.deal import LEVELS
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.dealing import levels
from lucie.games import declared
from lucie.games.lucie.trainer import VARIANT
from support import CASES
from support.player import Player
from support.positions import best_endings, read_link

NUMBERS = [*range(1, 25), 272, 292, 20261225, 999_999_999]  # 272 and 292 tie on Normal


def wins_by_par(level, number, round_=0, home=(0, 0, 0, 0)):
    if round_ == 3:
        return home == (13, 13, 13, 13)
    fans = read_link("-".join(map("".join, lucie.deal(level, number, round_, home))))
    endings = best_endings(fans)
    return all(wins_by_par(level, number, round_ + 1, ending) for ending in endings)


def test_the_generator_is_splitmix64():
    chance = Chance()
    assert [chance.word(), chance.word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize("golden", json.loads((CASES / "golden.json").read_text()))
def test_golden_deals_and_reshuffles(golden):
    assert Player(golden["link"]).tables_through(golden["commands"]) == golden["tables"]


@pytest.mark.parametrize("level", LEVELS)
def test_every_way_to_par_wins_and_no_deal_opens_dead(level):
    for number in NUMBERS:
        assert wins_by_par(level, number)
        first = lucie.solve(lucie.deal(level, number)).harvest
        assert 4 <= first <= (52 if level == "easy" else 51)


@pytest.mark.parametrize("home", [(0, 0, 0, 0), (1, 0, 2, 0), (13, 0, 0, 5), (12, 12, 11, 13)])
def test_the_last_round_on_easy_can_always_be_cleared(home):
    for number in range(1, 8):
        assert lucie.solve(lucie.deal("easy", number, 2, home)).left == 0


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_following_hints_wins(level):
    for number in (1, 2, 3, 272, 292):
        player = Player(f"level={level}&deal={number}")
        player.follow_hints()
        assert player.state == "won"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "casual", "careful"),
    [("easy", (75, 100), (88, 100)), ("normal", (22, 42), (50, 72)), ("hard", (0, 5), (0, 17))],
)
def test_simulated_players_win_as_often_as_the_level_says(level, casual, careful):
    dealers = [levels.Rounds(VARIANT, level, number) for number in range(1, 401)]
    for is_careful, (least, most) in ((False, casual), (True, careful)):
        games = (
            levels.simulate(VARIANT, d.fans, Chance(77, n), careful=is_careful)
            for n, d in enumerate(dealers)
        )
        assert least <= sum(map(finish, games)) / 4 <= most


def test_a_layout_depends_on_the_foundations_and_not_on_how_they_came_about():
    direct = finish(levels.Rounds(VARIANT, "normal", 9).fans(2, (3, 0, 1, 0)))
    roundabout = levels.Rounds(VARIANT, "normal", 9)
    finish(roundabout.fans(1, (1, 0, 0, 0)))
    assert finish(roundabout.fans(2, (3, 0, 1, 0))) == direct


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("medium", 1), "level"),
        (("easy", 0), "whole number"),
        (("easy", 10**9), "whole number"),
        (("easy", 1.5), "whole number"),
        (("normal", 1.234), "whole number"),
        (("easy", 1, 1, 7), "four heights"),
        (("easy", 1, 3), "round"),
        (("easy", 1, 1, (0, 0, 0)), "four heights"),
        (("easy", 1, 1, (0, 0, 0, 14)), "four heights"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        lucie.deal(*arguments)


def test_two_tasks_that_find_one_deal_in_turns_find_the_same_cards():
    rounds = levels.Rounds(declared("lucie").dealer.variant, "hard", 10)
    tasks = [rounds.fans(0, NONE_HOME) for _ in range(2)]
    for _ in zip(*tasks, strict=False):
        pass
    assert as_text(finish(rounds.fans(0, NONE_HOME))) == lucie.deal("hard", 10)
