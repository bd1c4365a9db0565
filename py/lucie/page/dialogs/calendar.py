"""Today: a day's deal for each level, today's puzzle, and a month of stars."""

from lucie.core import days
from lucie.core.deal import LEVELS, Deal
from lucie.games import declared
from lucie.games.advice.phrases import title
from lucie.page.protocol import Button, Day, Dialog, Item, TodayBlock
from lucie.session import daily
from lucie.session.session import Session
from lucie.words import date, say, sentences

from .parts import dialog
from .training import todays_puzzle

_FIRST_MONTH = "2000-01"


def today(session: Session, day: str, month: str) -> Dialog:
    profile, game, now = session.profile, session.play.deal.game, session.moment.today
    month = min(max(month, _FIRST_MONTH), now[:7])
    stars = daily.stars(profile, game, month)
    streak, best = profile.stats.daily_streaks(game, now)
    of_streak = say("daily-streak", now=streak, best=best) if best else say("no-streak-yet")
    levels = [level for level in declared(game).dealer.levels if level in LEVELS]

    def turn_to(label: str, by: int) -> Button:
        other = days.month_after(month, by)
        return {"label": label, "command": {"do": "today", "day": day, "month": other}}

    block: TodayBlock = {
        "kind": "today",
        "today": now,
        "chosen": day,
        "heading": say("deal-of-game", title=title(game), deal=date(day, "long")),
        "deals": [_deal(session, day, level) for level in levels or [""]],
        "puzzle": todays_puzzle(session),
        "days": [_day(each, stars.get(each, {}), now) for each in days.days_of(month)],
        "earlier": turn_to(say("month-earlier"), -1),
        "later": turn_to(say("month-later"), 1),
        "has_later": month < now[:7],
        "streak": of_streak if day == now else say("catching-up"),
    }
    return dialog(say("today"), [block])


def already_won(session: Session, deal: Deal, day: str) -> str:
    """What to tell a player who is about to begin a day's deal again."""
    level = declared(deal.game).dealer.level_of(deal)
    stars = _stars(session, day).get(level)
    if not stars or _is_under_way(session, deal, day):
        return ""
    return sentences(say("daily-was-won", stars=say("stars", count=stars)), say("daily-again"))


def _deal(session: Session, day: str, level: str) -> Item:
    stars = _stars(session, day).get(level)
    if _is_under_way(session, session.daily_deal(day, level), day):
        note = say("daily-under-way")
    elif stars:
        note = say("past-won", stars=say("stars", count=stars))
    else:
        note = say("daily-unplayed" if stars is None else "daily-not-won")
    return {
        "label": say(f"level-{level}") if level else say("deal-cards"),
        "note": note,
        "command": {"do": "daily", "day": day, "level": level},
    }


def _day(day: str, levels: dict[str, int], now: str) -> Day:
    stars = max(levels.values(), default=0)
    return {
        "label": say("calendar-day", date=date(day, "long"), stars=stars),
        "command": {"do": "today", "day": day},
        "date": day,
        "stars": stars,
        "can_play": day <= now,
    }


def _stars(session: Session, day: str) -> dict[str, int]:
    return daily.stars(session.profile, session.play.deal.game, day[:7]).get(day, {})


def _is_under_way(session: Session, deal: Deal, day: str) -> bool:
    return any(kept.deal == deal for kept in daily.under_way(session.profile, deal.game, day))
