"""Where a game stopped being a sure win.

Whatever led to a winnable position was winnable, and whatever follows a lost one is lost. Between
the two lie positions that are unknown. What was learnt during play is not asked again, and among
the rest halving finds where that stretch begins. A few more searches look beyond, since a hard
position may well be followed by one that is plainly won. A judge that counts is simply asked
backwards, since a lucky reshuffle can make a win sure again.
"""

from collections.abc import Mapping
from typing import NamedTuple

from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.core.verdict import Outlook

from .judge import Judge


class TurningPoint(NamedTuple):
    last_sure: int | None  # the latest position from which a win was found
    first_lost: int | None  # the earliest that was proved lost
    line: tuple[Move, ...] = ()  # that wins from the first of those

    @property
    def is_decisive(self) -> bool:
        """Whether one move is proved to have lost the game."""
        return self.last_sure is not None and self.first_lost == self.last_sure + 1

    def outlook(self, index: int) -> Outlook:
        if self.last_sure is not None and index <= self.last_sure:
            return "winnable"
        is_lost = self.first_lost is not None and index >= self.first_lost
        return "unwinnable" if is_lost else "unknown"


def find(judge: Judge, history: History, learnt: Mapping[State, Outlook]) -> Task[TurningPoint]:
    states, last = history.states[: history.cursor + 1], history.cursor
    if history.game.is_won(history.state):
        return TurningPoint(last, None)
    sure, lost, line, unknown = -1, len(states), tuple[Move, ...](), list[int]()
    for place, state in enumerate(() if judge.counts else states):
        if learnt.get(state) == "winnable":
            sure = place
        elif learnt.get(state) == "unwinnable":
            lost = min(lost, place)
        elif state in learnt:
            unknown.append(place)
    if sure >= 0:  # the judge may have forgotten its line
        outlook, line, _ = yield from judge.judge(states[sure], "usual")
        sure, line = (sure, line) if outlook == "winnable" else (-1, ())
    index = last if judge.counts else _next_to_ask(sure, unknown, lost, last)
    while index is not None:
        # The search from the cards as they were dealt is the one that proved the deal.
        asked = states[index] if index else history.dealt
        place, (outlook, way, _) = yield from judge.proof(asked, states[index:lost])
        if outlook == "winnable":
            sure, line = index + place, way
        elif outlook == "unwinnable":
            lost = index
        else:
            unknown.append(index)
        earlier = index - 1 if index and sure < 0 else None
        index = earlier if judge.counts else _next_to_ask(sure, unknown, lost, last)
    return TurningPoint(sure if sure >= 0 else None, lost if lost <= last else None, line)


def _next_to_ask(sure: int, unknown: list[int], lost: int, last: int) -> int | None:
    doubts = [index for index in unknown if sure < index < lost]
    if (first := min(doubts, default=lost)) > sure + 1:
        return _middle(sure, first)
    if not doubts:
        return None
    # A search that fails is slow. So look beyond the doubts only while they are the lesser part.
    if lost - max(doubts) > max(doubts) - sure:
        return _middle(max(doubts), lost)
    return last if max(doubts) < last < lost else None


def _middle(low: int, high: int) -> int:
    """The roundest number between them, in binary, so that a longer history asks the same."""
    if low < 0:
        return 0
    spare_bits = (low ^ (high - 1)).bit_length() - 1
    return (high - 1) >> spare_bits << spare_bits
