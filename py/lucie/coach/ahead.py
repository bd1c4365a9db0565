"""Reading a line: which card each move takes, and what it lands on. Twins are told apart."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import PLACE, State


class Played(NamedTuple):
    state: State  # before the move
    move: Move

    @property
    def cards(self) -> bytes:
        return self.move.cards(self.state)

    @property
    def card(self) -> int:
        return self.move.card(self.state)

    @property
    def left(self) -> bytes:
        """What stays behind in the pile."""
        return self.state.piles[self.move.source][: -self.move.size]

    @property
    def onto(self) -> bytes:
        """The card that it lands on, if there is one."""
        return self.state.piles[self.move.target][-1:]


def ahead(game: Game, state: State, line: Sequence[Move]) -> Iterator[Played]:
    for move in line:
        yield Played(state, move)
        state = game.apply(state, move)


def this_round(game: Game, state: State, line: Sequence[Move]) -> Iterator[Played]:
    """A new round lays the cards afresh, so no earlier move is for anything in it."""
    for played in ahead(game, state, line):
        if played.move.redeals or played.state.round != state.round:
            return
        yield played


def to_next_card_home(game: Game, state: State, line: Sequence[Move]) -> list[Played]:
    """Empty if none comes before a reshuffle. One that was only taken back does not count."""
    at_home, way = cards_home(game, state), []
    for played in ahead(game, state, line):
        if played.move.redeals:
            break
        way.append(played)
        if comes_home(game, played):
            if played.card not in at_home:
                return way
            if set(cards_home(game, game.apply(*played))) - set(at_home):
                break  # a card that was home already has brought others with it
    return []


def cards_home(game: Game, state: State) -> bytes:
    return b"".join(cards for pile, cards in enumerate(state.piles) if game.is_home(state, pile))


def comes_home(game: Game, played: Played) -> bool:
    return game.is_home(game.apply(*played), played.move.target)


def in_sight(steps: Iterable[Played], unseen: Container[int]) -> list[Played]:
    """As far as a player could have worked them out. A bared card counts as unseen."""
    return list(
        takewhile(
            lambda step: (
                not (step.move.reveals or any(c in unseen for c in step.cards + step.onto))
            ),
            steps,
        )
    )


def rests_on(game: Game, played: Played, card: int, pile: int) -> bool:
    """Whether a move goes where it does because `card` is at the front of `pile`."""
    state, target = played.state, played.move.target
    if played.move.reveals or state.piles[pile][-1:] != bytes([card]):
        return False
    if game.kinds[target] == PLACE:  # it takes a card for the sake of its neighbour
        return played.card not in game.wanted(with_pile(state, pile, b""), target)
    return target == pile


def with_pile(state: State, pile: int, cards: bytes) -> State:
    return state._replace(piles=(*state.piles[:pile], cards, *state.piles[pile + 1 :]))
