"""The learning half of the coach: it asks the judge about positions, and takes notes."""

from collections.abc import Callable

from lucie.core.advice import Claim
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort

from . import turning_points
from .ahead import Played
from .dead_ends import is_dead_end
from .judge import Judge, Judgement
from .reading import Notes, Reading
from .turning_points import TurningPoint

_LOOK_BACK = 50  # turns

Cause = Callable[[Game, Played, tuple[Move, ...]], Task[Claim | None]]  # of a mistake's cost


class Student:
    def __init__(self, game: Game, judge: Judge, cause: Cause | None = None) -> None:
        self._game, self._judge, self._cause, self._notes = game, judge, cause, Notes()
        self.counts = judge.counts  # the cards that can still come home
        self._turned: tuple[tuple[State, ...], TurningPoint] | None = None  # with what led to it

    def best_line(self, history: History) -> Task[tuple[Move, ...]]:
        """From the present position to the win, or to the end of a round. It may be empty."""
        if line := self._notes.lines.get(history.state):
            return line
        outlook, line, _ = yield from self._ask(history, "thorough")
        if not self.counts:
            return line if outlook == "winnable" else ()
        if line or RESHUFFLE not in self._game.moves(history.state):
            return line
        dealt = yield from self._game.reshuffling(history.state)
        return RESHUFFLE, *(yield from self._judge.judge(dealt, "thorough")).line

    def _read(self, history: History) -> Reading:
        return Reading(history, self._notes)

    def _ask(self, history: History, effort: Effort) -> Task[Judgement]:
        if self._read(history).outlook() == "unwinnable":
            return Judgement("unwinnable")
        found = yield from self._judge.judge(history.state, effort)
        if not self.counts:
            self._notes.outlooks[history.state] = found.outlook
        return found

    def _count(self, reading: Reading) -> Task[None]:
        history, homes, notes = reading.history, self._game.homes, self._notes
        for index, state in enumerate(history.states[: history.cursor + 1]):
            if state not in notes.reaches:
                yield
                # A move to or from a foundation changes nothing.
                is_even = index and homes.keys() & history.turns[index - 1][0][:2]
                reach = reading.reach(index - 1) if is_even else None
                notes.reaches[state] = reach or (yield from self._reach(state))
            if index and reading.mistake_at(index - 1) and not reading.is_mistake(index - 1):
                played = Played(history.states[index - 1], history.turns[index - 1][0])
                notes.causes[played.state, state] = yield from self._find_cause(played)

    def _find_cause(self, played: Played) -> Task[Claim | None]:
        if played.state not in (lines := self._notes.lines):
            lines[played.state] = (yield from self._judge.judge(played.state, "thorough")).line
        if not self._cause or played.move.redeals:
            return None
        return (yield from self._cause(self._game, played, lines[played.state]))

    def _reach(self, state: State) -> Task[int | None]:
        return (yield from self._judge.judge(state, "usual")).reach

    def _search(self, reading: Reading) -> Task[None]:
        game, history, notes = self._game, reading.history, self._notes
        outlook, line, _ = yield from self._ask(history, "usual")
        if outlook != "winnable" and history.state not in notes.dead_ends and not reading.is_lost():
            # Returning a card that was taken back is no progress.
            most = max(map(game.home, history.this_round[-_LOOK_BACK:]))
            notes.dead_ends[history.state] = yield from is_dead_end(game, history.state, most, line)
            if notes.dead_ends[history.state]:
                notes.outlooks[history.state] = "unwinnable"

    def _find_point(self, history: History) -> Task[TurningPoint]:
        point = yield from turning_points.find(self._judge, history, self._notes.outlooks)
        states, at = history.states, point.last_sure
        if at is not None and point.is_decisive and not self.counts:
            around = states[at : at + 2]
            if around not in self._notes.causes and (yield from self._is_in_sight(history, at)):
                self._notes.causes[around] = None
        if point.line and point.last_sure is not None:
            self._notes.outlooks[states[point.last_sure]] = "winnable"
            self._notes.lines[states[point.last_sure]] = point.line
        if point.first_lost is not None and not self.counts:
            self._notes.outlooks[states[point.first_lost]] = "unwinnable"
        end = history.cursor if point.first_lost is None else point.first_lost
        self._turned = None if point.last_sure == history.cursor else (states[: end + 1], point)
        return point

    def _is_in_sight(self, history: History, at: int) -> Task[bool]:
        """Whether a losing move loses however the unseen cards lie, and whatever the shuffles."""
        if not is_blind(history, at):
            return True
        if not (unseen := history.unseen(at)) or unseen != history.unseen(at + 1):
            return False
        every_card = sum(map(len, history.state.piles))
        return (yield from is_dead_end(self._game, history.states[at + 1], every_card))

    def _known_point(self, history: History) -> TurningPoint | None:
        """The latest that was found, while the player only plays on from it."""
        states, point = self._turned or ((), None)
        return point if history.states[: history.cursor + 1][: len(states)] == states else None


def is_blind(history: History, at: int) -> bool:
    """Whether the game still hung on cards or shuffles that the player had not seen."""
    return bool(history.unseen(at)) or history.states[at].round < history.game.reshuffles
