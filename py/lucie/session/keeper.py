"""The bookkeeping of the game on the table: its save, its clock, and its attempt's result."""

from lucie.core.advice import Findings
from lucie.core.history import History
from lucie.records.profile import Profile
from lucie.records.save import Save, Status, turn_text

from . import shelf
from .attempt import Attempt
from .moment import Moment


class Keeper:
    def __init__(self, profile: Profile, moment: Moment, name: str, save: Save) -> None:
        self._profile, self.moment = profile, moment
        self.name, self.save = name, save
        self.attempt = Attempt(profile, save.deal, save.attempt)
        self.has_just_won = False  # for the first time, and not since stepped away
        self._is_trying = False  # the last move came before any win
        self._unnoted: set[int] = set()  # positions moved from, whose mistakes are not yet kept

    def pass_time(self, moment: Moment, elapsed: int) -> None:
        self.moment = moment
        if self.is_running:
            self.change(time=self.save.time + elapsed)

    @property
    def is_running(self) -> bool:
        return bool(self.save.moves or self.save.time) and self.save.status == "playing"

    def moved(self, history: History, findings: Findings, status: Status) -> None:
        self._is_trying = not self.attempt.entry.win
        self._unnoted.add(history.cursor - 1)
        self.attempt.move(self.moment)
        self.has_just_won = self._is_trying and status == "won"
        if self.has_just_won:
            self.attempt.win(self.moment, self.save.time, history.cursor)
        self._note(findings, status)
        self.change(sequel="")
        self.store(history, status)

    def stepped(self, history: History, status: Status) -> None:
        self.has_just_won = False
        self.store(history, status)

    def studied(self, findings: Findings, status: Status) -> None:
        self._note(findings, status)
        if status != self.save.status:
            self.change(status=status)
            shelf.put(self._profile, self.name, self.save)

    def mark(self, mark: str) -> None:
        self.attempt.mark(mark, self.moment)

    def change(self, **fields: str | int) -> None:
        self.save = self.save._replace(**fields)  # type: ignore[arg-type]

    def store(self, history: History, status: Status) -> None:
        self.save = self.save._replace(
            opening=turn_text(history.opening),
            moves=tuple(map(turn_text, history.turns)),
            cursor=history.cursor,
            status=status,
            home=history.game.home(history.state),
            touched=shelf.next_touch(self._profile, self.moment.now),
        )
        shelf.put(self._profile, self.name, self.save)

    def store_time(self) -> None:
        """The clock runs between moves too."""
        kept = self._profile.save_named(self.name)
        if kept and kept.time < self.save.time:
            self._profile.keep(self.name, kept._replace(time=self.save.time))

    def adopt(self, theirs: Save) -> bool:
        """Take over another tab's record of this game, if it is at the same position."""
        if theirs[:5] != self.save[:5]:
            return False
        self.save = theirs._replace(time=max(theirs.time, self.save.time))
        return True

    def _note(self, findings: Findings, status: Status) -> None:
        if self._is_trying:
            self.attempt.note_rounds(findings.rounds)
        if status == "lost":
            self.attempt.lose(self.moment)
        for miss in findings.misses:
            if miss.at in self._unnoted:
                self._unnoted.remove(miss.at)
                self.attempt.note_mistake(miss, self.moment)
