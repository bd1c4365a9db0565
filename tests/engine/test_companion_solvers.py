"""The solvers of FreeCell, Baker's Dozen and Russian Solitaire, and what all solvers share."""

import os
import random
import shutil
import subprocess
from collections import Counter
from itertools import islice

import pytest

from lucie.core.cards import BY_TEXT, DECK, DOWN, KING, as_text, not_home, rank
from lucie.core.moves import Move
from lucie.core.piles import CELL, FAN, State, foundations, numbered
from lucie.core.setup import Setup
from lucie.core.tasks import finish
from lucie.core.turns import safe_moves, whole_turn
from lucie.games import bakers_dozen, freecell, russian
from lucie.games.bakers_dozen.solver import Solver as BakersSolver
from lucie.games.freecell.solver import Solver as FreeCellSolver
from lucie.games.russian.solver import Solver as RussianSolver
from lucie.solving import memory
from lucie.solving.best_first import Budget
from lucie.solving.plans import Planner
from lucie.solving.shorten import shortened

pytestmark = pytest.mark.slow


class SmallFreeCell(freecell.Rules):
    piles = numbered(FAN, 3) + numbered(CELL, 1) + foundations()


class SmallBakersDozen(bakers_dozen.Rules):
    piles = numbered(FAN, 4) + foundations()


GAMES = {
    "freecell": (freecell.Rules, FreeCellSolver),
    "bakers-dozen": (bakers_dozen.Rules, BakersSolver),
    "russian": (russian.Rules, RussianSolver),
}
WINNABLE = [("freecell", 2), ("freecell", 10), ("bakers-dozen", 5), ("russian", 33)]


def solver_for(name, number=1, rules=None):
    usual_rules, solver = GAMES[name]
    return solver((rules or usual_rules)(Setup(name, number)))


def played(game, state, line):
    for move in line:
        assert move in game.moves(state)
        state = game.apply(state, move)
    return state


def checked(solver, state, effort="usual"):
    verdict = finish(solver.solve(state, effort))
    end = played(solver.game, state, verdict.line)
    assert solver.game.is_won(end) == (verdict.outlook == "winnable")
    return verdict


def position(game, columns):
    """These columns, with empty cells, and every other card at home."""
    out = {card & ~DOWN for cards in columns for card in cards}
    homes = [
        bytes(card for card in range(ace, ace + KING) if card not in out)
        for ace in game.homes.values()
    ]
    return State((*columns, *[b""] * (len(game.piles) - len(columns) - 4), *homes))


def typed(game, *columns):
    return position(game, [bytes(BY_TEXT[card] for card in text.split()) for text in columns])


def small_position(game, chance, most):
    """Up to `most` top cards of each suit, dealt at random."""
    counts = [chance.randint(1, most) for _ in range(4)]
    cards = [card for card in DECK if rank(card) > KING - counts[card >> 4]]
    chance.shuffle(cards)
    width = len(game.of_kind(FAN)) if game.takes_back else 3
    columns = [cards[column::width] for column in range(width)]
    for column in columns * (not game.takes_back):
        for index in range(chance.randrange(len(column))):
            column[index] |= DOWN
    return position(game, list(map(bytes, columns)))


def wins_by_exhaustion(game, start, most=400):
    """None if there are too many positions: cards that come back make many, even of few cards.

    Ranks that start wholly at home stay there, as no card in play could lie on them.
    """
    floor = min(len(start.piles[pile]) for pile in game.homes)
    seen, stack = {game.key(start)}, [start]
    while stack:
        if len(seen) > most:
            return None
        state = stack.pop()
        if game.is_won(state):
            return True
        for move in sorted(game.moves(state), key=game.goes_home):
            after = game.apply(state, move)
            if rank(state.piles[move.source][-1]) > floor and game.key(after) not in seen:
                seen.add(game.key(after))
                stack.append(after)
    return False


def wandered(game, state, chance, count):
    for _ in range(count):
        if moves := game.moves(state):
            state = game.apply(state, chance.choice(moves))
    return state


@pytest.mark.parametrize(
    ("name", "rules", "most"),
    [("freecell", SmallFreeCell, 6), ("bakers-dozen", SmallBakersDozen, 4), ("russian", None, 7)],
)
def test_verdicts_agree_with_plain_exhaustive_search(name, rules, most):
    solver, chance, outlooks = solver_for(name, rules=rules), random.Random(1), Counter()
    for _ in range(120):  # by one solver, so that what it remembers is put to the test too
        state = small_position(solver.game, chance, most)
        if (wins := wins_by_exhaustion(solver.game, state)) is not None:
            outlook = checked(solver, state).outlook
            assert outlook == ("winnable" if wins else "unwinnable")
            outlooks[outlook] += 1
    assert min(outlooks["winnable"], outlooks["unwinnable"]) >= 15


@pytest.mark.parametrize("name", GAMES)
def test_a_space_offers_just_the_moves_that_the_rules_allow(name):
    chance, compared = random.Random(2), 0
    for number in range(1, 13):
        solver = solver_for(name, number)
        game, space, state = solver.game, solver.space, solver.game.start()
        for _ in range(40):
            sent = []
            board = space.board(state, sent)
            for card in sent:
                (move,) = (
                    m
                    for m in game.moves(state)
                    if game.goes_home(m) and state.piles[m.source][-1] == card
                )
                state = game.apply(state, move)
            offered = {space.after(board, step) for _, step in space.options(board)[1]}
            legal = {space.board(game.apply(state, move)) for move in game.moves(state)}
            assert offered - {board} == legal - {board}
            compared += len(legal)
            state = wandered(game, state, chance, 1)
    assert compared > 200


@pytest.mark.parametrize(
    ("name", "rules", "columns"),
    [
        ("freecell", SmallFreeCell, ["JS 9D JD KH QS", "JC 8D QD KC", "TD KD KS QC"]),
        ("bakers-dozen", SmallBakersDozen, ["JH 8H TH", "KC QH", "KD KH", "9H KS"]),
    ],
)
def test_a_win_that_needs_a_card_back_is_found(name, rules, columns):
    solver = solver_for(name, rules=rules)
    state = typed(solver.game, *columns)
    assert checked(solver, state).outlook == "winnable"
    one_way = rules(solver.game.setup)
    one_way.sources = [pile for pile in one_way.sources if pile not in one_way.homes]
    assert wins_by_exhaustion(one_way, state) is False


@pytest.mark.parametrize(
    ("name", "home", "safe"),
    [
        ("freecell", (3, 2, 4, 3), True),
        ("freecell", (3, 2, 4, 2), False),  # the 4 of Spades may need it
        ("freecell", (4, 1, 4, 4), False),  # a black 4 may come back, for the 3 of Diamonds
        ("bakers-dozen", (3, 3, 4, 3), True),
        ("bakers-dozen", (4, 2, 4, 4), False),
    ],
)
def test_when_the_5_of_hearts_is_safe(name, home, safe):
    solver, five, sent = solver_for(name), BY_TEXT["5H"], []
    others = bytes(card for card in not_home(home) if card != five)
    solver.space.board(position(solver.game, [others, bytes([five])]), sent)
    assert sent == [five] * safe


def test_a_famous_freecell_deal_is_proved_unwinnable():
    solver = solver_for("freecell", 781948)
    start = solver.game.start()
    assert checked(solver, start, "thorough").outlook == "unwinnable"
    later = wandered(solver.game, start, random.Random(3), 4)
    assert solver.known(later).outlook == "unwinnable"


@pytest.mark.parametrize(("name", "number"), WINNABLE)
def test_a_search_that_runs_out_of_budget_says_unknown(name, number):
    solver = solver_for(name, number)
    solver.budgets = {"usual": Budget(8, 8)}
    verdict = checked(solver, solver.game.start())
    assert verdict.outlook == "unknown"
    assert verdict.line
    assert solver.known(solver.game.start()) is None


def fc_solve_wins(game, state, options):
    columns = [state.piles[pile] for pile in game.of_kind(FAN) if state.piles[pile]]
    tops = as_text([b"".join(state.piles[pile][-1:] for pile in game.homes)])[0]
    cells = as_text([b"".join(state.piles[pile] for pile in game.of_kind(CELL))])[0]
    lines = ["Foundations: " + " ".join(f"{top[1]}-{top[0]}" for top in tops)] * bool(tops)
    lines += ["Freecells: " + " ".join(cells)] * bool(cells)
    lines += map(" ".join, as_text(columns))
    lines += [":"] * (int(options[1]) - len(columns))
    command = ["fc-solve", "-m", "-sel", "-to", "0123456789ABCDE", "-mi", "10000", *options]
    printed = subprocess.run(command, input="\n".join(lines) + "\n", capture_output=True, text=True)
    if "Iterations count exceeded" in printed.stdout:
        return None
    assert "This game is solveable" in printed.stdout or "could not solve" in printed.stdout
    return "This game is solveable" in printed.stdout


@pytest.mark.skipif(
    not (shutil.which("fc-solve") or os.environ.get("CI")),
    reason="needs fc-solve (Debian's freecell-solver-bin), which only root can install",
)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("freecell", "--stacks-num 8"),
        (
            "bakers-dozen",
            "--stacks-num 10 --freecells-num 0 --sequences-are-built-by rank"
            " --empty-stacks-filled-by none",
        ),
    ],
)
def test_verdicts_in_mid_game_agree_with_fc_solve(name, options):
    """It never takes a card back, so a win that it denies must do so."""
    chance, answers = random.Random(4), Counter()
    for number in range(1, 36):
        solver = solver_for(name, number)
        solver.budgets = {"usual": Budget(600, 900)}
        game = solver.game
        state = game.start()
        if number % 5:
            state = careless_play(game, state, chance)
        else:  # most of the way to a win, where there is one
            line = finish(solver.search(state, "usual")).line
            state = wandered(game, played(game, state, line[: len(line) * 3 // 4]), chance, 3)
        if sum(bool(state.piles[pile]) for pile in game.of_kind(FAN)) > 10:
            continue  # more than Debian's build holds
        verdict = finish(solver.search(state, "usual"))
        theirs = fc_solve_wins(game, state, options.split())
        if verdict.outlook == "unwinnable":
            assert not theirs
        elif verdict.outlook == "winnable":
            assert game.is_won(played(game, state, verdict.line))
            assert theirs is not False or any(move.source in game.homes for move in verdict.line)
        answers[verdict.outlook, theirs] += 1
    assert min(answers["winnable", True], answers["unwinnable", False]) >= 3


def careless_play(game, state, chance):
    """Up to 30 moves that send home what they can, and otherwise dig into short columns."""
    seen = {game.key(state)}
    for _ in range(30):
        fresh = [
            move
            for move in game.moves(state)
            if move.source not in game.homes and game.key(game.apply(state, move)) not in seen
        ]
        if not fresh or len(game.empty(state, FAN)) == 3:
            break
        chance.shuffle(fresh)
        move = min(
            fresh,
            key=lambda m: (
                not game.goes_home(m),
                game.kinds[m.target] == CELL,
                len(state.piles[m.source]),
            ),
        )
        state = game.apply(state, move)
        seen.add(game.key(state))
    return state


@pytest.mark.parametrize("send_home", [False, True])
@pytest.mark.parametrize(("name", "number"), WINNABLE)
def test_following_known_lines_wins_with_no_further_search(name, number, send_home):
    solver = solver_for(name, number)
    game, state = solver.game, solver.game.start()
    left = len(checked(solver, state).line) + 1
    state = played(game, state, safe_moves(game, state) * send_home)
    while not game.is_won(state):
        line = solver.known(state).line
        assert len(line) < left
        left = len(line)
        state = played(game, state, whole_turn(game, state, line[0], send_home=send_home))


def test_a_line_is_known_whatever_the_order_of_like_piles():
    solver = solver_for("freecell", 2)
    game, start = solver.game, solver.game.start()
    piles = played(game, start, checked(solver, start).line[:12]).piles
    mirrored = State(piles[7::-1] + piles[11:7:-1] + piles[12:])
    assert game.is_won(played(game, mirrored, solver.known(mirrored).line))


def test_after_stray_moves_the_way_back_needs_no_search():
    solver = solver_for("freecell", 2)
    game, start = solver.game, solver.game.start()
    strayed = played(game, start, checked(solver, start).line[:25])
    solver.search = None
    for _ in range(2):  # a built card goes to a cell, from where it can return
        column = next(c for c in range(8) if game.run_length(strayed.piles[c]) > 1)
        strayed = played(game, strayed, [Move(column, game.empty(strayed, CELL)[0])])
    assert solver.known(strayed) is None
    checked(solver, strayed)


def test_old_lines_are_forgotten_but_not_the_first(monkeypatch):
    monkeypatch.setattr(memory, "LINES", 3)
    solver = solver_for("bakers-dozen", 5)
    game, start, chance = solver.game, solver.game.start(), random.Random(5)
    checked(solver, start)
    strays = [wandered(game, start, chance, 4) for _ in range(5)]
    assert {checked(solver, state).outlook for state in strays} == {"winnable"}
    assert [bool(solver.known(state)) for state in (start, strays[0], strays[-1])] == [1, 0, 1]


@pytest.mark.parametrize(("name", "number"), WINNABLE[1:])
def test_a_task_may_be_dropped_at_any_pause(name, number):
    untroubled, solver = solver_for(name, number), solver_for(name, number)
    start = solver.game.start()
    pauses = sum(1 for _ in untroubled.solve(start, "usual"))
    for count in (1, pauses // 20, pauses // 2, pauses - 1):
        task = solver.solve(start, "usual")
        assert len(list(islice(task, count))) == count
        task.close()
        assert solver.known(start) is None
    assert checked(solver, start) == untroubled.known(start)


@pytest.mark.parametrize(
    ("wandering", "straight"),
    [
        ([(0, 8), (8, 3), (3, 1)], [(0, 1)]),  # by way of a cell and a gap
        ([(0, 8), (2, 9), (8, 1)], [(2, 8), (0, 1)]),  # the same, with another move between
        ([(0, 1), (1, 8), (8, 0)], []),  # to and fro
        ([(0, 8), (0, 3), (8, 3)], [(0, 3, 2)]),  # a run, card by card
    ],
)
def test_shortening(wandering, straight):
    game = freecell.Rules(Setup("freecell", 1))
    state = typed(game, "JC JD JH JS KD KC QH", "KS", "KH QC QD QS")
    line = [Move(*move) for move in wandering]
    played(game, state, line)
    assert list(finish(shortened(Planner(game), state, line))) == [Move(*m) for m in straight]


def test_shortening_refuses_a_line_that_breaks_the_rules():
    game = freecell.Rules(Setup("freecell", 1))
    state = typed(game, "QC KC", "QS KS")
    with pytest.raises(AssertionError, match="do not allow"):
        finish(shortened(Planner(game), state, [Move(0, 1)]))
