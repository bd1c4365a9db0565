"""From what a player types or a link holds, to the deal that it names."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from lucie.core.cards import DECK, NONE_HOME, Fans
from lucie.core.deal import (
    ANY,
    DEFAULT_GAME,
    LAST_NUMBER,
    LAST_PUZZLE,
    LAST_RUNG,
    LESSON,
    LEVELS,
    MISTAKE,
    OWN,
    PUZZLE,
    RUNG,
    Deal,
)
from lucie.core.piles import CELL, FAN, FOUNDATION
from lucie.games import GAMES, declared
from lucie.words import quoted, say

from . import layouts, typed

AFTER_A_LINK = ".,;:!?)]>\"'”’»… "  # as a sentence leaves them
_TRAINING = (PUZZLE.name, LESSON.name, MISTAKE.name, RUNG.name)


class DealError(ValueError):
    """A link, a level or a number that names no deal."""


class AnyDeal(NamedTuple):
    """A link that leaves the choice of deal open."""

    game: str
    level: str  # empty if any will do


def numbered(game: str, level: str, number: int) -> Deal:
    return declared(game).dealer.numbered(game, level, number)


def puzzle(game: str, grade: int, number: int) -> Deal:
    return Deal(game, number, kind=PUZZLE, grade=grade)


def lesson(game: str, number: int) -> Deal:
    return Deal(game, number, kind=LESSON)


def rung(game: str, number: int) -> Deal:
    return Deal(game, number, kind=RUNG)


def of_typed(game: str, found: typed.Typed, reshuffles: str = "") -> Deal:
    """The text's own game and reshuffles come first."""
    return own(
        found.game if found.game in GAMES else game, found.lines, found.reshuffles or reshuffles
    )


def own(game: str, lines: list[typed.Line], reshuffles: str = "") -> Deal:
    if not declared(game).given:
        raise DealError(say("link-layout-elsewhere"))
    if not (fans := checked_fans(game, lines)):
        raise typed.LayoutError(say("layout-no-cards"))
    counts = reshuffle_counts(game)
    if reshuffles not in ("", *counts):
        raise DealError(say("bad-reshuffles", text=quoted(reshuffles)))
    return Deal(game, kind=OWN, fans=fans, reshuffles=int(reshuffles or counts[0]))


def checked_fans(game: str, lines: list[typed.Line]) -> Fans:
    fans = sum(pile.kind == FAN for pile in declared(game).rules.piles)
    return layouts.checked(lines, fans, declared(game).dealer.set_up(numbered(game, ANY, 1)).home)


def reshuffle_counts(game: str) -> list[str]:
    """That a layout may have. The first is the default."""
    return [str(count) for count in range(declared(game).rules.reshuffles, -1, -1)]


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
    fields = _fields(link.rstrip(AFTER_A_LINK))
    game = fields.get("game", DEFAULT_GAME).lower()
    if game not in GAMES:
        raise DealError(say("unknown-game", text=quoted(fields["game"])))
    if "layout" in fields:
        if "deal" in fields:
            raise DealError(say("link-layout-and-deal"))
        return _laid_out(game, fields["layout"], fields.get("reshuffles", ""))
    if "deal" in fields:
        # A numbered link must mean the same cards for everyone, whatever level they last played.
        number = read_number(fields["deal"])
        return numbered(game, read_level(fields.get("level", "normal")), number)
    if names := [name for name in fields if name in _TRAINING]:
        if names[1:]:
            raise DealError(say("link-names-two", one=names[0], other=names[1]))
        return read_training(game, names[0], fields[names[0]], fields.get("goal", ""))
    if not fields.keys() & {"game", "level"}:
        raise DealError(say("link-names-nothing", text=quoted(unquote(link))))
    level = read_level(fields["level"]) if "level" in fields else ""
    return AnyDeal(game, level if level in declared(game).dealer.levels else "")


def read_deal(link: str) -> Deal:
    """From a link that must name one deal."""
    if isinstance(deal := read_link(link), AnyDeal):
        raise DealError(say("link-names-nothing", text=quoted(link)))
    return deal


def read_training(game: str, kind: str, text: str, goal: str = "") -> Deal:
    training = declared(game).training
    if kind == RUNG.name:
        if not training:
            raise DealError(say("link-ladder-elsewhere"))
        if not _counts_to(text, LAST_RUNG):
            raise DealError(say("bad-rung", text=quoted(text), last=LAST_RUNG))
        return rung(game, int(text))
    if kind == MISTAKE.name and training and training.has_goals:
        return _with_goal(game, text, goal)
    if not (training and training.lessons):
        raise DealError(say("link-training-elsewhere"))
    if kind == MISTAKE.name:
        return _laid_out(game, text, "0")._replace(kind=MISTAKE)
    if kind == LESSON.name:
        if not _counts_to(text, training.lessons):
            raise DealError(say("bad-lesson", text=quoted(text), last=training.lessons))
        return lesson(game, int(text))
    (grade, _, number), grades = text.partition("-"), training.grades
    if not (_counts_to(grade, grades) and _counts_to(number, LAST_PUZZLE)):
        raise DealError(say("bad-puzzle", text=quoted(text), grades=grades, last=LAST_PUZZLE))
    return puzzle(game, int(grade), int(number))


def _laid_out(game: str, text: str, reshuffles: str) -> Deal:
    try:
        return own(game, typed.of_link(text), reshuffles)
    except typed.LayoutError as fault:
        raise DealError(str(fault)) from None


def _with_goal(game: str, text: str, goal: str) -> Deal:
    """The text has every pile but the foundations, the empty ones too."""
    kinds = [pile.kind for pile in declared(game).rules.piles if pile.kind != FOUNDATION]
    try:
        layouts.checked(lines := typed.of_link(text), len(kinds), NONE_HOME)
        piles = tuple(bytes(line.cards()) for line in lines)
    except typed.LayoutError as fault:
        raise DealError(str(fault)) from None
    is_sound = (
        len(piles) == len(kinds)
        and not any(kind == CELL and cards[1:] for kind, cards in zip(kinds, piles, strict=True))
        and _counts_to(goal, len(DECK))
        and int(goal) > len(DECK) - sum(map(len, piles))
    )
    if not is_sound:
        raise DealError(say("link-bad-mistake"))
    return Deal(game, kind=MISTAKE, fans=piles, goal=int(goal))


def _counts_to(digits: str, last: int) -> bool:
    return digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= last


def _fields(link: str) -> dict[str, str]:
    if len(link) > typed.MOST_BYTES:
        raise DealError(say("link-too-long"))
    fields: dict[str, str] = {}
    for part in filter(None, link.split("&")):
        name, _, value = map(unquote, part.partition("="))
        if fields.setdefault(name.lower(), value) != value:
            raise DealError(say("link-repeats", field=quoted(name)))
    return fields
