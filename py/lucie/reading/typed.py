"""Reading piles of cards as people type them, as programs print them, and as a link writes them.

This finds the piles and their words. What makes a sound position is each game's own business.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple
from urllib.parse import unquote

from lucie.core.cards import BY_TEXT, RANKS, SUITS, rank, suit
from lucie.words import quoted, say, sentences

from . import letters, partings

MOST_BYTES = 64 * 1024

_CARD = r"(10|[2-9TJQKA])([CDHS])"
_CARDS = rf"(?:{_CARD})+"
_NEAR_CARD = rf"{_CARDS}.?|(?:\d{{1,2}}|[TJQKA])[A-Z]|(?:.|\d{{3}}|[1IL][0O])[CDHS]"
_VOWEL = r"[EIOUY]|^.(?:..)*A|[^\x00-\x7f]"  # an A in an odd place may be an Ace
_SEPARATORS = r"[\s,;|/\"'`‘’‚“”„«»\[\]()]+"
_LINE_NUMBER = (
    r"(?i)^\W*(?P<word>(?:FAN|PILE|ROW|COLUMN)\s*)?(?P<number>\d{1,2})"
    r"(?:(?P<mark>\s*[.:)\]])|[\s,;|\"'-]+(?![CDHS]\b)|$)"
)
_FOUNDATIONS = (
    r"(?i)^\W*(?:foundations?|founds?|home)\W*?:|^\s*(?=\[\s*[CDHS]\s*\])"
    r"|^\W*(?:(?:foundations?|founds?|home)\W+)?(?=(?:[CDHS]-(?:10|[0A2-9TJQK])\b\W*)+$)"
)
_ASIDE = r"(?i)^\W*(?:free ?cells?|fc|cells?|reserve|stock|talon|waste)\W*?:"
_COLOUR = r"\x1b\[[\d;]*m"  # as a program colours the suits for a terminal
_SIGNS = {
    **dict.fromkeys("♣♧", "C"),
    **dict.fromkeys("♦♢", "D"),
    **dict.fromkeys("♥♡❤", "H"),
    **dict.fromkeys("♠♤", "S"),
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("\u200b\u2060\ufeff\x1a", " "),
    **dict.fromkeys("\ufe0e\ufe0f\u200c\u200d\u200e\u200f", ""),
    **{chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)},  # full-width forms
}
_PLAIN = str.maketrans(_SIGNS)
_SMALL_WORDS = {"am", "an", "as", "ask", "at", "is", "to", "us", "vs"}  # near to cards, but prose

Role = Literal["pile", "foundations", "aside"]  # "aside" is for cells, a stock and the like


class LayoutError(ValueError):
    """The text is not a layout. The message names the line and the card."""

    line = 0  # counting from 1, if one is to blame


class Line(NamedTuple):
    """One pile as it was written. Several may share a line of the text."""

    number: int
    text: str
    role: Role = "pile"
    unit: Literal["line", "fan"] = "line"  # what `number` counts

    def cards(self) -> Iterator[int]:
        for word in words_in(self.text):
            if not (cards := cards_in(word)):
                raise self.fault(say("unknown-card", word=quoted(word)))
            yield from cards

    def heights(self) -> dict[int, int]:
        """By suit, what a line of foundations claims: `H-K C-0`, `KH 3S` or `[S] AS 2S`."""
        upper = self.text.upper().replace("10", "T")
        named = re.findall(r"\b([CDHS]) ?- ?([0A2-9TJQK])\b|\[\s*([CDHS])\s*\]", upper)
        heights = {SUITS.index(s + bare): max(0, RANKS.find(top)) for s, top, bare in named}
        listed = (card for word in words_in(upper) for card in cards_in(word))
        if not any(top for _, top, _ in named):
            heights |= {suit(card): rank(card) for card in sorted(listed)}
        return heights

    def fault(self, *problem: str) -> LayoutError:
        said = say("layout-fault", unit=self.unit, number=self.number, problem=sentences(*problem))
        error = LayoutError(said)
        error.line = self.number if self.unit == "line" else 0
        return error


class Typed(NamedTuple):
    lines: list[Line]
    reshuffles: str = ""  # as written, and empty if the text does not say
    game: str = ""  # likewise
    link: str = ""  # from its layout on, if the piles are those of a link
    # Where the text could be read in two ways:
    partings: tuple[tuple[int, int], ...] = ()  # the first few such lines, and the piles in each
    stacks: int = 0  # so many piles were written one card a line
    has_odd_numbers: bool = False  # taken for the lines' own, though they do not count up from 1


def read(source: str | bytes) -> Typed:
    """The piles in a text, or in a file's bytes."""
    if len(source) > MOST_BYTES or (isinstance(source, str) and _size(source) > MOST_BYTES):
        raise LayoutError(say("layout-too-long"))
    content = _decode(source) if isinstance(source, bytes) else source
    content = letters.in_english(re.sub(_COLOUR, "", content)).translate(_PLAIN)
    # A link, or what Share gives where there is no address to link to.
    shared = re.search(r"(?:^|\S#|&|(?:^|\s)#)layout=([^&\s]*)|\slayout: ([^#\s]+)\s*$", content)
    rows = [_uncommented(Line(*row)) for row in enumerate(content.splitlines(), 1)]
    if shared and not any(_starts_with_a_card(row) for row in rows):
        link = content[shared.start() :].split()[0]
        found = Typed(of_link(unquote(shared[1] or shared[2] or "")), link=link)
    else:
        content = "\n".join(rows)
        found = Typed(lines) if (lines := _in_brackets(content)) else _in_rows(rows)
    reshuffles = re.search(r"(?i)reshuffles[\"']?\s*[=:]\s*[\"']?(\w+)", content)
    game = re.search(r"game=([\w-]+)", content) if shared else None
    return found._replace(
        reshuffles=reshuffles[1] if reshuffles else "", game=game[1] if game else ""
    )


def of_link(value: str) -> list[Line]:
    """Fans as links write them: KH2S8S-3S5SQH."""
    return of_texts(value.translate(_PLAIN).split("-"))


def of_texts(fans: Iterable[str]) -> list[Line]:
    return [Line(number, fan, unit="fan") for number, fan in enumerate(fans, 1)]


def words_in(text: str) -> list[str]:
    # A suit that stands apart, as in "10 ♥", belongs to the rank before it.
    joined = re.sub(r"(?i)\b(10|[2-9TJQKA])\s+([CDHS])\b", r"\1\2", text)
    return [w for word in re.split(_SEPARATORS, joined) for w in word.strip(".:*•").split("-") if w]


def cards_in(word: str) -> list[int]:
    """The cards of a word that holds nothing else."""
    if word in BY_TEXT:
        return [BY_TEXT[word]]
    if not (word.isascii() and re.fullmatch(_CARDS, word.upper())):
        return []
    return [BY_TEXT[r.replace("10", "T") + s] for r, s in re.findall(_CARD, word.upper())]


def _size(content: str) -> int:
    return len(content.encode(errors="replace"))


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _uncommented(row: Line) -> str:
    """Some programs print a face-down card as `##`, and that must not pass for a comment."""
    words = words_in(row.text[row.text.find("#") :]) if "##" in row.text else []
    if "##" in words and words_in(row.text)[1:] and all(w == "##" or cards_in(w) for w in words):
        raise row.fault(say("layout-hidden"))
    return re.sub(r"#.*|^```.*", "", row.text)


def _count(text: str) -> int:
    return sum(len(cards_in(word)) for word in words_in(text))


def _starts_with_a_card(row: str) -> bool:
    return any(cards_in(word) for word in words_in(re.sub(_LINE_NUMBER, "", row))[:1])


def _role(text: str) -> tuple[Role, str]:
    """What a line is about, and the line without its label."""
    if label := re.match(_FOUNDATIONS, text):
        return "foundations", text[label.end() :]
    if label := re.match(_ASIDE, text):
        return "aside", text[label.end() :]
    return "pile", text


def _in_brackets(content: str) -> list[Line]:
    """A list of lists, however it is broken into lines, and perhaps within an object."""
    if not re.search(r"[\[(]\s*[\[(]", content):
        return []
    lines, number = [], 1
    role: Role = "pile"
    # These alternate between what is outside and what is inside the innermost brackets.
    for index, part in enumerate(re.split(r"[\[(]([^\[\]()]*)[\])]", content)):
        if index % 2:
            lines.append(Line(number, part, role))
        elif _count(part):
            return []
        elif ":" in part:
            role = _role(re.split(r"[,{\n]", part.rpartition(":")[0])[-1] + ":")[0]
        number += part.count("\n")
    return lines


def _in_rows(rows: list[str]) -> Typed:
    full = [row for row in rows if _count(row) and _role(row)[0] == "pile"]
    labels = [label for row in full if (label := re.match(_LINE_NUMBER, row))]
    is_numbered = 2 * len(labels) > max(2, len(full))
    piles: list[Line] = []
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        role, text = _role(row)
        bare = re.sub(_LINE_NUMBER, "", text)
        if role != "pile":
            lines.append(Line(number, text, role))
        elif piles or not _is_title(words_in(bare)):
            piles.append(Line(number, bare if is_numbered or not _may_lack_a_suit(text) else text))
    counts_up = all(int(a["number"]) < int(b["number"]) for a, b in pairwise(labels))
    is_odd = is_numbered and any(map(_may_lack_a_suit, full[:1] if counts_up else full))
    if stacks := _of_one_card_a_line(piles):
        return Typed(lines + stacks, stacks=len(stacks), has_odd_numbers=is_odd)
    choices = []
    for line, fans in zip(piles, partings.parted([line.text for line in piles]), strict=True):
        lines += [line._replace(text=fan) for fan in fans or [line.text]]
        choices += [(line.number, len(fans))] if fans else []
    lines.sort(key=lambda line: line.number)
    # A way of writing that most lines share leaves no doubt.
    told = [] if sum(count > 1 for _, count in choices) > max(1, len(full) / 2) else choices[:3]
    return Typed(lines, partings=tuple(told), has_odd_numbers=is_odd)


def _may_lack_a_suit(row: str) -> bool:
    """Whether a line begins with a number that could be a rank."""
    found = re.match(_LINE_NUMBER, row)
    return bool(found and not (found["word"] or found["mark"]) and 2 <= int(found["number"]) <= 10)


def _of_one_card_a_line(piles: list[Line]) -> list[Line]:
    """The fans, if blank lines part them; or else none."""
    filled = [line for line in piles if words_in(line.text)]
    if any(words_in(line.text)[1:] or _count(line.text) > 1 for line in filled):
        return []
    fans = partings.stacked([line.number for line in filled])
    return of_texts(" ".join(filled[place].text for place in fan) for fan in fans)


def _is_title(words: list[str]) -> bool:
    """Whether a line before the first fan holds no card, not even a mistyped one."""
    upper = [word.upper() for word in words]
    prose = [word for word in upper if len(word) > 2 and re.search(_VOWEL, word)]
    if len(prose) > 1:
        upper = [word.upper() for word in words if word.lower() not in _SMALL_WORDS or word == "AS"]
    if any(re.fullmatch(_NEAR_CARD, word) for word in upper if word != "THE"):
        return False
    return bool(prose) or not re.search("[A-Z]", "".join(upper))
