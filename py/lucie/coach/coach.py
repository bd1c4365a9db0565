"""The coach: what to say of a history, and when."""

from typing import NamedTuple

from lucie.core.advice import Coaching, Hint, Offer, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.solving.plans import Planner
from lucie.words import say, sentences

from . import hints, mistakes, runs
from .ahead import to_next_card_home
from .claims import between
from .judge import Judge
from .mistakes import way_back
from .phrases import plain_question
from .reading import ALL, Reading
from .student import Cause, Student, is_blind
from .turning_points import TurningPoint

_HEIGHTS = {"unwinnable": 0, "unknown": 1, "winnable": 2}  # in the review's chart


class Loss(NamedTuple):
    why: str
    way_back: Offer | None  # to the latest position that surely wins
    summary: tuple[Remark, ...]


class Findings(NamedTuple):
    reading: Reading
    remark: Remark | None = None  # to volunteer
    question: str | None = ""  # to ask before a reshuffle; None until that is known
    loss: Loss | None = None
    closing: str = ""  # the last word on a lesson or a puzzle


class Story(NamedTuple):
    """A whole game, as its review tells it."""

    caption: str  # of the chart
    top: int  # the chart's highest value
    values: list[int | None]  # for each position
    sayings: list[str]  # the same in words
    slips: dict[int, Remark]  # the mistakes and where it turned, by the position before each
    mistakes: int  # how many of those are
    decider: int | None  # the one among them after which a win was gone
    worst: int | None  # the one that mattered most


class Coach(Student):
    """Serves one deal. Its tasks may be dropped at any pause."""

    def __init__(self, game: Game, judge: Judge, cause: Cause | None = None) -> None:
        super().__init__(game, judge, cause)
        self._hopes = hints.Hopes()
        self._told: dict[tuple[State, ...], State] = {}  # where a hint told of each lost win

    def glance(self, history: History, coaching: Coaching) -> Findings:
        """What is known of the present position without a search."""
        game, state, now = self._game, history.state, history.cursor
        reading, point = self._read(history), self._known_point(history)
        if game.is_won(state):
            return Findings(reading)
        if reading.is_lost():
            lit = Remark(lit=game.needed(state)) if self.counts else None
            return Findings(reading, lit, loss=self._loss(reading, point))
        if coaching == "off":
            return Findings(reading, question=plain_question(game, state))
        remark = self._volunteered(reading, coaching, point)
        if more := reading.more(now):
            return Findings(reading, remark, say("ask-more", count=more))
        is_known = reading.is_studied(now) or not self.counts
        return Findings(reading, remark, plain_question(game, state) if is_known else None)

    def study(self, history: History, coaching: Coaching) -> Task[None]:
        """Find out what `glance` should know."""
        reading = self._read(history)
        yield from (self._count if self.counts else self._search)(reading)
        is_warned = reading.is_newly_doomed() or reading.outlook() == "unwinnable"
        if (
            reading.is_lost()
            or (coaching == "full" and is_warned)
            or (coaching != "off" and reading.has_fallen_short())
        ):
            yield from self._find_point(history)

    def hint(self, history: History, *, is_patient: bool = False) -> Task[Hint]:
        """After `study`. Where the outlook is unknown, only a patient one looks long."""
        if self.counts:
            return (yield from self._hint_for_round(history))
        state = history.state
        found = yield from self._ask(history, "usual")
        is_quick = found.outlook == "unknown" and not is_patient
        if is_quick and (move := self._hopes.move(history, found.line)):
            return hints.unsure(history, move, ())
        # One long look serves a whole hopeful line.
        found = yield from self._ask(history, "usual" if self._hopes.led_to(state) else "thorough")
        if found.outlook == "winnable":
            return (yield from self._hint_along(history, found.line))
        point, reading = (yield from self._find_point(history)), self._read(history)
        if point.last_sure == history.cursor:
            return (yield from self._hint_along(history, point.line))
        if reading.outlook() == "unwinnable":
            return Hint(None, _bad_news(reading, point))
        if move := self._hopes.move(history, found.line):
            return hints.unsure(history, move, way_back(reading, point.last_sure))
        return Hint(None, Remark(say("hint-none-unsure"), _way_on(reading, point)))

    def landing(self, history: History) -> Task[Remark | None]:
        """After `study`: a warning, if the player has jumped to a position that is lost."""
        reading = self._read(history)
        if not self.counts and reading.outlook() != "unwinnable":
            return None
        point = yield from self._find_point(history)
        if not self.counts:
            return _bad_news(reading, point)
        if point.outlook(history.cursor) == "unwinnable":
            return Remark(say("landed-lost"), way_back(reading, point.last_sure), warns=True)
        offers = way_back(reading, _turn(history, point))
        return Remark(say("sure-win-gone"), offers, warns=True) if offers else None

    def story(self, history: History) -> Task[Story]:
        """As far as the cursor."""
        reading, counts = self._read(history), self.counts
        if counts:
            yield from self._count(reading)
        point, costs = (yield from self._find_point(history)), dict(reading.mistakes())
        at, slips = _turn(history, point), dict[int, Remark]()
        for index in costs if counts or at is None else [at]:
            slips[index] = yield from mistakes.lesson(reading, index, with_cost=True)
        if at is not None and at in slips:
            upshot = say("review-decided" if point.is_decisive else "review-unsure")
            slips[at] = between("", slips[at], _excuse(reading, point) or upshot)
        decider = at if at in slips and (counts or point.is_decisive) else None
        costliest = max(slips, key=lambda index: costs.get(index, 0), default=None)
        worst = costliest if decider is None else decider
        told = slips, sum(map(reading.is_mistake, slips)), decider, worst
        positions = range(history.cursor + 1)
        if counts:
            values = [*map(reading.reach, positions)]
            said = [say("too-tangled" if v is None else "chart-reach", count=v) for v in values]
            return Story(say("chart-of-reach"), ALL, values, said, *told)
        outlooks = [*map(point.outlook, positions)]
        values, said = [_HEIGHTS[each] for each in outlooks], [say(f"chart-{o}") for o in outlooks]
        return Story(say("chart-of-outlook"), _HEIGHTS["winnable"], values, said, *told)

    def _volunteered(
        self, reading: Reading, coaching: Coaching, point: TurningPoint | None
    ) -> Remark | None:
        history, now, teaches = reading.history, reading.history.cursor, coaching == "full"
        if teaches and reading.outlook() == "unwinnable":
            return point and _or_play_on(_bad_news(reading, point))
        if not reading.is_studied(now):
            if self.counts or not (now and reading.is_new_round()):
                return None
            home = self._game.home(history.state)
            return Remark(say("round-put-in-order", round=history.state.round, count=home))
        more, back = reading.more(now), way_back(reading, _turn(history, point))
        slip = _just_slipped(reading, point)
        if teaches and reading.is_newly_doomed():
            doomed = between("", slip or Remark(), say("doomed"))
            return _or_play_on(doomed._replace(offers=back or doomed.offers, warns=True))
        spent = say("round-is-spent") if more == 0 else ""
        if teaches and more is None and not slip:
            return Remark(say("too-tangled"))
        if reading.is_new_round():
            ahead = say("round-ahead", count=more) if more and teaches else spent
            text = sentences(
                _round_report(reading) if now else "", "" if slip and not more else ahead
            )
            return Remark(text, back if reading.has_fallen_short() else ()) if text else None
        if slip and (teaches or spent):
            return slip
        return Remark(spent) if spent else None

    def _hint_along(self, history: History, line: tuple[Move, ...]) -> Task[Hint]:
        game, state, unseen = self._game, history.state, history.unseen(history.cursor)
        if self.counts:  # any order will be found again, so leave out what can wait
            way = to_next_card_home(game, state, line)
            line = (yield from runs.needed(Planner(game), way, line[len(way) :])).line
        elif (sooner := hints.with_reason_first(game, state, line, unseen)) != line:
            yield from self._judge.keep(state, line := sooner)
        return hints.hint(game, state, line, unseen)

    def _hint_for_round(self, history: History) -> Task[Hint]:
        """One hint says that the sure win is gone. The later ones only offer the way back."""
        game, state, reading = self._game, history.state, self._read(history)
        _, line, reach = yield from self._judge.judge(state, "thorough")
        if line:
            nudge, move, chain = yield from self._hint_along(history, line)
        else:
            nudge, move, chain = Hint(None, hints.none_in_round(game, state, reach is not None))
        news, offers = say("too-tangled"), tuple[Offer, ...]()
        if reach is not None:
            point = yield from self._find_point(history)
            if not line and (slip := _just_slipped(reading, point)):
                return Hint(None, slip, move)
            offers, news = way_back(reading, at := _turn(history, point)), ""
            if at is not None and self._told.setdefault(history.states[at:][:2], state) == state:
                news = say("sure-win-gone")

        def extended(remark: Remark) -> Remark:
            return between("", remark, news)._replace(offers=offers)

        return Hint(nudge and extended(nudge), extended(move), chain)

    def _loss(self, reading: Reading, point: TurningPoint | None) -> Loss:
        game, history, counts = self._game, reading.history, self.counts
        if counts:
            why = say("lost-with-builds" if game.single_moves(history.state) else "lost-stuck")
        else:
            why = say("lost-in-circles" if game.moves(history.state) else "lost-no-move")
        at, summary = _turn(history, point), ""
        if point and (at is not None or (history.cursor and not counts)):
            summary = _what_turned(reading, point)
        back = next(iter(way_back(reading, at)), None)
        return Loss(why, back, (Remark(summary, warns=True),) if summary else ())


def _just_slipped(reading: Reading, point: TurningPoint | None) -> Remark | None:
    """If the last move cost cards."""
    at = reading.history.cursor - 1
    if at < 0 or not (reading.is_mistake(at) and reading.mistake_at(at)):
        return None
    undo = Offer(say("undo"), "step back" if point and point.last_sure == at else "undo", at)
    offers = undo, *mistakes.why(reading, at)
    return mistakes.in_short(reading, at)._replace(offers=offers, warns=True)


def _bad_news(reading: Reading, point: TurningPoint) -> Remark:
    lost = "" if point.last_sure is None else say("no-longer-winnable")
    text = sentences(lost, _what_turned(reading, point))
    return Remark(text, _way_on(reading, point), warns=True)


def _what_turned(reading: Reading, point: TurningPoint) -> str:
    """A move has decided the game only if that is proved."""
    if point.last_sure is None:
        return say("never-winnable" if point.first_lost == 0 else "not-winnable")
    name = "decided-at" if point.is_decisive else "sure-until"
    return _excuse(reading, point) or say(name, number=point.last_sure + 1)


def _excuse(reading: Reading, point: TurningPoint) -> str:
    """The coach sees every card, so what it calls lost may be no fault of the player's."""
    at = point.last_sure
    if at is None or reading.is_mistake(at) or not is_blind(reading.history, at):
        return ""
    return say("turned-unseen", number=at + 1) if point.is_decisive else ""


def _way_on(reading: Reading, point: TurningPoint) -> tuple[Offer, ...]:
    return way_back(reading, point.last_sure) or (Offer(say("new-game"), "new"),)


def _or_play_on(warning: Remark) -> Remark:
    """There is room for two buttons."""
    return warning._replace(offers=(*warning.offers, Offer(say("play-on"), "dismiss"))[:2])


def _turn(history: History, point: TurningPoint | None) -> int | None:
    """The last sure position, if the player has gone past it."""
    return point.last_sure if point and point.last_sure != history.cursor else None


def _round_report(reading: Reading) -> str:
    harvest, par, lost, _ = reading.rounds()[-2]
    if par is None:
        return ""
    return say("round-fell-short", count=lost) if lost else say("round-was-perfect", count=harvest)
