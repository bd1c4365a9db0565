"""The game on the table: its history, its record, and what is being said about it."""

from functools import reduce

from lucie.core.advice import Coaching, Findings, Remark
from lucie.core.deal import Deal
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.piles import Move, State
from lucie.core.tasks import Task
from lucie.core.turns import after, automatic_moves
from lucie.games import declared
from lucie.records.profile import Profile
from lucie.records.save import MOST_MOVES, Save, Status, turn_text
from lucie.words import say

from . import results, shelf
from .aid import Deed, is_aid
from .analysis import Analysis
from .moment import Moment


class Play:
    """Others may read its fields. Only its verbs change them."""

    def __init__(
        self, profile: Profile, moment: Moment, name: str, info: Save, history: History
    ) -> None:
        self._profile, self._moment = profile, moment
        self.name = name
        self.info = info._replace(moves=())  # all of the save but the history
        self.history = history
        self._declared = declared(info.deal.game)
        self._adviser = self._declared.adviser(history.game)
        self.remark = Remark()
        self.findings, self._analysis = self._look()

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def deal(self) -> Deal:
        return self.info.deal

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def position(self) -> str:
        """A name for what is on the table, by which a command shows what it was aimed at."""
        return f"{hash((self.name, self.history.cursor, self.state)):x}"

    @property
    def status(self) -> Status:
        if self.game.is_won(self.state):
            return "won"
        return "lost" if self.findings.why_lost else "playing"

    @property
    def is_under_way(self) -> bool:
        return bool(self.history.turns) and self.status == "playing"

    @property
    def level(self) -> str:
        return self._declared.dealer.level_of(self.deal)

    @property
    def coaching(self) -> Coaching:
        return self._profile.settings.coaching(self.level) if self._declared.is_coached else "off"

    @property
    def is_thinking(self) -> bool:
        return self._analysis.is_busy

    @property
    def owes_hint(self) -> bool:
        return self._analysis.owes_hint

    def move(self, move: Move) -> Task[bool]:
        """Make a legal move, with all that follows from it. False if there is no room for it."""
        if self.history.cursor >= MOST_MOVES:
            self.say(Remark(say("game-too-long", most=MOST_MOVES), warns=True))
            return False
        send_home = self._profile.settings.send_home
        state = yield from after(self.game, self.state, move)
        automatic = automatic_moves(self.game, move, state, send_home=send_home)
        self.info = self.info._replace(sequel="")
        self.count_as("move")
        self.note_if_daily()
        self._become(
            self.history.then((move, *automatic), reduce(self.game.apply, automatic, state))
        )
        results.enter(self._profile, self.info, "open" if self.status == "playing" else self.status)
        self.store()
        return True

    def seek(self, position: int) -> None:
        """Go to another position of the history."""
        if position < self.history.cursor:
            self.count_as("go back")
        self._become(self.history._replace(cursor=position))
        self.store()

    def ask_for_hint(self) -> None:
        if self.status != "won":
            self.count_as("hint")
            self.store()
            self._analysis.ask_for_hint()

    def reshuffle_question(self) -> Task[str]:
        while self.findings.question is None and self.is_thinking:
            self.think()
            yield
        return self.findings.question or ""

    def explain(self, pile: int, size: int) -> None:
        self.say(self._declared.explain(self.game, self.state, pile, size))

    def say(self, remark: Remark) -> None:
        """It stands until the next change of position."""
        self.remark = remark

    def think(self) -> None:
        """Take one small step of the analysis."""
        if not (report := self._analysis.step()):
            return
        self.findings, said = report.findings, report.findings.remark
        if report.hint:
            self.say(report.hint)
        elif said and (said.warns or not self.remark.text):
            self.say(said)
        if self.status != self.info.status:
            self.info = self.info._replace(status=self.status)
            if self.status == "lost":
                self.give_up()
            self.store(touch=False)

    def heed_coach_setting(self) -> None:
        self.count_as("choose coach")
        self._become(self.history)
        self.store()

    def count_as(self, deed: Deed) -> None:
        if is_aid(deed, self.coaching, is_under_way=self.is_under_way):
            self.info = self.info._replace(aided=True)

    def note_if_daily(self) -> None:
        """Today's deal counts as that, however it was opened."""
        if self._declared.dealer.is_daily(self.deal, self._moment.today):
            self.info = self.info._replace(daily=self._moment.today)

    def give_up(self) -> None:
        if self._profile.stats.outcome(self.info.attempt) == "open":
            results.enter(self._profile, self.info, "lost")
            self.store(touch=False)

    def set_sequel(self, name: str) -> None:
        """Let Redo lead from the present position to another game, or with "" to none."""
        self.info = self.info._replace(sequel=name, left_at=self.history.cursor if name else 0)

    def pass_time(self, moment: Moment, elapsed: int) -> None:
        self._moment = moment
        if self.is_under_way:
            self.info = self.info._replace(time=self.info.time + elapsed)

    def adopt(self, theirs: Save) -> bool:
        """Take over another tab's record of this game, if it is at the same position."""
        ours = self._save()
        if is_same := (theirs.deal, theirs.moves, theirs.cursor) == (
            ours.deal,
            ours.moves,
            ours.cursor,
        ):
            self.info = theirs._replace(moves=(), time=max(theirs.time, ours.time))
        return is_same

    def store(self, *, touch: bool = True) -> None:
        if touch:
            self.info = self.info._replace(
                touched=shelf.next_touch(self._profile, self._moment.now)
            )
        shelf.put(self._profile, self.name, self._save())

    def store_time(self) -> None:
        """The clock runs between moves too."""
        kept = self._profile.save_named(self.name)
        if kept and kept.time < self.info.time:
            self._profile.keep(self.name, kept._replace(time=self.info.time))

    def _save(self) -> Save:
        return self.info._replace(
            opening=turn_text(self.history.opening),
            moves=tuple(map(turn_text, self.history.turns)),
            cursor=self.history.cursor,
            outcome=self._profile.stats.outcome(self.info.attempt),
        )

    def _become(self, history: History) -> None:
        self.history, self.remark = history, Remark()
        self.findings, self._analysis = self._look()
        self.info = self.info._replace(status=self.status)

    def _look(self) -> tuple[Findings, Analysis]:
        findings = self._adviser.glance(self.history, self.coaching)
        return findings, Analysis(self._adviser, self.history, self.coaching)
