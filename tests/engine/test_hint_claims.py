"""Whatever a companion's hint says is borne out when its line is played."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from lucie.coach.hints import hint
from lucie.core.cards import DOWN, FACE, KING
from lucie.core.moves import RESHUFFLE
from lucie.core.piles import CELL, FAN, PLACE, STOCK, WASTE, State
from support.guided import TWO_LINES, dealt, listed, named, replay, strayed, winning_line
from support.positions import COMPANIONS


def positions(game, state, line):
    states = [state]
    for move in line:
        states.append(game.apply(states[-1], move))
    return states


def moved(state, move):
    return state.piles[move.source][-move.size] if move.size else None


def changed(state, pile, cards):
    return State(tuple(cards if n == pile else p for n, p in enumerate(state.piles)), state.round)


def check_purpose(game, states, line, remark):
    """Returns the kind of purpose that the hint names, or "" if it names none."""
    text, (before, after), first = remark.text, states[:2], line[0]
    left, load = (
        before.piles[first.source][: -first.size],
        before.piles[first.source][-first.size :],
    )
    if first == RESHUFFLE:
        assert text.startswith("Reshuffle now.")
        return "reshuffle"
    if not first.reveals:
        assert named(text)[0] == load[0] & FACE
        assert text.startswith("Send" if game.goes_home(first) else "Move")
    if "turns up a card" in text:
        assert left[-1] & DOWN
        return "turns up"
    if "in order" in text:
        assert f"puts {game.home(after) - game.home(before)} more" in text
        return "orders"
    if "completes a foundation" in text:
        assert first.target in game.homes
        assert len(after.piles[first.target]) == KING
        return "completes"
    if "would bury it" in text:
        following = next(move for move in line[1:] if first.source in move[:2])
        assert (game.kinds[first.source], game.kinds[following.source]) == (WASTE, STOCK)
        return "saves"
    if not remark.why:
        return ""

    (card,) = remark.why  # with its twin's flag, so that a claim about the other one fails
    assert card & FACE == named(text)[-1]
    assert len(set(named(text))) == len(named(text))
    uses = [
        (state, move)
        for state, move in zip(states[1:], line[1:], strict=False)
        if not move.reveals and moved(state, move) == card
    ]
    if text.startswith("Draw") and "to reach" in text:
        assert replay(game, before, (first,) * int(text.split()[1])).piles[first.target][-1] == card
        assert game.kinds[uses[0][1].source] == WASTE
        return "draws"
    if "next pass" in text:
        assert (uses[0][0].round, game.kinds[uses[0][1].source]) == (before.round + 1, WASTE)
        return "next pass"
    if "helps to free" in text:
        assert card in left
        assert any(game.goes_home(move) for _, move in uses)
        return "digs"

    def fills(kind):
        is_emptied = not left and game.kinds[first.source] == kind
        return lambda state, move: is_emptied and move.target == first.source

    def is_freed(state, move):
        lifted = state.piles[move.source][-move.size :]
        covered = changed(state, move.source, state.piles[move.source] + load)
        places = {m.target for m in game.moves(covered) if moved(covered, m) == card}
        return left and lifted[-1] == left[-1] and move.target not in places

    def lands_by_it(state, move):
        beside = move.target - (game.kinds[move.target] == PLACE)
        return beside == first.target and state.piles[beside][-1:] == load[-1:]

    def needs_the_room(state, move):
        filled = changed(state, first.source, load)
        return not left and move.source != first.source and move not in game.moves(filled)

    claims = {
        "frees the": is_freed,
        "uncovers a place": lambda state, move: left and state.piles[move.target][-1:] == left[-1:],
        "frees a cell": fills(CELL),
        "opens a gap": fills(PLACE),
        "clears a space": fills(FAN),
        "makes room": needs_the_room,
        "makes a place": lands_by_it,
        "can follow": lambda state, move: game.goes_home(move) and lands_by_it(state, move),
    }
    others = tuple(claims.values())
    claims["its twin"] = lambda *use: (
        card != load[0] and (card in left or any(holds(*use) for holds in others))
    )
    (kind,) = (kind for kind in claims if kind in text)
    assert any(claims[kind](*use) for use in uses), text
    return kind


def check_numbers(game, states, line, remark):
    assert remark.moves == line[: len(remark.chain)]
    assert remark.chain == bytes(map(moved, states, remark.moves))
    assert not any(move.reveals for move in remark.moves)
    (goal,), end = remark.why, states[len(remark.moves)]
    assert named(remark.text) == [goal & FACE]
    is_home = any(goal in cards and game.is_home(end, n) for n, cards in enumerate(end.piles))
    assert is_home == remark.text.endswith(" home.")


def check_goal(game, states, remark):
    def at_home(state):
        return {c for n, cards in enumerate(state.piles) if game.is_home(state, n) for c in cards}

    start = at_home(states[0])
    dealt_anew = (new.round != old.round and not game.homes for old, new in pairwise(states))
    gains = (at_home(new) - at_home(old) - start for old, new in pairwise(states))
    newcomers = next(
        gain for gain, by_luck in zip(gains, dealt_anew, strict=True) if gain and not by_luck
    )
    assert remark.why[0] in newcomers


def check_line(history, line):
    game, kinds = history.game, Counter()
    states = positions(game, history.state, line)
    for at in range(len(line)):
        given = hint(game, states[at], line[at:])
        assert given.move.hint == line[at]
        assert all(len(remark.text) <= TWO_LINES for remark in given if remark), given
        kinds[check_purpose(game, states[at:], line[at:], given.move)] += 1
        if given.nudge:
            check_goal(game, states[at:], given.nudge)
        if given.chain:
            check_numbers(game, states[at:], line[at:], given.chain)
    return kinds


def purposes_in(name, deals):
    """Along the coach's line from each deal, after a few stray moves."""
    kinds = Counter()
    for place in range(deals):
        history = strayed(listed(name, place, "easy"), Random(place), place % 6)
        kinds += check_line(history, winning_line(history))
    return kinds


@pytest.mark.parametrize("name", COMPANIONS)
def test_nineteen_hints_in_twenty_name_a_true_purpose(name):
    kinds = purposes_in(name, 3)
    assert kinds.total() > 150
    assert kinds[""] * 20 <= kinds.total()


@pytest.mark.parametrize(("name", "number"), [("forty-eight", 2550), ("freecell", 163)])
def test_twins_are_told_apart_and_numbers_have_their_moves(name, number):
    history = dealt(name, number)
    assert check_line(history, winning_line(history))["frees the"]
