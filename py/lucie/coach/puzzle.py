"""What the coaches of lessons and puzzles share: a wrong move gets its why and a way back."""

from lucie.core.advice import Coaching, Hint, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.tasks import Task
from lucie.words import say

from .coach import Coach, Findings
from .judge import Judge
from .reading import Reading
from .student import Cause


class PuzzleCoach(Coach):
    def __init__(self, game: Game, judge: Judge, cause: Cause | None = None) -> None:
        super().__init__(game, judge, cause)
        self._closings: dict[object, str] = {}  # by the turns of the latest solution
        self._lesson, self._card = "", 0

    def teach(self, lesson: str, card: int) -> None:
        """Say this message before the first move, in place of the task."""
        self._lesson, self._card = lesson, card

    def glance(self, history: History, coaching: Coaching) -> Findings:
        reading = self._read(history)
        if self._game.is_won(history.state):
            return Findings(reading, closing=self._closings.get(history.turns, ""))
        if self._lesson and not history.cursor:
            lesson = say(self._lesson, card=self._card)
            return Findings(reading, Remark(lesson, why=bytes([self._card])))
        return Findings(reading, self._correction(reading) or self._guidance(reading))

    def study(self, history: History, coaching: Coaching) -> Task[None]:
        yield from self._examine(history)
        if self._game.is_won(history.state):
            self._closings = {history.turns: (yield from self._closing(history))}

    def hint(self, history: History, *, is_patient: bool = False) -> Task[Hint]:
        if not self._correction(self._read(history)):
            hint = yield from super().hint(history, is_patient=is_patient)
        # A hint looks longer, and so may be the first to prove that the try has failed.
        correction = self._correction(self._read(history))
        return Hint(None, correction) if correction else hint

    def _examine(self, history: History) -> Task[None]:
        return super().study(history, "off")

    def _correction(self, reading: Reading) -> Remark | None:
        """If the try is proved to have failed."""
        raise NotImplementedError

    def _guidance(self, reading: Reading) -> Remark:
        raise NotImplementedError

    def _closing(self, history: History) -> Task[str]:
        """The last word on the player's own solution."""
        raise NotImplementedError
