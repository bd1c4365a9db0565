"""Where a companion game was lost, what the coach says of it, and how often."""

from functools import cache
from random import Random

import pytest

from lucie.core.moves import RESHUFFLE
from lucie.core.tasks import finish
from lucie.games import declared
from support.guided import dealt, listed, new_guide, played, replay, strayed

LOST = "This game can no longer be won."


def up_to(history, cursor):
    return history._replace(cursor=cursor)


def studied(guide, history, coaching="full"):
    finish(guide.study(history, coaching))
    return guide.glance(history, coaching)


def check_story(history, meddling):
    """The guide that has studied some positions tells what a new one tells, and leads there."""
    game, guide = history.game, new_guide(history)
    story = finish(new_guide(history).story(history))
    for cursor in meddling:
        studied(guide, up_to(history, cursor))
    findings = studied(guide, history)
    offers = findings.remark.offers if findings.remark else ()
    ways_back = {
        findings.loss and findings.loss.way_back and findings.loss.way_back.position,
        *(o.position for o in offers if o.action in ("go back", "step back")),
    }
    assert finish(guide.story(history)) == story
    if findings.reading.outlook() == "unwinnable":
        assert ways_back - {None} == set(story.slips)
    for at, remark in story.slips.items():
        line = finish(guide.best_line(up_to(history, at)))
        assert game.is_won(replay(game, history.states[at], line))
        assert line[0] != history.turns[at][0]
        assert studied(guide, up_to(history, at)).reading.outlook() == "winnable"
        assert remark.text.endswith("the sure win was gone.") == (story.decider != at)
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
def spoilt(name):
    """A game, and the move that lost it, which is followed by a few more."""
    for place in range(20):
        history = strayed(listed(name, place), Random(place), 25)
        at = finish(new_guide(history).story(history)).decider
        if at is None or at + 3 > history.cursor:
            continue
        if not studied(new_guide(history), up_to(history, at + 3)).loss:
            return history, at
    raise AssertionError("no such game")


CASES = [
    ("fan", "Move {} decided the game.", ["Undo", "Why?"], "Back to my mistake"),
    (
        "russian",
        "The game turned at move {}, perhaps on cards you could not see.",
        ["Undo", "Play on"],
        "Back to where it turned",
    ),
]


@pytest.mark.parametrize(("name", "reason", "at_once", "later"), CASES)
def test_a_move_is_blamed_only_for_what_was_in_sight(name, reason, at_once, later):
    history, at = spoilt(name)
    guide, reason = new_guide(history), reason.format(at + 1)
    for cursor, offers in ((at + 1, at_once), (at + 3, [later, "Play on"])):
        position = up_to(history, cursor)
        assert studied(guide, position, "reshuffles").remark is None
        warning = studied(guide, position).remark
        assert warning.text == finish(guide.hint(position)).move.text == f"{LOST} {reason}"
        assert [offer.label for offer in warning.offers] == offers
    assert finish(guide.story(history)).mistakes == (name == "fan")
    chance = Random(0)
    while not (findings := studied(guide, history, "off")).loss:
        history = strayed(history, chance, 5)
    assert [line.text for line in findings.loss.summary] == [reason]
    assert findings.loss.way_back[::2] == (later, at)


def test_where_it_turned_is_not_searched_for_if_play_has_shown_it(monkeypatch):
    history, at = spoilt("russian")
    guide = new_guide(history)
    for cursor in range(at + 4):
        studied(guide, up_to(history, cursor), "off")
    monkeypatch.delattr("lucie.coach.judge.SearchingJudge.proof")
    monkeypatch.delattr("lucie.coach.judge.Judge.proof")
    assert finish(guide.hint(up_to(history, at + 3))).move.offers[0].position == at


def test_a_reshuffle_offers_no_way_back_of_its_own():
    history = played(listed("gaps", 0, "easy"), RESHUFFLE)
    remark = new_guide(history).glance(history, "reshuffles").remark
    assert (remark.text[:13], remark.offers) == ("After round 1", ())
