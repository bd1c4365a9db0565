"""A layout that is put together by tapping cards from a deck. Its text is its only state."""

from lucie.core.cards import text

from . import typed

_USUAL_FAN = 3


def fans_of(draft: str) -> list[bytes]:
    """The last fan is the one that takes the next card, so it may be empty. Raises LayoutError."""
    lines = typed.read(draft).lines
    fans = [fan for line in lines if line.role == "pile" and (fan := bytes(line.cards()))]
    return [*fans, b""] if not fans or draft.endswith("\n") else fans


def with_last_fan_ended(draft: str) -> str:
    """A typed line is a whole fan, however short."""
    return draft if draft.endswith("\n") or not draft else f"{draft}\n"


def with_card(draft: str, card: int) -> str:
    """Most fans have three cards, so the next one begins by itself."""
    *fans, last = fans_of(draft)
    if card not in b"".join([*fans, last]):
        last += bytes([card])
    return _written([*fans, last, b""] if len(last) == _USUAL_FAN else [*fans, last])


def without_last_card(draft: str) -> str:
    *fans, last = [fan for fan in fans_of(draft) if fan] or [b""]
    return _written([*fans, last[:-1]])


def with_card_corrected(draft: str, wrong: int, right: int | None) -> str:
    """If the right card is in a fan already, the two change places. None takes the card out."""
    fans = fans_of(draft)
    if right is not None:
        swap = bytes.maketrans(bytes([wrong, right]), bytes([right, wrong]))
        return _written([fan.translate(swap) for fan in fans])
    *ended, last = (fan.replace(bytes([wrong]), b"") for fan in fans)
    return _written([*filter(None, ended), last])


def with_card_inserted(draft: str, under: int, card: int) -> str:
    fans = fans_of(draft)
    if card in b"".join(fans):
        return draft
    return _written([fan.replace(bytes([under]), bytes([under, card])) for fan in fans])


def with_break_changed(draft: str) -> str:
    """End the present fan; or, if one has just ended, go on with it."""
    fans = fans_of(draft)
    return _written([*fans, b""] if fans[-1] else fans[:-1])


def _written(fans: list[bytes]) -> str:
    return "\n".join(" ".join(text(card).replace("T", "10") for card in fan) for fan in fans)
