import json
from functools import cache

import pytest

from lucie.games.lucie.rules import LucieRules
from lucie.page import engine
from support.player import Player


def veteran():
    """One game won, a setting changed, and another game under way with a move to redo."""
    player = Player("level=easy&deal=2")
    player.follow_hints()
    player.send("set", name="timer", value=True)
    player.send("pick", number="3", level="easy")
    player.follow_hints(4)
    player.send("undo")
    return player


@cache
def veterans_records():
    player = veteran()
    return key_of(player), player.stored


def key_of(player):
    return "save:" + player.engine.session.play.name


def changed(text, **fields):
    return json.dumps(json.loads(text) | fields)


def test_a_reload_resumes_with_undo_and_redo():
    player = veteran()
    again = Player(stored=dict(player.stored))
    for command in ("redo", "undo", "undo"):
        assert again.table == player.table
        player.send(command)
        again.send(command)
    assert again.stats["moves"] == 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-9], "not readable JSON"),
        (lambda text: "[" * 100_000, "not readable JSON"),
        (lambda text: "null", "“version”"),
        (lambda text: changed(text, cursor=99), "“cursor”"),
        (lambda text: changed(text, time=True), "“time”"),
        (lambda text: changed(text, deal="game=poker&deal=1"), "no game called"),
        (lambda text: changed(text, attempt="two words"), "“attempt”"),
        (lambda text: changed(text, moves=["0>99"], cursor=0), "move 1 is not legal"),
        (lambda text: changed(text, moves=["r", "r", "r"], cursor=0), "move 3 is not legal"),
        (lambda text: changed(text, moves=["r r"], cursor=0), "move 1 is not legal"),
        (lambda text: changed(text, moves=["r", ""], cursor=0), "move 2 is not legal"),
        (lambda text: changed(text, moves=["?"] * 20_001), "over 20,000 moves"),
    ],
)
def test_a_bad_save_is_kept_aside_and_the_rest_loads(damage, cause):
    key, stored = veterans_records()
    stored = stored | {key: (bad := damage(stored[key]))}
    player = Player(stored=stored)
    assert cause in player.reply["notice"]
    player.send("new", sure=True)
    player.follow_hints(1)
    assert stored[f"aside:{key}:1"] == bad
    assert player.view["settings"]["timer"]
    assert player.figures("Easy")["won"] == 1
    assert "notice" not in Player(stored=stored).reply


@pytest.mark.parametrize("key", ["stats", "settings", "preferences"])
def test_other_bad_records_are_each_kept_aside(key):
    player = veteran()
    for text in ('{"version":0}', "oops", '{"version":1,"timer":3,"totals":[]}'):
        player.stored[key] = text
        assert Player(stored=player.stored).table == player.table
    assert [player.stored[f"aside:{key}:{n}"][:4] for n in (1, 2, 3)] == ['{"ve', "oops", '{"ve']


def test_storage_does_not_grow_with_the_games_played():
    player = Player()
    for _ in range(30):
        player.send("new")
    assert len(player.stored) == 5


def test_an_exception_gives_a_message_and_the_last_good_position(monkeypatch):
    player = veteran()
    command, before = player.hinted(), player.table
    real = engine.view
    faults = [ZeroDivisionError]

    def fails_once(session):  # when the move has been made and saved
        if faults:
            raise faults.pop()
        return real(session)

    monkeypatch.setattr(engine, "view", fails_once)
    player.expects_fault = True
    assert "ZeroDivisionError" in player.send(**command)["notice"]
    link, moves, *trace = player.reply["fault"].splitlines()
    assert (link, len(moves.split(", "))) == ("#game=lucie&level=easy&deal=3", 4)
    assert any("in fails_once" in line for line in trace)
    assert player.table == before == Player(stored=dict(player.stored)).table
    player.follow_hints()
    assert player.state == "won"


def test_a_coach_that_crashes_fails_any_test(monkeypatch):
    monkeypatch.setattr("lucie.coach.coach.Coach.hint", lambda *_: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        Player().send("hint")


def test_a_game_that_the_engine_cannot_open_is_kept_and_play_goes_on(monkeypatch):
    player = veteran()
    key, text = key_of(player), player.stored[key_of(player)]
    broken = player.engine.session.play.history.states
    monkeypatch.setattr(
        LucieRules,
        "apply",
        lambda game, state, move: (
            1 / 0 if state in broken else super(LucieRules, game).apply(state, move)
        ),
    )
    monkeypatch.setattr(Player, "expects_fault", True)
    player = Player(stored=player.stored)
    assert (player.state, player.stored[key]) == ("playing", text)
    assert "went wrong" in player.reply["notice"]


def test_a_tap_during_a_deal_is_not_applied_to_the_new_cards(monkeypatch):
    monkeypatch.setattr("lucie.page.engine.SLICE", 0)
    player = Player("level=easy&deal=2")
    tap = player.hinted()
    player.send("new")
    assert player.exchange("link", link="game=freecell&deal=47114")["working"]
    player.send(**tap)
    assert (player.stats["deal"], player.stats["moves"]) == (47114, 0)
    assert "wiggle" not in player.reply
