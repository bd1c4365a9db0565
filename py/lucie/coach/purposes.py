"""What the first move of a winning line is for: the first later move that could not do without it.

That one uses either what the card leaves behind, or the card itself where it has landed.
"""

from lucie.core.advice import Remark
from lucie.core.cards import DOWN, FACE, KING, rank
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import FAN, WASTE, State
from lucie.words import say

from .ahead import Played, rests_on, this_round, with_pile


def purpose(game: Game, state: State, line: tuple[Move, ...], goal: int) -> Remark:
    """One sentence, and the card that it names. `goal` is the next card to come home."""
    first, after = Played(state, line[0]), game.apply(state, line[0])
    if first.left and first.left[-1] & DOWN:
        return Remark(say("purpose-turns-up"))
    if not game.homes and (gain := game.home(after) - game.home(state)) > 0:
        return Remark(say("purpose-orders", count=gain))
    if goal in first.left[:-1]:
        return _about(first, goal, say("purpose-digs", card=goal))
    is_saved = False
    for later in this_round(game, after, line[1:]):
        if later.move.reveals:
            is_saved |= not later.move.begins_round and later.onto == first.left[-1:]
        elif later.card != first.card and (
            text := _by_leaving(game, first, later) or _by_landing(game, first, later)
        ):
            return _about(first, later.card, text)
    if game.goes_home(first.move) and rank(first.card) == KING:
        return Remark(say("purpose-completes"))
    if is_saved and game.kinds[first.move.source] == WASTE:
        return Remark(say("purpose-saves"))
    return Remark()


def _about(first: Played, card: int, text: str) -> Remark:
    """One name for two cards would read as nonsense."""
    is_twin = card & FACE == first.card & FACE
    return Remark(say("purpose-twin") if is_twin else text, why=bytes([card]))


def _by_leaving(game: Game, first: Played, later: Played) -> str:
    source, under = first.move.source, first.left[-1:]
    if source in game.homes:
        return ""
    if under and later.onto == under:
        return say("purpose-uncovers", card=later.card)
    if under and later.cards[-1:] == under:
        # In some games it could have moved all the same, and taken its load along.
        pile, loaded = later.move.source, later.move.size + first.move.size
        covered = with_pile(later.state, pile, later.state.piles[pile] + first.cards)
        could_move = later.move._replace(size=loaded) in game.moves(covered)
        return "" if could_move else say("purpose-frees", card=later.card)
    if under or later.state.piles[source]:
        return ""
    if later.move.target == source:
        return say("purpose-empties", card=later.card, kind=game.kinds[source])
    if later.move.size > 1 and later.move not in game.moves(
        with_pile(later.state, source, first.cards)
    ):
        return say("purpose-room", card=later.card)
    return ""


def _by_landing(game: Game, first: Played, later: Played) -> str:
    if not rests_on(game, later, first.cards[-1], first.move.target):
        return ""
    if game.goes_home(first.move):
        return say("purpose-follows", card=later.card)
    was_a_place = game.kinds[first.move.source] == FAN
    return "" if was_a_place else say("purpose-place", card=later.card)
