"""Where one fan ends and the next begins. Of two kinds of gap, the stronger parts the fans."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

CARD = r"(?i)(10|[2-9TJQKA]) *([CDHS])"

_DEALT_FAN = 3
_SPACES = r"[^\S\t]"
_SPACE, _WIDE = " ", "  "
# From the weakest. A doubled tab or comma is a spreadsheet's empty cell.
_KINDS = ("", _SPACE, _WIDE, "\t", '"', ",", ";", "\t\t", ",,", ";;", "/", "|", "][", "-")
_ALIKE = str.maketrans({**dict.fromkeys("'`‘’‚“”„«»", '"'), "(": "[", ")": "]"})


class _Gap(NamedTuple):
    start: int
    end: int
    kind: str
    is_slight: bool  # a space, or one sign without any


def parted(rows: list[str]) -> list[list[str] | None]:
    """The fans of each row, or None for a row that leaves no choice.

    One odd gap among many lines is a slip of the finger. It parts fans if it is the writer's habit,
    if there is no other line, or if it is a sign between two groups of cards.
    """
    gaps = _gaps(rows)
    full = sum(map(bool, gaps))
    counts = Counter(gap.kind for row in gaps for gap in row)
    if counts[_WIDE] and 0 < counts[_SPACE] < counts[_WIDE] + full:
        return parted([re.sub(f"{_SPACES}+", " ", row) for row in rows])  # ragged typing

    def strength(gap: _Gap) -> tuple[bool, bool, int, int]:
        """Between equals, the commoner gap is the one within the fans."""
        return bool(gap.kind), not gap.is_slight, -counts[gap.kind], _KINDS.index(gap.kind)

    def stronger(row: list[_Gap]) -> set[str]:
        kinds = {gap.kind for gap in row}
        kinds -= {min(row, key=strength).kind} if row else set()
        return {kind for kind in kinds if kind.strip()} or kinds

    mixed = [row for row in gaps if stronger(row)]
    is_habit = 2 * len(mixed) > full and max(map(len, mixed)) >= _DEALT_FAN
    is_alone = sum(bool(re.search(CARD, row)) for row in rows) == 1
    usual = {kind for row in mixed for kind in stronger(row)} if is_habit else set()
    found: list[list[str] | None] = []
    for text, row in zip(rows, gaps, strict=True):
        cuts = [gap for gap in row if gap.kind in (stronger(row) or usual)]
        fans = [
            text[a:b]
            for a, b in zip(
                [0, *(g.end for g in cuts)], [*(g.start for g in cuts), None], strict=True
            )
        ]
        groups = sum(len(re.findall(CARD, fan)) > 1 for fan in fans)
        signs = {gap.kind for gap in cuts} - {_WIDE, "\t"}
        if cuts and (is_habit or is_alone or signs & {"-", "]["} or (signs and groups > 1)):
            found.append(fans)
        else:
            found.append([text] if signs else None)
    return found


def stacked(numbers: list[int]) -> list[range]:
    """For one card a line, given the lines' numbers: the places of each fan among them."""
    steps = [b - a for a, b in pairwise(numbers)]
    cuts = [place for place, step in enumerate(steps, 1) if step > min(steps)]
    return [range(*ends) for ends in pairwise([0, *cuts, len(numbers)])] if cuts else []


def _gaps(rows: list[str]) -> list[list[_Gap]]:
    pairs = [[*pairwise(re.finditer(CARD, row))] for row in rows]
    # Columns are padded for the 10, so a gap beside one may be narrower than the rest.
    widths = [
        ("10" in (a[1], b[1]), width)
        for row in pairs
        for a, b in row
        if (width := len(re.findall(_SPACES, a.string[a.end() : b.start()])))
    ]
    usual = min(widths, default=(False, 1))[1]
    return [
        [
            _Gap(a.end(), b.start(), kind, kind == _SPACE or between in ("-", ",", ";"))
            for a, b in row
            if (kind := _kind(between := a.string[a.end() : b.start()], usual)) is not None
        ]
        for row in pairs
    ]


def _kind(between: str, usual: int) -> str | None:
    """None if it holds more than signs, which the reader of the cards will refuse."""
    if re.search(r"\w", between):
        return None
    signs = between.translate(_ALIKE).replace(" ", "")
    signs += "][" if re.search(r"\].*\[", signs) else ""
    if kind := next(kind for kind in reversed(_KINDS) if kind in signs):
        return kind
    return _WIDE if between.isspace() and len(between) > usual else _SPACE * bool(between)
