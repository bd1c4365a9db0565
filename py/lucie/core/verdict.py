"""What a solver can say of a position."""

from typing import Literal, NamedTuple

from .moves import Move

Outlook = Literal["winnable", "unwinnable", "unknown"]

# How long to look. Each is a count of positions, never a time, so that every device agrees.
Effort = Literal["usual", "thorough", "utmost"]


class Verdict(NamedTuple):
    outlook: Outlook  # "winnable" only with a whole line, and "unwinnable" only with a proof
    line: tuple[Move, ...] = ()  # to the win; if unknown, to the most hopeful position found
