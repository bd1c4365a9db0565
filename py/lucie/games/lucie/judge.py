"""The exact judge of La Belle Lucie's family.

A win is sure if best play wins: par in this round, and in each that follows. That alone rests on
shuffles that the player has not seen. A loss is proved only in the last round, since before that
an early reshuffle may still happen to win.
"""

from collections.abc import Sequence

from lucie.coach.judge import Judge, Judgement
from lucie.core.cards import DECK
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort, Outlook
from lucie.dealing.variant import Variant
from lucie.solving.rounds import BUDGET, CardMove

from .rules import fans, round_from


class ExactJudge(Judge):
    counts = True

    def __init__(self, variant: Variant, game: Game) -> None:
        self._variant, self._game = variant, game
        self._outlooks: dict[State, Outlook] = {}

    def judge(self, state: State, effort: Effort) -> Task[Judgement]:
        """The reach is None if the position is too tangled."""
        solver, line = self._variant.solver_at(state, self._game.reshuffles), list[CardMove]()
        if effort == "usual":
            par = yield from solver.par(fans(state), budget=BUDGET)
        else:
            line, par = yield from solver.line(fans(state), budget=BUDGET)
        reach = self._game.home(state) + par.cards if par.is_exact else None
        return Judgement(line=as_moves(self._game, state, line), reach=reach)

    def proof(self, state: State, later: Sequence[State] = ()) -> Task[tuple[int, Judgement]]:
        if state not in self._outlooks:
            yield
            self._outlooks[state] = yield from self._look_ahead(state)
        return 0, Judgement(self._outlooks[state])

    def _look_ahead(self, state: State) -> Task[Outlook]:
        is_last = state.round == self._game.reshuffles
        solver = self._variant.solver_at(state, self._game.reshuffles)
        par = yield from solver.par(fans(state), ties=not is_last, budget=BUDGET)
        if len(DECK) in map(sum, par.endings):
            return "winnable"
        if is_last or not par.is_exact:
            return "unwinnable" if par.is_exact else "unknown"
        for home in par.endings:
            dealt = yield from round_from(self._game, state.round + 1, home)
            if (yield from self.proof(dealt))[1].outlook != "winnable":
                return "unknown"
        return "winnable"


def as_moves(game: Game, state: State, line: list[CardMove]) -> tuple[Move, ...]:
    def goal(move: Move) -> str:
        return "front" if move.is_on_request else "home" if game.goes_home(move) else "build"

    moves = []
    for step in line:
        moves.append(next(m for m in game.moves(state) if (m.card(state), goal(m)) == step))
        state = game.apply(state, moves[-1])
    return tuple(moves)
