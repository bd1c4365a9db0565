"""Each reason that a companion gives for a tap that moved nothing, held against the rules."""

from collections import Counter
from random import Random

import pytest

from lucie.core.cards import BY_TEXT, DOWN, FACE, KING, TWIN, TWO, rank, suit
from lucie.core.moves import Move
from lucie.core.piles import CELL, FAN, STOCK, State
from lucie.core.turns import taps
from lucie.games import declared
from support.guided import TWO_LINES, dealt, listed, named, strayed, winning_line
from support.positions import COMPANIONS


def changed(state, piles):
    return State(tuple(piles.get(n, cards) for n, cards in enumerate(state.piles)), state.round)


def is_true(game, state, pile, size, remark):
    """Returns the kind of reason, and whether it holds."""
    text, cards, moves = remark.text, state.piles[pile], game.moves(state)
    card = cards[-size] & FACE if size else 0
    others = [fan for fan in game.of_kind(FAN) if fan != pile]

    def could_go(target, piles):
        return Move(pile, target, size) in game.moves(changed(state, piles))

    def could_go_home(state):
        return any(m.source == pile and game.goes_home(m) for m in game.moves(state))

    def is_lit():
        shown = (p[-1:] if n in game.homes else p for n, p in enumerate(state.piles))
        return any(card & ~TWIN in remark.lit for pile in shown for card in pile)

    def takes(face):
        lent = changed(state, {others[0]: bytes([face])}) if others else state
        sources = (m.source for m in game.moves(lent) if m[1:] == (pile, 1))
        return any(lent.piles[source][-1] == face for source in sources)

    uncovered = changed(state, {pile: cards[: len(cards) - size + 1]})
    before = state.piles[pile - 1]
    claims = {
        "is covered": lambda: size > 1 and is_lit() == ("lit" in text),
        "turns up": lambda: cards[-size] & DOWN,
        "once it is uncovered": lambda: size > 1 and could_go_home(uncovered),
        "another column": lambda: cards[-1] == named(text)[1] == card + 1,
        " in front": lambda: (
            all(game.fits(card, place) for place in remark.lit)
            and not any(
                state.piles[fan][-1] & FACE in remark.lit
                for fan in game.of_kind(FAN)
                if state.piles[fan] and (fan != pile or size > 1)
            )
            and ("empty column" not in text or could_go(others[0], {others[0]: b""}))
            and ("free" not in text or not game.empty(state, CELL))
            and not could_go_home(uncovered)
        ),
        "needs an empty column": lambda: could_go(others[0], {others[0]: b""}),
        "needs a free cell": lambda: size == 1 and not game.empty(state, CELL),
        "can only go home": lambda: (
            suit(named(text)[1]) == suit(card)
            and rank(named(text)[1]) - 1
            in [len(state.piles[n]) for n, ace in game.homes.items() if suit(ace) == suit(card)]
            and named(text)[1] < card
            and not any(
                m[::2] == (pile, 1) and not game.is_idle(uncovered, m)
                for m in game.moves(uncovered)
            )
        ),
        "not enough free space": lambda: size == game.run_length(cards[-size:]) > 1,
        "drag it": lambda: game.is_home(state, pile) and any(m.source == pile for m in moves),
        "This foundation needs": lambda: takes(named(text)[0]),
        "is complete": lambda: len(cards) == KING,
        "is used up": lambda: not cards and not any(move.reveals for move in moves),
        "stays empty": lambda: not cards and all(m.target != pile for m in moves),
        "takes any card": lambda: not cards and takes(BY_TEXT["7C"]),
        "any one card": lambda: not cards and takes(BY_TEXT["7C"]),
        "takes a King": lambda: takes(BY_TEXT["KC"]) and not takes(BY_TEXT["7C"]),
        "land here": lambda: not cards,
        "This gap takes": lambda: all(map(takes, remark.lit)),
        "takes nothing": lambda: all(m.target != pile for m in moves),
        "in its place": lambda: game.is_home(state, pile),
        "start of a row": lambda: rank(card) == TWO,
        "already follows": lambda: pile % 13 and before == bytes([card - 1]),
        "a gap after": lambda: (
            named(text)[1] == card - 1 and not (pile % 13 and card - 1 in before)
        ),
    }
    kind = next(kind for kind in claims if kind in text)
    return kind, claims[kind]()


def reasons_at(game, state):
    playable = taps(game, state, game.moves(state))
    for pile, cards in enumerate(state.piles):
        if game.kinds[pile] == STOCK and any(move.reveals for move in game.moves(state)):
            continue
        for size in range(1, 2 if pile in game.homes else len(cards) + 1) if cards else [0]:
            if (pile, size) not in playable:
                remark = declared(game.name).explain(game, state, pile, size)
                kind, holds = is_true(game, state, pile, size, remark)
                assert holds, (remark.text, state, pile, size)
                assert len(remark.text) <= TWO_LINES + 3, remark.text  # two of the longest names
                yield kind


def reasons_in(name, deals):
    """In positions a few stray moves off a winning line, from its start to its end."""
    kinds = Counter()
    for place in range(deals):
        history, chance = listed(name, place, "easy"), Random(place)
        line = winning_line(history)
        for at, move in enumerate(line):
            if at % (len(line) // 30) == 0:
                kinds.update(reasons_at(history.game, strayed(history, chance, at % 7).state))
            history = history.then((move,), history.game.apply(history.state, move))
    return kinds


@pytest.mark.slow
@pytest.mark.parametrize("name", COMPANIONS)
def test_every_reason_is_true(name):
    assert len(reasons_in(name, 2)) > 5


def test_a_card_that_its_foundation_wants_is_not_said_to_wait_for_itself():
    history, ace = dealt("russian", 265), BY_TEXT["AS"]
    pile, cards = next((n, p) for n, p in enumerate(history.state.piles) if ace in p)
    size = len(cards) - cards.index(ace)
    remark = declared("russian").explain(history.game, history.state, pile, size)
    assert remark.text == "The Ace of Spades can go home once it is uncovered."
