"""Why a tap on a card or a gap did nothing."""

from lucie.core.advice import Remark
from lucie.core.cards import DECK
from lucie.core.game import Game
from lucie.core.piles import State
from lucie.words import say


def explain(game: Game, state: State, pile: int, size: int) -> Remark:
    if not size:
        wanted = game.wanted(state, pile)
        return Remark(say("gap-takes", cards=wanted) if wanted else say("gap-is-dead"), lit=wanted)
    card = state.piles[pile][0]
    if game.is_home(state, pile):
        can_move = any(move.source == pile for move in game.moves(state))
        return Remark(say("drag-to-other-row" if can_move else "in-its-run", card=card))
    if card in game.wanted(state, 0):
        return Remark(say("needs-edge", card=card))
    before = bytes(other for other in DECK if card in game.wanted(_beside_a_gap(other), 1))
    if card in game.wanted(state, pile):
        return Remark(say("follows-already", card=card, before=before[0]), lit=before)
    return Remark(say("needs-gap", card=card, before=before[0]), lit=before)


def _beside_a_gap(card: int) -> State:
    return State((bytes([card]), b""))
