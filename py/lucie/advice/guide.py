"""Hints and dead ends for the games that have no exact solver."""

from lucie import search
from lucie.core.piles import Move, State
from lucie.core.tasks import Task
from lucie.play import Play
from lucie.words import advice as words

from .base import Advisor, Remark
from .phrases import move_phrase

_LOOK_BACK = 50  # turns


class Guide(Advisor):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._plan = search.Plan([], wins=False)
        self._steps: dict[State, int] = {}  # the positions along the plan

    def study(self, coaching: str) -> Task[Remark | None]:
        play = self.play
        if play.status == "playing":
            # Returning a card that was taken back is no progress.
            this_round = play.states[play.round_start(play.state.round) : play.cursor + 1]
            most_home = max(map(play.game.home, this_round[-_LOOK_BACK:]))
            if (yield from search.is_dead_end(play.game, play.state, most_home)):
                play.declare_lost()
        return None

    def hint(self) -> Task[Remark]:
        game, state = self.play.game, self.play.state
        move = yield from self._next_move()
        if move:
            sentence = words.HINT_WINS if self._plan.wins else words.HINT_PROMISING
            return Remark(sentence.format(move=move_phrase(game, state, move)), hint=move)
        if gamble := next(filter(game.is_gamble, game.moves(state)), None):
            return Remark(
                words.HINT_GAMBLE.format(move=move_phrase(game, state, gamble)), hint=gamble
            )
        return Remark(words.NONE_FOUND)

    def why_lost(self) -> str:
        return words.LOST_CIRCLES if self.play.game.moves(self.play.state) else words.LOST_NO_MOVE

    def _next_move(self) -> Task[Move | None]:
        """The plan's next move; a fresh search if the player has left the plan."""
        play, game = self.play, self.play.game
        here = search.masked(play.state)
        if here not in self._steps:
            been = set()
            for state in play.states[play.round_start(here.round) : play.cursor]:
                yield
                been.add(game.key(search.masked(state)))
            self._plan = yield from search.plan(game, here, been)
            self._steps, state = {}, here
            for step, move in enumerate(self._plan.moves):
                self._steps[state] = step
                state = game.apply(state, move)
        return self._plan.moves[self._steps[here]] if here in self._steps else None
