"""What names a deal, and its form in links."""

import re

from lucie.core.cards import Fans
from lucie.core.deal import Deal
from lucie.games.lucie.levels import LAST_NUMBER, LEVELS
from lucie.words import faults, names

from . import DEFAULT, GAMES
from .lucie import layout


class DealError(ValueError):
    """A link, a level or a number that names no deal."""


def numbered(game: str, level: str, number: int) -> Deal:
    return Deal(game, number, level if game == DEFAULT else "")


def own(fans: Fans, reshuffles: str) -> Deal:
    if reshuffles not in ("0", "1", "2"):
        raise DealError(faults.BAD_RESHUFFLES.format(text=names.quoted(reshuffles)))
    return Deal(DEFAULT, 0, "normal", fans, int(reshuffles))


def read_level(text: str) -> str:
    if text.lower() not in LEVELS:
        raise DealError(faults.UNKNOWN_LEVEL.format(text=names.quoted(text)))
    return text.lower()


def read_number(text: str) -> int:
    """A deal number, with its thousands set apart or not."""
    digits = text.strip()
    if not digits.isdecimal() and re.fullmatch(r"\d{1,3}([,.'\s]\d{3}){1,2}", digits):
        digits = re.sub(r"\D", "", digits)
    if not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= LAST_NUMBER):
        raise DealError(faults.BAD_NUMBER.format(text=names.quoted(text)))
    return int(digits)


def read_link(link: str) -> Deal:
    """The deal that a link's part after "#" names. Unknown fields are passed over."""
    fields = _fields(link)
    game = fields.get("game", DEFAULT).lower()
    if game not in GAMES:
        raise DealError(faults.UNKNOWN_GAME.format(text=names.quoted(fields["game"])))
    if "layout" in fields:
        if "deal" in fields or game != DEFAULT:
            raise DealError(faults.LAYOUT_AND_DEAL if game == DEFAULT else faults.LAYOUT_ELSEWHERE)
        try:
            return own(layout.read_link(fields["layout"]), fields.get("reshuffles", "2"))
        except layout.LayoutError as fault:
            raise DealError(str(fault)) from None
    if not fields.keys() & {"game", "level", "deal"}:
        raise DealError(faults.LINK_UNKNOWN.format(text=names.quoted(_unescaped(link))))
    number = read_number(fields["deal"]) if "deal" in fields else 0
    # A numbered link must mean the same cards for everyone, whatever level they last played.
    level = read_level(fields.get("level", "normal")) if number or "level" in fields else ""
    return numbered(game, level, number)


def _fields(link: str) -> dict[str, str]:
    if len(link) > layout.MOST_BYTES:
        raise DealError(faults.LINK_TOO_LONG)
    fields: dict[str, str] = {}
    for part in filter(None, link.split("&")):
        name, _, value = map(_unescaped, part.partition("="))
        if fields.setdefault(name.lower(), value) != value:
            raise DealError(faults.LINK_REPEATS.format(field=names.quoted(name)))
    return fields


def _unescaped(text: str) -> str:
    """Undo %-escapes; `urllib.parse` would add several imports to every start."""
    if "%" not in text:
        return text
    return re.sub(
        r"(?:%[0-9A-Fa-f]{2})+",
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        text,
    )
