"""The Fan: its rules, its solver and its deals."""

import random
from collections import Counter
from hashlib import sha256

import pytest

from deals import proof
from lucie.core.cards import BY_TEXT, not_home, text
from lucie.core.deal import LEVELS, OWN, Deal
from lucie.core.moves import Move
from lucie.core.piles import FAN, foundations, numbered
from lucie.core.tasks import finish
from lucie.games import rules
from lucie.games.fan import GAME
from lucie.games.fan.search import Search
from lucie.games.fan.solver import BUDGETS, Solver
from lucie.games.lucie.rules import fans


def cards(layout):
    return tuple(bytes(BY_TEXT[card] for card in fan.split()) for fan in layout.split("|"))


def typed(layout):
    return rules(Deal("fan", kind=OWN, fans=cards(layout)))


def cramped(layout):
    """A game on a table with only so many fans, so that gaps are scarce among few cards."""

    class Cramped(GAME.rules):
        piles = numbered(FAN, len(layout)) + foundations()

    return Cramped(GAME.given("fan", layout, 0))


def small_game(chance):
    left = list(not_home([chance.randint(7, 10) for _ in range(4)]))
    chance.shuffle(left)
    cuts = sorted(chance.choices(range(len(left)), k=chance.randint(4, 7)))
    return cramped(tuple(bytes(left[a:b]) for a, b in zip([0, *cuts], [*cuts, None], strict=True)))


def can_win(game, start):
    """Tries every legal move, and knows nothing of the game."""
    stack, seen = [start], set()
    while stack:
        state = stack.pop()
        if game.is_won(state):
            return True
        if (key := game.key(state)) not in seen:
            seen.add(key)
            stack += [game.apply(state, move) for move in game.moves(state)]
    return False


def replayed(game, state, line):
    for move in line:
        assert move in game.moves(state)
        state = game.apply(state, move)
    return state


def solved(game, state):
    verdict = finish(Solver(game).solve(state, "usual"))
    assert game.is_won(replayed(game, state, verdict.line)) == (verdict.outlook == "winnable")
    return verdict


def moved(game, line):
    """The cards that a line from the start moves, in their order."""
    states = Solver(game).planner.positions(game.start(), line)
    return " ".join(text(s.piles[move.source][-1]) for s, move in zip(states, line, strict=False))


# Rules


def test_a_gap_takes_a_king_and_nothing_else():
    game = cramped(cards("JS KS | | QH KH QS"))
    assert game.moves(game.start()) == [Move(2, 0), Move(0, 1)]


def test_moving_a_fans_only_card_opens_a_gap():
    game = cramped(cards("JS KH | QS | QH KS"))
    assert game.moves(game.start()) == [Move(1, 2)]
    assert game.moves(game.apply(game.start(), Move(1, 2))) == [Move(0, 1)]


def test_the_fans_that_a_typed_layout_leaves_empty_are_gaps_and_stay_in_view():
    game = typed("QS KS")
    assert game.moves(game.start()) == [Move(0, gap) for gap in range(1, 18)]
    assert not game.flows


def test_there_is_no_reshuffle_and_no_card_comes_back():
    # The Queen of Hearts is home, and would fit on her King.
    game = GAME.rules(GAME.given("fan", cards("KH"), 2)._replace(takes_back=True))
    assert {move.source for move in game.moves(game.start())} == {0}
    assert game.reshuffles == GAME.rules.reshuffles == 0


# The solver


@pytest.mark.slow
def test_verdicts_agree_with_an_exhaustive_search():
    chance, outlooks, branched = random.Random(1), Counter(), 0
    for _ in range(300):
        game = small_game(chance)
        start = game.start()
        outlook = solved(game, start).outlook
        assert outlook == ("winnable" if can_win(game, start) else "unwinnable"), fans(start)
        outlooks[outlook] += 1
        branched += outlook == "winnable" and finish(Search(fans(start)).find(1)).outlook != outlook
    assert min(outlooks["winnable"], outlooks["unwinnable"], 4 * branched) > 60


@pytest.mark.slow
def test_verdicts_agree_in_the_middle_of_real_games():
    chance, outlooks = random.Random(2), Counter()
    for number in GAME.dealer.listed("hard")[:20]:
        game = rules(Deal("fan", number))
        state = replayed(game, game.start(), solved(game, game.start()).line[:35])
        for _ in range(12):
            if moves := [m for m in game.moves(state) if not game.goes_home(m)]:
                state = game.apply(state, chance.choice(moves))
        outlook = solved(game, state).outlook
        assert outlook == ("winnable" if can_win(game, state) else "unwinnable"), fans(state)
        outlooks[outlook] += 1
    assert min(outlooks["winnable"], outlooks["unwinnable"]) >= 3


@pytest.mark.parametrize(
    "layout",
    [
        "QC KH QS KS | QH KC QD KD | ",  # one gap must serve King after King
        "TC QD | 9C TH 8H JC KH | TD JH | JD QS KS 9H KD |  | JS QH QC KC",  # needs a pinned card
    ],
)
def test_wins_that_random_positions_seldom_call_for(layout):
    game = cramped(cards(layout))
    assert solved(game, game.start()).outlook == "winnable"


def test_plain_deals_are_decided():
    games = (rules(Deal("fan", number)) for number in range(1, 31))
    outlooks = Counter(solved(game, game.start()).outlook for game in games)
    assert set(outlooks) == {"winnable", "unwinnable"}


def test_a_line_has_no_needless_move():
    for number in GAME.dealer.listed("normal")[:4]:
        game = rules(Deal("fan", number))
        start, planner = game.start(), Solver(game).planner
        line = solved(game, start).line
        steps = planner.steps(planner.positions(start, line), line)
        for at in (at for at, move in enumerate(line) if not game.goes_home(move)):
            assert finish(planner.follow(start, steps[:at] + steps[at + 1 :], send=True)) is None


def test_a_line_digs_for_one_card_at_a_time():
    game = typed("JH QH KH | QS KS")
    assert moved(game, solved(game, game.start()).line) == "KS QS KS KH QH JH QH KH"


def test_a_spent_budget_proves_nothing_and_leaves_a_hopeful_line(monkeypatch):
    monkeypatch.setitem(BUDGETS, "usual", 1)
    game = rules(Deal("fan", GAME.dealer.listed("hard")[0]))
    solver, start = Solver(game), game.start()
    verdict = finish(solver.solve(start, "usual"))
    assert (verdict.outlook, solver.known(start)) == ("unknown", None)
    assert game.home(replayed(game, start, verdict.line)) > 0
    assert finish(solver.solve(start, "thorough")).outlook == "winnable"


def test_a_long_search_pauses_and_may_be_dropped():
    game = rules(Deal("fan", 286))
    solver, start = Solver(game), game.start()
    task = solver.solve(start, "usual")
    for _ in range(50):
        next(task)
    assert solver.known(start) is None
    assert finish(solver.solve(start, "usual")).outlook == "unwinnable"


# Deals


@pytest.mark.parametrize("level", LEVELS)
def test_hints_win_a_sample(level):
    for number in random.Random(level).sample(GAME.dealer.listed(level)[:400], 5):
        proof.prove(rules(Deal("fan", number)))


def test_a_number_deals_the_same_cards_for_ever():
    assert fans(rules(Deal("fan", 1)).start()) == cards(
        "6D TD 3D | 8C QD 8H | JS 3H 6C | TC 2D AS | KD JC 9S | 4S KS 5D | 5H JH AH | 8D 7H QH |"
        "QS 4D AD | KH 5C AC | 2H 4H 2C | TS 9D 9H | 8S 2S TH | 4C 6S 7C | KC 7D 5S | 6H 3S QC |"
        "3C JD 7S | 9C"
    )
    listed = (number for level in LEVELS for number in GAME.dealer.listed(level)[:400])
    dealt = [rules(Deal("fan", number)).start().piles for number in listed]
    assert sha256(repr(dealt).encode()).hexdigest()[:16] == "2481f93f01208bc3"
