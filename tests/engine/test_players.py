"""The simulated players' bit-level model, against the game's own moves."""

import pytest

from lucie.core.cards import KING, heights, rank
from lucie.core.shuffle import Chance
from lucie.games.lucie.bitwise.bits import FanBits, heights_with
from lucie.games.lucie.bitwise.players import play_round
from lucie.games.lucie.rules import fans
from support.positions import own_game, plain_shuffle


def play_by_the_rules(layout, chance, careful):
    game = own_game(layout)
    state = game.start()

    def is_free(move):
        *below, target = state.piles[move.target]
        return not below or rank(target) == KING or below[-1] == target + 1

    while True:
        moves = sorted(game.moves(state), key=lambda move: state.piles[move.source][-1])
        builds = [
            move for move in moves if state.piles[move.source][1:] and not game.goes_home(move)
        ]
        if careful:
            builds = list(filter(is_free, builds)) or builds
        if home := list(filter(game.goes_home, moves)):
            state = game.apply(state, home[0])
        elif builds:
            state = game.apply(state, builds[chance.below(len(builds)) if builds[1:] else 0])
        else:
            return heights(fans(state))


@pytest.mark.parametrize("careful", [False, True])
def test_the_bit_model_plays_the_same_round(careful):
    for seed in range(200):
        layout = plain_shuffle(seed)
        left = play_round(FanBits(layout), Chance(seed), careful=careful)
        assert heights_with(left) == play_by_the_rules(layout, Chance(seed), careful)
