"""What is said to the player, and the marks on the table that go with it."""

from typing import Literal, NamedTuple

from .moves import Move

Coaching = Literal["full", "reshuffles", "off"]  # teaching, between rounds, and quiet


class Offer(NamedTuple):
    """Something that the player may do about a remark."""

    label: str
    action: Literal[
        "undo",
        "dismiss",
        "new",
        "teach",
        "just play",
        "lessons",
        "send home",
        "list draws",
        "go back",
    ]
    position: int = 0  # in the history, to go back to


class Remark(NamedTuple):
    """A message, and the marks on the table that go with it."""

    text: str = ""
    offers: tuple[Offer, ...] = ()
    warns: bool = False
    hint: Move | None = None
    lit: bytes = b""  # what a card or a pile is waiting for
    why: bytes = b""  # the cards that the coach speaks of
    chain: bytes = b""  # cards to move, in their order
    moves: tuple[Move, ...] = ()  # those of the chain


class Hint(NamedTuple):
    """Each press of Hint tells more."""

    nudge: Remark | None
    move: Remark
    chain: Remark | None = None
