"""One attempt at a deal, as the ledger holds it. An entry only gains, so two copies always join."""

from itertools import zip_longest
from typing import NamedTuple

# Outcomes. SEEN is for what happens before the first move, such as a hint, and is no game played.
SEEN, OPEN, LOST, WON = range(4)

# Marks.
HELPED = "h"  # by Hint, "Back to my mistake" or a review
UNDONE = "u"  # or started again
REPEAT = "r"  # the deal had been played before
CHOSEN = "c"  # the player chose this puzzle's grade, which only earlier versions heed
OLD = "o"  # an earlier version did not keep how it was played
UNTIMED = "t"  # its win sets no best time

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LAST_DAY = 3_652_059  # of the year 9999
_FIELDS = 8


class Win(NamedTuple):
    date: int  # an ordinal, or 0 if it is not known
    time: int  # ms
    moves: int
    stars: int


class Entry(NamedTuple):
    series: str  # with the number, this names the deal
    number: int
    attempt: str
    outcome: int = SEEN
    marks: str = ""
    begun: int = 0  # ms since 1970
    day: int = 0  # the ordinal of the date whose deal it is, or 0
    tries: tuple[tuple[int, int], ...] = ()  # harvest and par, of the first try at each round
    win: Win | None = None
    decided: int = 0  # ms since 1970, when it was first lost or won; 0 if that is not known
    newer: str = ""  # what a newer version has added

    @property
    def stars(self) -> int:
        return self.win.stars if self.win else 0

    @property
    def best_time(self) -> int:
        """The win's time if that may be a best, or else 0."""
        is_timed = REPEAT not in self.marks and UNTIMED not in self.marks
        return max(1, self.win.time) if self.win and is_timed else 0

    def row(self) -> str:
        """docs/formats.md describes it."""
        fields = (
            f"{self.number} {self.attempt} {self.outcome}{self.marks}",
            base_36(self.begun),
            base_36(self.day) if self.day else "",
            ".".join(base_36(figure) for try_ in self.tries for figure in try_),
            ".".join(map(base_36, self.win or ())),
            base_36(self.decided) if self.decided else "",
            self.newer,
        )
        return " ".join(fields).rstrip()


def read(series: str, row: str) -> Entry | None:
    """None if the row is damaged."""
    fields = row.split(" ", _FIELDS)
    number, attempt, state, begun, day, tries, win, decided, newer = (*fields, *[""] * _FIELDS)[:9]
    try:
        figures = _numbers(tries)
        entry = Entry(
            series,
            int(number),
            attempt,
            int(state[:1]),
            state[1:],
            int(begun, 36),
            int(day or "0", 36),
            tuple(zip(figures[::2], figures[1::2], strict=True)),
            Win(*_numbers(win)) if win else None,
            int(decided or "0", 36),
            newer,
        )
    except (ValueError, TypeError):
        return None
    is_sound = (
        entry.outcome <= WON
        and bool(entry.win) == (entry.outcome == WON)
        and max(entry.day, entry.win.date if entry.win else 0) <= _LAST_DAY
        and entry.stars <= 3
        and len(row) - len(newer) < 500
        and "-" not in begun + day + tries + win + decided
    )
    return entry if is_sound else None


def joined(one: Entry, other: Entry) -> Entry:
    """The same in any order, and however often it is repeated."""
    copies = [copy for copy in (one, other) if copy.win] or [one, other]  # a win ends the attempt
    marks = [set(copy.marks) for copy in copies]
    wins = [copy.win for copy in copies if copy.win]
    return one._replace(
        outcome=max(one.outcome, other.outcome),
        marks="".join(sorted(set.intersection(*marks) if wins else set.union(*marks))),
        begun=min((copy.outcome == SEEN, copy.begun) for copy in (one, other))[1],
        day=max(copy.day for copy in copies),
        tries=tuple(map(max, zip_longest(one.tries, other.tries, fillvalue=(0, 0)))),
        win=_best_of(wins) if wins else None,
        decided=min((copy.decided for copy in (one, other) if copy.outcome >= LOST), default=0),
        newer=max(one.newer, other.newer),
    )


def stars_for(marks: str) -> int:
    return 1 if HELPED in marks else 2 if UNDONE in marks or REPEAT in marks else 3


def base_36(number: int) -> str:
    return (base_36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]


def _best_of(wins: list[Win]) -> Win:
    """Two devices may each win the same attempt, and neither may then lose by the other."""
    dates, times, moves, stars = zip(*wins, strict=True)
    first, fewest = (min(filter(None, known), default=0) for known in (dates, moves))
    return Win(first, min(times), fewest, max(stars))


def _numbers(text: str) -> list[int]:
    return [int(digits, 36) for digits in text.split(".")] if text else []
