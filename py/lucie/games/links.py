"""From what a player types or a link holds, to the deal that it names."""

import re
from typing import NamedTuple

from lucie.core.deal import ANY, LAST_NUMBER, LAST_PUZZLE, LEVELS, Deal
from lucie.words import quoted, say

from . import FIRST, GAMES, declared, typed

RESHUFFLES = ("2", "1", "0")  # that a layout may have; the first is the default
_TRAINING = ("puzzle", "lesson", "slip")


class DealError(ValueError):
    """A link, a level or a number that names no deal."""


class AnyDeal(NamedTuple):
    """A link that leaves the choice of deal open."""

    game: str
    level: str  # empty if any will do


def numbered(game: str, level: str, number: int) -> Deal:
    return declared(game).dealer.numbered(game, level, number)


def layout_game() -> str:
    """The game that a typed layout is taken to be of."""
    return next(game for game in GAMES if declared(game).own_fans)


def training_game() -> str:
    """The game that lessons and puzzles are of."""
    return next(game for game in GAMES if declared(game).grades)


def puzzle(grade: int, number: int) -> Deal:
    return Deal(training_game(), number, kind="puzzle", reshuffles=0, grade=grade)


def lesson(number: int) -> Deal:
    return Deal(training_game(), number, kind="lesson")


def read_puzzle(text: str) -> Deal:
    grade, _, number = text.partition("-")
    grades = declared(training_game()).grades
    if not (_counts_to(grade, grades) and _counts_to(number, LAST_PUZZLE)):
        raise DealError(say("bad-puzzle", text=quoted(text), grades=grades, last=LAST_PUZZLE))
    return puzzle(int(grade), int(number))


def read_layout(source: str | bytes, reshuffles: str = RESHUFFLES[0]) -> Deal:
    """The text's own count of reshuffles comes first. Raises LayoutError or DealError."""
    found = typed.read(source)
    return own(layout_game(), found.lines, found.reshuffles or reshuffles)


def own(game: str, lines: list[typed.Line], reshuffles: str = RESHUFFLES[0]) -> Deal:
    check = declared(game).own_fans
    if not check:
        raise DealError(say("link-layout-elsewhere"))
    if not (fans := check(lines)):
        raise typed.LayoutError(say("layout-no-cards"))
    if reshuffles not in RESHUFFLES:
        raise DealError(say("bad-reshuffles", text=quoted(reshuffles)))
    return Deal(game, 0, kind="own", fans=fans, reshuffles=int(reshuffles))


def read_level(text: str) -> str:
    if text.lower() not in (*LEVELS, ANY):
        raise DealError(say("unknown-level", text=quoted(text)))
    return text.lower()


def read_number(text: str) -> int:
    """A deal number, after a "#" or not, and with its thousands set apart or not."""
    digits = text.strip().removeprefix("#").removeprefix("№").lstrip()
    if not digits.isdecimal() and re.fullmatch(r"\d{1,3}([,.'\s]\d{3}){1,2}", digits):
        digits = re.sub(r"\D", "", digits)
    if not _counts_to(digits, LAST_NUMBER):
        raise DealError(say("bad-number", text=quoted(text)))
    return int(digits)


def is_blank(link: str) -> bool:
    """Whether it asks for nothing, or only for a language, which is the page's business."""
    return all(part.lower().startswith("lang=") for part in filter(None, link.split("&")))


def read_link(link: str) -> Deal | AnyDeal:
    """What a link's part after "#" names. Unknown fields are passed over."""
    fields = _fields(link)
    game = fields.get("game", FIRST).lower()
    if game not in GAMES:
        raise DealError(say("unknown-game", text=quoted(fields["game"])))
    if "layout" in fields:
        if "deal" in fields:
            raise DealError(say("link-layout-and-deal"))
        return _laid_out(game, fields["layout"], fields.get("reshuffles", "2"))
    if "deal" in fields:
        # A numbered link must mean the same cards for everyone, whatever level they last played.
        number = read_number(fields["deal"])
        return numbered(game, read_level(fields.get("level", "normal")), number)
    if names := [name for name in fields if name in _TRAINING]:
        if names[1:]:
            raise DealError(say("link-names-two", one=names[0], other=names[1]))
        if game != training_game():
            raise DealError(say("link-training-elsewhere"))
        return _training(names[0], fields[names[0]])
    if not fields.keys() & {"game", "level"}:
        raise DealError(say("link-names-nothing", text=quoted(typed.unescaped(link))))
    level = read_level(fields["level"]) if "level" in fields else ""
    return AnyDeal(game, level if level in declared(game).dealer.levels else "")


def _training(kind: str, text: str) -> Deal:
    if kind == "puzzle":
        return read_puzzle(text)
    if kind == "slip":
        return _laid_out(training_game(), text, "0")._replace(kind="slip")
    if not _counts_to(text, last := declared(training_game()).lessons):
        raise DealError(say("bad-lesson", text=quoted(text), last=last))
    return lesson(int(text))


def _laid_out(game: str, text: str, reshuffles: str) -> Deal:
    try:
        return own(game, typed.of_link(text), reshuffles)
    except typed.LayoutError as fault:
        raise DealError(str(fault)) from None


def _counts_to(digits: str, last: int) -> bool:
    return digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= last


def _fields(link: str) -> dict[str, str]:
    if len(link) > typed.MOST_BYTES:
        raise DealError(say("link-too-long"))
    fields: dict[str, str] = {}
    for part in filter(None, link.split("&")):
        name, _, value = map(typed.unescaped, part.partition("="))
        if fields.setdefault(name.lower(), value) != value:
            raise DealError(say("link-repeats", field=quoted(name)))
    return fields
