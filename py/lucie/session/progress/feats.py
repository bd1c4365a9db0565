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
    streak: int = 0  # of wins, if this one is the last of it
    is_best_streak: bool = False
    daily: Streak | None = None  # if it has counted for that


def of_win(profile: Profile, deal: Deal, entry: Entry, today: str) -> Task[Feats]:
    tally, played, _ = yield from figures(profile, deal.series)
    *_, last = entry, *in_streak_order(played)
    wins, daily = tally.streak if last.attempt == entry.attempt else 0, None
    if entry.win and entry.day and abs(entry.win.date - entry.day) <= 1:
        daily = (yield from calendar(profile, deal.game, today)).streak
    return Feats(0 < entry.best_time == tally.best_time, wins, wins == tally.best_streak > 1, daily)
