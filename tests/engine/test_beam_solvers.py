"""The solvers of Gaps and Forty & Eight, against the games' own rules."""

import random
from functools import cache
from itertools import islice

import pytest

from lucie.core.cards import BY_TEXT, DECK, DOWN, KING, TWIN, TWO, rank
from lucie.core.moves import Move, TurnUp
from lucie.core.piles import State
from lucie.core.setup import Setup
from lucie.core.tasks import finish
from lucie.core.turns import safe_moves
from lucie.games import forty_eight, gaps
from lucie.games.forty_eight.detours import without_detours
from lucie.games.forty_eight.solver import Solver as FortyEightSolver
from lucie.games.gaps.solver import Solver as GapsSolver
from lucie.solving.beam import Beam
from lucie.solving.plans import Planner

pytestmark = pytest.mark.slow

GAMES = {"gaps": (gaps.Rules, GapsSolver), "forty-eight": (forty_eight.Rules, FortyEightSolver)}
both = pytest.mark.parametrize("name", GAMES)


def fresh(name, number=1):
    rules, solver = GAMES[name]
    game = rules(Setup(name, number))
    return game, solver(game)


@cache
def first_line(name):
    game, solver = fresh(name)
    verdict = finish(solver.solve(game.start(), "usual"))
    assert verdict.outlook == "winnable"
    return verdict.line


def played(game, state, line):
    for move in line:
        assert move in game.moves(state)
        state = game.apply(state, move)
    return state


def plain_outlook(game, start, limit):
    """Every move of every position, with nothing clever. None if there are too many."""
    stack, seen = [start], {(game.key(start), start.round)}
    while stack:
        if len(seen) > limit:
            return None
        state = stack.pop()
        if game.is_won(state):
            return "winnable"
        for after in sorted((game.apply(state, m) for m in game.moves(state)), key=game.home):
            if (key := (game.key(after), after.round)) not in seen:
                seen.add(key)
                stack.append(after)
    return "unwinnable"


def late_gaps(chance):
    """Long runs and a few loose cards, in one of the last two rounds. One row may lack its Two."""
    lengths = [chance.choice((0, 8, 9)), *(chance.randint(8, 11) for _ in range(3))]
    twos = chance.sample(DECK[TWO - 1 :: KING], 4)
    runs = [range(two, two + length) for two, length in zip(twos, lengths, strict=True)]
    loose = [bytes([c]) for c in DECK if rank(c) >= TWO and not any(c in run for run in runs)]
    loose += [b""] * 4
    chance.shuffle(loose)
    piles = []
    for run in runs:
        piles += [bytes([card]) for card in run] + [loose.pop() for _ in range(KING - len(run))]
    return State(tuple(piles), chance.choice((1, 2, 2)))


def forty_eight_table(columns, stock, waste, heights, round_):
    homes = (
        bytes(16 * (pile // 2) + rank + TWIN * (pile % 2) for rank in range(1, height + 1))
        for pile, height in enumerate(heights)
    )
    return State((*columns, bytes(card | DOWN for card in stock), waste, *homes), round_)


def late_forty_eight(chance):
    heights = [chance.randint(6, 8) for _ in range(8)]
    cards = [
        16 * (pile // 2) + rank + TWIN * (pile % 2)
        for pile, height in enumerate(heights)
        for rank in range(height + 1, KING + 1)
    ]
    chance.shuffle(cards)
    columns = [bytes(cards[column:40:8]) for column in range(8)]
    stock, waste = bytes(cards[40:42]), bytes(cards[42:])
    return forty_eight_table(columns, stock, waste, heights, chance.choice((0, 1, 1)))


LATE = {"gaps": late_gaps, "forty-eight": late_forty_eight}


@both
def test_verdicts_agree_with_plain_search(name):
    chance, wins, losses = random.Random(1), 0, 0
    for _ in range(120):
        game, solver = fresh(name)
        solver.budgets = {"usual": 1_000}
        state = LATE[name](chance)
        verdict = finish(solver.search(state, "usual"))
        if verdict.outlook == "unwinnable":
            plain = plain_outlook(game, state, 1_000)
            assert plain != "winnable"
            losses += plain == "unwinnable"
        else:
            won = game.is_won(played(game, state, verdict.line))
            assert won == (verdict.outlook == "winnable")
            wins += won
    assert min(wins, losses) >= 6


@both
def test_a_proof_tries_just_the_moves_of_the_rules(name):
    chance = random.Random(2)
    game, solver = fresh(name)
    line = first_line(name)
    for _ in range(10):
        state = played(game, game.start(), line[: chance.randrange(len(line))])
        for _ in range(12):
            state = played(game, state, safe_moves(game, state))
            if not (moves := game.moves(state)):
                break
            space = solver.space(every_move=True)
            node = space.node(state)
            by_rules = {space.node(game.apply(state, move)) for move in moves}
            assert {child for child, _ in space.children(node, 0)} - {node} == by_rules - {node}
            state = game.apply(state, chance.choice(moves))


@pytest.mark.parametrize(("name", "seed"), [("gaps", 41), ("forty-eight", 315)])
def test_a_win_that_needs_an_unlikely_move_is_found(name, seed):
    game, solver = fresh(name)
    state = LATE[name](random.Random(seed))
    space = solver.space(every_move=False)
    likely = Beam(space.node(state), space.children)
    finish(likely.search(solver.width, 10_000))
    assert not likely.path()
    assert game.is_won(played(game, state, finish(solver.solve(state, "usual")).line))


@both
def test_a_search_that_runs_out_claims_nothing(name):
    game, solver = fresh(name)
    solver.budgets = {"usual": 300}
    verdict = finish(solver.solve(game.start(), "usual"))
    assert verdict.outlook == "unknown"
    assert game.home(played(game, game.start(), verdict.line)) > game.home(game.start())
    assert solver.known(game.start()) is None


@both
@pytest.mark.parametrize("sending", [False, True])
def test_following_hints_wins(name, sending):
    game, solver = fresh(name, 2)
    state = game.start()
    finish(solver.solve(state, "usual"))
    for _ in range(400):
        if sending:
            state = played(game, state, safe_moves(game, state))
        if game.is_won(state):
            break
        state = played(game, state, solver.known(state).line[:1])
    assert game.is_won(state)


@both
def test_a_dropped_task_leaves_the_solver_usable(name):
    game, solver = fresh(name)
    for pauses in (1, 10, 100):
        task = solver.solve(game.start(), "usual")
        assert len(list(islice(task, pauses))) == pauses
        task.close()
    assert finish(solver.solve(game.start(), "usual")).line == first_line(name)


@both
def test_stray_moves_mostly_get_a_definite_answer(name):
    chance = random.Random(3)
    game, solver = fresh(name)
    line = finish(solver.solve(game.start(), "usual")).line
    definite = 0
    for _ in range(5):
        state = played(game, game.start(), line[: chance.randrange(len(line) - 10)])
        for _ in range(chance.randint(1, 5)):
            state = played(game, state, chance.sample(moves := game.moves(state), bool(moves)))
        verdict = finish(solver.solve(state, "usual"))
        assert game.is_won(played(game, state, verdict.line)) == (verdict.outlook == "winnable")
        definite += verdict.outlook != "unknown"
    assert definite >= 4


def test_a_card_that_was_parked_for_nothing_goes_straight_home():
    game, _ = fresh("forty-eight")
    king, queen = BY_TEXT["KS"], BY_TEXT["QS"]
    columns = [bytes([king]), *[b""] * 7]
    state = forty_eight_table(columns, bytes([king + TWIN]), bytes([queen]), [13] * 6 + [11, 12], 1)
    draw, twin_home, king_home = TurnUp(8, 9), Move(9, 17), Move(0, 16)
    line = [Move(9, 1), draw, twin_home, Move(1, 0), Move(0, 16), king_home]
    assert game.is_won(played(game, state, line))
    assert finish(without_detours(Planner(game), state, line)) == [
        draw,
        twin_home,
        Move(9, 16),
        king_home,
    ]
