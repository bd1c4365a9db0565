"""The boards of one-deck games with open columns, built down one card at a time, and maybe cells.

Every legal move of one card is offered, those off a foundation too, and a run moves only as its
cards could one by one. Two things alone are left out. One is the choice among like empty piles.

The other is keeping a *safe* card in play. Call a card's *dependants* those that may lie on it,
those that may lie on them, and so on. A card is safe when it can go home and each dependant is
home or is the next that its foundation takes. Take any winning line, and copy it with the safe
card sent home first. Whenever the line moves a dependant, send that home instead, or leave it
there. Only dependants are ever laid on these cards, so every other move is still legal, with no
less room than before. The copy wins, and is no longer. So safe cards go home at once and for good.
"""

from functools import lru_cache
from typing import NamedTuple

from lucie.core.cards import ACE, DECK, KING, rank
from lucie.core.game import Game
from lucie.core.piles import CELL, FAN, State

from .best_first import BACK, HOME, TO_CELL, TO_GAP


class Weights(NamedTuple):
    """What makes a board look far from a win. They order the search, and decide no verdict."""

    card: int  # each card that is not home
    burial: int  # each card above a lower one, times how far the lowest is below a King
    misfit: int  # each card that is not built on the one under it, times its rank
    cover: int  # each card above one that could go home
    opening: int  # taken off for a move that bares such a card
    column: int  # each column in use
    take_back: int
    move: int
    repeat: int
    base: int = 0  # each column's back card, times how far it is below a King
    no_place: int = 0  # each rank in play with no front card to lie on
    cells: tuple[int, ...] = (0,)  # by the number in use
    cell_rank: int = 0  # each card in a cell, times its rank


# Plain tuples, since named ones are slow to make and to unpack.
# A run at the front of a column: its back card, its size, what its cards add to the estimate where
# they lie, and the card under it, which is 0 at the back of the column.
_Lift = tuple[int, int, int, int]
# A column's estimate, its lowest rank, the group of cards that it takes, and its runs.
_Column = tuple[int, int, int, tuple[_Lift, ...]]


class OpenColumns:
    """A board is the sorted columns, the sorted cells and the foundations' next cards, with a
    zero between each two. With `roomy`, empty columns take any card, and runs move at once."""

    def __init__(self, game: Game, weights: Weights, *, roomy: bool) -> None:
        self._game, self._weights, self._roomy = game, weights, roomy
        self._cells = len(game.of_kind(CELL))
        self.move_cost, self.repeat_cost = weights.move, weights.repeat
        self.won = bytes(len(game.of_kind(FAN)) + 1) + bytes(c + 1 for c in DECK[KING - 1 :: KING])
        # Cards that fit on the same cards form a group, named by its first.
        self._group_taken = {onto: min(game.takers[onto], default=0) for onto in DECK}
        self._group = dict.fromkeys(DECK, -1) | {
            card: group for onto, group in self._group_taken.items() for card in game.takers[onto]
        }
        self._column = lru_cache(maxsize=4096)(self._measure)
        self._needs = lru_cache(maxsize=None)(self._highest_dependants)
        self._foundations = lru_cache(maxsize=4096)(self._safe_and_returnable)

    def board(self, state: State, sent: list[int] | None = None) -> bytes:
        game, piles = self._game, state.piles
        columns = [piles[pile] for pile in game.of_kind(FAN)]
        cells = b"".join(piles[pile] for pile in game.of_kind(CELL))
        wanted = bytes(sorted(ace + len(piles[pile]) for pile, ace in game.homes.items()))
        return self._settled(columns, cells, wanted, sent)

    def after(self, board: bytes, step: int, sent: list[int] | None = None) -> bytes:
        card, place = step >> 8, step & 0xFF
        *columns, cells, wanted = board.split(b"\0")
        if place >= BACK:
            place -= BACK
            moved = _ONE[card]
            wanted = wanted.replace(_ONE[card + 1], moved)
        elif card in cells:
            moved = _ONE[card]
            cells = cells.replace(moved, b"")
        else:
            at = board.index(card)
            source, moved = board.count(0, 0, at), board[at : board.index(0, at)]
            columns[source] = columns[source][: -len(moved)]
        if place < HOME:
            columns[board.count(0, 0, board.index(place))] += moved
        elif place == HOME:
            wanted = wanted.replace(moved, _ONE[card + 1])
        elif place == TO_CELL:
            cells += moved
        else:
            columns[0] = moved  # empty columns sort first
        return self._settled(columns, cells, wanted, sent)

    def options(self, board: bytes) -> tuple[int, list[tuple[int, int]]]:
        weights, group = self._weights, self._group
        per_card, burial, _, cover, opening = weights[:5]
        *columns, cells, wanted = board.split(b"\0")
        gaps = columns.count(b"")

        estimate = weights.cells[len(cells)]
        covers = [0] * (len(columns) + 2)  # the cost of one more card on each column
        for card in wanted:
            at = board.index(card)
            if (index := board.count(0, 0, at)) < len(columns):
                covers[index] += cover
                estimate += cover * (board.index(0, at) - at - 1)

        places: dict[int, list[tuple[int, int, int]]] = {}
        lifts = []  # with the change to the estimate once they are in the hand
        for index in range(gaps, len(columns)):
            own, lowest, takes, runs = self._column(columns[index])
            estimate += own
            front, covered = columns[index][-1], covers[index]
            places.setdefault(takes, []).append((front, lowest, covered))
            for card, size, saving, under in runs:
                saving += size * (covered - cover if card in wanted else covered)
                lifts.append((card, size, -saving - opening if under in wanted else -saving, under))
        if weights.no_place:
            estimate += weights.no_place * (KING - min(map(rank, wanted)) - len(places))

        free = self._cells - len(cells)
        parking = (
            per_card + weights.cells[len(cells) + 1] - weights.cells[len(cells)] if free else 0
        )
        for card in cells:
            own = per_card + weights.cell_rank * (card & 15)
            estimate += own
            own += weights.cells[len(cells)] - weights.cells[len(cells) - 1]
            lifts.append((card, 1, -own, _IN_CELL))
        for card in self._foundations(wanted)[1]:
            lifts.append((card, 1, weights.take_back, _AT_HOME))

        longest = (free + 1) << gaps
        longest_to_gap = longest >> 1 if gaps and self._roomy else 0
        steps = []
        for card, size, change, under in lifts:
            if size > longest:
                continue
            lifted, height = estimate + change, card & 15
            step = card << 8 | BACK if under == _AT_HOME else card << 8
            for front, lowest, covered in places.get(group[card], ()):
                laid = lifted + size * (per_card + covered)
                if height > lowest:
                    laid += min(size, height - lowest) * burial * (KING - lowest)
                steps.append((laid, step | front))
            if under and size <= longest_to_gap:
                laid = lifted + size * per_card + weights.column + weights.base * (KING - height)
                steps.append((laid, step | TO_GAP))
            if size == 1:
                if card in wanted:
                    steps.append((lifted, step | HOME))
                if free and under != _IN_CELL:
                    steps.append((lifted + parking + weights.cell_rank * height, step | TO_CELL))
        return estimate, steps

    def _settled(
        self, columns: list[bytes], cells: bytes, wanted: bytes, sent: list[int] | None
    ) -> bytes:
        """The board, once every safe card has gone home."""
        while True:
            safe = self._foundations(wanted)[0]
            for index, column in enumerate(columns):
                if column and (card := column[-1]) in safe:
                    columns[index] = column[:-1]
                    break
            else:
                for card in cells:
                    if card in safe:
                        cells = cells.replace(_ONE[card], b"")
                        break
                else:
                    columns.sort()
                    columns += bytes(sorted(cells)) if cells else cells, wanted
                    return b"\0".join(columns)
            wanted = wanted.replace(_ONE[card], _ONE[card + 1])
            if sent is not None:
                sent.append(card)

    def _measure(self, cards: bytes) -> _Column:
        weights, lowest = self._weights, rank(cards[0])
        costs = [weights.card + weights.column + weights.base * (KING - lowest)]
        run = 0  # where the run at the front begins
        for index in range(1, len(cards)):
            cost, height = weights.card, cards[index] & 15
            if height > lowest:
                cost += weights.burial * (KING - lowest)
            else:
                lowest = height
            if self._group[cards[index]] != self._group_taken[cards[index - 1]]:
                cost += weights.misfit * height
                run = index
            costs.append(cost)
        lifts = [
            (cards[at], len(cards) - at, sum(costs[at:]), cards[at - 1] if at else 0)
            for at in range(run if self._roomy else len(cards) - 1, len(cards))
        ]
        return sum(costs), lowest, self._group_taken[cards[-1]], tuple(lifts)

    def _safe_and_returnable(self, wanted: bytes) -> tuple[frozenset[int], bytes]:
        """The foundations' next cards that are safe, and their top cards that are not."""

        def is_safe(card: int) -> bool:
            return not self._needs(card).strip(arrived)

        arrived = b"".join([_UP_TO[card] for card in wanted])  # at home, or next to go
        return (
            frozenset([card for card in wanted if card & 15 <= KING and is_safe(card)]),
            bytes([card - 1 for card in wanted if card & 15 > ACE and not is_safe(card - 1)]),
        )

    def _highest_dependants(self, card: int) -> bytes:
        """Those one or two ranks down. In each suit, all other dependants are lower."""
        takers = self._game.takers
        return takers[card] + b"".join(takers[taker] for taker in takers[card][:1])


_ONE = [bytes([card]) for card in range(64)]
_UP_TO = [bytes(range(card & ~15, card + 1)) for card in range(64)]  # in the card's suit
_IN_CELL, _AT_HOME = 0xFE, 0xFF  # in place of the card under a lifted one
