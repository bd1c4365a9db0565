"""What has been done in lessons, puzzles, ladders and own mistakes, and what comes next."""

from typing import Literal

from lucie.core import days
from lucie.core.deal import LAST_PUZZLE, LAST_RUNG, LESSON, MISTAKE, RUNG, Deal
from lucie.core.tasks import finish
from lucie.games import declared
from lucie.games.declaration import Training
from lucie.reading import links
from lucie.records.entries import HELPED, OPEN, REPEAT, SEEN
from lucie.records.mistakes import Kept
from lucie.records.older_sums import Tally
from lucie.records.profile import Profile
from lucie.session.moment import Moment

from .figures import figures

_DAYS_IN_WEEK = 7


def offered(game: str) -> Training:
    training = declared(game).training
    assert training, game
    return training


def outcome(profile: Profile, deal: Deal) -> Literal["new", "tried", "solved", "clean"]:
    """Clean is at the first try, with no help."""
    stars = [entry.stars for entry in profile.ledger.of_deal(deal) if entry.outcome != SEEN]
    if not stars:
        return "new"
    return "clean" if 3 in stars else "solved" if any(stars) else "tried"


def record(profile: Profile, game: str, grade: int) -> Tally:
    """Each puzzle counts once, however often it was tried."""
    tally, entries, _ = finish(figures(profile, links.puzzle(game, grade, 1).series))
    wins = [entry.number for entry in entries if entry.win]
    return tally._replace(
        played=tally.played - len(entries) + len({entry.number for entry in entries}),
        won=tally.won - len(wins) + len(set(wins)),
    )


def stars_by_rung(profile: Profile, game: str) -> list[int]:
    """The most that were won on each rung, from the first. 0 if it is not solved."""
    stars = [0] * LAST_RUNG
    for entry in finish(profile.ledger.of_series(links.rung(game, 1).series)):
        if 1 <= entry.number <= LAST_RUNG:
            stars[entry.number - 1] = max(stars[entry.number - 1], entry.stars)
    return stars


def next_rung(game: str, stars: list[int]) -> Deal:
    """The lowest of those with the fewest stars, and so the first unsolved while there is one."""
    return links.rung(game, stars.index(min(stars)) + 1)


def todays_puzzle(game: str, today: str) -> Deal:
    """The same for everyone: its number is the date, and its grade rises from Monday to Sunday."""
    steps = (offered(game).grades - 1) * days.weekday(today)
    grade = 1 + steps // (_DAYS_IN_WEEK - 1)
    return links.puzzle(game, grade, days.as_number(today) % (LAST_PUZZLE + 1))


def mistakes(profile: Profile) -> dict[Deal, Kept]:
    """Those not yet put right, the latest first. A game that is open does not give its own away."""
    games = {kept.attempt: kept.deal for kept in profile.saves.values()}

    def is_secret(attempt: str) -> bool:
        entry = profile.ledger.entry(games[attempt], attempt)
        return entry.outcome == OPEN and HELPED not in entry.marks

    return {
        deal: kept
        for deal, kept in profile.mistakes.items()
        if not is_mended(profile, deal) and not (kept.attempt in games and is_secret(kept.attempt))
    }


def due(profile: Profile, today: str) -> list[Deal]:
    return [deal for deal, kept in mistakes(profile).items() if kept.date < today]


def is_mended(profile: Profile, deal: Deal) -> bool:
    """It takes a later day on which the first solution had no hint and no going back."""
    if not (kept := profile.mistakes.get(deal)):
        return True
    latest_first = sorted(profile.ledger.of_deal(deal), key=lambda entry: -entry.begun)
    marks = {entry.win.date: entry.marks for entry in latest_first if entry.win}
    return any(marks[date] in ("", REPEAT) for date in marks if date > days.ordinal(kept.date))


def following(profile: Profile, deal: Deal, moment: Moment) -> Deal:
    """The next lesson or rung, or the next mistake that is due, or else the next rung to try."""
    if deal.kind is LESSON and deal.number < offered(deal.game).lessons:
        return links.lesson(deal.game, deal.number + 1)
    if deal.kind is RUNG and deal.number < LAST_RUNG:
        return links.rung(deal.game, deal.number + 1)
    if deal.kind is MISTAKE:
        waiting = due(profile, moment.today)
        if later := waiting[waiting.index(deal) + 1 :] if deal in waiting else waiting:
            return later[0]
    return next_rung(deal.game, stars_by_rung(profile, deal.game))
