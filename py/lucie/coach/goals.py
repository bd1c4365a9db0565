"""The coach of a position with a near goal."""

from lucie.core.advice import Claim, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.solving.goals import GoalSolver, survey
from lucie.words import say

from .ahead import Played
from .claims import between, said
from .judge import SearchingJudge
from .mistakes import way_back
from .phrases import move_phrase
from .puzzle import PuzzleCoach
from .reading import Reading
from .turning_points import TurningPoint


class GoalCoach(PuzzleCoach):
    def __init__(self, game: Game) -> None:
        super().__init__(game, SearchingJudge(game, GoalSolver, is_proved=False))
        self._shortfalls: dict[tuple[State, ...], Claim] = {}  # as the notes keep their causes

    def landing(self, history: History) -> Task[Remark | None]:
        """It has said all that there is to say."""
        yield
        return None

    def _examine(self, history: History) -> Task[None]:
        if (yield from self._ask(history, "usual")).outlook == "unwinnable":
            yield from self._find_point(history)

    def _find_point(self, history: History) -> Task[TurningPoint]:
        point = yield from super()._find_point(history)
        if (at := point.last_sure) is None or not point.is_decisive:
            return point
        game, played = self._game, Played(history.states[at], history.turns[at][0])
        if (around := history.states[at : at + 2]) not in self._shortfalls:
            claim = Claim("falls-short", played.state, point.line, played=played.move)
            most = (yield from survey(game, around[1], "thorough")).most
            self._notes.causes[around] = _cause(game, played, claim)
            self._shortfalls[around] = claim._replace(number=game.setup.goal - most)
        return point

    def _correction(self, reading: Reading) -> Remark | None:
        history, point = reading.history, self._known_point(reading.history)
        if reading.outlook() != "unwinnable" or not point:
            return None
        why, at = Remark(say("goal-is-gone")), point.last_sure
        if at is not None and (short := self._shortfalls.get(history.states[at : at + 2])):
            why = said(self._notes.causes[history.states[at : at + 2]], short)
            if at + 1 < history.cursor:
                why = between(say("went-wrong-at", number=at + 1), why)
        return why._replace(offers=way_back(reading, at), warns=True)

    def _guidance(self, reading: Reading) -> Remark:
        left = self._game.setup.goal - self._game.home(reading.history.state)
        return Remark(say("goal-task", count=left))

    def _closing(self, history: History) -> Task[str]:
        """The key move is one of the player's own: the only one that kept the goal in reach, from
        the widest choice. If there was always another, it is the first."""
        game, turns = self._game, history.turns[: history.cursor]
        made = (Played(state, turn[0]) for state, turn in zip(history.states, turns, strict=False))
        others = {
            played: _others(game, played) for played in made if _is_in_play(game, played.move)
        }
        for played in sorted(others, key=lambda played: -len(others[played])):
            if others[played] and (yield from self._all_fail(others[played])):
                return say("key-move", move=move_phrase(game, *played))
        return say("key-move", move=move_phrase(game, *next(iter(others)))) if others else ""

    def _all_fail(self, states: list[State]) -> Task[bool]:
        for state in states:
            if (yield from self._judge.judge(state, "usual")).outlook != "unwinnable":
                return False
        return True


def _is_in_play(game: Game, move: Move) -> bool:
    return not game.homes.keys() & move[:2]


def _others(game: Game, played: Played) -> list[State]:
    """Where the player could have gone instead, by any move but to or from a foundation."""
    moves = (move for move in game.moves(played.state) if _is_in_play(game, move))
    ends = {game.key(after := game.apply(played.state, move)): after for move in moves}
    taken = game.key(played.state), game.key(game.apply(*played))
    return [after for key, after in ends.items() if key not in taken]


def _cause(game: Game, played: Played, claim: Claim) -> Claim | None:
    """A build does no harm but to cover a card, and any other move in play takes up a place."""
    if game.goes_home(played.move):
        return None
    if not played.onto:
        return claim._replace(name="took-room", card=played.card)
    # Where a card has a single place, covering another only keeps that one from being built.
    has_one_place = len(game.places(played.card)) == 1
    name = "had-to-move" if has_one_place else "covered-too-soon"
    return claim._replace(name=name, card=played.onto[0])
