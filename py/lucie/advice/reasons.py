"""Why a tap did nothing, and which cards it is waiting for."""

from lucie.core.cards import DECK, DOWN, FACE, rank, suit
from lucie.core.game import Game
from lucie.core.piles import FAN, FOUNDATION, PLACE, STOCK, Move, State
from lucie.words import names, of_game
from lucie.words import table as words

from .base import Remark


def explain(game: Game, state: State, pile: int, size: int) -> Remark:
    """`size` counts cards from the pile's front to the tapped one, and is 0 for an empty pile."""
    kind = game.kinds[pile]
    if kind == STOCK:
        return Remark(words.STOCK_SPENT)
    if kind == FOUNDATION or not size:
        return _awaited_by(game, state, pile)
    card = state.piles[pile][-size]
    if card & DOWN:
        return Remark(words.IS_FACE_DOWN)
    if size > game.lifts(state, pile):
        neighbours = bytes([(card & FACE) - 1, (card & FACE) + 1])
        return Remark(words.COVERED.format(card=names.card(card)), lit=neighbours)
    if kind == PLACE:
        return _in_place(card)
    return _blocked(game, state, pile, size)


def _awaited_by(game: Game, state: State, pile: int) -> Remark:
    kind, wanted = game.kinds[pile], game.wanted(state, pile)
    if wanted:
        sentence = words.FOUNDATION_NEEDS if kind == FOUNDATION else words.GAP_NEEDS
        return Remark(sentence.format(card=names.either(wanted)), lit=wanted)
    return Remark(of_game(game.deal.game).empty_fan if kind == FAN else words.TAKES[kind])


def _in_place(card: int) -> Remark:
    before = card - 1
    if rank(before) == 1:
        return Remark(words.NEEDS_EDGE.format(card=names.card(card)))
    text = words.NEEDS_GAP.format(card=names.card(card), before=names.card(before))
    return Remark(text, lit=bytes([before]))


def _blocked(game: Game, state: State, pile: int, size: int) -> Remark:
    cards = state.piles[pile]
    card, name = cards[-size] & FACE, names.card(cards[-size])
    places = bytes(onto for onto in DECK if card in game.takers[onto])
    fronts = [
        state.piles[fan][-1] & FACE for fan in game.of_kind(FAN) if state.piles[fan] and fan != pile
    ]
    if size > 1 and any(front in places for front in fronts):
        return Remark(words.RUN_TOO_LONG.format(cards=names.cards(size)))
    lies_on_its_only_place = len(places) * game.decks == 1 and cards[-size - 1 : -size] == places
    if places and not lies_on_its_only_place:
        return Remark(words.NEEDS_FRONT.format(card=name, place=names.either(places)), lit=places)
    if not places and _would_fill_a_gap(game, state, pile, size):
        return Remark(words.NEEDS_COLUMN.format(card=name))
    own = (home for home, ace in game.homes.items() if suit(ace) == suit(card))
    needed = min(filter(None, (game.wanted(state, home) for home in own)))
    return Remark(words.ONLY_HOME.format(card=name, needed=names.card(needed[0])), lit=needed)


def _would_fill_a_gap(game: Game, state: State, pile: int, size: int) -> bool:
    gap = next(fan for fan in game.of_kind(FAN) if fan != pile)
    emptied = state._replace(piles=(*state.piles[:gap], b"", *state.piles[gap + 1 :]))
    move = Move(pile, gap, size)
    return move in game.moves(emptied) and not game.is_idle(emptied, move)
