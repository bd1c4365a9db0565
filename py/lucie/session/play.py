"""The game on the table: its moves, and what is said about them. `Keeper` writes them down."""

from binascii import crc32
from functools import reduce

from lucie.core.advice import Adviser, Coaching, Offer, Remark
from lucie.core.deal import Deal
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.piles import Move, State
from lucie.core.tasks import Task
from lucie.core.turns import after, automatic_moves
from lucie.games import declared
from lucie.records.entries import HELPED, UNDONE
from lucie.records.profile import Profile
from lucie.records.save import MOST_MOVES, Status
from lucie.words import say

from .analysis import Analysis
from .keeper import Keeper
from .progress.standing import Standing, of_win
from .talk import Talk


class Play:
    """Others may read its fields. Only its verbs change them."""

    def __init__(
        self, profile: Profile, keeper: Keeper, history: History, adviser: Adviser | None = None
    ) -> None:
        self._profile, self.keeper, self.history = profile, keeper, history
        self.deal: Deal = keeper.save.deal
        self.game: Game = history.game
        self.level = declared(self.deal.game).dealer.level_of(self.deal)
        self.adviser = adviser or declared(self.deal.game).adviser_for(self.deal, self.game)
        self.talk = Talk()
        self.is_drawing = False  # the next buried card that is tapped comes to the front
        self.standing: Standing | None = None  # of a win, once that is worked out
        self.think_afresh()

    @property
    def name(self) -> str:
        return self.keeper.name

    @property
    def day(self) -> str:
        return self.keeper.attempt.day(self.keeper.moment.today)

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
        return "lost" if self.findings.why_lost else "playing"

    @property
    def coaching(self) -> Coaching:
        return "off" if self.deal.is_training else self._profile.coaching(self.level)

    @property
    def remark(self) -> Remark:
        if self.owes_hint:
            return Remark(say("thinking"), (Offer(say("stop-thinking"), "dismiss"),))
        remark = self.talk.remark
        if self.is_drawing and not (remark.hint and remark.hint.is_draw):
            return Remark(say("draw-choose"), (Offer(say("draw-list"), "list draws"),))
        return remark

    @property
    def is_thinking(self) -> bool:
        return bool(self._analysis.jobs)

    @property
    def owes_hint(self) -> bool:
        return "hint" in self._analysis.jobs

    def move(self, move: Move) -> Task[bool]:
        """Make a legal move, with all that follows from it. False if there is no room for it."""
        if self.history.cursor >= MOST_MOVES:
            self.talk.answer(Remark(say("game-too-long", most=MOST_MOVES), warns=True))
            return False
        game, before, followed = self.game, self.state, self.talk.remark
        state = yield from after(game, before, move)
        sends = sends_home(self._profile, self.deal)
        automatic = automatic_moves(game, move, state, send_home=sends)
        self.history = self.history.then((move, *automatic), reduce(game.apply, automatic, state))
        self.think_afresh()
        if move.source in game.homes:
            self.talk.answer(Remark(say("taken-back", card=before.piles[move.source][-1])))
        self.talk.follow(followed, move, self.history)
        self.keeper.moved(self.history, self.findings, self.status)
        return True

    def seek(self, position: int) -> None:
        """Go to another position of the history."""
        if position < self.history.cursor:
            self.keeper.mark(UNDONE)
        self.history = self.history._replace(cursor=position)
        self.think_afresh()
        self.keeper.stepped(self.history, self.status)

    def toggle_draw(self) -> None:
        self.is_drawing = not self.is_drawing and bool(self.draws())

    def draws(self) -> list[Move]:
        return [move for move in self.game.moves(self.state) if move.is_draw]

    def store(self) -> None:
        self.keeper.store(self.history, self.status)

    def warn_if_lost(self) -> None:
        self._analysis.add("landing", self._land())

    def ask_for_hint(self) -> None:
        if self.status != "won" and not self.talk.hint_again():
            self.is_drawing = False
            self.keeper.mark(HELPED)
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
        self.findings = self.adviser.glance(self.history, self.coaching)
        self.talk.begin(self.findings.remark)
        self._analysis = Analysis()
        self._analysis.add("study", self._study())
        if self.status == "won" and self.deal.kind.is_counted:
            self._analysis.add("standing", self._weigh_win())

    def tell_afresh(self) -> None:
        """In another language. A hint stays, and so does a dismissal."""
        presses, is_dismissed = max(self.talk.presses, self.owes_hint), self.talk.is_dismissed
        self.think_afresh()
        if is_dismissed:
            self.talk.dismiss()
        if presses:
            self._analysis.add("hint", self._hint(presses))

    def _study(self) -> Task[None]:
        yield from self.adviser.study(self.history, self.coaching)
        self._heed()

    def _land(self) -> Task[None]:
        if warning := (yield from self.adviser.landing(self.history)):
            self.talk.answer(warning)
        self._heed()

    def _hint(self, presses: int) -> Task[None]:
        hint = yield from self.adviser.hint(self.history)
        self._heed()
        self.talk.give_hint(hint, presses, nudge=self._profile.settings.nudge)
        if self.findings.outlook == "unknown":
            self._analysis.add("better hint", self._better_hint())

    def _better_hint(self) -> Task[None]:
        """An unsure hint stands while the adviser looks longer."""
        hint = yield from self.adviser.hint(self.history)
        self._heed()
        self.talk.revise_hint(hint)

    def _weigh_win(self) -> Task[None]:
        entry, today = self.keeper.attempt.entry, self.keeper.moment.today
        self.standing = yield from of_win(self._profile, self.deal, entry, today)

    def _heed(self) -> None:
        self.findings = self.adviser.glance(self.history, self.coaching)
        self.talk.volunteer(self.findings.remark)
        self.keeper.studied(self.findings, self.status)


def sends_home(profile: Profile, deal: Deal) -> bool:
    """A lesson or a puzzle is the player's to play."""
    return profile.settings.send_home and not deal.is_training
