"""What several dialogs are made of."""

from collections.abc import Iterable

from lucie.core.cards import BY_TEXT
from lucie.page.names import face
from lucie.page.protocol import Block, Button, ChoiceBlock, Dialog, Picture, TextBlock
from lucie.session.session import Session
from lucie.words import say, sentences


def dialog(
    title: str, blocks: list[Block], confirm: Button | None = None, cancel: str = ""
) -> Dialog:
    cancel = cancel or say("cancel" if confirm else "close")
    return {"title": title, "blocks": blocks, "confirm": confirm, "cancel": cancel}


def paragraph(text: str) -> TextBlock:
    return {"kind": "text", "text": text}


def choice(
    name: str, label: str, value: str, options: Iterable[tuple[str, str, str]]
) -> ChoiceBlock:
    """Each option is a value, a label and a note."""
    return {
        "kind": "choice",
        "name": name,
        "label": label,
        "value": value,
        "options": [{"value": key, "label": text, "note": note} for key, text, note in options],
    }


def picture(text: str) -> Picture:
    return [
        [face(BY_TEXT[card]) for card in part.split()] if part[:2] in BY_TEXT else part
        for part in text.split(" | ")
    ]


def warning(session: Session, game: str) -> list[Block]:
    """What a fresh deal of a game will do to the one on the table, if that is worth saying."""
    parting = session.parting(game)
    is_at_stake = session.play.is_under_way and not session.play.deal.is_training
    if parting.result != "loss" and not is_at_stake:
        return []
    if not parting.can_undo:
        return [paragraph(say("kept-on-shelf"))]
    cost = say("leaving", result=parting.result.replace(" ", "-"))
    return [paragraph(sentences(cost, say("leaving-undo")))]
