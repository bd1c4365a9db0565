"""What a mistake gave up, read from the table and from the winning line that it left.

Each sentence tells what the move did, or what that line does instead. None says that this alone
lost the game, which no replay could show.
"""

from lucie.core.advice import Remark
from lucie.core.cards import DOWN, KING, rank, suit
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import CELL, FAN, PLACE, WASTE, State
from lucie.words import say

from .ahead import Played, rests_on, this_round


def what_was_lost(history: History, at: int, line: tuple[Move, ...]) -> Remark | None:
    """`line` wins from the position `at`, in which the player chose otherwise."""
    game, played = history.game, Played(history.states[at], history.turns[at][0])
    best, number = list(this_round(game, played.state, line)), at + 1
    if played.move.redeals:
        homes = [game.home(game.apply(*step)) for step in best[-1:]]
        gain = sum(homes) - game.home(played.state)
        return Remark(say("loss-reshuffle", number=number, count=gain)) if gain > 0 else None
    if played.move.reveals:
        return _by_drawing(game, played, best, number)
    # What the line does as well was not the mistake.
    better = game.apply(played.state, line[0])
    comes_later = any((step.card, step.onto) == (played.card, played.onto) for step in best)
    return (
        _last_room(game, played, history.states[at + 1], better, number)
        or (None if comes_later else _over_own_suit(game, played, number))
        or _needed_first(game, played, best, number)
        or (None if line[0].source == played.move.source else _dead_gap(game, played, number))
    )


def _by_drawing(game: Game, played: Played, best: list[Played], number: int) -> Remark | None:
    on_waste = (step for step in best if WASTE in (game.kinds[pile] for pile in step.move[:2]))
    step = next(on_waste, None)
    if step is None or step.move.reveals:
        return None
    name = "loss-turned-over" if played.move.begins_round else "loss-buried"
    return Remark(say(name, number=number, card=step.card), why=step.cards)


def _last_room(
    game: Game, played: Played, after: State, better: State, number: int
) -> Remark | None:
    kind = game.kinds[played.move.target]
    fills_one = kind in (CELL, FAN) and not played.onto
    if fills_one and game.empty(better, kind) and not game.empty(after, kind):
        return Remark(say("loss-last-room", number=number, kind=kind))
    return None


def _over_own_suit(game: Game, played: Played, number: int) -> Remark | None:
    """A card that must now leave again before a lower one can go home. A King matters most."""
    if game.kinds[played.move.target] != FAN:
        return None
    pile = played.state.piles[played.move.target]
    pairs = [
        (card, under)
        for card in played.cards
        for under in pile
        if under < DOWN and suit(under) == suit(card) and rank(under) < rank(card)
        if card == played.card or rank(card) == KING
    ]
    if not pairs:
        return None
    card, under = max(pairs, key=lambda pair: (rank(pair[0]), -rank(pair[1])))
    text = say("loss-over-own-suit", number=number, card=card, under=under)
    return Remark(text, why=bytes([card, under]))


def _dead_gap(game: Game, played: Played, number: int) -> Remark | None:
    source, after = played.move.source, game.apply(*played)
    if game.kinds[source] == PLACE and not game.wanted(after, source):
        return Remark(say("loss-dead-gap", number=number))
    return None


def _needed_first(game: Game, played: Played, best: list[Played], number: int) -> Remark | None:
    """The line's first use of the place that the card took, or of the card where it was."""
    source, target, _ = played.move
    for step in best:
        if step.move.reveals:
            continue
        if step.card == played.card and step.move.target == target:
            break
        is_as_it_was = step.state.piles[target] == played.state.piles[target]
        if is_as_it_was and step.move.source == target and game.kinds[target] == FAN:
            covered = played.onto
            return Remark(say("loss-covered", number=number, card=covered[0]), why=covered)
        if is_as_it_was and step.move.target == target:
            text = say("loss-place-taken", number=number, card=step.card)
            return Remark(text, why=bytes([step.card]))
        stays_a_place = game.kinds[source] == game.kinds[target] == FAN
        if not stays_a_place and rests_on(game, step, played.cards[-1], source):
            text = say("loss-place-gone", number=number, card=step.card)
            return Remark(text, why=bytes([step.card]))
    return None
