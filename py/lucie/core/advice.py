"""What is said to the player, and the marks on the table that go with it."""

from typing import Literal, NamedTuple

from .moves import Move
from .piles import State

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
        "settings",
        "send home",
        "list draws",
        "go back",
        "step back",
        "why",
    ]
    position: int = 0  # in the history, to go back to


class Claim(NamedTuple):
    """A reason, as data. `coach/claims.py` states what each one means, and words it."""

    name: str
    state: State  # that it is about
    line: tuple[Move, ...]  # the plan from there that bears it out
    card: int = 0  # named and lit
    number: int = 0
    kind: str = ""  # chooses among its wordings
    played: Move | None = None  # by the player, in place of the plan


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
    claims: tuple[Claim, ...] = ()  # all the reasons in its text; one about a chain comes first
    has_arrows: bool = False  # for the chain, or else for the hint
    played: Move | None = None  # the mistake that they are set against
    blocked: int = 0  # the number in the chain that it made impossible
    about: str = ""  # the unfinished game that it speaks of, if that is not the one on the table


class Hint(NamedTuple):
    """Each press of Hint tells more."""

    nudge: Remark | None
    move: Remark
    chain: Remark | None = None
