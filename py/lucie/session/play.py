"""A game on the table: its moves, and what is said about them. It knows no storage."""

from binascii import crc32
from collections.abc import Callable
from functools import reduce

from lucie.coach import mistakes
from lucie.coach.claims import between
from lucie.coach.coach import Coach
from lucie.coach.phrases import move_phrase
from lucie.core.advice import Coaching, Hint, Offer, Remark
from lucie.core.deal import Deal
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.turns import after, automatic_moves
from lucie.games import declared
from lucie.records.save import MOST_MOVES, Status
from lucie.records.settings import Settings
from lucie.words import say, sentences

from .analysis import Analysis
from .talk import Talk


class Play:
    """Others may read its fields. Only its verbs change them."""

    time = 0  # ms; only a game that is kept has a clock

    def __init__(
        self,
        name: str,
        deal: Deal,
        history: History,
        settings: Callable[[], Settings],
        coach: Coach | None = None,
    ) -> None:
        self.name, self.deal, self.history, self._settings = name, deal, history, settings
        self.game = history.game
        self.level = declared(deal.game).dealer.level_of(deal)
        self.coach = coach or declared(deal.game).coach_for(deal, self.game)
        self.talk = Talk()
        self.is_drawing = False  # the moves that are on request have been armed
        self.chosen: tuple[int, int] | None = None  # a pile, and how many cards await a place
        self.think_afresh()

    @property
    def is_running(self) -> bool:
        return False

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def position(self) -> str:
        """A name for what is on the table, by which a command shows what it was aimed at."""
        cards = crc32(b"\0".join(self.state.piles))
        return f"{self.name} {self.history.cursor} {cards:x}"

    @property
    def status(self) -> Status:
        if self.game.is_won(self.state):
            return "won"
        return "lost" if self.findings.loss else "playing"

    @property
    def coaching(self) -> Coaching:
        return self._settings().coaching(self.level)

    @property
    def count(self) -> int | None:
        """How many more cards can go home this round, while the coach shows that."""
        rounds = self.findings.reading.rounds() if self.coaching == "full" else ()
        return rounds[-1].to_come if rounds else None

    @property
    def remark(self) -> Remark:
        if self.owes_hint:
            return Remark(say("thinking"), (Offer(say("stop-thinking"), "dismiss"),))
        remark = self.talk.remark
        if self.is_drawing and not (remark.hint and remark.hint.is_on_request):
            return Remark(say("draw-choose"), (Offer(say("draw-list"), "list draws"),))
        if not self.chosen or remark.offers:  # a warning stays, and the marks say the rest
            return remark
        is_hinted = remark.hint and remark.hint[::2] == self.chosen
        return (remark if is_hinted else Remark())._replace(text=say("tap-its-place"))

    @property
    def is_thinking(self) -> bool:
        return bool(self._analysis.jobs)

    @property
    def owes_hint(self) -> bool:
        return "hint" in self._analysis.jobs

    def move(self, move: Move) -> Task[bool]:
        """Make a legal move, with all that follows from it. False if there is no room for it."""
        if self.history.cursor >= MOST_MOVES:
            self.answer(Remark(say("game-too-long", most=MOST_MOVES), warns=True))
            return False
        game, before, followed = self.game, self.state, self.talk.remark
        state = yield from after(game, before, move)
        automatic = automatic_moves(game, move, state, send_home=self._settings().send_home)
        self.history = self.history.then((move, *automatic), reduce(game.apply, automatic, state))
        self.think_afresh()
        if move.source in game.homes:
            self.answer(Remark(say("taken-back", card=move.card(before))))
        self.talk.follow(followed, move, self.history)
        return True

    def seek(self, position: int) -> None:
        """Go to another position of the history."""
        self.history = self.history._replace(cursor=position)
        self.think_afresh()

    def go_back(self, position: int) -> None:
        """To where the coach has said that the game turned."""
        self.seek(position)
        move = move_phrase(self.game, self.state, self.history.turns[position][0])
        offers = mistakes.why(self.findings.reading, position)
        named = say("back-before" if offers else "back-at-turn", move=move)
        self.answer(Remark(sentences(named, say("back-why")), offers))

    def ask_why(self, position: int) -> None:
        """Go back to a mistake, and show the moves that it missed."""
        self.seek(position)
        self._analysis.add("why", self._show_lesson())

    def answer(self, remark: Remark) -> None:
        self.talk.answer(remark)

    def set_light(self, name: str) -> None:
        self.light = name

    def choose(self, cards: tuple[int, int] | None) -> None:
        self.chosen, self.light = cards, "" if cards else self.light

    def places_for(self, source: int, size: int) -> list[Move]:
        """The moves that a drag could make of these cards."""
        moves = (move for move in self.game.moves(self.state) if move[::2] == (source, size))
        return [move for move in moves if not (move.reveals or move.is_on_request)]

    def toggle_draw(self) -> None:
        self.chosen = None
        self.is_drawing = not self.is_drawing and bool(self.draws())

    def draws(self) -> list[Move]:
        return [move for move in self.game.moves(self.state) if move.is_on_request]

    def warn_if_lost(self) -> None:
        self._analysis.add("landing", self._land())

    def ask_for_hint(self) -> None:
        self.light, self.chosen = "", None
        if self.status != "won" and not self.talk.hint_again():
            self.is_drawing = False
            self._analysis.add("hint", self._hint(1))

    def stop_hint(self) -> None:
        self._analysis.drop("hint")

    def reshuffle_question(self) -> Task[str]:
        while self.findings.question is None and self.is_thinking:
            self.think()
            yield
        return self.findings.question or ""

    def think(self) -> bool:
        """Take one small step of the analysis, and say whether that brought news."""
        return self._analysis.step()

    def think_afresh(self) -> None:
        self.is_drawing = False
        self.light = ""  # which cards the player wants lit, until the next move or hint
        self.chosen = None
        self.findings = self.coach.glance(self.history, self.coaching)
        self.talk.begin(self.findings.remark)
        self._analysis = Analysis()
        self._analysis.add("study", self._study())

    def tell_afresh(self) -> None:
        """In another language. A hint stays, and so does a dismissal."""
        presses, is_dismissed = max(self.talk.presses, self.owes_hint), self.talk.is_dismissed
        self.think_afresh()
        if is_dismissed:
            self.talk.dismiss()
        if presses:
            self._analysis.add("hint", self._hint(presses))

    def _study(self) -> Task[None]:
        yield from self.coach.study(self.history, self.coaching)
        self._heed()

    def _land(self) -> Task[None]:
        if warning := (yield from self.coach.landing(self.history)):
            self.answer(warning)
        self._heed()

    def _hint(self, presses: int) -> Task[None]:
        hint = yield from self.coach.hint(self.history)
        self._heed()
        self.talk.give_hint(hint, presses, nudge=self._settings().nudge)
        if self.findings.reading.outlook() == "unknown":
            self._analysis.add("better hint", self._better_hint())

    def _show_lesson(self) -> Task[None]:
        at, game, state = self.history.cursor, self.game, self.state
        lesson = yield from mistakes.lesson(self.findings.reading, at, with_cost=False)
        undone = say("said-undone", move=move_phrase(game, state, self.history.turns[at][0]))
        if lesson.hint and not lesson.moves:
            lesson = between(
                say("review-better", move=move_phrase(game, state, lesson.hint)), lesson
            )
        self.talk.give_hint(Hint(None, between(undone, lesson)), 1, nudge=False)

    def _better_hint(self) -> Task[None]:
        """An unsure hint stands while the coach looks longer."""
        hint = yield from self.coach.hint(self.history, is_patient=True)
        self._heed()
        self.talk.revise_hint(hint)

    def _heed(self) -> None:
        self.findings = self.coach.glance(self.history, self.coaching)
        self.talk.volunteer(self.findings.remark)
