"""What a win means beside the player's other results."""

from typing import NamedTuple

from lucie.core.deal import Deal
from lucie.core.tasks import Task
from lucie.records.entries import Entry
from lucie.records.profile import Profile

from .daily import Streak, calendar
from .figures import figures, in_streak_order


class Feats(NamedTuple):
    is_best_time: bool = False
    best_streak: int = 0  # if this win has made it
    daily: Streak | None = None  # if it has counted for that


def of_win(profile: Profile, deal: Deal, entry: Entry, today: str) -> Task[Feats]:
    tally, played, _ = yield from figures(profile, deal.series)
    *_, last = entry, *in_streak_order(played)
    is_longest = last.attempt == entry.attempt and tally.streak == tally.best_streak > 1
    streak = None
    if entry.win and entry.day and abs(entry.win.date - entry.day) <= 1:
        streak = (yield from calendar(profile, deal.game, today)).streak
    return Feats(0 < entry.best_time == tally.best_time, tally.streak if is_longest else 0, streak)
