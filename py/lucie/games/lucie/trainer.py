"""Lessons, puzzles and one's own mistakes: how each starts, and what its coach says besides."""

from lucie.coach.claims import between
from lucie.coach.coach import Findings
from lucie.coach.mistakes import in_short, way_back
from lucie.coach.phrases import move_phrase
from lucie.coach.puzzle import PuzzleCoach
from lucie.coach.reading import Reading
from lucie.core.advice import Coaching, Remark
from lucie.core.cards import rank
from lucie.core.deal import LESSON, MISTAKE, PUZZLE, RUNG, Deal
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.setup import Setup
from lucie.core.tasks import Task
from lucie.dealing.fans import given
from lucie.dealing.ladder import Ladder
from lucie.dealing.variant import Variant
from lucie.games.declaration import Training
from lucie.games.trainers import Rungs
from lucie.solving.rounds import BUDGET
from lucie.words import has, say

from . import puzzles
from .bitwise import BitSolver
from .judge import ExactJudge
from .lessons import LESSONS
from .reasons import cause
from .rungs import RUNGS

VARIANT = Variant(BitSolver())


class Round(PuzzleCoach):
    """The coach of one round that has a goal."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, ExactJudge(VARIANT, game), cause)

    def _closing(self, history: History) -> Task[str]:
        """The first build of a card that it would have cost to cover; or else the first of all."""
        game, turns = self._game, history.turns[: history.cursor]
        builds = {
            move.card(state): move_phrase(game, state, move)
            for state, (move, *_) in zip(history.states, turns, strict=False)
            if not game.goes_home(move)
        }
        for state in history.states[: history.cursor]:
            for trap in game.single_moves(state):
                if game.goes_home(trap) or (covered := state.piles[trap.target][-1]) not in builds:
                    continue
                if (yield from self._reach(game.apply(state, trap))) != self._notes.reaches[state]:
                    return say("key-move-first", move=builds[covered], card=covered - 1)
        return say("key-move", move=next(iter(builds.values()))) if builds else ""

    def _correction(self, reading: Reading) -> Remark | None:
        """The first mistake has settled the matter, so it is the one to speak of."""
        at = next((at for at, _ in reading.mistakes() if reading.is_mistake(at)), None)
        if at is None:
            return None
        why = between("", in_short(reading, at), self._own("wrong"))
        return why._replace(offers=way_back(reading, at), warns=True)

    def _guidance(self, reading: Reading) -> Remark:
        return Remark(say("puzzle-task"))

    def _own(self, part: str) -> str:
        """Words that were written for this one layout."""
        return ""


class Puzzle(Round):
    def __init__(self, deal: Deal, game: Game) -> None:
        super().__init__(game)
        self._number = deal.number

    @staticmethod
    def set_up(deal: Deal) -> Task[Setup]:
        return given(deal.game, (yield from puzzles.fans(deal.grade, deal.number)), 0)


class OwnMistake(Puzzle):
    @staticmethod
    def set_up(deal: Deal) -> Task[Setup]:
        """It asks for what was possible, which may not be all."""
        par = yield from VARIANT.solver.par(deal.fans, budget=BUDGET)
        return given(deal.game, deal.fans, 0)._replace(goal=sum(par.endings[0]))

    def _guidance(self, reading: Reading) -> Remark:
        left = self._game.setup.goal - self._game.home(reading.history.state)
        return Remark(say("slip-task", count=left))


class Lesson(Puzzle):
    @staticmethod
    def set_up(deal: Deal) -> Task[Setup]:
        yield
        return given(deal.game, LESSONS[deal.number - 1].fans, LESSONS[deal.number - 1].reshuffles)

    def glance(self, history: History, coaching: Coaching) -> Findings:
        findings = super().glance(history, coaching)
        is_done = self._game.is_won(history.state)
        return findings._replace(closing=self._own("done")) if is_done else findings

    def _guidance(self, reading: Reading) -> Remark:
        history, lesson = reading.history, LESSONS[self._number - 1]
        if history.state.round:
            return Remark(self._own("reshuffled"))
        if lesson.is_guided and history.cursor:
            return self._next_step(history)
        if not lesson.reshuffles and history.cursor:
            return Remark(say("lesson-go-on"))
        if reading.more(history.cursor) == 0:
            return Remark(say("round-is-spent"))
        return Remark(self._own("guide"), why=lesson.cards)

    def _next_step(self, history: History) -> Remark:
        """Send a card home, or else dig for the lowest."""
        game, state = self._game, history.state
        move = min(
            game.single_moves(state),
            key=lambda m: (not game.goes_home(m), min(map(rank, state.piles[m.source]))),
        )
        card = move.card(state)
        if game.goes_home(move):
            return Remark(say("lesson-send-home", card=card), why=bytes([card]))
        return Remark(say("lesson-build", card=card, target=card + 1), why=bytes([card, card + 1]))

    def _own(self, part: str) -> str:
        cards = dict(zip("abc", LESSONS[self._number - 1].cards, strict=False))
        return say(name, **cards) if has(name := f"lesson-{self._number}.{part}") else ""


_LADDER = Ladder(RUNGS, "teach-build", "teach-dig", "teach-order")
TRAINING = Training(
    {LESSON: Lesson, PUZZLE: Puzzle, MISTAKE: OwnMistake, RUNG: Rungs(_LADDER, Round)},
    _LADDER,
    lessons=len(LESSONS),
    grades=len(puzzles.GRADES),
)
