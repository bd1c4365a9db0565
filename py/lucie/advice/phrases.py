"""Piles and moves, put into words."""

from functools import lru_cache

from lucie.core.cards import DOWN, suit
from lucie.core.game import Game
from lucie.core.piles import CELL, FAN, FOUNDATION, PLACE, RESHUFFLE, STOCK, Move, State, Turn
from lucie.words import names, of_game
from lucie.words import table as words


def pile_name(game: Game, pile: int) -> str:
    kind, tag = game.piles[pile]
    if kind == FOUNDATION:
        name = words.SECOND_FOUNDATION if tag[1:] else words.FOUNDATION
        return name.format(suit=names.SUITS[suit(game.homes[pile])])
    if kind == PLACE:
        row, place = divmod(int(tag), len(game.wide[0]))
        return words.PLACE.format(row=row + 1, place=place + 1)
    name = of_game(game.deal.game).fan if kind == FAN else words.PILES[kind]
    return name.format(number=int(tag) + 1)


@lru_cache(maxsize=128)  # most piles are as they were a move ago
def pile_label(game: Game, pile: int, cards: bytes) -> str:
    """All that a sighted player can see of a pile, for a screen reader."""
    name = pile_name(game, pile)
    if not cards:
        return words.PILE_EMPTY.format(name=name)
    if game.kinds[pile] == STOCK:
        return words.PILE.format(name=name, front=names.cards(len(cards)))
    behind = [names.card(card) for card in reversed(cards[:-1]) if card < DOWN]
    if hidden := len(cards) - 1 - len(behind):
        behind.append(names.count(hidden, names.FACE_DOWN))
    sentence = words.PILE_COVERS if behind and game.kinds[pile] != FOUNDATION else words.PILE
    return sentence.format(name=name, front=names.card(cards[-1]), behind=", ".join(behind))


def move_phrase(game: Game, state: State, move: Move) -> str:
    if move == RESHUFFLE:
        return words.RESHUFFLE
    if game.is_gamble(move):
        return words.DRAW if game.kinds[move.source] == STOCK else words.TURN_OVER
    card = names.card(state.piles[move.source][-move.size])
    if move.size > 1:
        card = words.WITH_LOAD.format(card=card, load=names.cards(move.size - 1))
    kind, target = game.kinds[move.target], state.piles[move.target]
    if kind == FOUNDATION:
        return words.TO_HOME.format(card=card)
    if target:
        return words.TO_CARD.format(card=card, target=names.card(target[-1]))
    sentence = words.TO_CELL if kind == CELL else words.TO_GAP
    return sentence.format(card=card, pile=pile_name(game, move.target).lower())


def announcement(game: Game, before: State, turn: Turn, after: State) -> str:
    move = turn[0]
    said = [move_phrase(game, before, move) + "."]
    if move == RESHUFFLE:
        said = [words.RESHUFFLED.format(left=game.reshuffles - after.round)]
    else:
        shows = move.target if game.kinds[move.source] == STOCK else move.source
        if after.piles[shows] and shows not in game.homes and len(turn) == 1:
            said.append(words.NOW_IN_FRONT.format(card=names.card(after.piles[shows][-1])))
    if len(turn) > 1:
        said.append(words.SENT_HOME.format(cards=names.more_cards(len(turn) - 1)))
    return " ".join(said)
