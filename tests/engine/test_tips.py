"""The tips that make a claim, tried on seeded deals. The others are rules of thumb."""

from itertools import accumulate

import pytest

import lucie
from lucie.core.cards import KING, RANKS, TWO, rank, suit
from lucie.core.deal import Deal
from lucie.core.moves import RESHUFFLE
from lucie.core.piles import FAN
from lucie.core.tasks import finish
from lucie.games import GAMES, declared, rules


def won(name, deals=3):
    """Each game, with its solver and the positions and moves of a win."""
    for number in lucie.proved(name, "easy")[:deals]:
        game = rules(Deal(name, number))
        solver = declared(name).solver(game)
        outlook, line = finish(solver.solve(game.start(), "thorough"))
        assert outlook == "winnable"
        states = accumulate(line, game.apply, initial=game.start())
        yield game, solver, list(zip(states, line, strict=False))


def can_be_won(game, allows):
    """By trying all that is allowed."""
    ahead, seen = [game.start()], set()
    while ahead:
        if game.is_won(state := ahead.pop()):
            return True
        moves = [move for move in game.moves(state) if allows(state, move)]
        for move in [move for move in moves if game.goes_home(move)][:1] or moves:
            if (key := game.key(after := game.apply(state, move))) not in seen:
                seen.add(key)
                ahead.append(after)
    return False


@pytest.mark.parametrize("name", GAMES)
def test_each_game_has_tips_and_a_history(name):
    parts = {section.message.rpartition("-")[2] for section in declared(name).help}
    assert parts >= {"tips", "history"}


def always(game, state, card):
    return True


def is_ace_or_two(game, state, card):
    return rank(card) <= TWO


def follows_both_twins(game, state, card):
    heights = [
        len(state.piles[pile]) for pile, ace in game.homes.items() if suit(ace) == suit(card)
    ]
    return min(heights) >= rank(card) - 1


@pytest.mark.parametrize(
    ("name", "is_advised"),
    [
        ("fan", always),
        ("russian", always),
        ("bakers-dozen", is_ace_or_two),
        ("freecell", is_ace_or_two),
        ("forty-eight", follows_both_twins),
    ],
)
def test_what_a_tip_sends_home_keeps_the_win(name, is_advised):
    tried = 0
    for game, solver, steps in won(name, 1 if name == "forty-eight" else 3):
        for state, _ in steps[:40]:
            for move in filter(game.goes_home, game.moves(state)):
                if is_advised(game, state, state.piles[move.source][-1]):
                    verdict = finish(solver.solve(game.apply(state, move), "thorough"))
                    assert verdict.outlook == "winnable"
                    tried += 1
    assert tried >= 3


def test_in_lucie_a_king_holds_the_lower_cards_of_its_suit():
    held = 0
    for number in range(1, 30):
        fans = lucie.deal("any", number)
        moved = {card for card, _ in lucie.solve(fans).moves}
        for fan in fans:
            for place, card in enumerate(fan):
                if f"K{card[1]}" in fan[place + 1 :]:
                    assert card not in moved
                    held += 1
    assert held


def test_in_lucie_moving_a_fans_last_card_gains_nothing():
    tried = 0
    for number in range(1, 60):
        *fans, (last,) = lucie.deal("any", number)
        higher = RANKS[RANKS.index(last[0]) + 1 :][:1] + last[1]
        if any(fan[-1] == higher for fan in fans):
            after = [fan + [last] * (fan[-1] == higher) for fan in fans]
            best = lucie.solve([*fans, [last]])
            assert (last, higher) not in best.moves
            assert lucie.solve(after).harvest <= best.harvest
            tried += 1
    assert tried >= 5


@pytest.mark.slow
def test_in_the_fan_some_deals_need_a_last_card_moved():
    def needs_it(game):
        return not can_be_won(
            game, lambda state, move: game.goes_home(move) or len(state.piles[move.source]) > 1
        )

    assert sum(needs_it(rules(Deal("fan", n))) for n in lucie.proved("fan", "hard")[:6]) >= 2


@pytest.mark.parametrize(("name", "blocker"), [("fan", KING), ("bakers-dozen", KING - 1)])
def test_a_court_card_on_its_own_suit_needs_a_gap_or_a_king(name, blocker):
    """A King in The Fan, and a Queen in Baker's Dozen."""
    blockers = 0
    for game, _, steps in won(name):
        for state, move in steps:
            *behind, card = state.piles[move.source]
            is_blocker = rank(card) == blocker and game.kinds[move.source] == FAN
            if is_blocker and any(suit(c) == suit(card) and c < card for c in behind):
                under = [rank(other) for other in state.piles[move.target][-1:]]
                assert under == [KING] * (blocker != KING)
                blockers += 1
    assert blockers


def test_in_gaps_only_the_runs_from_a_two_survive_a_reshuffle():
    for game, _, steps in won("gaps", 1):
        state = next(state for state, _ in steps if game.home(state) >= 4)
        after = game.apply(state, RESHUFFLE)
        stayed = {p for p, pile in enumerate(state.piles) if pile and pile == after.piles[p]}
        runs = {p for p in range(len(state.piles)) if game.is_home(state, p)}
        assert runs <= stayed
        assert len(stayed - runs) < 5  # by chance
