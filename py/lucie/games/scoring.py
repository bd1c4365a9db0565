"""Measures of disorder, from which the games make their scores for the hint search."""

from functools import lru_cache
from itertools import pairwise

from lucie.core.cards import DOWN, FACE, KING, rank, suit
from lucie.core.game import Game
from lucie.core.piles import FAN, State

_remembered = lru_cache(maxsize=2048)  # a move changes two piles; the others were just measured


@_remembered
def burials(cards: bytes) -> int:
    """How many cards lie above a lower one."""
    lowest, count = KING, 0
    for card in cards:
        count += rank(card) > lowest
        lowest = min(lowest, rank(card))
    return count


@_remembered
def suit_burials(cards: bytes) -> int:
    """How many cards lie above a lower one of their own suit."""
    return sum(burials(bytes(card for card in cards if suit(card) == s)) for s in range(4))


@_remembered
def breaks(cards: bytes) -> int:
    """How many face-up cards lie on one that is not their successor."""
    return sum(card < DOWN and (card & FACE) + 1 != under & FACE for under, card in pairwise(cards))


def depth_of_next(game: Game, state: State) -> int:
    """How many cards cover those that the foundations need next."""
    fans = b"\0".join(state.piles[pile] for pile in game.of_kind(FAN)) + b"\0"
    places = (fans.find(ace + len(state.piles[pile])) for pile, ace in game.homes.items())
    return sum(fans.index(0, place) - place - 1 for place in places if place >= 0)
