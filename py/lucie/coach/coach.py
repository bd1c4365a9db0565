"""The coach: what to say of a history, and when."""

from typing import Literal, NamedTuple

from lucie.core.advice import Coaching, Hint, Offer, Remark
from lucie.core.cards import DOWN
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.words import say, sentences

from . import hints, losses
from .judge import Judge
from .phrases import plain_question
from .reading import ALL, Mistake, Reading
from .student import Student
from .turning_points import TurningPoint

_HEIGHTS = {"unwinnable": 0, "unknown": 1, "winnable": 2}  # in the review's chart

Way = Literal["warning", "hint"]  # in which bad news comes


class Reasons:
    """Why a move is good or bad. These are read from a line, and a game may have its own."""

    def hint(self, game: Game, state: State, line: tuple[Move, ...]) -> Hint:
        return hints.hint(game, state, line)

    def why(self, history: History, at: int, line: tuple[Move, ...]) -> Remark:
        """`line` is the best from the position `at`, in which the player chose otherwise."""
        return losses.what_was_lost(history, at, line) or Remark()


class Loss(NamedTuple):
    why: str
    way_back: int | None  # the latest position that surely wins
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
    slips: dict[int, Remark]  # by the position before each, with a better move as its hint
    decider: int | None  # the one among them after which a win was gone
    worst: int | None  # the one that mattered most


class Coach(Student):
    """Serves one deal. Its tasks may be dropped at any pause."""

    def __init__(self, game: Game, judge: Judge, reasons: Reasons) -> None:
        super().__init__(game, judge)
        self._reasons, self._hopes = reasons, hints.Hopes()
        # By the positions around a mistake: where it is being explained, or None once it has been.
        self._told: dict[tuple[State, ...], tuple[Way, State] | None] = {}

    def glance(self, history: History, coaching: Coaching) -> Findings:
        """What is known of the present position without a search."""
        game, state, now = self._game, history.state, history.cursor
        reading, point = self._read(history), self._known_point(history)
        if game.is_won(state):
            return Findings(reading)
        if reading.is_lost():
            lit = Remark(lit=game.needed(state)) if self._judge.counts else None
            return Findings(reading, lit, loss=self._loss(history, point))
        if coaching == "off":
            return Findings(reading, question=plain_question(game, state))
        remark = self._volunteered(reading, coaching, point)
        if more := reading.more(now):
            return Findings(reading, remark, say("ask-more", count=more))
        is_known = reading.is_studied(now) or not self._judge.counts
        return Findings(reading, remark, plain_question(game, state) if is_known else None)

    def study(self, history: History, coaching: Coaching) -> Task[None]:
        """Find out what `glance` should know."""
        reading = self._read(history)
        if not self._judge.counts:  # its reasons are long, and are not given again on a return
            self._told = {
                k: v if v and v[1] == history.state else None for k, v in self._told.items()
            }
        yield from (self._count if self._judge.counts else self._search)(reading)
        if reading.is_lost() or reading.is_newly_doomed():
            yield from self._find_point(history)
        elif coaching == "full" and reading.outlook() == "unwinnable":
            self._is_news(history, (yield from self._find_point(history)), "warning")
        elif coaching != "off" and reading.has_fallen_short():
            yield from self._find_point(history)

    def hint(self, history: History, *, is_patient: bool = False) -> Task[Hint]:
        """After `study`. Where the outlook is unknown, only a patient one looks long."""
        if self._judge.counts:
            return (yield from self._hint_for_round(history))
        game, state = self._game, history.state
        found = yield from self._ask(history, "usual")
        is_quick = found.outlook == "unknown" and not is_patient
        if is_quick and (move := self._hopes.move(history, found.line)):
            return hints.unsure(history, move, ())
        # One long look serves a whole hopeful line.
        found = yield from self._ask(history, "usual" if self._hopes.led_to(state) else "thorough")
        if found.outlook == "winnable":
            return self._reasons.hint(game, state, found.line)
        point = yield from self._find_point(history)
        if point.last_sure == history.cursor:
            return self._reasons.hint(game, state, point.line)
        if self._read(history).outlook() == "unwinnable":
            self._is_news(history, point, "hint")
            return Hint(None, self._bad_news(history, point, "hint"))
        if move := self._hopes.move(history, found.line):
            return hints.unsure(history, move, way_back(point.last_sure))
        return Hint(None, Remark(say("hint-none-unsure"), _way_on(point)))

    def landing(self, history: History) -> Task[Remark | None]:
        """After `study`: a warning, if the player has jumped to a position that is lost."""
        if not self._judge.counts and self._read(history).outlook() != "unwinnable":
            return None
        point = yield from self._find_point(history)
        if not self._judge.counts:
            return self._bad_news(history, point, "warning")
        if point.outlook(history.cursor) == "unwinnable":
            return Remark(say("landed-lost"), way_back(point.last_sure), warns=True)
        offers = way_back(_turn(history, point))
        return Remark(say("sure-win-gone"), offers, warns=True) if offers else None

    def story(self, history: History) -> Task[Story]:
        """As far as the cursor."""
        reading, counts = self._read(history), self._judge.counts
        if counts:
            yield from self._count(reading)
        point, mistakes = (yield from self._find_point(history)), reading.mistakes()
        slips = {mistake.at: self._why(history, mistake) for mistake in mistakes}
        if (at := _turn(history, point)) is not None and not counts:
            slips[at] = self._reasons.why(history, at, point.line)
        if at is not None and at in slips:
            upshot = say("review-decided" if point.is_decisive else "review-unsure")
            slips[at] = slips[at]._replace(text=sentences(slips[at].text, upshot))
        for index, reason in slips.items():
            slips[index] = reason._replace(hint=(yield from self._better(history, index, reason)))
        decider = at if at in slips and (counts or point.is_decisive) else None
        costliest = max(slips, key=lambda index: dict(mistakes).get(index, 0), default=None)
        told = slips, decider, costliest if decider is None else decider
        positions = range(history.cursor + 1)
        if counts:
            values = [*map(reading.reach, positions)]
            said = [say("too-tangled" if v is None else "chart-reach", count=v) for v in values]
            return Story(say("chart-of-reach"), ALL, values, said, *told)
        outlooks = [*map(point.outlook, positions)]
        values, said = [_HEIGHTS[each] for each in outlooks], [say(f"chart-{o}") for o in outlooks]
        return Story(say("chart-of-outlook"), _HEIGHTS["winnable"], values, said, *told)

    def _better(self, history: History, at: int, reason: Remark) -> Task[Move]:
        """To move the card that the reason names, if that loses nothing; or else the hint's."""
        game, state = self._game, history.states[at]
        for move in game.single_moves(state) if self._judge.counts else ():
            if move.cards(state) == reason.why[:1] and (
                (yield from self._reach(game.apply(state, move))) == self._notes.reaches[state]
            ):
                return move
        line = self._notes.lines[state]
        return self._reasons.hint(game, state, line).move.hint or line[0]

    def _is_news(self, history: History, point: TurningPoint, way: Way) -> bool:
        """A mistake is explained on one occasion, which lasts until the player moves on."""
        occasion = way, history.state
        return self._told.setdefault(_around(history, point), occasion) == occasion

    def _why(self, history: History, mistake: Mistake) -> Remark:
        if history.turns[mistake.at][0].redeals:
            return Remark(say("early-reshuffle", cost=mistake.cost))
        line = self._notes.lines.get(history.states[mistake.at], ())
        reason = self._reasons.why(history, mistake.at, line)
        return reason._replace(text=sentences(reason.text, say("stay-behind", cost=mistake.cost)))

    def _volunteered(
        self, reading: Reading, coaching: Coaching, point: TurningPoint | None
    ) -> Remark | None:
        history, now = reading.history, reading.history.cursor
        play_on, back = Offer(say("play-on"), "dismiss"), way_back(_turn(history, point))
        if coaching == "full" and reading.outlook() == "unwinnable":
            return point and self._bad_news(history, point, "warning", play_on)
        if not reading.is_studied(now):
            if self._judge.counts or not (now and reading.is_new_round()):
                return None
            home = self._game.home(history.state)
            return Remark(say("round-put-in-order", round=history.state.round, count=home))
        mistake, more = reading.mistake_at(now - 1) if now else None, reading.more(now)
        cause = self._why(history, mistake) if mistake else Remark()
        if reading.is_newly_doomed():
            text = sentences(cause.text, say("doomed"))
            return cause._replace(text=text, offers=(*back, play_on), warns=True)
        spent = say("round-is-spent") if more == 0 else ""
        if coaching == "full" and more is None and not mistake:
            return Remark(say("too-tangled"))
        if reading.is_new_round():
            ahead = say("round-ahead", count=more) if more and coaching == "full" else spent
            text = sentences(_round_report(reading) if now else "", ahead)
            return Remark(text, back if reading.has_fallen_short() else ()) if text else None
        if coaching == "full" and mistake:
            undo = Offer(say("undo"), "undo")
            return cause._replace(text=sentences(cause.text, spent), offers=(undo,), warns=True)
        return Remark(spent) if spent else None

    def _hint_for_round(self, history: History) -> Task[Hint]:
        """One hint says that the sure win is gone. The later ones only offer the way back."""
        game, state = self._game, history.state
        _, line, reach = yield from self._judge.judge(state, "thorough")
        if line:
            nudge, move, chain = self._reasons.hint(game, state, line)
        else:
            nudge, move, chain = Hint(None, hints.none_in_round(game, state, reach is not None))
        news, offers = say("too-tangled"), tuple[Offer, ...]()
        if reach is not None:
            point = yield from self._find_point(history)
            offers = way_back(_turn(history, point))
            news = say("sure-win-gone") if offers and self._is_news(history, point, "hint") else ""

        def extended(remark: Remark) -> Remark:
            return remark._replace(text=sentences(remark.text, news), offers=offers)

        return Hint(nudge and extended(nudge), extended(move), chain)

    def _bad_news(self, history: History, point: TurningPoint, way: Way, *more: Offer) -> Remark:
        offers, at, reason = (*_way_on(point), *more), point.last_sure, Remark()
        if at is None:
            return Remark(_never_or_not(point), offers, warns=True)
        if self._told.get(_around(history, point)) == (way, history.state):
            since = Remark(say("sure-until", number=at + 1))
            reason = self._blame(history, at, point.line) if point.is_decisive else since
        text = sentences(say("no-longer-winnable"), reason.text)
        return Remark(text, offers, warns=True, why=reason.why)

    def _loss(self, history: History, point: TurningPoint | None) -> Loss:
        game, state, at, counts = (
            self._game,
            history.state,
            _turn(history, point),
            self._judge.counts,
        )
        if counts:
            why = say("lost-with-builds" if game.single_moves(state) else "lost-stuck")
        else:
            why = say("lost-in-circles" if game.moves(state) else "lost-no-move")
        summary = []
        if point and at is not None:  # a move has decided the game only if that is proved
            summary.append(say("decided-at" if point.is_decisive else "sure-until", number=at + 1))
            summary.append("" if counts else self._blame(history, at, point.line).text)
        elif point and history.cursor and not counts:
            summary.append(_never_or_not(point))
        return Loss(why, at, tuple(Remark(text, warns=True) for text in summary if text))

    def _blame(self, history: History, at: int, line: tuple[Move, ...]) -> Remark:
        """The coach sees every card, so what it calls lost may be no fault of the player's."""
        state, reason = history.states[at], self._reasons.why(history, at, line)
        lies_hidden = not state.round and any(card & DOWN for pile in state.piles for card in pile)
        is_excused = not reason.text and (lies_hidden or state.round < self._game.reshuffles)
        return Remark(say("could-not-see")) if is_excused else reason


def way_back(position: int | None) -> tuple[Offer, ...]:
    return () if position is None else (Offer(say("go-back"), "go back", position),)


def _way_on(point: TurningPoint) -> tuple[Offer, ...]:
    return way_back(point.last_sure) or (Offer(say("new-game"), "new"),)


def _turn(history: History, point: TurningPoint | None) -> int | None:
    """The last sure position, if the player has gone past it."""
    return point.last_sure if point and point.last_sure != history.cursor else None


def _around(history: History, point: TurningPoint) -> tuple[State, ...]:
    return () if point.last_sure is None else history.states[point.last_sure :][:2]


def _never_or_not(point: TurningPoint) -> str:
    return say("never-winnable" if point.first_lost == 0 else "not-winnable")


def _round_report(reading: Reading) -> str:
    harvest, par, lost, _ = reading.rounds()[-2]
    if par is None:
        return ""
    return say("round-fell-short", count=lost) if lost else say("round-was-perfect", count=harvest)
