"""Each claim of the coach, against the solver and the rules."""

import random
import re
from collections import Counter

import pytest

import lucie
from lucie.core.cards import as_text, in_threes, not_home, text
from lucie.core.deal import OWN, Deal
from lucie.core.history import History
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.games import declared, rules
from lucie.games.lucie.bitwise import solver
from lucie.games.lucie.bitwise.bits import BIT, FanBits
from lucie.games.lucie.rules import fans
from lucie.words import say
from support.positions import own_game, plain_shuffle


def wanderings(seeds):
    """Positions of random play in which no card can go home."""
    for seed in seeds:
        chance, game = random.Random(seed), own_game(plain_shuffle(seed), reshuffles=1)
        state = game.start()
        while moves := game.single_moves(state):
            if not (move := next(filter(game.goes_home, moves), None)):
                yield History(game, state, (), (state,)), moves
            state = game.apply(state, move or chance.choice(moves))


def par(state, pinned=0):
    bits = FanBits(fans(state))
    bits.unmoving |= pinned
    return finish(solver.find_par(bits, ties=True))


@pytest.mark.slow
def test_why_a_build_is_a_mistake():
    mistakes = 0
    for history, moves in wanderings(range(3_000)):
        game, before = history.game, history.state
        most = par(before).par
        for move in moves if most else ():
            state = game.apply(before, move)
            if not (cost := most - par(state).par):
                continue
            after, coach = history.then((move,), state), new_coach(history.game)
            finish(coach.study(after, "full"))
            remark = coach.glance(after, "full").remark
            (covered,) = remark.why
            assert after.state.piles[move.target][-2] == covered
            assert remark.text.startswith(say("had-to-move", card=covered))
            assert par(before, pinned=BIT[covered]).par < most, "it had to move"
            assert int(re.search(r"costs (\d+) card", remark.text)[1]) == cost
            mistakes += 1
        if mistakes > 2_000:
            break
    assert mistakes > 2_000


@pytest.mark.slow
def test_a_hints_chain_is_legal_loses_nothing_and_ends_with_its_goal():
    chains = 0
    for history, _ in wanderings(range(100)):
        game, state, coach = history.game, history.state, new_coach(history.game)
        finish(coach.study(history, "full"))
        if not (hint := finish(coach.hint(history))).chain:
            continue
        chains, best = chains + 1, lucie.solve(as_text(fans(state))).harvest
        assert hint.move.hint.source == next(
            p for p, c in enumerate(state.piles) if hint.chain.chain[0] in c
        )
        for card in hint.chain.chain:
            moves = (m for m in game.moves(state) if m.size and state.piles[m.source][-1] == card)
            move = max(moves, key=game.goes_home)
            assert game.goes_home(move) == (bytes([card]) == hint.chain.why), text(card)
            state = game.apply(state, move)
        assert lucie.solve(as_text(fans(state))).harvest == best - len(hint.chain.why)
    assert chains > 100


def new_coach(game):
    return declared("lucie").coach_for(Deal("lucie"), game)


def any_line_wins(game, start):
    """A plain search of every move, a reshuffle at any moment included."""
    seen, stack = {game.key(start)}, [start]
    while stack:
        if game.is_won(state := stack.pop()):
            return True
        for after in (game.apply(state, move) for move in game.moves(state)):
            if (key := (game.key(after), after.round)) not in seen:
                seen.add(key)
                stack.append(after)
    return False


@pytest.mark.slow
@pytest.mark.parametrize("name", ["lucie", "three-shuffles"])
def test_lost_is_said_only_where_no_line_wins_and_sure_only_where_one_does(name):
    claims = Counter()
    for seed in range(300):
        chance = random.Random(seed)
        cards = Chance(seed).shuffled(not_home((9, 9, 10, 9 + seed % 2)))
        deal = Deal(name, kind=OWN, fans=in_threes(cards), reshuffles=seed % 2)
        game = rules(deal)
        coach, history = (
            declared(name).coach_for(deal, game),
            History(game, game.start(), (), (game.start(),)),
        )
        findings = coach.glance(history, "full")
        while moves := game.moves(history.state):
            keeps_draw = chance.random() < 0.9
            move = chance.choice(
                [m for m in moves if not (m.is_on_request and keeps_draw)] or moves
            )
            history = history.then((move,), game.apply(history.state, move))
            finish(coach.study(history, "full"))
            findings = coach.glance(history, "full")
            if findings.remark and "can no longer be won" in findings.remark.text:
                claims["doomed"] += 1
                assert not any_line_wins(game, history.state)
            if findings.loss:
                break
        for line in findings.loss.summary if findings.loss else ():
            claims[line.text[:4]] += 1
            assert any_line_wins(game, history.states[findings.loss.way_back.position])
            assert "sure" in line.text or not any_line_wins(
                game, history.states[findings.loss.way_back.position + 1]
            )
    assert min(claims["doomed"], claims["Move"]) > 50, claims
