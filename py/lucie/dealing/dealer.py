"""Which deal a number, a date or a press of New stands for."""

from collections.abc import Container, Mapping, Sequence
from itertools import accumulate

from lucie.core import days
from lucie.core.deal import ANY, LEVELS, Deal
from lucie.core.setup import Setup
from lucie.solving.rounds import RoundSolver

_RANDOM_NUMBERS = 999_999  # short enough to tell a friend
_DAILY_NUMBERS = 400  # the lists grow, and a date must keep its deal


class Dealer:
    """Plain shuffles, with no levels."""

    levels: tuple[str, ...] = ()
    finale: RoundSolver | None = None  # for a last round, in a game that is dealt round by round
    level_decides_cards = False  # otherwise a level only decides which numbers New chooses from

    def numbered(self, game: str, level: str, number: int) -> Deal:
        return Deal(game, number, level if self.level_decides_cards else "")

    def set_up(self, deal: Deal) -> Setup:
        return Setup(deal.game, deal.number)

    def level_of(self, deal: Deal) -> str:
        """One of `levels`, or empty if the deal has none."""
        return deal.level

    def listed(self, level: str) -> Sequence[int]:
        """The numbers that New chooses from. Empty if it may choose any."""
        return ()

    def fresh(self, game: str, level: str, luck: int, used: Container[int]) -> Deal:
        """`used` holds places in the level's list."""
        if numbers := self.listed(level):
            unused = [
                number for place, number in enumerate(numbers) if place not in used
            ] or numbers
            return self.numbered(game, level, unused[luck % len(unused)])
        deal = self.numbered(game, level, luck % _RANDOM_NUMBERS + 1)
        return (
            deal if self.level_of(deal) in (level, "") else self.fresh(game, level, luck + 1, used)
        )

    def daily(self, game: str, level: str, date: str) -> Deal:
        """It keeps the promise, whatever the level."""
        level = "normal" if level == ANY else level
        if numbers := self.listed(level):
            return self.numbered(game, level, numbers[days.ordinal(date) % _DAILY_NUMBERS])
        return self.numbered(game, level, days.as_number(date))

    def day_of(self, deal: Deal, today: str) -> str:
        """The date whose deal it is: one within a day, or an earlier one that its number spells."""
        if not deal.kind.is_counted:
            return ""
        dates = [days.after(today, by) for by in (0, -1, 1)]
        if "" < (spelled := days.of_number(deal.number)) < today:
            dates.append(spelled)
        level = self.level_of(deal)
        return next((date for date in dates if deal == self.daily(deal.game, level, date)), "")


class ListDealer(Dealer):
    """A number is a plain shuffle, and each level is a list of those that are proved winnable."""

    levels = (*LEVELS, ANY)

    def __init__(self, steps: Mapping[str, str]) -> None:
        """Each number is written as its step from the last, so a list can only grow at its end."""
        self._lists = {level: (*accumulate(map(int, steps[level].split())),) for level in LEVELS}

    def level_of(self, deal: Deal) -> str:
        listing = (level for level in LEVELS if deal.number in self._lists[level])
        return "" if deal.is_training else next(listing, ANY)

    def listed(self, level: str) -> Sequence[int]:
        return self._lists.get(level, ())
