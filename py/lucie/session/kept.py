"""The player's own game, which is written down: its save, its clock, and its attempt's result."""

from lucie.core.advice import Remark
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.tasks import Task
from lucie.reading.rivals import Result
from lucie.records.entries import HELPED, UNDONE, Entry
from lucie.records.profile import Profile
from lucie.records.save import Save, turn_text

from . import shelf
from .attempt import Attempt
from .moment import Moment
from .play import Play
from .progress.feats import Feats, of_win


class KeptPlay(Play):
    def __init__(
        self, profile: Profile, moment: Moment, name: str, save: Save, history: History
    ) -> None:
        self._profile, self.moment, self.save = profile, moment, save
        self.attempt = Attempt(profile, save.deal, save.attempt)
        self.time = save.time
        self.feats: Feats | None = None  # of a win, once they are worked out
        self.has_just_won = False  # for the first time, and not since stepped away
        self._rival_came = 0  # the position in which a friend's link was opened
        self._is_trying = False  # the last move came before any win
        self._unnoted: set[int] = set()  # positions moved from, whose mistakes are not yet kept
        # Unlike the analysis, this outlasts a move, and it waits for everything else.
        self._chores: list[Task[None]] = []
        super().__init__(name, save.deal, history, lambda: profile.settings.within(save.deal))

    @property
    def entry(self) -> Entry:
        return self.attempt.entry

    @property
    def day(self) -> str:
        return self.attempt.day(self.moment.today)

    @property
    def is_running(self) -> bool:
        return bool(self.save.moves or self.time) and self.save.status == "playing"

    @property
    def is_thinking(self) -> bool:
        return super().is_thinking or bool(self._chores)

    def think(self) -> bool:
        if super().is_thinking or not self._chores:
            return super().think()
        if is_done := next(self._chores[0], True):
            del self._chores[0]
        return bool(is_done)

    @property
    def remark(self) -> Remark:
        """What is said of another game goes once that is removed, or has ended in another tab."""
        remark = super().remark
        other = self._profile.save_named(remark.about) if remark.about else self.save
        return remark if other is self.save or (other and other.status == "playing") else Remark()

    @property
    def announced_rival(self) -> Result | None:
        """At the deal, and in the position in which the link was opened."""
        is_due = self.history.cursor in (0, self._rival_came) and self.status == "playing"
        return self.save.rival if is_due else None

    def pass_time(self, moment: Moment, elapsed: int) -> None:
        self.moment, self.time = moment, self.time + elapsed * self.is_running

    def move(self, move: Move) -> Task[bool]:
        if not (yield from super().move(move)):
            return False
        self._is_trying = not self.entry.win
        self._unnoted.add(self.history.cursor - 1)
        self.attempt.move(self.moment)
        self.has_just_won = self._is_trying and self.status == "won"
        if self.has_just_won:
            self.attempt.win(self.moment, self.time, self.history.cursor)
        self._note()
        self.store(sequel="")
        return True

    def seek(self, position: int) -> None:
        if position < self.history.cursor:
            self.mark(UNDONE)
        super().seek(position)
        self.has_just_won = False
        self.store()

    def go_back(self, position: int) -> None:
        self.mark(HELPED)
        super().go_back(position)

    def ask_why(self, position: int) -> None:
        self.mark(HELPED)
        super().ask_why(position)

    def ask_for_hint(self) -> None:
        super().ask_for_hint()
        if self.owes_hint:
            self.mark(HELPED)

    def think_afresh(self) -> None:
        super().think_afresh()
        if self.status == "won" and self.deal.kind.is_counted:
            self._analysis.add("feats", self._weigh_win())

    def set_rival(self, rival: Result) -> None:
        self.save, self._rival_came = self.save._replace(rival=rival), self.history.cursor
        self.store()

    def mark(self, mark: str) -> None:
        self.attempt.mark(mark, self.moment)

    def store(self, sequel: str | None = None) -> None:
        self.save = self.save._replace(
            opening=turn_text(self.history.opening),
            moves=tuple(map(turn_text, self.history.turns)),
            cursor=self.history.cursor,
            status=self.status,
            home=self.game.home(self.state),
            time=self.time,
            sequel=self.save.sequel if sequel is None else sequel,
            touched=shelf.next_touch(self._profile, self.moment.now),
        )
        shelf.put(self._profile, self.name, self.save)

    def store_time(self) -> None:
        """The clock runs between moves too."""
        kept = self._profile.save_named(self.name)
        if kept and kept.time < self.time:
            self._profile.keep(self.name, kept._replace(time=self.time))

    def adopt(self, theirs: Save) -> bool:
        """Take over another tab's record of this game, if it is at the same position."""
        if is_same := theirs[:5] == self.save[:5]:
            self.save, self.time = theirs, max(theirs.time, self.time)
        return is_same

    def _heed(self) -> None:
        super()._heed()
        self._note()
        if self.status != self.save.status:
            self.save = self.save._replace(status=self.status, time=self.time)
            shelf.put(self._profile, self.name, self.save)

    def _note(self) -> None:
        reading = self.findings.reading
        if self._is_trying:
            self.attempt.note_rounds(reading.rounds())
        if self.status == "lost":
            self.attempt.lose(self.moment)
        for mistake in reading.mistakes() if reading.is_studied(self.history.cursor) else ():
            if mistake.at in self._unnoted:
                self._unnoted.remove(mistake.at)
                self.attempt.note_mistake(reading, mistake, self.moment)
        at = reading.losing_move() if reading.outlook() == "unwinnable" else None
        if at is not None and at in self._unnoted:
            self._unnoted.remove(at)
            before, after = self.history.states[at : at + 2]
            self._chores.append(
                self.attempt.note_losing_move(self.game, before, after, self.moment)
            )

    def _weigh_win(self) -> Task[None]:
        self.feats = yield from of_win(self._profile, self.deal, self.entry, self.moment.today)
