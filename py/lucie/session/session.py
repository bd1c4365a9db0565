"""One visit: the player's records, the game on the table, and what is open over it."""

from collections.abc import Mapping

from lucie.core.advice import Remark
from lucie.core.moves import Move
from lucie.core.tasks import Task
from lucie.records import backup
from lucie.records.draft import Draft
from lucie.records.loading import load
from lucie.records.profile import Profile
from lucie.words import say, speak

from . import deals, notes
from .desk import Desk
from .kept import KeptPlay
from .moment import Moment
from .play import Play
from .review import Review
from .speech import Speech
from .transfer import Addition, addition


class Session:
    def __init__(self) -> None:
        self.profile = Profile()
        self.desk = Desk(self.profile)
        self.speech = Speech()
        self.review: Review | None = None
        self._file: Profile | None = None  # an import that awaits its confirmation

    @property
    def play(self) -> KeptPlay:
        return self.desk.play

    @property
    def moment(self) -> Moment:
        return self.desk.moment

    @property
    def shown(self) -> Play:
        """What is on the screen: the game, or a position of its review."""
        return self.review.play if self.review else self.play

    @property
    def remark(self) -> Remark:
        return (self.review or self.play).remark

    @property
    def is_thinking(self) -> bool:
        return (self.review or self.play).is_thinking

    def think(self) -> bool:
        """Take one small step of the analysis, and say whether that brought news."""
        return (self.review or self.play).think()

    def pass_time(self, moment: Moment, elapsed: int) -> None:
        self.desk.moment = moment
        self.heed_language()
        if play := self.desk.current:
            play.pass_time(moment, 0 if self.review else elapsed)

    def load(self, stored: Mapping[str, str]) -> Task[None]:
        yield from load(self.profile, stored)

    def move(self, legal: Move) -> Task[bool]:
        if not self.review:
            notes.put_away(self.desk)
        is_made = yield from self.shown.move(legal)
        if not self.review:
            notes.heed_win(self.desk)
        return is_made

    def answer(self, remark: Remark) -> None:
        (self.review or self.play).answer(remark)

    def dismiss(self) -> None:
        if not self.review:
            notes.put_away(self.desk)
        self.shown.talk.dismiss()

    def keep_draft(self, typed: Draft) -> None:
        self.profile.store.put("draft", typed._asdict())

    def open_review(self, name: str = "") -> Task[None]:
        """Of a kept game, or else of the one on the table, if that is over."""
        play = (yield from self.desk.loaded(name)) if name else self.play
        if play and not play.deal.is_training and (name or play.status != "playing"):
            play.attempt.review()
            self.review = Review(play, self.profile.settings.send_home)

    def close_review(self) -> None:
        if self.review:
            self.review = None
            self.play.think_afresh()  # the review may have used its coach meanwhile

    def offer_import(self, text: str, size: int) -> Task[Addition]:
        """Check a file, and hold it until `accept_import`. Raises RecordError."""
        self._file = None
        self._file = file = yield from backup.read(text, size)
        return (yield from addition(self.profile, file))

    def accept_import(self) -> Task[Addition | None]:
        """Nothing changes until the page has stored all of it, and `imported` is called."""
        file, self._file = self._file, None
        return (yield from addition(self.profile, file)) if file else None

    def imported(self, stored: Mapping[str, str], latest: str) -> Task[None]:
        """A table with no move on it gives way to the game that the file last played."""
        yield from self.desk.sync(stored)
        if not self.play.history.turns:
            yield from self.desk.resume(latest)
        self.play.think_afresh()

    def start_afresh(self) -> Task[None]:
        """Erase every game and result, and deal anew."""
        game = self.play.deal.game
        level = deals.level_for(self.desk, game)
        self.profile.erase_play()
        yield from deals.switch(self.desk, game, level)
        self.play.talk.answer(Remark(say("afresh.done")))

    def change_setting(self, name: str, value: object) -> None:
        self.profile.change_settings(**{name: value})
        self.shown.choose(None)
        if name == "coach":
            self.play.think_afresh()

    def change_language(self, speech: Speech) -> None:
        self.speech = speech
        self.heed_language()
        if told := self.review or self.desk.current:
            told.tell_afresh()

    def heed_language(self) -> None:
        speak(self.speech.catalogue, plain_indices=self.profile.settings.plain_indices)
