"""The storage of a simulated player with a long history."""

from datetime import date

from lucie.core.deal import Deal
from lucie.records.entries import LOST, WON, Entry, Win, base_36
from lucie.session.shelf import KEPT

from .player import Player, winning_line

_FIRST_DAY = date(2016, 1, 1)


def veteran(results: int, a_day: int = 6) -> dict[str, str]:
    """One real win, entered again under other numbers. Each day's first game is its daily deal,
    and every fifth of the others is lost or given up."""
    link = "level=normal&deal=1"
    player = Player(link)
    for command in winning_line(link):
        player.send(**command, elapsed=5_000)
    play, profile = player.engine.session.play, player.engine.session.profile
    won, gains = play.entry, []
    for count in range(1, results):
        day, is_daily = _FIRST_DAY.toordinal() + count // a_day, count % a_day == 0
        now = 1_451_606_400_000 + count * 86_400_000 // a_day
        number = int(f"{date.fromordinal(day):%Y%m%d}") if is_daily else 100_000 + count * 37
        deal, name = Deal("lucie", number, "normal"), base_36(now << 32 | count)
        entry = Entry(deal.series, number, name, LOST, "", now, day if is_daily else 0, won.tries)
        entry = entry._replace(decided=now + 300_000)
        if is_daily or count % 5:
            entry = entry._replace(outcome=WON, win=Win(day, 300_000 + count, 60, 3))
        gains.append(entry)
        if results - count < KEPT["finished"]:  # their moves are those of the real win
            gains[-1] = entry._replace(number=1)
            profile.keep(name, play.save._replace(attempt=name, touched=now))
    profile.ledger.join(gains)
    return dict(profile.store.texts)
