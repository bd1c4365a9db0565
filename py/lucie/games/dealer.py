"""Which deal a number, a date or a press of New stands for."""

from lucie.core.deal import Deal

_RANDOM_NUMBERS = 999_999  # short enough to tell a friend


class Dealer:
    """Plain shuffles, with no levels."""

    levels: tuple[str, ...] = ()

    def numbered(self, game: str, level: str, number: int) -> Deal:
        return Deal(game, number)

    def level_of(self, deal: Deal) -> str:
        """One of `levels`, or empty if the deal has none."""
        return deal.level

    def fresh(self, game: str, level: str, luck: int) -> Deal:
        return self.numbered(game, level, luck % _RANDOM_NUMBERS + 1)

    def daily(self, game: str, level: str, date: str) -> Deal:
        return self.numbered(game, level, int(date.replace("-", "")))

    def is_daily(self, deal: Deal, date: str) -> bool:
        return deal.kind == "numbered" and deal == self.daily(deal.game, self.level_of(deal), date)
