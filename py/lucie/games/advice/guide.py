"""Hints and dead ends for the games that have no exact solver."""

from lucie.core.advice import Coaching, Findings, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.piles import Move, State
from lucie.core.tasks import Task
from lucie.words import say

from . import search
from .phrases import move_phrase, plain_question

_LOOK_BACK = 50  # turns


class Guide:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._plan = search.Plan([], wins=False)
        self._steps: dict[State, int] = {}  # the positions along the plan
        self._dead: set[State] = set()

    def glance(self, history: History, coaching: Coaching) -> Findings:
        game, state = self._game, history.state
        if self._dead.isdisjoint(history.this_round):
            return Findings(question=plain_question(game, state))
        return Findings(say("lost-in-circles" if game.moves(state) else "lost-no-move"))

    def study(self, history: History, coaching: Coaching) -> Task[Findings]:
        game, state = self._game, history.state
        # Returning a card that was taken back is no progress.
        most_home = max(map(game.home, history.this_round[-_LOOK_BACK:]))
        if not game.is_won(state) and (yield from search.is_dead_end(game, state, most_home)):
            self._dead.add(state)
        return self.glance(history, coaching)

    def hint(self, history: History) -> Task[Remark]:
        game, state = self._game, history.state
        if move := (yield from self._next_move(history)):
            name = "hint-wins" if self._plan.wins else "hint-promising"
            return Remark(say(name, move=move_phrase(game, state, move)), hint=move)
        if gamble := next(filter(game.is_gamble, game.moves(state)), None):
            return Remark(say("hint-gamble", move=move_phrase(game, state, gamble)), hint=gamble)
        return Remark(say("hint-none"))

    def _next_move(self, history: History) -> Task[Move | None]:
        """The plan's next move; a fresh search if the player has left the plan."""
        game, here = self._game, search.masked(history.state)
        if here not in self._steps:
            been = set()
            for state in history.this_round[:-1]:
                yield
                been.add(game.key(search.masked(state)))
            self._plan = yield from search.plan(game, here, been)
            self._steps, state = {}, here
            for step, move in enumerate(self._plan.moves):
                self._steps[state] = step
                state = game.apply(state, move)
        return self._plan.moves[self._steps[here]] if here in self._steps else None
