"""The simulated players of the games that are played in columns."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import ClassVar

from lucie.core.cards import DOWN, KING, rank, suit
from lucie.core.game import Game
from lucie.core.moves import Move, TurnUp
from lucie.core.piles import CELL, FAN, STOCK, WASTE, State

from .player import HOME, Option, Ponderer

Piles = tuple[bytes, ...]
Lift = tuple[int, int, float]  # a card, how many move with it, and the cost of their leaving

_HIDDEN = bytes([DOWN])
_HASTE = 4  # the cost of sending home a card that another may need to lie on


class ColumnPlayer(Ponderer[Piles]):
    """Judges each column by itself, and never takes a card back from a foundation."""

    fillers: ClassVar[range] = range(KING + 1)  # the ranks that an empty column takes
    spare_cost: float = 0  # of a card in a cell or in the waste

    def __init__(self, game: Game, seed: int, skill: float = 1) -> None:
        super().__init__(game, seed, skill)
        self._columns, self._cells = game.of_kind(FAN), game.of_kind(CELL)
        self._spares = self._cells + game.of_kind(WASTE)
        self._mess, self._lifts = cache(self.mess), cache(self._find_lifts)

    def mess(self, cards: bytes) -> float:
        """How bad a column looks."""
        raise NotImplementedError

    def sizes(self, cards: bytes) -> Iterable[int]:
        """How many cards it thinks of lifting from a column."""
        return sorted({1, self.game.run_length(cards)})

    def longest(self, cells: int, gaps: int) -> int:
        """The most cards that can move at once, and twice the most into an empty column."""
        return (cells + 1) << gaps

    def position(self, view: State) -> Piles:
        return view.piles

    def after(self, position: Piles, move: Move) -> Piles:
        source, target, size = move
        piles = list(position)
        piles[target] += piles[source][-size:]
        piles[source] = piles[source][:-size]
        return tuple(piles)

    def options(self, position: Piles) -> list[Option]:
        game, mess, spare = self.game, self._mess, self.spare_cost
        homes = {ace + len(position[pile]): pile for pile, ace in game.homes.items()}
        cells = [pile for pile in self._cells if not position[pile]]
        sources = [(p, [(position[p][-1], 1, -spare)]) for p in self._spares if position[p]]
        places: dict[int, list[int]] = {}
        gaps = []
        for pile in self._columns:
            if cards := position[pile]:
                sources.append((pile, self._lifts(cards)))
                for card in game.takers[cards[-1]]:
                    places.setdefault(card, []).append(pile)
            else:
                gaps.append(pile)
        longest = self.longest(len(cells), len(gaps))
        options: list[Option] = []
        for source, lifts in sources:
            cards, in_column = position[source], source not in self._spares
            for card, size, cost in lifts:
                if size == 1 and card in homes:
                    move = Move(source, homes[card])
                    if game.is_safe(State(position), move):
                        return [(min(cost, 0) + HOME, move)]
                    options.append((cost + HOME + _HASTE, move))
                if size == 1 and cells and in_column:
                    options.append((cost + spare, Move(source, cells[0])))
                for target in places.get(card, ()):
                    if size <= longest and target != source:
                        worse = mess(position[target] + cards[-size:]) - mess(position[target])
                        options.append((cost + worse, Move(source, target, size)))
                if gaps and 2 * size <= longest and rank(card) in self.fillers:
                    worse = mess(cards[-size:]) - mess(b"")
                    if size < len(cards) or not in_column:
                        options.append((cost + worse, Move(source, gaps[0], size)))
        return options

    def breaks(self, cards: bytes) -> list[int]:
        """Where a card lies on one that it could not be built on."""
        takers = self.game.takers
        return [
            at for at, (onto, card) in enumerate(pairwise(cards), 1) if card not in takers[onto]
        ]

    def _find_lifts(self, cards: bytes) -> list[Lift]:
        mess = self._mess
        return [(cards[-n], n, mess(cards[:-n]) - mess(cards)) for n in self.sizes(cards)]


class FreeCellPlayer(ColumnPlayer):
    """Digs for low cards, and prizes empty cells and columns."""

    sight = 24
    spare_cost = 18

    def mess(self, cards: bytes) -> float:
        return 28 * bool(cards) + 2 * len(self.breaks(cards)) + burials(cards, 4, 0.5)


class BakersDozenPlayer(ColumnPlayer):
    """Digs for low cards, and is slow to empty a column, which is then lost."""

    sight = 12
    fillers = range(0)

    def mess(self, cards: bytes) -> float:
        if not cards:
            return 10
        return burials(cards, 12, 1) + 5 * sum(traps(cards, at) for at in range(len(cards)))

    def sizes(self, cards: bytes) -> Iterable[int]:
        return (1,)


class RussianPlayer(ColumnPlayer):
    """Turns cards up, builds runs, and avoids ending a column above a lower card of its suit."""

    sight = 6
    patience = 30
    fillers = range(KING, KING + 1)

    def mess(self, cards: bytes) -> float:
        shown = cards.lstrip(_HIDDEN)
        hidden = cards[:-1].count(DOWN)
        unfounded = bool(cards) and rank(cards[0]) != KING
        blocked = bool(shown) and traps(shown, len(shown) - 1)
        return 20 * hidden + 25 * unfounded + 10 * len(self.breaks(shown)) + 10 * blocked

    def sizes(self, cards: bytes) -> Iterable[int]:
        return range(1, len(cards.lstrip(_HIDDEN)) + 1)

    def longest(self, cells: int, gaps: int) -> int:
        return 2 * 4 * KING

    def turns_up(self, position: Piles, move: Move) -> bool:
        return position[move.source].endswith(_HIDDEN)


class FortyEightPlayer(ColumnPlayer):
    """Prizes empty columns, clears the waste more keenly in the last pass, and recalls no card."""

    sight = 5

    def mess(self, cards: bytes) -> float:
        disorder = sum(8 + 8 * traps(cards, at) for at in self.breaks(cards))
        return 25 * bool(cards) + 2 * len(cards) + disorder

    def position(self, view: State) -> Piles:
        self.spare_cost = 14 if view.round else 8
        return view.piles

    def gamble(self, view: State, *, stuck: bool) -> Move | None:
        (stock,), (waste,) = self.game.of_kind(STOCK), self.game.of_kind(WASTE)
        if view.piles[stock]:
            return TurnUp(stock, waste)
        return next(filter(lambda move: move.reveals, self.game.moves(view)), None)


def burials(cards: bytes, each: float, per_rank: float) -> float:
    """A cost for every card that lies above a lower one: the lower that is, the more."""
    cost, lowest = 0.0, KING
    for card in cards:
        if rank(card) > lowest:
            cost += each + per_rank * (KING - lowest)
        else:
            lowest = rank(card)
    return cost


def traps(cards: bytes, at: int) -> bool:
    """Whether a card lies above a lower one of its own suit."""
    card = cards[at]
    return any(under < card and suit(under) == suit(card) for under in cards[:at])
