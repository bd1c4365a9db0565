"""The positions before the player's own mistakes, which come back as puzzles."""

from typing import NamedTuple

from lucie.core.deal import MISTAKE, Deal
from lucie.reading.links import DealError, read_deal

from .checks import Record, checked, day, field, typed_row
from .versions import Format

_KEPT = 50


class Kept(NamedTuple):
    time: int  # ms since 1970; it only sets their order
    date: str
    cost: int
    possible: int  # cards that could come home from there
    attempt: str  # in which it was made


def _read(record: Record) -> dict[Deal, Kept]:
    """The latest first. One whose link this version cannot read is passed over."""
    found = {}
    for link, row in field(record, "mistakes", dict).items():
        kept = Kept(*typed_row(row, (int, str, int, int, str), "mistakes"))
        day(kept.date, "mistakes")
        try:
            deal = read_deal(checked(link, str, "mistakes"))
        except DealError:
            continue
        if deal.kind is MISTAKE:
            found[deal] = kept
    return dict(sorted(found.items(), key=lambda item: item[1], reverse=True))


def _joined(ours: Record, theirs: Record) -> Record:
    both = [(list(row), link) for each in (ours, theirs) for link, row in each["mistakes"].items()]
    latest = {link: row for row, link in sorted(both)}
    links = sorted(latest, key=lambda link: (latest[link], link))[-_KEPT:]
    return theirs | ours | {"mistakes": {link: latest[link] for link in links}}


FORMAT = Format("stats", _read, is_lazy=True, join=_joined, only_gains=True)
