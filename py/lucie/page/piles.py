"""The view's piles: their cards, where each may go, and the marks on them."""

from lucie.coach.phrases import pile_label
from lucie.core.advice import Remark
from lucie.core.cards import DOWN, FACE
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import FAN, PLACE, STOCK, State
from lucie.core.turns import taps
from lucie.words import remembered

from .names import face
from .protocol import Arrangement, Card, Pile


def arrangement(history: History) -> Arrangement:
    game, unused = history.game, _unused(history)
    wide, narrow = (
        [kept for row in rows if (kept := [p for p in row if p not in unused])]
        for rows in (game.wide, game.narrow)
    )
    return {
        "wide": wide,
        "narrow": narrow,
        "whole": {"wide": game.wide, "narrow": game.narrow},
        "depth": game.depth,
        "flows": game.flows or game.curves,
        "curves": game.curves,
        "refills": not game.flows,
    }


def piles(
    history: History, moves: list[Move], remark: Remark, chosen: tuple[int, int] | None
) -> list[Pile]:
    """`moves` are those that the player may make now."""
    game, state = history.game, history.state
    shown = [_pile(game, state, number) for number in range(len(game.piles))]
    if remark.lit or remark.why or remark.chain:
        for number, cards in enumerate(state.piles):
            _mark(shown[number], cards, remark, is_home=number in game.homes)
    for number in _unused(history):
        shown[number]["unused"] = True

    def moved_by(move: Move) -> Card:
        return _own(shown[move.source], -move.size)

    for move in moves:
        if not (move.reveals or move.is_on_request):
            moved_by(move).setdefault("to", []).append(shown[move.target]["id"])
            if move[::2] == chosen:
                moved_by(move)["chosen"] = shown[move.target]["aimed"] = True
    for move in taps(game, state, moves, remark.hint).values():
        if not history.is_fresh_home(move.source):
            moved_by(move)["tap"] = shown[move.target]["id"]
    if (hint := remark.hint) and moves and not hint.redeals and chosen in (None, hint[::2]):
        shown[hint.target]["aimed"] = not hint.is_on_request
        if hint.begins_round:
            shown[hint.target]["hint"] = True
        else:
            moved_by(hint)["hint"] = True
    return shown


def _unused(history: History) -> list[int]:
    return history.game.empty(history.round_as_dealt, FAN) if history.game.flows else []


@remembered  # most piles are as they were a move ago
def _printed(game: Game, number: int, cards: bytes) -> tuple[str, tuple[Card, ...]]:
    faces = [*map(face, cards)]
    for index in range(1, 0 if number in game.homes else len(cards) - 1):
        before, card, after = (c & (FACE | DOWN) for c in cards[index - 1 : index + 2])
        if before - 1 == card == after + 1:
            faces[index] = faces[index] | {"folds": True}  # its neighbours tell what it is
    return pile_label(game, number, cards), (*faces,)


def _own(pile: Pile, index: int) -> Card:
    """A card to put a mark on. Unmarked ones are shared with other views."""
    card = pile["cards"][index] = pile["cards"][index].copy()
    return card


def _mark(pile: Pile, cards: bytes, remark: Remark, *, is_home: bool) -> None:
    lit, why, chain = remark.lit, b"" if is_home else remark.why, remark.chain
    for index, card in enumerate(cards):
        if card & (FACE | DOWN) in lit:
            _own(pile, index)["lit"] = True
        if card in why:
            _own(pile, index)["why"] = True
        if card in chain and not remark.has_arrows:
            _own(pile, index)["order"] = [n for n, moved in enumerate(chain, 1) if moved == card]


def _pile(game: Game, state: State, number: int) -> Pile:
    pile, cards = game.piles[number], state.piles[number]
    label, faces = _printed(game, number, cards)
    drawn: Pile = {
        "id": pile.name,
        "kind": pile.kind,
        "label": label,
        "cards": [*faces],
        "lifts": 0 if pile.kind == STOCK else game.lifts(state, number),
        "awaits": face(game.homes[number]) if number in game.homes else None,
    }
    if pile.kind == STOCK and cards:
        drawn["repeats"] = True
    elif pile.kind == STOCK and not any(move.target == number for move in game.moves(state)):
        drawn["dead"] = True
    elif pile.kind == PLACE and not cards:
        drawn["awaits"] = _awaited(game.wanted(state, number))
        drawn["dead"] = drawn["awaits"] is None
    elif pile.kind == PLACE and game.is_home(state, number):
        _own(drawn, 0)["settled"] = True
    return drawn


def _awaited(cards: bytes) -> Card | None:
    """Several are all of one rank."""
    if not cards[1:]:
        return face(cards[0]) if cards else None
    return {"id": cards[0], "index": face(cards[0])["index"]}
