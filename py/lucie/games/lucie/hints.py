"""From a best line to a hint: the next card to come home, and just the moves that it needs."""

from lucie.core.advice import Hint, Remark
from lucie.core.cards import Fans
from lucie.core.game import Game
from lucie.core.piles import RESHUFFLE, Move, State
from lucie.words import say, sentences

from .rules import fans
from .solver import Step


def hint(game: Game, state: State, line: list[Step]) -> Hint:
    chain = _chain(fans(state), line)
    (card, home), goal = chain[0], chain[-1][0]
    move, lit = as_move(game, state, card, home), bytes([goal])
    nudge = Remark(say("hint-nudge", goal=goal), why=lit)
    if home:
        return Hint(nudge, Remark(say("hint-home", card=card), hint=move))
    text = sentences(_reason(fans(state), chain, line), say("hint-goal", goal=goal))
    cards = bytes(card for card, _ in chain)
    whole = Remark(say("hint-chain", cards=cards[:-1], goal=goal), hint=move, why=lit, chain=cards)
    return Hint(nudge, Remark(text, hint=move, why=lit), whole)


def as_move(game: Game, state: State, card: int, home: bool) -> Move:
    return next(
        move
        for move in game.moves(state)
        if move != RESHUFFLE
        and state.piles[move.source][-1] == card
        and game.goes_home(move) == home
    )


def _chain(table: Fans, line: list[Step]) -> list[Step]:
    """The line's first move home, and the builds before it that cannot wait.

    A card needs what lies on it gone. A build also needs its target uncovered, and built already
    if the line builds it at all. The other builds lose nothing by coming later.
    """
    cover = {fan[index]: fan[index + 1] for fan in table for index in range(len(fan) - 1)}
    end = next(index for index, (_, home) in enumerate(line) if home)
    chain, needed = [line[end]], {cover.get(line[end][0])}
    for card, home in reversed(line[:end]):
        if card in needed:
            chain.append((card, home))
            needed |= {cover.get(card), cover.get(card + 1), card + 1}
    return chain[::-1]


def _reason(table: Fans, chain: list[Step], line: list[Step]) -> str:
    card = chain[0][0]
    freed = next(fan for fan in table if card in fan)[-2]
    uses = (step for step in chain + line if step[0] == freed or step == (freed - 1, False))
    name = "hint-makes-place" if next(uses, None) == (freed - 1, False) else "hint-frees"
    return say(name, card=card, target=card + 1, freed=freed, lower=freed - 1)
