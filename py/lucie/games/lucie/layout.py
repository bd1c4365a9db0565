"""Reading a layout as people type it, as programs save it, and as a link writes it."""

import re
from collections.abc import Iterable, Iterator

from lucie.core.cards import BY_TEXT, DECK, KING, Fans, rank, text
from lucie.words import faults, names

MOST_FANS, LONGEST_FAN = 18, 15
MOST_BYTES = 64 * 1024

# Plain strings, since `re` compiles a pattern on first use and the page rarely needs these.
_CARD = r"(10|[2-9TJQKA])([CDHS])"
_CARDS = rf"(?:{_CARD})+"
_LINE_NUMBER = (
    r"^\W*(?:(?:FAN|PILE|ROW|COLUMN)\s*)?\d{1,2}(?:\s*[.:)\]]|[\s,;|\"'-]+(?![CDHS]\b)|$)"
)
_NEAR_CARD = rf"{_CARDS}.?|(?:\d{{1,2}}|[TJQKA])[A-Z]|(?:.|\d{{3}}|[1IL][0O])[CDHS]"
_VOWEL = r"[EIOUY]|^.(?:..)*A|[^\x00-\x7f]"  # an A in an odd place may be an Ace
_SEPARATORS = r"[\s,;|/\"'`‘’‚“”„«»\[\]()]+"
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

Fan = tuple[str, Iterable[str]]  # where it was found, and its words


class LayoutError(ValueError):
    """The text is not a layout. The message names the line and the card."""


def read(source: str | bytes) -> Fans:
    """A layout from text, or from a file's bytes."""
    if len(source) > MOST_BYTES or (isinstance(source, str) and _size(source) > MOST_BYTES):
        raise LayoutError(faults.TOO_LONG)
    content = _decode(source) if isinstance(source, bytes) else source
    before, is_link, after = content.translate(_PLAIN).strip().partition("layout=")
    if is_link and before[-1:] in "#&" and len(content.split()) == 1:
        return read_link(after.partition("&")[0])
    return _filled(_checked(_fans(content.translate(_PLAIN))))


def read_link(value: str) -> Fans:
    """A layout as links write it: KH2S8S-3S5SQH."""
    return _filled(checked(_words(part) for part in value.translate(_PLAIN).split("-")))


def checked(fans: Iterable[Iterable[str]]) -> Fans:
    """A layout from fans of card text. It may be empty: then every card is home."""
    return _checked(
        (faults.AT_FAN.format(number=number), [fan] if isinstance(fan, str) else map(str, fan))
        for number, fan in enumerate(fans, 1)
    )


def link_text(fans: Fans) -> str:
    return "-".join("".join(map(text, fan)) for fan in fans)


def _filled(fans: Fans) -> Fans:
    if not fans:
        raise LayoutError(faults.NO_CARDS)
    return fans


def _size(content: str) -> int:
    return len(content.encode(errors="replace"))


def _decode(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        encodings = ["utf-16"]
    elif 0 in data:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise LayoutError(faults.NOT_TEXT)


def _fans(content: str) -> Iterator[Fan]:
    started = False
    for number, line in enumerate(content.splitlines(), 1):
        line = re.sub(r"#.*|^```.*", "", line)  # a comment, or a fence around pasted text
        line = re.sub(_LINE_NUMBER, "", line, flags=re.IGNORECASE)
        where = faults.AT_LINE.format(number=number)
        words = _words(line)
        if not started and _is_title(words):
            continue
        started = True
        # A dash parts fans in a link's form, KH2S8S-3S5SQH, but cards in KH-2S-8S.
        parts = [_words(part) for part in line.split("-")]
        if any(len(part) > 1 or (part and len(_cards_in(part[0])) > 1) for part in parts):
            yield from ((where, part) for part in parts)
        else:
            yield where, words


def _words(line: str) -> list[str]:
    # A suit that stands apart, as in "10 ♥", belongs to the rank before it.
    joined = re.sub(r"\b(10|[2-9TJQKA])\s+([CDHS])\b", r"\1\2", line, flags=re.IGNORECASE)
    return [w for word in re.split(_SEPARATORS, joined) for w in word.strip(".:*•").split("-") if w]


def _is_title(words: list[str]) -> bool:
    """Whether a line before the first fan holds no card, not even a mistyped one."""
    upper = [word.upper() for word in words]
    prose = [word for word in upper if len(word) > 2 and re.search(_VOWEL, word)]
    if len(prose) > 1:
        upper = [word.upper() for word in words if word.lower() not in _SMALL_WORDS or word == "AS"]
    if any(re.fullmatch(_NEAR_CARD, word) for word in upper if word != "THE"):
        return False
    return bool(prose) or not re.search("[A-Z]", "".join(upper))


def _cards_in(word: str) -> list[int]:
    if word in BY_TEXT:
        return [BY_TEXT[word]]
    if not (word.isascii() and re.fullmatch(_CARDS, word.upper())):
        return []
    return [BY_TEXT[r.replace("10", "T") + s] for r, s in re.findall(_CARD, word.upper())]


def _checked(found: Iterable[Fan]) -> Fans:
    fans: list[bytes] = []
    places: dict[int, str] = {}
    for where, words in found:
        fan = bytearray()
        for word in words:
            if not (cards := _cards_in(word)):
                raise LayoutError(faults.UNKNOWN_CARD.format(where=where, word=names.quoted(word)))
            for card in cards:
                if card in places:
                    raise _refusal(faults.DUPLICATE, where, card, first=places[card].lower())
                if len(fan) == LONGEST_FAN:
                    raise _refusal(faults.LONG_FAN, where, card, most=LONGEST_FAN)
                if len(fans) == MOST_FANS:
                    raise _refusal(faults.MANY_FANS, where, card, most=MOST_FANS)
                places[card] = where
                fan.append(card)
        if fan:
            fans.append(bytes(fan))
    for card in DECK:
        if card in places and rank(card) != KING and card + 1 not in places:
            raise _refusal(faults.HOLE, places[card], card, missing=text(card + 1))
    return tuple(fans)


def _refusal(sentence: str, where: str, card: int, **details: object) -> LayoutError:
    return LayoutError(sentence.format(where=where, card=text(card), **details))
