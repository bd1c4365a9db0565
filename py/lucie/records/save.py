"""A game as it is stored: the deal, the moves and the undo position."""

from typing import Literal, NamedTuple, get_args

from lucie.core.deal import Deal
from lucie.core.moves import Turn
from lucie.reading import rivals
from lucie.reading.links import DealError, read_deal
from lucie.words import say, sentences

from .checks import LARGEST, Record, RecordError, checked, field, one_of, require, texts
from .versions import Format

Status = Literal["playing", "won", "lost"]

MOST_MOVES = 20_000
_STATUSES: tuple[Status, ...] = get_args(Status)


class Save(NamedTuple):
    """A checked record. Whether its moves are legal is only known once they are replayed."""

    deal: Deal
    attempt: str  # its entry in the ledger, which it shares with its restarts
    opening: str = ""  # cards sent home before the first move
    moves: tuple[str, ...] = ()
    cursor: int = 0
    status: Status = "playing"  # for lists, like the next
    home: int = 0
    time: int = 0  # ms, of the whole attempt
    replaced: str = ""  # the game that Undo returns to from the start of this one
    sequel: str = ""  # the game that Redo goes on to from its end
    touched: int = 0
    branch: int = 0  # tells apart the copies of an attempt that have parted
    rival: rivals.Result | None = None  # a friend's, from the link that opened it

    def continues(self, other: "Save") -> bool:
        """Whether it holds every move of the other."""
        start = self.deal, self.opening, self.moves[: len(other.moves)]
        return start == (other.deal, other.opening, other.moves)

    def record(self) -> Record:
        plain = {"deal": self.deal.link, "moves": [*self.moves], "time": min(self.time, LARGEST)}
        record = self._asdict() | plain
        del record["rival"]
        return record | {"rival": [*self.rival]} if self.rival else record


def _read(record: Record) -> Save:
    moves = texts(record.get("moves"), "moves")
    if len(moves) > MOST_MOVES:
        raise RecordError(say("record-too-many-moves", most=MOST_MOVES))
    try:
        deal = read_deal(field(record, "deal", str))
    except DealError as fault:
        raise RecordError(sentences(say("record-bad-deal"), str(fault))) from None
    attempt, touched = field(record, "attempt", str), record.get("touched")
    require(attempt.split() == [attempt] and len(attempt) < 100, "attempt")
    require(type(touched) is int and touched >= 0, "touched")  # any size: it only sets an order
    return Save(
        deal=deal,
        attempt=attempt,
        opening=field(record, "opening", str),
        moves=tuple(moves),
        cursor=field(record, "cursor", int, range(len(moves) + 1)),
        status=one_of(record.get("status"), _STATUSES, "status"),
        home=checked(record.get("home") or 0, int, "home"),
        time=field(record, "time", int),
        replaced=field(record, "replaced", str),
        sequel=field(record, "sequel", str),
        touched=record["touched"],
        branch=checked(record.get("branch", 0), int, "branch"),
        rival=rivals.checked(record.get("rival")),
    )


FORMAT = Format("play", _read)


def turn_text(turn: Turn) -> str:
    return " ".join([move.text for move in turn])
