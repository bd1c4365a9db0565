"""A game as it is stored: the deal, the moves and the undo position."""

from functools import lru_cache
from typing import NamedTuple

from lucie.core.deal import Deal
from lucie.core.piles import RESHUFFLE, Move, Turn
from lucie.games.links import DealError, read_link
from lucie.words import faults

from .records import Record, RecordError, checked, day, field, require

MOST_MOVES = 20_000
_LONGEST_TURN = 1_000  # characters: enough to send two decks home


class Save(NamedTuple):
    """A checked record. Whether its moves are legal is only known once `Play` replays them."""

    deal: Deal
    attempt: str  # shared with restarts, which the statistics count as one game
    opening: str = ""  # cards sent home before the first move
    moves: tuple[str, ...] = ()
    cursor: int = 0
    status: str = "playing"
    time: int = 0
    aided: bool = False
    daily: str = ""
    replaced: str = ""  # the game that Undo returns to from the start of this one
    sequel: str = ""  # the game that Redo goes on to, when the cursor is at `left_at`
    left_at: int = 0
    touched: int = 0

    @property
    def is_unfinished(self) -> bool:
        return bool(self.moves) and self.status == "playing"

    def record(self) -> Record:
        return self._asdict() | {"deal": self.deal.link}


def read(record: Record) -> Save:
    moves = field(record, "moves", list)
    if len(moves) > MOST_MOVES:
        raise RecordError(faults.TOO_MANY_MOVES)
    try:
        deal = read_link(field(record, "deal", str))
    except DealError as fault:
        raise RecordError(faults.BAD_DEAL.format(fault=fault)) from None
    require(bool(deal.number or deal.layout), "deal")
    if daily := field(record, "daily", str):
        day(daily, "daily")
    return Save(
        deal=deal,
        attempt=field(record, "attempt", str),
        opening=field(record, "opening", str),
        moves=tuple(checked(turn, str, "moves") for turn in moves),
        cursor=field(record, "cursor", int, range(len(moves) + 1)),
        status=field(record, "status", str, ("playing", "won", "lost")),
        time=field(record, "time", int),
        aided=field(record, "aided", bool),
        daily=daily,
        replaced=field(record, "replaced", str),
        sequel=field(record, "sequel", str),
        left_at=field(record, "left_at", int),
        touched=field(record, "touched", int),
    )


@lru_cache(maxsize=512)
def turn_text(turn: Turn) -> str:
    return " ".join(map(_move_text, turn))


def read_turn(text: str) -> Turn:
    """Raises ValueError unless the text has the form of a turn."""
    if len(text) > _LONGEST_TURN:
        raise ValueError(text)
    return tuple(map(_read_move, text.split()))


def _move_text(move: Move) -> str:
    if move == RESHUFFLE:
        return "r"
    return f"{move.source}>{move.target}" + (f"x{move.size}" if move.size > 1 else "")


def _read_move(text: str) -> Move:
    if text == "r":
        return RESHUFFLE
    source, _, rest = text.partition(">")
    target, _, size = rest.partition("x")
    return Move(int(source), int(target), int(size or 1))
