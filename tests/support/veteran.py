"""The storage of a simulated player who has won the daily deal for years."""

from datetime import date, timedelta

from lucie.core.tasks import finish
from lucie.records.stats import Result
from lucie.session import past, shelf

from .player import Player, winning_line


def veteran(days: int) -> dict[str, str]:
    """One real win is entered again under each date, by the game's own policies."""
    link = "level=normal&deal=1"
    player = Player(link)
    for command in winning_line(link):
        player.send(**command)
    profile = player.engine.session.profile
    ((name, won),) = profile.saves.items()
    profile.drop(name)
    profile.drop_past(name)
    profile.stats.recent.clear()
    for day in range(days):
        today = (date(2016, 1, 1) + timedelta(day)).isoformat()
        name = f"{1_450_000_000_000 + day * 86_400_000:x}-89abcdef"
        game = won._replace(attempt=name, daily=today, touched=day + 1, time=300_000)
        profile.stats.enter(
            name, Result("lucie/normal", int(today.replace("-", "")), "won", True, game.time)
        )
        profile.stats.enter_daily("lucie", today)
        past.enter(profile, game, today)
        finish(past.tidy(profile))
        if day >= days - 5:
            shelf.put(profile, name, game)
    profile.keep_stats()
    return dict(profile.store.texts)
