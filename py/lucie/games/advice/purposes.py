"""What the first move of a winning line is for, read from the moves that follow it."""

from lucie.core.advice import Hint, Remark
from lucie.core.cards import DOWN, FACE
from lucie.core.game import Game
from lucie.core.piles import CELL, FAN, PLACE, RESHUFFLE, STOCK, Move, State
from lucie.words import say, sentences

from .phrases import move_phrase

_LONGEST_CHAIN = 9  # moves; more numbers than that are no help

Played = list[tuple[Move, int]]  # each move, with the back card of those that it takes


def hint(game: Game, state: State, line: tuple[Move, ...]) -> Hint:
    move, played = line[0], _to_next_card_home(game, state, line)
    goal = played[-1][1]
    lit, named = bytes([goal & FACE]), say("said-move", move=move_phrase(game, state, move))
    nudge = Remark(say("hint-nudge", goal=goal), why=lit)
    if move == RESHUFFLE:
        return Hint(None, Remark(say("hint-reshuffle"), hint=move))
    if not played[1:]:
        return Hint(nudge, Remark(sentences(named, say("purpose-home")), hint=move))
    text = sentences(named, _purpose(game, state, line), say("hint-goal", goal=goal))
    cards = bytearray()
    for step, card in played[:_LONGEST_CHAIN]:
        if game.is_gamble(step):
            break
        cards.append(card)
    first = Remark(text, hint=move, why=lit)
    if not cards[1:]:
        return Hint(nudge, first)
    is_whole = len(cards) == len(played)
    text = say(
        "hint-chain" if is_whole else "hint-chain-begins",
        cards=cards[: -1 if is_whole else None],
        goal=goal,
    )
    return Hint(nudge, first, first._replace(text=text, chain=bytes(cards)))


def _to_next_card_home(game: Game, state: State, line: tuple[Move, ...]) -> Played:
    """A card that was only taken back for a while does not count as coming home."""
    played: Played = []
    home = game.home(state)
    for move in line:
        played.append((move, _card(state, move)))
        state = game.apply(state, move)
        if move != RESHUFFLE and game.home(state) > home:
            break
        home = game.home(state) if move == RESHUFFLE else home
    return played


def _card(state: State, move: Move) -> int:
    return state.piles[move.source][-move.size] & ~DOWN if move.size else 0


def _purpose(game: Game, before: State, line: tuple[Move, ...]) -> str:
    move, state = line[0], game.apply(before, line[0])
    if game.is_gamble(move):
        return _of_drawing(game, before, line)
    left, kind = before.piles[move.source][: -move.size], game.kinds[move.source]
    if left and left[-1] & DOWN:
        return say("purpose-turns-up")
    for later in line[1:]:
        if later == RESHUFFLE:
            break
        card = _card(state, later)
        if (
            not game.is_gamble(later)
            and later.target == move.source
            and move.source not in game.homes
        ):
            if left:
                return say("purpose-uncovers", under=left[-1], card=card)
            return say("purpose-empties", card=card, kind=kind if kind in (CELL, PLACE) else FAN)
        if later.source == move.source and left and not game.is_gamble(later):
            return say("purpose-frees", card=card)
        if later.target == move.target and game.kinds[move.target] == FAN:
            return say("purpose-place", card=card)
        if later.source == move.target:
            break  # the card has moved on, so what follows is another move's doing
        state = game.apply(state, later)
    return ""


def _of_drawing(game: Game, state: State, line: tuple[Move, ...]) -> str:
    draws = 0
    for move in line:
        if not game.is_gamble(move):
            break
        draws += game.kinds[move.source] == STOCK
        state = game.apply(state, move)
    return say("purpose-draws", count=draws)
