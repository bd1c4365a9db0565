"""The rules of results: what one game's events write into the ledger.

One star for a win; two without Hint, "Back to my mistake" or a review; three without undo or
restart either. A deal that was played before earns at most two. A game that is given up, or ends
in a dead end, is a loss until it is won, and the first win's figures stand.
"""

from lucie.coach.reading import Mistake, Reading, Round
from lucie.core import days
from lucie.core.cards import DECK
from lucie.core.deal import MISTAKE, Deal
from lucie.core.game import Game
from lucie.core.piles import FAN, State
from lucie.core.tasks import Task
from lucie.games import declared
from lucie.games.trainers import puzzle_from
from lucie.records import entries
from lucie.records.entries import HELPED, LOST, OPEN, REPEAT, SEEN, UNTIMED, WON, Entry, Win
from lucie.records.profile import Profile

from . import shelf
from .moment import Moment


class Attempt:
    def __init__(self, profile: Profile, deal: Deal, name: str) -> None:
        self._profile, self.deal, self.name = profile, deal, name

    @property
    def entry(self) -> Entry:
        return self._profile.ledger.entry(self.deal, self.name)

    def day(self, today: str) -> str:
        """The date whose deal it is, however it was opened. Empty if it is no day's."""
        entry = self.entry
        if entry.day or entry.win:
            return days.of_ordinal(entry.day) if entry.day else ""
        return declared(self.deal.game).dealer.day_of(self.deal, today)

    def catch_up(self, day: str, moment: Moment) -> None:
        """It was opened from the calendar, and its number may not tell for which day."""
        if day and day != self.day(moment.today) and not self.entry.win:
            self._gain(self.entry._replace(begun=moment.now, day=days.ordinal(day)))

    def mark(self, mark: str, moment: Moment) -> None:
        if not self.entry.win:
            self._gain(self._dated(moment)._replace(marks=mark))

    def review(self) -> None:
        """It shows the better moves, which helps every attempt at the deal that is not yet won."""
        ledger = self._profile.ledger
        unwon = (entry for entry in ledger.of_deal(self.deal) if not entry.win)
        ledger.join(entry._replace(marks=HELPED + UNTIMED) for entry in unwon)

    def move(self, moment: Moment) -> None:
        entry = self._dated(moment)
        if entry.outcome == SEEN:
            # A daily deal may share its number with another day's, or with one that New dealt.
            is_repeat = any(
                other.outcome != SEEN or HELPED in other.marks
                for other in self._profile.ledger.of_deal(self.deal)
                if other.attempt != self.name and entry.day in (0, other.day)
            )
            entry = entry._replace(
                outcome=OPEN, marks=REPEAT if is_repeat else "", begun=self._now(moment)
            )
        self._gain(entry)

    def win(self, moment: Moment, time: int, moves: int) -> None:
        entry = self.entry
        win = Win(days.ordinal(moment.today), time, moves, entries.stars_for(entry.marks))
        self._gain(entry._replace(outcome=WON, win=entry.win or win, decided=self._now(moment)))

    def lose(self, moment: Moment) -> None:
        if self.entry.outcome == OPEN:
            self._gain(self.entry._replace(outcome=LOST, decided=self._now(moment)))

    def note_rounds(self, rounds: tuple[Round, ...]) -> None:
        """Accuracy counts each round when it first comes to its end."""
        entry = self.entry
        if not self.deal.kind.is_counted or REPEAT in entry.marks:
            return
        for harvest, par, _, is_over in rounds[len(entry.tries) :]:
            if par is None or not is_over:
                break
            entry = entry._replace(tries=(*entry.tries, (min(harvest, par), par)))
        self._gain(entry)

    def note_mistake(self, reading: Reading, mistake: Mistake, moment: Moment) -> None:
        """The position before it comes back as a puzzle."""
        if self.deal.kind.is_counted and declared(self.deal.game).training:
            game, piles = reading.history.game, reading.history.states[mistake.at].piles
            fans = tuple(piles[fan] for fan in game.of_kind(FAN) if piles[fan])
            puzzle = Deal(game.name, kind=MISTAKE, fans=fans)
            self._keep(puzzle, mistake.cost, reading.more(mistake.at), moment)

    def note_losing_move(
        self, game: Game, before: State, after: State, moment: Moment
    ) -> Task[None]:
        """Likewise, where a near goal shows what was wrong with it."""
        training = declared(self.deal.game).training
        is_wanted = self.deal.kind.is_counted and training and training.has_goals
        solver = declared(self.deal.game).solver
        if is_wanted and (puzzle := (yield from puzzle_from(game, solver(game), before, after))):
            stuck = len(DECK) - (puzzle.goal - 1)
            self._keep(puzzle, stuck, puzzle.goal - game.home(before), moment)

    def _keep(self, puzzle: Deal, cost: int, possible: int | None, moment: Moment) -> None:
        kept = [moment.now, moment.today, cost, possible, self.name]
        self._profile.store.join("mistakes", {"mistakes": {puzzle.link: kept}})

    def _dated(self, moment: Moment) -> Entry:
        entry, day = self.entry, self.day(moment.today)
        return entry._replace(begun=entry.begun or moment.now, day=days.ordinal(day) if day else 0)

    def _now(self, moment: Moment) -> int:
        """Later than all that has been played, even if the device's clock was put back."""
        return shelf.next_touch(self._profile, moment.now)

    def _gain(self, gain: Entry) -> None:
        before = self.entry
        if (after := entries.joined(before, gain) if before.begun else gain) != before:
            self._profile.ledger.join([after])
