from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lucie
from lucie.core.cards import BY_TEXT, as_text, heights, not_home
from lucie.core.moves import RESHUFFLE
from lucie.games.lucie.rules import fans as fans_of
from support import CASES
from support.player import Player
from support.positions import best_endings, known_pars, own_game, read_link


def replay(fans, moves):
    """Play a line by the game's own rules. Returns its harvest, or None if it is not legal."""
    game = own_game(fans)
    state = start = game.start()
    for card, target in moves:
        legal = [
            move
            for move in game.moves(state)
            if state.piles[move.source][-1] == BY_TEXT[card]
            and (
                game.goes_home(move)
                if target == "home"
                else state.piles[move.target][-1:] == bytes([BY_TEXT[target]])
            )
        ]
        if not legal:
            return None
        state = game.apply(state, legal[0])
    return game.home(state) - game.home(start)


def exhaustive(game):
    """Every state of the foundations that any line reaches. Nothing is pruned."""
    seen = {game.start()}
    todo = list(seen)
    while todo:
        state = todo.pop()
        for move in game.moves(state):
            if move != RESHUFFLE and (after := game.apply(state, move)) not in seen:
                seen.add(after)
                todo.append(after)
    return {heights(fans_of(state)) for state in seen}


@st.composite
def small_layouts(draw):
    chance = draw(st.randoms(use_true_random=True))
    cards = list(not_home(tuple(chance.randint(6, 12) for _ in range(4))))
    chance.shuffle(cards)
    fans = []
    while cards:
        size = chance.choice([1, 2, 2, 3, 3, 3, 4, 5])
        fans.append(bytes(cards[:size]))
        del cards[:size]
    return tuple(fans)


@cache
def solved():
    return [(par, fans, lucie.solve(as_text(fans))) for par, fans in known_pars()]


@pytest.mark.slow
def test_agrees_with_every_known_par_and_its_lines_are_legal():
    assert len(solved()) == 300
    for par, fans, solution in solved():
        assert (solution.harvest, solution.exact) == (par, True)
        assert replay(fans, solution.moves) == par


def test_no_build_of_a_line_can_be_left_out():
    builds = 0
    for par, fans, solution in solved()[::3]:
        for index, (_, target) in enumerate(solution.moves):
            if target != "home":
                builds += 1
                assert replay(fans, solution.moves[:index] + solution.moves[index + 1 :]) != par
    assert builds > 300


@pytest.mark.slow
@settings(max_examples=250)
@given(small_layouts())
def test_agrees_with_an_exhaustive_search(fans):
    game = own_game(fans)
    game.takes_back = sum(map(len, fans)) < 8  # taking back must never help
    reached = exhaustive(game)
    most = max(map(sum, reached))
    assert best_endings(fans) == sorted(h for h in reached if sum(h) == most)
    solution = lucie.solve(as_text(fans))
    assert solution.harvest == replay(fans, solution.moves) == most - sum(heights(fans))


def test_the_slow_layout():
    assert lucie.solve(lucie.parse((CASES / "slow.txt").read_text())).harvest == 39


def test_a_tied_deal_has_both_its_endings():
    fans = read_link("-".join("".join(fan) for fan in lucie.deal("normal", 272)))
    assert best_endings(fans) == [(3, 3, 10, 3), (3, 3, 13, 0)]


def test_a_search_past_its_budget_says_so_and_still_gives_a_legal_line():
    fans = lucie.parse((CASES / "slow.txt").read_text())
    solution = lucie.solve(fans, budget=1)
    assert not solution.exact
    assert replay(read_link("-".join(map("".join, fans))), solution.moves) == solution.harvest < 39


def test_past_its_budget_a_layout_is_unknown_and_never_lost(monkeypatch):
    tangled = "layout=" + "-".join((CASES / "slow.txt").read_text().replace(" ", "").split())
    monkeypatch.setattr("lucie.games.lucie.judge.BUDGET", 1)
    player = Player(tangled + "&reshuffles=0", {"settings": '{"version":1,"welcomed":["lucie"]}'})
    player.send("set", name="coach", value="full")
    assert player.state == "playing"
    assert "too tangled" in player.message
    assert "par" not in player.stats
    player.send("hint")
    assert "too tangled" in player.message


def test_an_empty_table_is_solved():
    assert lucie.solve([]) == (0, True, [], 0)


@pytest.mark.parametrize("fans", [[["KS", "KS"]], [["QS"]], [["1S"]], [[None]], ["KS QS"]])
def test_solve_checks_its_fans(fans):
    with pytest.raises(lucie.LayoutError, match="Fan 1"):
        lucie.solve(fans)


def test_the_budget_may_be_given_by_position():
    assert lucie.solve([["JS", "QS"], ["KS"]], 50_000).harvest == 3
    with pytest.raises(ValueError, match="budget"):
        lucie.solve([["KS"]], "many")


@pytest.mark.parametrize("fans", [None, "KS", [None]])
def test_solve_names_a_wrong_type(fans):
    with pytest.raises(lucie.LayoutError, match="a list of fans"):
        lucie.solve(fans)
