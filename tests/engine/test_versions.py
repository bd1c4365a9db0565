"""Records of older and newer versions, and those that were set aside."""

import json

import pytest

from lucie.records import profile, settings
from lucie.records.versions import Format
from support import CASES
from support.player import Player

NAMES = {
    "Played": "played",
    "Won": "won",
    "Winning streak": "streak",
    "Best winning streak": "best-streak",
}


def released(number):
    return json.loads((CASES / f"release-{number}.json").read_text())


def assert_same_counts(player, level, then):
    now = player.figures(level)
    assert {name: str(now[ours]) for name, ours in NAMES.items()} == {
        name: then[name] for name in NAMES
    }
    assert now["Best time"] == then["Best time"]
    assert now["three-stars"] >= int(then["Won unaided"])


def edited(stored, key, **fields):
    stored[key] = json.dumps(json.loads(stored[key]) | fields)


def old_stats(recent, played=0, won=0):
    names = ("played", "won", "unaided", "streak", "best_streak", "best_time")
    totals = {"lucie/easy": dict(zip(names, (played, won, 1, 0, 7, 61_000), strict=True))}
    rows = {f"{number:x}-a": ["lucie/easy", number, "won", False, 0] for number in recent}
    return {"version": 1, "totals": totals if played else {}, "recent": rows, "daily": {}}


def old_file(stats):
    whole = {"format": "lucie-export", "version": 1, "plays": {}, "aside": {}}
    return json.dumps(whole | {"stats": stats, "settings": {"version": 1}})


@pytest.mark.parametrize("is_aside", [False, True])
def test_release_1_opens_whole(is_aside):
    kept = released(1)
    stored = {f"aside:{key}:1" if is_aside else key: text for key, text in kept["stored"].items()}
    player = Player(stored=stored | {"aside:stats:2": "damaged"})
    assert ("notice" in player.reply, player.table) == (False, kept["table"])
    assert_same_counts(player, "Easy", kept["figures"])
    assert (player.view["settings"]["timer"], player.view["actions"]["redo"]) == (True, True)
    assert [key for key in player.stored if key.startswith("aside")] == ["aside:stats:2"]
    for game, table in kept["others"].items():
        player.hurry("switch", game=game)
        assert player.table == table


def test_a_win_of_release_1_left_on_the_table_keeps_its_date_and_is_no_first_try():
    stored = released(1)["stored"]
    edited(stored, "play:469-886c07", touched=1_767_268_800_000, aided=False)
    player = Player(stored=stored, today="2026-12-27")
    assert (player.state, player.figures("Easy")["First-try wins"]) == ("won", "–")
    assert player.items("kept")["La Belle Lucie: Easy deal 2"]["date"] == "2026-01-01"


@pytest.mark.parametrize("is_exported", [False, True])
def test_release_2_opens_whole(is_exported):
    kept = released(2)
    player = Player(stored={} if is_exported else kept["stored"], today=kept["today"])
    if is_exported:
        player.take_in(kept["export"])
    assert ("notice" in player.reply, player.table) == (False, kept["table"])
    for level, figures in kept["figures"].items():
        assert_same_counts(player, level, figures)
    assert player.figures("Hard")["Accuracy"] == kept["figures"]["Hard"]["Accuracy"]
    blocks = player.send("show", dialog="kept")["dialog"]["blocks"]
    rows = [(item["label"], item["note"]) for item in blocks[0]["items"]]
    assert set(kept["unfinished"]) <= {label for label, _ in rows}
    finished = sorted((label, note.count("★")) for label, note in rows if "Under" not in note)
    then = sorted((label, note.count("★")) for label, note in kept["history"])
    assert [label for label, _ in finished] == [label for label, _ in then]
    assert all(now[1] >= was[1] for now, was in zip(finished, then, strict=True))
    assert player.puzzle_record() == kept["puzzles"]
    learning = player.items("learn")
    assert sum("done" in item.get("note", "") for item in learning.values()) == 2
    assert len(player.engine.session.profile.mistakes) >= kept["mistakes"]
    assert "streak: 2 days" in player.send("today")["dialog"]["blocks"][0]["streak"]
    assert (player.view["looks"]["table"], player.view["settings"]["timer"]) == ("wine", True)
    assert player.engine.session.profile.settings.coach == "reshuffles", "the nearest"

    player.press(player.items("kept")["La Belle Lucie: Easy deal 2"])
    assert player.table == kept["set_aside"], "which release 2 had taken for damaged"
    assert not any(
        key.startswith(("aside", "play", "past", "stats", "pref")) for key in player.stored
    )


@pytest.mark.parametrize("is_exported", [False, True])
def test_release_3_opens_whole(is_exported):
    kept = released(3)
    player = Player(stored={} if is_exported else kept["stored"], today=kept["today"])
    if is_exported:
        player.take_in(kept["export"])
    assert ("notice" in player.reply, player.table) == (False, kept["table"])
    assert player.my_games() == kept["games"]
    figures = player.figures("Easy")
    assert figures | {"Share of wins": ""} == kept["figures"] | {"Share of wins": ""}
    assert player.puzzle_record() == kept["puzzles"]


def test_what_a_tab_of_release_2_writes_meanwhile_is_taken_in_once():
    kept = released(2)
    player = Player(stored=dict(kept["stored"]))
    figures = player.figures("Normal")
    stats = json.loads(kept["stored"]["stats"])
    stats["recent"]["19cff000000-1"] = ["lucie/normal", 77, "won", True, 1_000]
    preferences = '{"version":1,"table":"blue"}'
    stored = (
        player.stored | kept["stored"] | {"stats": json.dumps(stats), "preferences": preferences}
    )
    again = Player(stored=stored)
    now = again.figures("Normal")
    assert (now["played"], now["won"]) == (figures["played"] + 1, figures["won"] + 1)
    assert (now["Best time"], again.view["looks"]["table"]) == ("0:01", "blue")


@pytest.mark.parametrize(
    ("other", "played", "won"),
    [
        (old_stats(range(1, 6), 100, 40), 105, 45),  # the same
        (old_stats(range(3, 9), 102, 42), 108, 48),  # the same storage, later
        (old_stats(range(11, 14), 30, 10), 138, 58),  # another device's
    ],
)
def test_sums_that_were_folded_away_count_once(other, played, won):
    files = old_file(old_stats(range(1, 6), 100, 40)), old_file(other)
    for order in (files, files[::-1]):
        player = Player()
        for file in order * 2:
            player.take_in(file)
        figures = player.figures("Easy")
        assert (figures["played"], figures["won"], figures["Best time"]) == (played, won, "1:01")
        assert figures["best-streak"] >= 7


def test_an_old_record_goes_through_each_step(monkeypatch):
    steps = (
        lambda record: record | {"loud": record["timer"]},
        lambda record: record | {"sounds": record["loud"]},
    )
    monkeypatch.setitem(
        profile.FORMATS, "settings", Format("settings", settings.FORMAT.read, *steps)
    )
    player = Player(stored=released(1)["stored"])
    assert player.view["settings"]["sounds"]
    player.send("set", name="timer", value=False)
    assert json.loads(player.stored["settings"])["version"] == 3
    assert Player(stored=player.stored).view["settings"]["sounds"]
    assert "too damaged" in Player(stored={"settings": '{"version":2}'}).reply["notice"]


def test_records_of_a_newer_version_stay_where_they_are():
    keys = ("ledger:lucie/easy:2", "settings", "save:x")
    newer = dict.fromkeys(keys, '{"version": 2}') | {"medals": "gold"}
    player = Player("level=easy&deal=2", dict(newer))
    assert "newer version" in player.reply["notice"]
    player.send("set", name="timer", value=True)
    player.follow_hints()
    for _ in range(8):
        player.send("new")
    assert (player.view["settings"]["timer"], player.figures("Easy")["won"]) == (True, 1)
    assert newer.items() <= player.stored.items()
    assert not any(key.startswith("aside") for key in player.stored)

    other = Player()
    other.take_in(player.export())
    assert (other.stored["medals"], other.stored["aside:save:x:1"]) == ("gold", newer["save:x"])


def test_fields_of_a_newer_version_are_kept():
    first = Player("level=easy&deal=2")
    first.follow_hints(1)
    stored, keys = first.stored, (f"save:{first.view['game']}", "ledger:lucie/easy:2", "settings")
    (row,) = json.loads(stored[keys[1]])["rows"]
    edited(stored, keys[1], rows=[f"{row}     gold"])
    edited(stored, "settings", coach="whisper")
    for key in keys:
        edited(stored, key, medals=3)
    player, other = Player(stored=stored), Player()
    assert "notice" not in player.reply
    player.send("set", name="timer", value=True)
    player.follow_hints()
    other.take_in(player.export())
    for device in (player, other):
        records = [json.loads(device.stored[key]) for key in keys]
        assert [record["medals"] for record in records] == [3, 3, 3]
        assert (records[1]["rows"][0][-5:], records[2]["coach"]) == (" gold", "whisper")


def test_what_was_set_aside_joins_what_has_been_stored_in_its_place():
    since = Player("level=easy&deal=5")
    since.send("set", name="sounds", value=True)
    since.send("set", name="timer", value=False)
    since.follow_hints()
    kept = released(1)["stored"]
    keys = ("stats", "settings", "play:4bf-92d051")
    player = Player(
        stored=since.stored | {f"aside:{key}:1": kept[key] for key in keys}, name=since.view["game"]
    )
    assert (player.state, player.figures("Easy")["won"]) == ("won", 2)
    assert [player.view["settings"][name] for name in ("sounds", "timer")] == [True, True]
    assert "Gaps: Deal 34" in player.items("kept")
