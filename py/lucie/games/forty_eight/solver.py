"""The solver for Forty & Eight: a few positions are searched at each draw, and the best go on.

Why a loss is proved. The search of every move tries all that the rules allow, taking cards back
included, with two savings.

Like things are not told apart: the order of the columns, twin cards, and twin foundations.

And a card goes home at once when both cards below it in its suit are home. Call it and all the
lower cards of its suit the floor. Take any winning line, strike out the moves of the floor, and
leave it at home. Only floor cards can be built on floor cards, so no other card loses a place. The
floor covers nothing now, in a column or in the waste, and a draw of one of its cards is skipped,
which keeps the others in their order. A card can go home when more of the rank below it are home
than of its own, and that holds no less often. So what is left of the line still wins. (A run's
move is short for single moves, so only those need be thought of.)

The search of likely moves takes nothing back, and splits a run only to send home the card that
this uncovers; it proves nothing.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from lucie.core.cards import DECK, FACE, KING, rank, suit
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import FAN, STOCK, WASTE, State
from lucie.core.tasks import Task
from lucie.core.verdict import Effort
from lucie.solving.beam import Node
from lucie.solving.beam_solver import BeamSolver

from .detours import without_detours

_FACES = bytes(card & FACE for card in range(256))
_BETWEEN = b"\xff"
_NO_CARD = 255
_TABLES = 4_096  # remembered at a time
_LAST_STAGE = 200  # a stage is a number of draws; in the last pass, it counts up to this

# What makes a position look far from a win.
_COLUMN, _CARD, _BREAK, _BURIAL = 8, 4, 4, 8


def _card_costs(king: int) -> bytes:
    """A low card that is out of reach holds up more than a high one."""
    return bytes(king + max(0, KING - rank(card)) * 3 // 5 for card in range(256))


_IN_STOCK = _card_costs(8)
_IN_WASTE = _card_costs(8), _card_costs(12)  # in each pass


class Solver(BeamSolver):
    width = 6
    budgets: ClassVar[dict[Effort, int]] = {
        "usual": 80_000,
        "thorough": 280_000,
        "utmost": 5_000_000,
    }

    def space(self, *, every_move: bool) -> "Tables":
        return Tables(self.game, every_move)

    def shorten(self, state: State, line: Sequence[Move]) -> Task[Sequence[Move]]:
        planner = self.planner
        line = yield from without_detours(planner, state, line)
        steps = planner.steps(planner.positions(state, line), line)
        return (yield from planner.follow(state, steps, send=True)) or line


# The columns' cost, the wanted cards, and the columns, none of which has a safe card in front.
_Table = tuple[int, bytes, bytes]
_Tables = tuple[_Table, ...]  # not a list, which the garbage collector would keep visiting


class Tables:
    """A node is the cost, the pass, the eight wanted cards, the waste, the stock and the columns.

    Wanted cards and columns are sorted. So empty columns come first, and every other wanted card
    is the lower of its suit's two, which is the one that is safe to send home.

    One table is met with many states of the waste, so what can be done on it is remembered.
    """

    def __init__(self, game: Game, every_move: bool) -> None:
        self._game = game
        self._every_move = every_move
        self._column_cost = _ColumnCosts().__getitem__
        self._options = lru_cache(maxsize=_TABLES)(self._find_options)
        self._given = lru_cache(maxsize=_TABLES)(self._find_given)

    def node(self, state: State) -> Node:
        game, piles = self._game, state.piles
        columns, (waste,), (stock,) = (
            [piles[pile].translate(_FACES) for pile in game.of_kind(kind)]
            for kind in (FAN, WASTE, STOCK)
        )
        wanted = bytes(sorted(ace + len(piles[pile]) for pile, ace in game.homes.items()))
        cost = sum(waste.translate(_IN_WASTE[state.round]) + stock.translate(_IN_STOCK))
        return self._node(self._table(columns, wanted), waste, stock, state.round, cost)

    def children(self, node: Node, stage: int) -> list[tuple[Node, int]]:
        round_, wanted = node[2], node[3:11]
        waste, stock, columns = node[11:].split(_BETWEEN, 2)
        table, playable, shifts = self._options(wanted, columns)
        make, in_waste = self._node, _IN_WASTE[round_]
        cost = (node[0] << 8) + node[1] - table[0]
        children = []
        if stock:
            drawn = cost + in_waste[stock[-1]] - _IN_STOCK[stock[-1]]
            children.append((make(table, waste + stock[-1:], stock[:-1], round_, drawn), stage + 1))
        elif waste and not round_:
            turned = make(table, b"", waste[::-1], 1, sum(waste.translate(_IN_STOCK)))
            children.append((turned, _LAST_STAGE - len(waste)))
        if waste and (card := waste[-1]) in playable:
            for after in self._given(wanted, columns, card):
                played = make(after, waste[:-1], stock, round_, cost - in_waste[card])
                children.append((played, stage))
        for after in shifts:
            children.append((make(after, waste, stock, round_, cost), stage))
        return children

    def _node(self, table: _Table, waste: bytes, stock: bytes, round_: int, cost: int) -> Node:
        """Send the waste's safe cards home, and pack the rest. `cost` is of the waste and stock."""
        own, wanted, columns = table
        while waste and (card := waste[-1]) in wanted[::2]:
            own, wanted, columns = self._given(wanted, columns, card)[0]
            waste, cost = waste[:-1], cost - _IN_WASTE[round_][card]
        head = (cost + own << 8 | round_).to_bytes(3)
        return _BETWEEN.join((head + wanted + waste, stock, columns))

    def _find_given(self, wanted: bytes, packed: bytes, card: int) -> _Tables:
        """The tables on which a card from elsewhere has been played, first at home."""
        columns = packed.split(_BETWEEN)
        at_home = [self._table(columns[:], _raised(wanted, card))] if card in wanted else []
        built = self._laid(bytes([card]), columns, wanted, _takes(columns), not columns[0])
        return tuple(at_home + built)

    def _find_options(self, wanted: bytes, packed: bytes) -> tuple[_Table, bytes, _Tables]:
        """The table, the cards that it has a place for, and the tables one move away."""
        columns, every_move = packed.split(_BETWEEN), self._every_move
        gaps, takes = columns.count(b""), _takes(columns)
        shifts = []
        for source in range(gaps, len(columns)):
            column = columns[source]
            card = column[-1]
            if card in wanted:
                rest = columns[:]
                rest[source] = column[:-1]
                shifts.append(self._table(rest, _raised(wanted, card)))
            elif not gaps and card not in takes:
                continue
            size = 1
            while size <= 1 << gaps:
                whole = size == len(column) or column[-size - 1] != card + 1
                fill = 2 * size <= 1 << gaps and size < len(column)
                if (fill or card in takes) and (whole or every_move or card + 1 in wanted):
                    rest = columns[:]
                    rest[source] = column[:-size]
                    shifts += self._laid(column[-size:], rest, wanted, takes, fill)
                if whole:
                    break
                size, card = size + 1, card + 1
        if every_move:
            for higher in range(1, len(wanted), 2):
                if (card := wanted[higher] - 1) > wanted[higher - 1]:  # or it is safe at home
                    lowered = wanted[:higher] + bytes([card]) + wanted[higher + 1 :]
                    shifts += self._laid(bytes([card]), columns, lowered, takes, gaps > 0)
        table = sum(map(self._column_cost, columns)), wanted, packed
        return table, DECK if gaps else wanted + takes, tuple(shifts)

    def _laid(
        self, cards: bytes, rest: list[bytes], wanted: bytes, takes: bytes, fill: bool
    ) -> list[_Table]:
        """Lay lifted cards on each column that takes them, and maybe on an empty one."""
        tables = []
        target = takes.find(cards[0])
        while target >= 0:
            after = rest[:]
            after[target] += cards
            tables.append(self._table(after, wanted))
            target = takes.find(cards[0], target + 1)
        if fill:
            tables.append(self._table([cards, *rest[1:]], wanted))
        return tables

    def _table(self, columns: list[bytes], wanted: bytes) -> _Table:
        """Send the safe cards home, which uses up `columns`, and pack what is left."""
        while True:
            safe = wanted[::2]
            for column in columns:
                if column and column[-1] in safe:
                    columns[columns.index(column)] = column[:-1]
                    wanted = _raised(wanted, column[-1])
                    break
            else:
                columns.sort()
                return sum(map(self._column_cost, columns)), wanted, _BETWEEN.join(columns)


class _ColumnCosts(dict[bytes, int]):
    def __missing__(self, cards: bytes) -> int:
        cost = _COLUMN * bool(cards) + _CARD * len(cards)
        for index in range(1, len(cards)):
            card = cards[index]
            if cards[index - 1] != card + 1:
                buries = any(16 * suit(card) < under < card for under in cards[:index])
                cost += _BREAK + _BURIAL * buries
        self[cards] = cost
        return cost


def _raised(wanted: bytes, card: int) -> bytes:
    """The wanted cards after one has gone home, still sorted."""
    index = wanted.rindex(card)
    return wanted[:index] + bytes([card + 1]) + wanted[index + 1 :]


def _takes(columns: list[bytes]) -> bytes:
    """The card that may be built on each column."""
    return bytes([column[-1] - 1 if column else _NO_CARD for column in columns])
