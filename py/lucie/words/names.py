"""Names and counts, the parts that other sentences are made from."""

from collections.abc import Iterable

from lucie.core.cards import DOWN, rank, suit

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = ("", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
INDICES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
LEVELS = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
FACE_DOWN = "face-down card"


def card(code: int) -> str:
    return FACE_DOWN if code & DOWN else f"{RANKS[rank(code)]} of {SUITS[suit(code)]}"


def rank_of(code: int) -> str:
    return RANKS[rank(code)]


def either(codes: Iterable[int]) -> str:
    """Cards of one rank, any of which will do: "7 of Clubs or Spades"."""
    faces = sorted({(rank(code), suit(code)) for code in codes})
    return f"{RANKS[faces[0][0]]} of {_alternatives([SUITS[s] for _, s in faces])}"


def any_of(codes: Iterable[int]) -> str:
    return _alternatives([f"the {card(code)}" for code in codes])


def _alternatives(items: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def cards(number: int) -> str:
    return count(number, "card")


def more_cards(number: int) -> str:
    return count(number, "more card")


def moves(number: int) -> str:
    return count(number, "move")


def games(number: int) -> str:
    return count(number, "game")


def days(number: int) -> str:
    return count(number, "day")


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def quoted(text: str) -> str:
    """Text from outside, cut short and kept to one line."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:40])
    return f"“{shown}{'…' if len(text) > 40 else ''}”"
