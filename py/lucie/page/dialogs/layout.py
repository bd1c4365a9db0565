"""Entering a layout: as text, or by tapping cards from a deck."""

from lucie.coach.phrases import title
from lucie.core.cards import DECK, KING, as_text
from lucie.core.deal import OWN, Deal
from lucie.games import first_with
from lucie.page.names import face
from lucie.page.protocol import (
    Block,
    Button,
    Compose,
    DeckBlock,
    DeckCard,
    Dialog,
    FieldBlock,
    Item,
)
from lucie.reading import links
from lucie.records.draft import Draft
from lucie.session.session import Session
from lucie.words import say, sentences

from .deals import first_fans
from .parts import choice, dialog, paragraph


def game_for(session: Session) -> str:
    return first_with(lambda game: game.given, session.play.deal.game)


def draft_of(session: Session) -> Draft:
    return session.profile.draft.now(session.play.name)


def text(session: Session, typed: Draft | None = None, fault: str = "", line: int = 0) -> Dialog:
    fans, reshuffles, *_ = typed or _to_begin_with(session)
    field: FieldBlock = {
        "kind": "lines",
        "name": "text",
        "label": say("layout-field"),
        "value": fans,
        "fault": fault,
        "line": line,
    }
    to_deck: Item = {
        "label": say("layout-by-tapping"),
        "command": {"do": "deck", "text": "", "reshuffles": ""},
    }
    items = [to_deck]
    if draft_of(session).earlier not in ("", fans):
        items.append(
            {"label": say("layout-earlier"), "command": {"do": "compose", "step": "earlier text"}}
        )
    counts = [(count, count, "") for count in links.reshuffle_counts(game_for(session))]
    blocks: list[Block] = [
        paragraph(
            sentences(say("layout-how", title=title(game_for(session))), say("layout-letters"))
        ),
        {"kind": "menu", "items": items},
        field,
    ]
    if counts[1:]:
        blocks.append(
            choice("reshuffles", say("layout-reshuffles"), reshuffles or counts[0][0], counts)
        )
    confirm: Button = {
        "label": say("lay-out"),
        "command": {"do": "layout", "text": "", "reshuffles": ""},
    }
    form = dialog(say("layout"), blocks, confirm)
    form["keeps"] = {"do": "draft", "text": "", "reshuffles": ""}
    return form


def deck(fans: list[bytes], tapped: Compose | None, *, has_earlier: bool) -> Dialog:
    """The last of the fans takes the next card, unless an earlier card is chosen for correction."""
    used, has_ended = b"".join(fans), len(fans) > 1 and not fans[-1]
    number = len(fans) - has_ended
    status = "deck-fan-ended" if has_ended else "deck-fan" if fans[-1] else "deck-begin"
    tools: list[Button] = [
        {"label": say("deck-take-back"), "command": {"do": "compose", "step": "take back"}},
        {
            "label": say("deck-same-fan" if has_ended else "deck-next-fan"),
            "command": {"do": "compose", "step": "break"},
        },
    ]
    chosen = tapped["card"] if tapped and tapped["card"] in used else 0
    action: Compose | None = None  # of a tap on a card, if that is not to add it
    if tapped and chosen:
        number = next(n for n, fan in enumerate(fans, 1) if chosen in fan)
        is_place = tapped["step"] == "choose place"
        status = "deck-insert" if is_place else "deck-correct"
        action = {"do": "compose", "step": "insert" if is_place else "correct", "chosen": chosen}
        tools[0]["command"] = {"do": "compose", "step": "correct", "chosen": chosen}
        tools[1] = {
            "label": say("cancel" if is_place else "deck-same-fan"),
            "command": {"do": "compose", "step": "choose place", "card": 0 if is_place else chosen},
        }
    cards = [_deck_card(card, used, action) for card in DECK]
    block: DeckBlock = {
        "kind": "deck",
        "status": say(status, number=number, next=number + 1, cards=fans[number - 1], card=chosen),
        "fan": [face(card) for card in fans[number - 1]],
        "tools": tools,
        "suits": [cards[start : start + KING] for start in range(0, len(DECK), KING)],
    }
    items: list[Item] = [
        {"label": say("deck-clear"), "command": {"do": "compose", "step": "clear"}}
    ]
    if has_earlier:
        items.append(
            {"label": say("layout-earlier"), "command": {"do": "compose", "step": "earlier"}}
        )
    done: Button = {"label": say("deck-done"), "command": {"do": "show", "dialog": "layout"}}
    menu: Block = {"kind": "menu", "items": items, "in_a_row": True}
    return dialog(say("deck"), [block, paragraph(say("deck-how")), menu], done, say("close"))


def _deck_card(card: int, used: bytes, action: Compose | None) -> DeckCard:
    """The latest card cannot be chosen, or a double tap would choose it."""
    command: Compose = {"do": "compose", "step": "add", "card": card}
    if action:
        command |= action
    elif card in used[:-1]:
        command["step"] = "choose"
    return {
        "label": say("card-alone", card=card),
        "command": command,
        "card": face(card),
        "used": card in used,
        "chosen": card == command.get("chosen"),
    }


def removal_question(name: str, deal: Deal) -> Dialog:
    shown: Block = {"kind": "picture", "picture": first_fans(deal)}
    remove: Button = {
        "label": say("remove"),
        "command": {"do": "remove", "name": name, "sure": True},
    }
    question = dialog(say("remove-question"), [shown, paragraph(say("remove-warning"))], remove)
    question["cancel_leads"] = True
    return question


def _to_begin_with(session: Session) -> Draft:
    """Until something is entered, a layout of one's own that is on the table can be corrected."""
    deal, draft = session.play.deal, draft_of(session)
    if session.profile.draft.over == draft.over or deal.kind is not OWN:
        return draft
    return Draft("\n".join(map(" ".join, as_text(deal.fans))), str(deal.reshuffles))
