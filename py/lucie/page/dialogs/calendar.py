"""Today: a day's deal for each level, today's puzzle, and a month of stars."""

from lucie.coach.phrases import title
from lucie.core import days
from lucie.core.deal import Deal
from lucie.core.tasks import Task
from lucie.page.names import of_streak
from lucie.page.protocol import Button, Day, Dialog, Item, TodayBlock
from lucie.session import shelf
from lucie.session.progress import daily
from lucie.session.session import Session
from lucie.words import date, say

from .ladder import way_in
from .parts import dialog
from .training import for_today

_FIRST_MONTH = "2000-01"


def today(session: Session, day: str, month: str) -> Task[Dialog]:
    profile, game, now = session.profile, session.play.deal.game, session.moment.today
    month = min(max(month, _FIRST_MONTH), now[:7])
    stars, streak = yield from daily.calendar(profile, game, now)
    is_in_time = days.ordinal(now) - days.ordinal(day) <= 1

    def turn_to(label: str, by: int) -> Button:
        other = days.month_after(month, by)
        return {"label": label, "command": {"do": "today", "day": day, "month": other}}

    block: TodayBlock = {
        "kind": "today",
        "today": now,
        "chosen": day,
        "heading": say("deal-of-game", title=title(game), deal=date(day, "long")),
        "deals": [
            _deal(session, day, level, deal, stars.get(day, {}).get(level))
            for level, deal in daily.deals(game, day).items()
        ],
        "puzzles": [*for_today(session), way_in(session)],
        "days": [_day(each, stars.get(each, {}), now) for each in days.days_of(month)],
        "earlier": turn_to(say("month-earlier"), -1),
        "later": turn_to(say("month-later"), 1),
        "has_later": month < now[:7],
        "streak": of_streak(streak) if is_in_time else say("catching-up"),
        "rescue": [_rescue(days.after(now, -1))] if streak.at_stake and is_in_time else [],
    }
    return dialog(say("today"), [block])


def _rescue(day: str) -> Item:
    return {"label": say("play-yesterday"), "command": {"do": "daily", "day": day}}


def _deal(session: Session, day: str, level: str, deal: Deal, stars: int | None) -> Item:
    _, kept = shelf.of_deal(session.profile, deal, day) or ("", None)
    if stars:
        note = say("past-won", stars=say("stars", count=stars))
    elif kept and kept.moves and kept.status == "playing":
        note = say("daily-under-way")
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
