"""New chooses deals whose last round, with best play, needs at least two builds."""

import pytest

from lucie.core.deal import Deal
from lucie.core.tasks import finish
from lucie.games import declared, rules
from lucie.games.lucie.endings import clears_with
from lucie.reading import links
from support.player import Player

FAMILY = ("lucie", "three-shuffles", "trefoil")


def builds_at_the_end(deal):
    """In the round that the best moves win."""
    game = rules(deal)
    judge, state = declared(deal.game).judge(game), game.start()
    while True:
        line = finish(judge.judge(state, "thorough")).line
        for move in line:
            state = game.apply(state, move)
        if game.is_won(state):
            return sum(not (game.goes_home(move) or move.is_on_request) for move in line)
        state = finish(game.reshuffling(state))


@pytest.mark.parametrize(
    ("game", "layout", "builds"),
    [
        ("lucie", "KSQS", 0),
        ("lucie", "JSQS-KS", 1),
        ("lucie", "JSQS-KS-JHQH-KH", 2),
        ("three-shuffles", "JSQS-KS-JHQH-KH", 1),
    ],
)
def test_the_fewest_builds_are_counted(game, layout, builds):
    table = rules(links.read_deal(f"game={game}&layout={layout}&reshuffles=0"))
    assert [finish(clears_with(table, table.start(), n)) for n in range(3)].index(True) == builds


@pytest.mark.slow
@pytest.mark.parametrize("game", FAMILY)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_new_chooses_only_real_endings(game, level):
    player = Player(f"game={game}&level=easy&deal=1", waits=False)
    for _ in range(4):
        player.hurry("new", level=level)
        assert builds_at_the_end(player.engine.session.play.deal) >= 2


def test_a_tame_number_is_passed_over_and_can_still_be_asked_for():
    deals = (Deal("lucie", number, "normal") for number in range(1, 30))
    tame = next(deal for deal in deals if builds_at_the_end(deal) < 2)
    assert finish(declared("lucie").fresh("lucie", "normal", tame.number - 1)).number > tame.number
    assert Player(tame.link).stats["deal"] == tame.number


@pytest.mark.parametrize("level", ["easy", "any"])
def test_the_other_levels_take_any_number(level):
    chosen = [finish(declared("lucie").fresh("lucie", level, luck)).number for luck in range(20)]
    assert chosen == [*range(1, 21)]
