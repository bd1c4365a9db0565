"""Why a card did not move, and which cards it is waiting for. Each reason is asked of the rules."""

from lucie.core.advice import Remark
from lucie.core.cards import DOWN, FACE, TWIN, suit
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import CELL, FAN, FOUNDATION, STOCK, State
from lucie.core.turns import needs_drag
from lucie.words import say

from .ahead import with_pile
from .phrases import about


def explain(game: Game, state: State, pile: int, size: int) -> Remark:
    """`size` counts cards from the pile's front to the tapped one, and is 0 for an empty pile."""
    kind = game.kinds[pile]
    if kind == STOCK:
        return Remark(say("stock-is-spent"))
    if kind == FOUNDATION or not size:
        return _of_pile(game, state, pile)
    card = state.piles[pile][-size]
    if card & DOWN:
        return Remark(say("is-face-down"))
    if size > game.lifts(state, pile):
        return _covered(game, state, card)
    targets = (Move(pile, fan, size) for fan in game.of_kind(FAN))
    cramped = (lack_of_room(game, state, move) for move in targets)
    return next(filter(None, cramped), None) or _blocked(game, state, pile, size)


def lack_of_room(game: Game, state: State, move: Move) -> Remark | None:
    """The reason, if a run may not make a move that its back card alone could."""
    cards = state.piles[move.source]
    if not 1 < move.size <= game.lifts(state, move.source) or move in game.moves(state):
        return None
    alone = with_pile(state, move.source, cards[: 1 - move.size])
    if game.kinds[move.target] != FAN or move._replace(size=1) not in game.moves(alone):
        return None
    return Remark(say("run-too-long", count=move.size))


def _of_pile(game: Game, state: State, pile: int) -> Remark:
    kind, wanted = game.kinds[pile], game.wanted(state, pile)
    if needs_drag(game, state, pile) and any(
        move.source == pile and move.target not in game.homes for move in game.moves(state)
    ):
        return Remark(say("drag-to-take-back", card=state.piles[pile][-1]), lit=wanted)
    if wanted:
        return Remark(say("foundation-needs", cards=wanted), lit=wanted)
    return Remark(about(game.name, "empty-fan") if kind == FAN else say(f"takes-{kind}"))


def _covered(game: Game, state: State, card: int) -> Remark:
    partners = game.places(card) + game.takers[card & FACE]
    shown = (cards[-1:] if pile in game.homes else cards for pile, cards in enumerate(state.piles))
    if not any(other & ~TWIN in partners for cards in shown for other in cards):
        return Remark(say("is-covered", card=card))  # there is nothing to light
    in_suit = all(suit(partner) == suit(card) for partner in partners)
    return Remark(say("covered-in-suit" if in_suit else "covered", card=card), lit=partners)


def _blocked(game: Game, state: State, pile: int, size: int) -> Remark:
    cards = state.piles[pile]
    card, places = cards[-size] & FACE, game.places(cards[-size])
    if card in game.needed(state):
        return Remark(say("home-once-uncovered", card=card))
    room = "-".join(kind for kind in (FAN, CELL) if _would_fill(game, state, pile, size, kind))
    lies_on_its_only_place = len(places) * game.decks == 1 and cards[-size - 1 : -size] == places
    if size > 1 and cards[-1] & FACE in places:  # in front already, but of its own load
        return Remark(say("needs-other-column", card=card, place=cards[-1]), lit=places)
    if places and not lies_on_its_only_place:
        return Remark(say("needs-front", card=card, places=places, room=room), lit=places)
    if room == FAN:
        return Remark(about(game.name, "needs-empty", card=card))
    if room:
        return Remark(say("needs-room", card=card, room=room))
    if size > 1 and _would_fill(game, with_pile(state, pile, cards[: 1 - size]), pile, 1, CELL):
        return _covered(game, state, card)
    # Of twin foundations, it waits for the one that is nearer to it.
    needed = max(
        other for other in game.needed(state) if suit(other) == suit(card) and other < card
    )
    return Remark(say("only-home", card=card, needed=needed), lit=bytes([needed]))


def _would_fill(game: Game, state: State, pile: int, size: int, kind: str) -> bool:
    """Whether an empty pile of this kind would be of use to the card."""
    for gap in [other for other in game.of_kind(kind) if other != pile][:1]:
        emptied, move = with_pile(state, gap, b""), Move(pile, gap, size)
        return move in game.moves(emptied) and not game.is_idle(emptied, move)
    return False
