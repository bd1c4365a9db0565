"""The view's piles: their cards, where each may go, and the marks on them."""

from functools import lru_cache

from lucie.core.advice import Remark
from lucie.core.cards import DOWN, FACE
from lucie.core.game import Game
from lucie.core.piles import RESHUFFLE, STOCK, Move, State
from lucie.core.turns import taps
from lucie.games.advice.phrases import pile_label

from .names import face
from .protocol import Card, Pile

_label = lru_cache(maxsize=128)(pile_label)  # most piles are as they were a move ago


def piles(game: Game, state: State, moves: list[Move], remark: Remark) -> list[Pile]:
    shown = [_pile(game, state, number, remark) for number in range(len(game.piles))]

    def moved_by(move: Move) -> Card:
        return shown[move.source]["cards"][-move.size]

    for move in moves:
        if not game.is_gamble(move):
            moved_by(move).setdefault("to", []).append(shown[move.target]["id"])
    for move in taps(game, state, moves, remark.hint).values():
        moved_by(move)["tap"] = shown[move.target]["id"]
    if (hint := remark.hint) and hint != RESHUFFLE:
        shown[hint.target]["aimed"] = True
        if game.kinds[hint.target] == STOCK:
            shown[hint.target]["hint"] = True
        else:
            moved_by(hint)["hint"] = True
    return shown


def _pile(game: Game, state: State, number: int, remark: Remark) -> Pile:
    pile, cards, is_home = game.piles[number], state.piles[number], number in game.homes
    faces = [face(card).copy() for card in cards]
    for index in range(1, 0 if is_home else len(cards) - 1):
        before, card, after = (c & (FACE | DOWN) for c in cards[index - 1 : index + 2])
        if before - 1 == card == after + 1:
            faces[index]["folds"] = True  # its neighbours tell what it is
    for card, shown in zip(cards, faces, strict=True) if remark.lit or remark.why else ():
        if card & (FACE | DOWN) in remark.lit:
            shown["lit"] = True
        if card & (FACE | DOWN) in remark.why and not is_home:
            shown["why"] = True
        if card in remark.chain:
            shown["order"] = [n for n, moved in enumerate(remark.chain, 1) if moved == card]
    drawn: Pile = {
        "id": pile.name,
        "kind": pile.kind,
        "label": _label(game, number, cards),
        "cards": faces,
        "lifts": 0 if pile.kind == STOCK else game.lifts(state, number),
        "awaits": face(game.homes[number]) if is_home else None,
    }
    if pile.kind == STOCK and cards:
        drawn["repeats"] = True
    return drawn
