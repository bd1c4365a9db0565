"""Our FreeCell and Baker's Dozen against programs written by others."""

import os
import re
import shutil
import subprocess

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from lucie import games
from lucie.core.cards import as_text, rank
from lucie.core.moves import Move
from lucie.core.tasks import finish
from lucie.games.bakers_dozen import rules as bakers_dozen
from lucie.reading import links
from lucie.solving import plain

STEP = r"Move (a|\d+) cards? from (stack|freecell) (\d+) to (stack|freecell|the foundations) ?(\d*)"


def board(state, columns):
    return "".join(" ".join(cards) + "\n" for cards in as_text(state.piles[c] for c in columns))


@pytest.mark.parametrize("number", [1, 2, 617, 11982, 32000, 1_000_000, 999_999_999])
def test_freecell_numbers_are_microsofts(number):
    theirs = Game("freecell", number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
    assert board(games.rules(links.numbered("freecell", "", number)).start(), range(8)) == theirs


needs_fc_solve = pytest.mark.skipif(
    not (shutil.which("fc-solve") or os.environ.get("CI")),
    reason="needs fc-solve (Debian's freecell-solver-bin), which only root can install",
)


def replay_fc_solve(game, state, *options):
    """Ask fc-solve for a solution, and play it by our rules."""
    columns = [pile for pile in game.of_kind("fan") if state.piles[pile]]
    homes = (as_text([state.piles[pile]])[0] for pile in game.homes)
    heights = " ".join(f"{cards[-1][1]}-{cards[-1][0]}" for cards in homes if cards)
    position = f"Foundations: {heights}\n" * bool(heights) + board(state, columns)
    command = ["fc-solve", "-m", "--max-iters", "300000", *options]
    printed = subprocess.run(command, input=position, capture_output=True, text=True).stdout
    piles = {"stack": columns, "freecell": game.of_kind("cell")}
    for size, kind, source, to, target in re.findall(STEP, printed):
        ends = [piles[to][int(target)]] if target else game.homes
        meant = {Move(piles[kind][int(source)], end, int(size.replace("a", "1"))) for end in ends}
        (move,) = meant.intersection(game.moves(state))
        state = game.apply(state, move)
    return state


@needs_fc_solve
@pytest.mark.parametrize("number", [1, 2, 3, 617])
def test_fc_solve_wins_freecell_by_our_rules(number):
    game = games.rules(links.numbered("freecell", "", number))
    assert game.is_won(replay_fc_solve(game, game.start()))


class ThreeGaps(bakers_dozen.Rules):
    """Debian's fc-solve holds ten columns at most. But emptied columns are out of the game, so
    it can take over as soon as our own search has emptied three."""

    def is_won(self, state):
        return len(self.empty(state, "fan")) == 3


class Opener(plain.Solver):
    def estimate(self, state):
        columns = state.piles[:13]
        burials = sum(
            rank(c) > min(map(rank, cs[: i + 1])) for cs in columns for i, c in enumerate(cs)
        )
        return sum(map(len, columns)) + 1.5 * burials + 2 * sum(sorted(map(len, columns))[:3])


@needs_fc_solve
@pytest.mark.parametrize("number", [9, 12, 13])  # still winnable after that opening
def test_fc_solve_wins_bakers_dozen_by_our_rules(number):
    deal = links.numbered("bakers-dozen", "", number)
    game = games.rules(deal)
    state = game.start()
    for move in finish(Opener(ThreeGaps(deal)).search(state, "usual")).line:
        state = game.apply(state, move)
    assert game.home(state) < 16
    rules = "--stacks-num 10 --freecells-num 0 --sequences-are-built-by rank"
    options = [*rules.split(), "--empty-stacks-filled-by", "none"]
    assert game.is_won(replay_fc_solve(game, state, *options))
