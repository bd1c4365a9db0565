"""Cards, deals and remarks, as the view and the dialogs both show them."""

from functools import cache

from lucie.core.advice import Offer, Remark
from lucie.core.cards import DOWN, SUITS, suit, text
from lucie.core.deal import LEVELS, Deal
from lucie.games import declared
from lucie.games.advice.phrases import title
from lucie.words import say

from .protocol import Button, Card, Message


@cache
def face(card: int) -> Card:
    """A card's lasting identity and, unless it lies face down, what is printed on it."""
    if card & DOWN:
        return {"id": card ^ DOWN}
    index = say("card-index", rank=text(card)[0])
    return {"id": card, "text": text(card), "index": index, "suit": SUITS[suit(card)]}


def deal_name(deal: Deal) -> str:
    if deal.kind == "own":
        return say("deal-own")
    level = declared(deal.game).dealer.level_of(deal)
    return say(
        "deal-numbered", level=level if level in LEVELS else deal.level, number=str(deal.number)
    )


def full_name(deal: Deal) -> str:
    return say("deal-of-game", title=title(deal.game), deal=deal_name(deal))


def message(remark: Remark, at: str) -> Message:
    buttons = [button(offer, at) for offer in remark.offers]
    return {"text": remark.text, "buttons": buttons, "warns": remark.warns}


def button(offer: Offer, at: str) -> Button:
    label, action, position = offer
    if action == "undo":
        return {"label": label, "command": {"do": "undo"}}
    if action == "dismiss":
        return {"label": label, "command": {"do": "dismiss"}}
    if action == "new":
        return {"label": label, "command": {"do": "new"}}
    made: Button = {"label": label, "command": {"do": "goto", "at": at, "position": position}}
    if action == "go back":
        made["action"] = "go-back"
    return made
