"""A line told by its cards rather than its piles, so that it can be tried in other positions."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from lucie.core.cards import DOWN
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import FAN, PLACE, State
from lucie.core.tasks import Task

Key = tuple[object, int]
NO_CARD = 0


class Step(NamedTuple):
    card: int  # it takes along all that lies on it; NO_CARD for a reshuffle or a new pass
    place: int  # the front card of a fan, or a kind of pile from `Planner.likeness`
    takes_back: bool = False


class Planner:
    """Turns moves into steps and back, by a game's own rules."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.legal = lru_cache(maxsize=1024)(game.moves)  # a line is gone through several times
        roles = [
            pile if kind == PLACE else (kind, game.homes.get(pile))
            for pile, kind in enumerate(game.kinds)
        ]
        # Equal for piles that the rules treat alike, and negative so as to be no card.
        self.likeness = [~roles.index(role) for role in roles]

    def key(self, state: State) -> Key:
        return self.game.key(state), state.round

    def positions(self, state: State, line: Iterable[Move]) -> list[State]:
        """Every position of a line, the first and the last included."""
        states = [state]
        for move in line:
            states.append(self.game.apply(states[-1], move))
        return states

    def safe_move(self, state: State) -> Move | None:
        """The one that automatic sending would make next."""
        game, homes = self.game, self.game.homes
        for move in self.legal(state):
            if move.target in homes and game.is_safe(state, move):
                return move
        return None

    def check(self, state: State, line: Iterable[Move]) -> Task[None]:
        for move in line:
            assert move in self.legal(state), "the search made a move that the rules do not allow"
            state = self.game.apply(state, move)
            yield

    def steps(self, states: Sequence[State], line: Sequence[Move]) -> list[Step]:
        return [self.step(state, move) for state, move in zip(states, line, strict=False)]

    def step(self, state: State, move: Move) -> Step:
        if move.begins_round:
            return Step(NO_CARD, NO_CARD)
        return Step(
            move.card(state), self._place(state, move.target), move.source in self.game.homes
        )

    def moves_for(self, state: State, step: Step, legal: list[Move]) -> list[Move] | None:
        """The move that makes a step; no move if it is not needed; None if it cannot be made."""
        if step.card == NO_CARD:
            return [move for move in legal if move.begins_round] or None
        source, index = find(state, step.card)
        cards, at_home = state.piles[source], source in self.game.homes
        if at_home and not step.takes_back:
            return []
        size = len(cards) - index
        for move in legal:
            if move.source != source or move.size != size:
                continue
            if self._place(state, move.target) == step.place:
                return [] if self.game.is_idle(state, move) else [move]
        there = step.place == (cards[index - 1] if index else self.likeness[source])
        return [] if there or at_home else None

    def follow(self, state: State, steps: Iterable[Step], *, send: bool) -> Task[list[Move] | None]:
        """The moves that make these steps, if all can be made.

        With `send`, safe cards go home just when automatic sending would take them, so that the
        line holds the positions of a player who has it on as well as of one who has not.
        """
        game = self.game
        line: list[Move] = []
        legal = self.legal(state)
        ahead = iter(steps)
        while True:
            yield
            sending = send and not (line and line[-1].source in game.homes)
            if sending and (safe := self.safe_move(state)):
                moves: list[Move] | None = [safe]
            elif step := next(ahead, None):
                moves = self.moves_for(state, step, legal)
            else:
                return line
            if moves is None:
                return None
            for move in moves:
                line.append(move)
                state = game.apply(state, move)
                legal = self.legal(state)

    def renumbered(self, line: Iterable[Move], old: State, new: State) -> tuple[Move, ...]:
        """A line from `old`, for a position that differs only in the order of like piles."""
        if old == new:
            return tuple(line)
        pile = dict(zip(self._in_order(old), self._in_order(new), strict=True))
        return tuple(
            move if move.redeals else type(move)(pile[move.source], pile[move.target], move.size)
            for move in line
        )

    def links(self, state: State) -> set[tuple[int, int]]:
        """Each card that is not home, and the card or the kind of pile that it lies on."""
        found: set[tuple[int, int]] = set()
        for pile, cards in enumerate(state.piles):
            if cards and pile not in self.game.homes:
                found.update(zip(cards, (self.likeness[pile], *cards), strict=False))
        return found

    def _in_order(self, state: State) -> list[int]:
        return sorted(range(len(state.piles)), key=lambda p: (self.likeness[p], state.piles[p]))

    def _place(self, state: State, pile: int) -> int:
        cards = state.piles[pile]
        return cards[-1] if cards and self.game.kinds[pile] == FAN else self.likeness[pile]


def find(state: State, card: int) -> tuple[int, int]:
    """A card's pile and its index there, whichever way up it lies."""
    for lying in (card, card | DOWN):
        for pile, cards in enumerate(state.piles):
            if lying in cards:
                return pile, cards.index(lying)
    raise ValueError(f"card {card} is not on the table")
