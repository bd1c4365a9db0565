"""The lists of proved deals, and the simulated players who grade them."""

import random
from hashlib import sha256

import pytest

from deals import check, lists, make, proof
from deals.grading import PANELS, fresh_wins
from deals.work import hired
from lucie.core.cards import DOWN
from lucie.core.deal import LEVELS, Deal
from lucie.core.moves import RESHUFFLE
from lucie.core.piles import State
from lucie.dealing.dealer import ListDealer
from lucie.games import GAMES, declared, rules

pytestmark = pytest.mark.slow

RELEASED = 400

# Daily deals are drawn from the released numbers, so these digests must never change.
DIGESTS = {
    "fan": "675f4fc92533e2aa",
    "bakers-dozen": "a143d5ad5741bfb9",
    "gaps": "9e9ec5a714111b8e",
    "forty-eight": "5a9d3d6512c03540",
    "russian": "ebc343516862d0eb",
    "freecell": "6862ba5cd62e9e1d",
}

each_game = pytest.mark.parametrize("name", PANELS)


def listed(name, level):
    return tuple(lists.shipped(name)[level])


def test_every_game_that_deals_from_lists_has_them():
    names = {name for name in GAMES if isinstance(declared(name).dealer, ListDealer)}
    assert set(PANELS) == set(DIGESTS) == names


@each_game
def test_lists_are_long_enough_and_share_no_number(name):
    every = [number for level in LEVELS for number in listed(name, level)]
    assert min(len(listed(name, level)) for level in LEVELS) >= RELEASED
    assert len(set(every)) == len(every)
    assert 0 < min(every) <= max(every) < 1_000_000


@each_game
def test_lists_only_grow(name):
    released = [listed(name, level)[:RELEASED] for level in LEVELS]
    assert sha256(repr(released).encode()).hexdigest()[:16] == DIGESTS[name]


@each_game
def test_the_file_is_as_the_tool_writes_it(name):
    assert lists.path(name).read_text() == lists.source(lists.shipped(name))


@each_game
@pytest.mark.parametrize("level", LEVELS)
def test_hints_win_a_sample(name, level):
    for number in random.Random(name + level).sample(listed(name, level)[:RELEASED], 2):
        proof.prove(rules(Deal(name, number)))


def test_a_lost_deal_is_not_proved():
    with pytest.raises(proof.UnprovedError, match="unwinnable"):
        proof.prove(rules(Deal("russian", 24)))


@each_game
def test_the_levels_differ_for_the_simulated_player(name):
    player, chance = PANELS[name].players[0], random.Random(name)
    easy, normal, hard = (
        sum(fresh_wins(player, name, n, 1) for n in chance.sample(listed(name, k)[:RELEASED], 20))
        for k in LEVELS
    )
    assert easy > normal > hard
    assert easy >= max(10, 3 * hard)


@each_game
def test_simulated_players_keep_the_rules(name):
    game = rules(Deal(name, listed(name, "easy")[0]))
    for player in PANELS[name].players:
        state, played = game.start(), 0
        for move, after in player(game, 1).play(state):
            assert move in game.moves(state)
            state, played = after, played + 1
        assert played > 40


def moves_until_surprise(player, state, other):
    """A player's moves, up to the first after which two tables would look different."""
    game, moves = player.game, []
    for move, after in player.play(state):
        moves.append(move)
        other = game.apply(other, move)
        if face_up(after) != face_up(other):
            break
    return moves


def face_up(state):
    return [[min(card, DOWN) for card in pile] for pile in state.piles]


@pytest.mark.parametrize("name", ["russian", "forty-eight"])
def test_the_simulated_player_does_not_see_face_down_cards(name):
    (player,), compared = PANELS[name].players, 0
    for number in listed(name, "easy")[:20]:
        game = rules(Deal(name, number))
        start = game.start()
        hidden = [card for pile in start.piles for card in pile if card > DOWN]
        random.Random(number).shuffle(hidden)
        other = State(tuple(bytes(hidden.pop() if c > DOWN else c for c in p) for p in start.piles))
        moves = moves_until_surprise(player(game, 1), start, other)
        assert moves == moves_until_surprise(player(game, 1), other, start)
        compared += len(moves)
    assert compared > 40


@pytest.mark.parametrize("player", PANELS["gaps"].players)
def test_the_simulated_players_do_not_see_the_coming_reshuffle(player):
    def first_round(game, start):
        moves = [move for move, _ in player(game, 1).play(start)]
        return moves[: moves.index(RESHUFFLE)]

    for number in listed("gaps", "normal")[:5]:
        game, other = rules(Deal("gaps", number)), rules(Deal("gaps", number + 1))
        assert first_round(game, game.start()) == first_round(other, game.start())


def test_making_goes_on_after_an_interruption_and_only_appends(tmp_path, monkeypatch):
    graded, stops = [], [120]

    def grade(name, number, wanted):
        if number in stops:
            raise KeyboardInterrupt(stops.pop())
        graded.append(number)
        level = {0: "easy", 1: "normal", 2: "hard"}.get(number % 50)
        return level if level in wanted else None

    monkeypatch.setattr(make, "grade", grade)
    before = {"easy": [7, 100], "normal": [], "hard": [3, 4, 5, 6]}
    with hired(1) as workers:
        with pytest.raises(KeyboardInterrupt):
            make.lengthened("gaps", before, 3, tmp_path / "made.json", workers)
        after = make.lengthened("gaps", before, 3, tmp_path / "made.json", workers)
    assert after == {"easy": [7, 100, 150], "normal": [1, 51, 101], "hard": [3, 4, 5, 6]}
    assert graded.count(100) == 1


def test_the_check_finds_bad_lists(tmp_path):
    hard = listed("russian", "hard")[0]
    bad = {"easy": [24], "normal": [hard], "hard": [hard]}
    with hired(1) as workers:
        assert list(check.faults("russian", bad, tmp_path / "checked.json", workers)) == [
            "a number is listed twice",
            "deal 24: the solver says unwinnable",
            "the levels do not differ enough",
        ]
