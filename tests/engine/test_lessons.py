"""Each lesson's layout shows what its words claim, and can be played, got wrong and retried."""

import pytest

from lucie.core.cards import BY_TEXT, KING, rank, suit
from lucie.core.moves import RESHUFFLE
from lucie.core.tasks import finish
from lucie.games import declared, rules
from lucie.games.lucie.bitwise.bits import FanBits
from lucie.games.lucie.bitwise.solver import find_par
from lucie.games.lucie.lessons import LESSONS
from lucie.games.lucie.rules import fans
from lucie.reading import links
from support.player import Player

NUMBERS = range(1, 7)


def lesson(number):
    game = rules(links.lesson("lucie", number))
    return game, game.start(), LESSONS[number - 1].cards


def reach(game, state):
    return game.home(state) + finish(find_par(FanBits(fans(state)))).par


def positions(game, start):
    """All of the round."""
    seen, stack = {start}, [start]
    while stack:
        state = stack.pop()
        later = {game.apply(state, move) for move in game.moves(state) if move != RESHUFFLE} - seen
        seen |= later
        stack += later
    return seen


def first_moves(game, state):
    """By card: whether all can still come home after its move."""
    return {
        state.piles[move.source][-1]: reach(game, game.apply(state, move)) == 52
        for move in game.moves(state)
    }


def fan_of(state, card):
    return next(fan for fan in fans(state) if card in fan)


def test_there_are_six():
    assert len(LESSONS) == declared("lucie").training.lessons == 6


def test_the_first_cannot_go_wrong_and_needs_a_build():
    game, start, (ace,) = lesson(1)
    assert {reach(game, state) for state in positions(game, start)} == {52}
    player, said = Player("lesson=1"), []
    assert ace == BY_TEXT["AH"]
    while player.state == "playing":
        said.append(player.message)
        player.tap(min(player.marked("why"), key=BY_TEXT.get))
    assert len(said) > 3
    assert any("Tap the 8 of Hearts to put it on the 9." in words for words in said)


@pytest.mark.parametrize("number", [2, 3])
def test_a_reshuffle_wins_just_when_all_was_taken_first(number):
    game, start, _ = lesson(number)
    best = reach(game, start)
    assert game.home(start) + 4 < best < 52
    for state in positions(game, start):
        assert reach(game, state) == best, "only the reshuffle can be a slip"
        later = game.apply(state, RESHUFFLE)
        outcomes = {reach(game, each) == 52 for each in positions(game, later)}
        assert outcomes == {True} if game.home(state) == best else outcomes == {False}


def test_the_king_traps_its_suit_and_nothing_else():
    game, start, (king, low) = lesson(3)
    assert rank(king) == KING
    assert fan_of(start, low)[-1] == king
    every = positions(game, start)
    assert {fan_of(state, low)[:3] for state in every} == {fan_of(start, low)}
    end = max(every, key=game.home)
    assert {suit(card) for fan in fans(end) for card in fan} == {suit(king)}


def test_the_lone_card_must_wait():
    game, start, (lone, target) = lesson(4)
    assert (fan_of(start, lone), target) == (bytes([lone]), lone + 1)
    assert first_moves(game, start) == {lone: False, target: True}


def test_the_higher_card_goes_first_and_frees_the_next_one_home():
    game, start, (lower, higher, freed) = lesson(5)
    assert first_moves(game, start) == {lower: False, higher: True}
    assert fan_of(start, higher)[-2] == freed
    assert freed in game.needed(start)


def test_the_parked_card_never_leaves():
    game, start, (card, target, beneath) = lesson(6)
    moves = first_moves(game, start)
    assert not moves.pop(card)
    assert list(moves.values()) == [True]
    (move,) = (move for move in game.moves(start) if start.piles[move.source][-1] == card)
    for state in positions(game, game.apply(start, move)):
        assert bytes([beneath, target, card]) in fan_of(state, card)


@pytest.mark.parametrize("number", NUMBERS[1:])
def test_going_wrong_is_explained_and_retried(number):
    player = Player(f"lesson={number}")
    start = player.table
    if number in (2, 3):
        assert "dialog" not in player.send("reshuffle"), "the player is free to go wrong"
        assert player.message.startswith("Reshuffling left 7 cards behind.")
    else:
        player.tap(LESSONS[number - 1].named[:2])
        assert "had to move first" in player.message
        assert player.marked("why")
    assert (player.state, player.view["message"]["warns"]) == ("playing", True)
    assert list(player.offers) == ["Undo", "Why?"]
    player.press(player.offers["Why?"])
    assert (player.table, "The numbered moves bring" in player.message) == (start, True)
    player.send("dismiss")
    player.follow_hints()
    assert player.view["ending"]["title"] == "Well done!"


def test_the_first_visit_offers_them_and_they_lead_on_to_a_puzzle_and_back():
    player = Player()
    game = player.table
    player.press(player.offers["Teach me"])
    for number in NUMBERS:
        assert player.stats["lesson"] == number
        player.follow_hints()
        player.press(player.offers["Next lesson" if number < 6 else "Next rung"])
    assert player.stats["rung"] == 1
    player.send("leave")
    assert (player.table, player.figures("Easy")["played"]) == (game, 0)
    notes = [item["note"] for item in [*Player(stored=player.stored).items("learn").values()][:6]]
    assert notes == [f"Lesson {number}, done ✓" for number in NUMBERS]


def test_automatic_sending_plays_no_lesson():
    plain, sending = Player("lesson=1"), Player()
    sending.send("set", name="send_home", value=True)
    sending.send("link", link="lesson=1")
    for card in ("AH", "2H"):
        assert sending.table == plain.table
        sending.tap(card)
        plain.tap(card)
