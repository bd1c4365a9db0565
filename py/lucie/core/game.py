"""The rules of a game, and all that follows from its `fits` and `moves`."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import ClassVar

from .cards import ACE, DECK, FACE, KING, SUITS, TWIN, Fans, heights, rank, suit
from .moves import Move
from .piles import FAN, FOUNDATION, STOCK, Pile, Rows, State
from .setup import Setup
from .shuffle import Chance
from .tasks import Task, finish

_move = cache(Move)  # finding one is several times as quick as making it
_TAKERS: dict[type, dict[int, bytes]] = {}  # `fits` is the same in every deal of a game


class Game:
    """The rules of one game, for one deal. States are immutable, and no method keeps any."""

    piles: ClassVar[tuple[Pile, ...]]  # like kinds together
    wide: ClassVar[Rows]  # piles in neither arrangement stand at the side
    narrow: ClassVar[Rows]
    depth: ClassVar[float] = 1  # how long a fan the table should leave room for
    flows = False  # its fans may stand in rows of any length, and none takes a card while empty
    curves = False  # they may be shown as real fans, and in rows of any length even if they refill
    decks = 1
    reshuffles = 0
    draws = False  # when no reshuffle is left, their button arms its moves that are on request
    takes_back = True  # a foundation's top card may return to play
    taps_back = False  # and a tap is enough for that, rather than a drag

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.name = setup.game

    # What tells one game from another.

    def start(self) -> State:
        raise NotImplementedError

    def fits(self, card: int, onto: int) -> bool:
        """Whether a card may lie on another in the tableau. Both are plain faces."""
        return card + 1 == onto

    def moves(self, state: State) -> list[Move]:
        """Every legal move: the only authority on legality."""
        return self.single_moves(state)

    # The rest serves most games as it is.

    def dealing(self) -> Task[State]:
        """`start` in slices, for a game in which that is slow."""
        yield
        return self.start()

    def reshuffling(self, state: State) -> Task[State]:
        """The position after a reshuffle, in a game that has them."""
        raise NotImplementedError

    def apply(self, state: State, move: Move) -> State:
        """The position after one of `moves(state)`."""
        return finish(self.reshuffling(state)) if move.redeals else move.after(state)

    def lifts(self, state: State, pile: int) -> int:
        """How many cards at the front of a pile may be picked up, if they have somewhere to go."""
        locked = self.piles[pile].kind == FOUNDATION and not self.takes_back
        return 0 if locked else min(1, len(state.piles[pile]))

    def wanted(self, state: State, pile: int) -> bytes:
        """The cards that a foundation, or a place with a rule of its own, takes next."""
        if pile in self.homes and len(state.piles[pile]) < KING:
            return bytes([self.homes[pile] + len(state.piles[pile])])
        return b""

    def needed(self, state: State) -> bytes:
        """The cards that would come home next."""
        return b"".join(self.wanted(state, pile) for pile in self.homes)

    def home(self, state: State) -> int:
        """How many cards are where they must end."""
        return sum(map(len, state.piles[self._spans[FOUNDATION]]))

    def is_home(self, state: State, pile: int) -> bool:
        """Whether a pile's cards are among those."""
        return pile in self.homes

    def is_won(self, state: State) -> bool:
        return self.home(state) >= (self.setup.goal or len(DECK) * self.decks)

    def is_idle(self, state: State, move: Move) -> bool:
        """Whether the move only shifts a whole pile to an empty one of its kind."""
        return (
            not state.piles[move.target]
            and move.size == len(state.piles[move.source])
            and self.kinds[move.source] == self.kinds[move.target]
        )

    def is_safe(self, state: State, move: Move) -> bool:
        """Whether the move sends home a card that no other will need to lie on."""
        if not self.goes_home(move):
            return False
        needs = self._safe_heights[state.piles[move.source][-1] & FACE]
        return all(len(state.piles[pile]) >= height for pile, height in needs)

    def goes_home(self, move: Move) -> bool:
        return move.target in self.homes and move.source not in self.homes

    def key(self, state: State) -> object:
        """Equal for positions that differ only in the order of like piles."""
        piles = state.piles
        return tuple([b"\0".join(sorted(piles[span])) for span in self._spans.values()])

    # Parts to write rules from.

    def shuffled_deck(self) -> bytes:
        deck = DECK if self.decks == 1 else DECK + bytes(card | TWIN for card in DECK)
        return Chance(*self.name.encode(), self.setup.number).shuffled(deck)

    def laid_out(self, *piles: bytes) -> State:
        """A first position with these piles, and all later ones empty."""
        return State(piles + (b"",) * (len(self.piles) - len(piles)))

    def with_rest_home(self, piles: Fans, round_: int = 0) -> State:
        """A position of one deck with these piles first, and all other cards on the foundations."""
        emptied = (b"",) * (len(self.piles) - len(SUITS) - len(piles))
        built = (DECK[KING * suit :][:height] for suit, height in enumerate(heights(piles)))
        return State((*piles, *emptied, *built), round_)

    def single_moves(self, state: State) -> list[Move]:
        """Every move of one front card to a foundation, or onto a fan's front card."""
        piles, homes, takers = state.piles, self.homes, self.takers
        places: dict[int, list[int]] = {}
        for pile, ace in homes.items():
            places.setdefault(ace + len(piles[pile]), []).append(pile)
        for pile in self.of_kind(FAN):
            if piles[pile]:
                for card in takers[piles[pile][-1] & ~TWIN]:
                    places.setdefault(card, []).append(pile)
        return [
            _move(source, target)
            for source in self.sources
            if piles[source]
            for target in places.get(piles[source][-1] & ~TWIN, ())
            if source != target and (source not in homes or target not in homes)
        ]

    def fills(self, state: State, kind: str) -> list[Move]:
        """Every move of one front card to an empty pile of this kind."""
        if not (targets := self.empty(state, kind)):
            return []
        sources = [source for source in self.sources if state.piles[source]]
        return [_move(source, target) for target in targets for source in sources]

    def run_moves(self, state: State, cells: int) -> Iterator[Move]:
        """Every move of two or more cards in sequence that could be made card by card."""
        piles, fans, takers = state.piles, self.of_kind(FAN), self.takers
        longest = (cells + 1) << len(self.empty(state, FAN))
        takes = [(fan, takers[piles[fan][-1] & FACE] if piles[fan] else None) for fan in fans]
        for source in fans:
            cards, size = piles[source], 1
            while size < len(cards) and size < longest:
                card = cards[-size - 1] & FACE
                if cards[-size] & FACE not in takers[card]:
                    break
                size += 1
                for target, taken in takes:
                    if 2 * size <= longest if taken is None else card in taken:
                        yield _move(source, target, size)

    def run_length(self, cards: bytes) -> int:
        """How many cards at the front of a fan are in sequence."""
        size = min(1, len(cards))
        while size < len(cards) and cards[-size] & FACE in self.takers[cards[-size - 1] & FACE]:
            size += 1
        return size

    def places(self, card: int) -> bytes:
        """The cards that this one may lie on."""
        return bytes(onto for onto in DECK if card & FACE in self.takers[onto])

    def empty(self, state: State, kind: str) -> list[int]:
        return [pile for pile in self.of_kind(kind) if not state.piles[pile]]

    def of_kind(self, kind: str) -> list[int]:
        return self._by_kind.get(kind, [])

    @cached_property
    def kinds(self) -> list[str]:
        return [pile.kind for pile in self.piles]

    @cached_property
    def homes(self) -> dict[int, int]:
        """Each foundation, and the Ace that it starts with."""
        return {
            pile: 16 * SUITS.index(self.piles[pile].tag[0]) + ACE
            for pile in self.of_kind(FOUNDATION)
        }

    @cached_property
    def sources(self) -> list[int]:
        """The piles whose front card may be played."""
        barred = (STOCK,) if self.takes_back else (STOCK, FOUNDATION)
        return [pile for pile, kind in enumerate(self.kinds) if kind not in barred]

    @cached_property
    def takers(self) -> dict[int, bytes]:
        """For each card, those that may lie on it."""
        if type(self) not in _TAKERS:
            _TAKERS[type(self)] = {
                onto: bytes(card for card in DECK if self.fits(card, onto)) for onto in DECK
            }
        return _TAKERS[type(self)]

    @cached_property
    def _by_kind(self) -> dict[str, list[int]]:
        return {kind: [p for p, k in enumerate(self.kinds) if k == kind] for kind in self.kinds}

    @cached_property
    def _spans(self) -> dict[str, slice]:
        return {kind: slice(piles[0], piles[-1] + 1) for kind, piles in self._by_kind.items()}

    @cached_property
    def _safe_heights(self) -> dict[int, list[tuple[int, int]]]:
        """For each card, how high some foundations must be before the tableau can spare it.

        Whatever may lie on it must be home, except an Ace that is no place for another card.
        And its twin must be as free to go, or the wrong one of the two might be sent.
        """
        needs: dict[int, list[tuple[int, int]]] = {}
        for card in DECK:
            takers = [c for c in self.takers[card] if rank(c) != ACE or self.takers[c]]
            needs[card] = [
                (pile, rank(other))
                for other in (*takers, card - 1)
                for pile, ace in self.homes.items()
                if suit(ace) == suit(other)
            ]
        return needs
