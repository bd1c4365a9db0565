"""Where a companion game was lost, what the coach says of it, and how often."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from lucie.coach.losses import what_was_lost
from lucie.core.cards import FACE, rank, suit
from lucie.core.moves import RESHUFFLE
from lucie.core.piles import CELL, FAN, PLACE, STOCK, WASTE
from lucie.core.tasks import finish
from lucie.games import declared
from support.guided import (
    TWO_LINES,
    dealt,
    listed,
    named,
    new_guide,
    played,
    replay,
    strayed,
    winning_line,
)

DECIDED = " This decided the game."
LOST = "This game can no longer be won."


def up_to(history, cursor):
    return history._replace(cursor=cursor)


def studied(guide, history, coaching="full"):
    finish(guide.study(history, coaching))
    return guide.glance(history, coaching)


def check_reason(history, at, line, remark):
    """Returns the kind of reason."""
    game, text, move = history.game, remark.text, history.turns[at][0]
    before, turn_end = history.states[at : at + 2]
    after, steps, state = game.apply(before, move), [], before
    for step in line:
        if step == RESHUFFLE:
            break
        steps.append((state, step))
        state = game.apply(state, step)
    assert text.startswith(f"Move {at + 1} ")
    assert len(f"{LOST} {text}") <= TWO_LINES, text
    assert named(text) == [card & FACE for card in remark.why[:1]]
    card, source, target = remark.why[:1], before.piles[move.source], before.piles[move.target]
    uses = [(s, m) for s, m in steps if s.piles[m.source][-m.size :][:1] == card]

    def is_played_before_a_draw():
        first = next(m for _, m in steps if game.kinds[m.source] in (STOCK, WASTE))
        return first == uses[0][1] and not first.reveals

    def lies_over_its_suit():
        upper, lower = remark.why
        pile = after.piles[move.target]
        is_new = pile.index(lower) < len(target) <= pile.index(upper)
        return is_new and suit(upper) == suit(lower) and rank(upper) > rank(lower)

    def was_a_place():
        beside = game.kinds[move.source] == PLACE
        return any(
            m.target - beside == move.source and s.piles[move.source][-1:] == source[-1:]
            for s, m in uses
        )

    claims = {
        "buried": lambda: target[-1:] == card and is_played_before_a_draw(),
        "back in the stock": lambda: source[-1:] == card and is_played_before_a_draw(),
        "last free cell": lambda: game.empty(before, CELL) and not game.empty(turn_end, CELL),
        "last empty space": lambda: game.empty(before, FAN) and not game.empty(turn_end, FAN),
        "over its": lies_over_its_suit,
        "covered": lambda: target[-1:] == card and any(m.source == move.target for _, m in steps),
        "blocked a place": lambda: any(
            m.target == move.target and s.piles[m.target] == target for s, m in uses
        ),
        "removed a place": was_a_place,
        "takes no card": lambda: all(m.target != move.source for m in game.moves(after)),
        "reshuffled": lambda: (
            move == RESHUFFLE and f"with {game.home(state) - game.home(before)} card" in text
        ),
    }
    (kind,) = (kind for kind in claims if kind in text)
    assert claims[kind](), text
    return kind


def reasons_in(name, deals):
    """For moves that leave the coach's line, whether or not they lose."""
    kinds = Counter()
    for place in range(deals):
        history, chance = listed(name, place), Random(place)
        line = winning_line(history)
        for at, best in enumerate(line):
            move = chance.choice(history.game.moves(history.state))
            other = history.then((move,), history.game.apply(history.state, move))
            if move != best and (remark := what_was_lost(other, at, line[at:])):
                kinds[check_reason(other, at, line[at:], remark)] += 1
            history = history.then((best,), history.game.apply(history.state, best))
    return kinds


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("bakers-dozen", {"over its", "covered"}),
        ("gaps", {"reshuffled", "takes no card", "removed a place"}),
        ("forty-eight", {"buried", "last empty space"}),
        ("russian", {"over its"}),
        ("freecell", {"last free cell", "blocked a place"}),
    ],
)
def test_what_a_move_is_said_to_have_lost_is_true(name, expected):
    assert set(reasons_in(name, 2)) >= expected


def check_story(history, meddling):
    """The guide that has studied some positions tells what a new one tells, and leads there."""
    game, guide = history.game, new_guide(history)
    story = finish(new_guide(history).story(history))
    for cursor in meddling:
        studied(guide, up_to(history, cursor))
    findings = studied(guide, history)
    offers = findings.remark.offers if findings.remark else ()
    ways_back = {
        findings.loss and findings.loss.way_back,
        *(o.position for o in offers if o.action == "go back"),
    }
    assert finish(guide.story(history)) == story
    if findings.reading.outlook() == "unwinnable":
        assert ways_back - {None} == set(story.slips)
    for at, remark in story.slips.items():
        line = finish(guide.best_line(up_to(history, at)))
        assert game.is_won(replay(game, history.states[at], line))
        assert line[0] != history.turns[at][0]
        assert studied(guide, up_to(history, at)).reading.outlook() == "winnable"
        if remark.text.startswith("Move"):
            upshot = DECIDED if story.decider == at else " After it, the sure win was gone."
            assert remark.text.endswith(upshot)
            check_reason(history, at, line, remark._replace(text=remark.text.removesuffix(upshot)))
        else:
            assert ("cannot be won" in remark.text) == (story.decider == at)
    if story.decider is not None:
        solver = declared(game.name).solver(game)
        verdict = finish(solver.search(history.states[story.decider + 1], "thorough"))
        assert verdict.outlook == "unwinnable"
    return story


@pytest.mark.slow
def test_the_story_and_the_way_back_follow_from_the_history_alone():
    stories = []
    for place in range(6):
        chance = Random(place)
        history = strayed(listed("russian", place), chance, 25)
        stories.append(check_story(history, chance.sample(range(history.cursor), 3)))
    assert sum(story.decider is not None for story in stories) > 2


@pytest.mark.slow
def test_a_win_that_is_only_in_doubt_is_not_called_lost(monkeypatch):
    history = dealt("forty-eight", 2)
    game = history.game
    # A small budget leaves as much in doubt, sooner.
    monkeypatch.setitem(declared(game.name).solver(game).budgets, "usual", 15_000)
    history = played(history, next(filter(game.goes_home, game.moves(history.state))))
    for _ in range(24):
        history = played(
            history, next(filter(lambda move: move.reveals, game.moves(history.state)))
        )
    story = check_story(history, [10])
    (at,) = story.slips
    assert (story.decider, story.values[at : at + 2]) == (None, [2, 1])


@cache
def spoilt():
    """A game, and a mistake in it that has a reason and is followed by a few more moves."""
    for place in range(20):
        history = strayed(listed("russian", place), Random(place), 25)
        story = finish(new_guide(history).story(history))
        at = story.decider
        if at is None or at + 3 > history.cursor or not story.slips[at].text.startswith("Move"):
            continue
        if not studied(new_guide(history), up_to(history, at + 3)).loss:
            return history, at, story.slips[at].text.removesuffix(DECIDED)
    raise AssertionError("no such game")


def test_the_warning_gives_the_reason_and_nothing_repeats_it():
    history, at, reason = spoilt()
    guide = new_guide(history)
    assert studied(guide, up_to(history, at + 1)).remark.text == f"{LOST} {reason}"
    later = [finish(guide.hint(up_to(history, at + 1))).move]
    for position in (up_to(history, at + moves) for moves in (2, 3, 1)):
        later += [guide.glance(position, "full").remark, studied(guide, position).remark]
        later += [finish(guide.hint(position)).move, finish(guide.landing(position))]
    assert {(remark.text, remark.offers[0][1:]) for remark in later} == {(LOST, ("go back", at))}


@pytest.mark.parametrize("coaching", ["reshuffles", "off"])
def test_without_a_warning_the_first_hint_gives_the_reason(coaching):
    history, at, reason = spoilt()
    guide, said = new_guide(history), []
    for cursor in (at + 2, at + 3):
        assert studied(guide, up_to(history, cursor), coaching).remark is None
        said.append(finish(guide.hint(up_to(history, cursor))).move.text)
    assert said == [f"{LOST} {reason}", LOST]


def test_the_end_screen_gives_the_reason():
    history, at, reason = spoilt()
    guide, chance = new_guide(history), Random(0)
    while not (findings := studied(guide, history, "off")).loss:
        history = strayed(history, chance, 5)
    assert [line.text for line in findings.loss.summary] == [
        f"Move {at + 1} decided the game.",
        reason,
    ]
    assert findings.loss.way_back == at


def test_a_reshuffle_offers_no_way_back_of_its_own():
    history = played(listed("gaps", 0, "easy"), RESHUFFLE)
    remark = new_guide(history).glance(history, "reshuffles").remark
    assert (remark.text[:13], remark.offers) == ("After round 1", ())
