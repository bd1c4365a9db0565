"""A layout that someone has entered, and what they should be told of how it was read."""

from lucie.core.deal import Deal
from lucie.words import say, sentences

from . import likeness, links, rivals, typed


def read(
    game: str, source: str | bytes, reshuffles: str = ""
) -> tuple[Deal, str, rivals.Result | None]:
    """The deal, its notes, and its link's result to beat. Raises LayoutError or DealError."""
    found = typed.read(source)
    deal = links.of_typed(game, found, reshuffles)
    return deal, notes(deal, found), rivals.parted(found.link)[1]


def notes(deal: Deal, found: typed.Typed) -> str:
    """A warning if it seems to be of another game, and each choice between two readings."""
    return sentences(
        likeness.warning(deal, found.lines),
        *(say("layout-read-fans", line=line, count=count) for line, count in found.partings),
        say("layout-read-stacks", count=found.stacks) if found.stacks else "",
        say("layout-read-numbers") if found.has_odd_numbers else "",
    )
