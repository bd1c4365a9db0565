"""What is asked of an adviser, and what it answers. It returns its findings and changes nothing."""

from typing import Literal, NamedTuple, Protocol

from .history import History
from .piles import Move
from .tasks import Task

Coaching = Literal["full", "reshuffles", "off"]


class Offer(NamedTuple):
    """Something that the player may do about a remark."""

    label: str
    action: Literal["undo", "dismiss", "go back", "play from", "hint from"]
    position: int = 0  # in the history, for the last three


class Remark(NamedTuple):
    """A message, and the marks on the table that go with it."""

    text: str = ""
    offers: tuple[Offer, ...] = ()
    warns: bool = False
    hint: Move | None = None
    lit: bytes = b""


class Findings(NamedTuple):
    why_lost: str = ""  # empty unless the game is known to be lost
    remark: Remark | None = None  # to volunteer
    question: str | None = ""  # to ask before a reshuffle; None until that is known
    harvest: tuple[int, int | None] | None = None  # in this round; and, once known, its par
    is_spent: bool = False  # this round is known to have no more to give
    review: tuple[Remark, ...] = ()  # for the end screen


class Adviser(Protocol):
    """Serves one deal. Its tasks may be dropped at any pause."""

    def glance(self, history: History, coaching: Coaching) -> Findings:
        """What is known of the present position without a search."""

    def study(self, history: History, coaching: Coaching) -> Task[Findings]: ...

    def hint(self, history: History) -> Task[Remark]:
        """Called after `study` of the same history."""
