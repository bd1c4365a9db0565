"""Cards, deals and remarks, as the view and the dialogs both show them."""

from lucie.coach.phrases import title
from lucie.core.advice import Offer, Remark
from lucie.core.cards import DOWN, SUITS, suit, text
from lucie.core.days import ordinal
from lucie.core.deal import LEVELS, Deal
from lucie.games import declared
from lucie.records.mistakes import Kept
from lucie.session.progress.daily import Streak
from lucie.words import date, index, remembered, say, sentences

from .protocol import Button, Card, Command, Message, Stat

_WEEK = 7
_PLAIN: dict[str, Command] = {
    "undo": {"do": "undo"},
    "dismiss": {"do": "dismiss"},
    "new": {"do": "new"},
    "settings": {"do": "show", "dialog": "settings"},
    "list draws": {"do": "draw", "list": True},
    "teach": {"do": "dismiss", "coach": "full"},
    "just play": {"do": "dismiss", "coach": "reshuffles"},
    "send home": {"do": "set", "name": "send_home", "value": True},
}


@remembered
def face(card: int) -> Card:
    """A card's lasting identity and, unless it lies face down, what is printed on it."""
    if card & DOWN:
        return {"id": card ^ DOWN}
    return {
        "id": card,
        "text": text(card),
        "index": index(text(card)[0]),
        "suit": SUITS[suit(card)],
    }


def deal_name(deal: Deal, day: str = "") -> str:
    """A daily deal goes by its day."""
    if not deal.kind.is_counted:
        return say(f"deal-{deal.kind.name}", grade=deal.grade, number=str(deal.number))
    level = declared(deal.game).dealer.level_of(deal)
    if day:
        return say("deal-of-day", level=level, date=date(day))
    return say(
        "deal-numbered", level=level if level in LEVELS else deal.level, number=str(deal.number)
    )


def full_name(deal: Deal, day: str = "") -> str:
    return say("deal-of-game", title=title(deal.game), deal=deal_name(deal, day))


def mistake_story(kept: Kept, today: str) -> str:
    ago = ordinal(today) - ordinal(kept.date)
    when = {0: "today", 1: "yesterday"}.get(ago, "weekday" if 0 < ago < _WEEK else "date")
    day = date(kept.date, "weekday" if when == "weekday" else "day")
    lost = say("slip-lost", cost=kept.cost, when=when, date=day)
    return sentences(lost, say("slip-task", count=kept.possible))


def of_streak(streak: Streak) -> str:
    """The daily streak, and what would keep it or save it."""
    return sentences(
        say("daily-streak", now=streak.now, best=streak.best) if streak.best else "",
        say("streak-at-stake", count=streak.at_stake) if streak.at_stake else "",
        say("streak-is-due") if streak.is_due and streak.now else "",
        say("no-streak-yet") if not (streak.now or streak.at_stake) else "",
    )


def stat(name: str, value: int, label: str = "") -> Stat:
    return {"name": name, "label": label or say(f"stat-{name}"), "value": value, "after": ""}


def message(remark: Remark, at: str) -> Message:
    buttons = [button(offer, at) for offer in remark.offers]
    return {"text": remark.text, "buttons": buttons, "warns": remark.warns}


def button(offer: Offer, at: str) -> Button:
    label, action, position = offer
    if action in _PLAIN:
        return {"label": label, "command": _PLAIN[action]}
    if action == "why":
        why: Command = {"do": "why", "at": at, "position": position}
        return {"label": label, "command": why, "action": "why"}
    back: Command = {"do": "goto", "at": at, "position": position}
    command = _PLAIN["undo"] if action == "step back" else back
    return {"label": label, "command": command, "action": "go-back"}
