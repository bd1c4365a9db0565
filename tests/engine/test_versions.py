"""Records of older and newer versions, and those that were set aside."""

import json

import pytest

from lucie.records import profile, settings
from lucie.records.stats import Tally
from lucie.records.versions import Format
from support import CASES
from support.player import Player


def released():
    return json.loads((CASES / "release-1.json").read_text())


def edited(stored, key, **fields):
    stored[key] = json.dumps(json.loads(stored[key]) | fields)


def test_an_old_record_goes_through_each_step(monkeypatch):
    steps = (
        lambda record: record | {"loud": record["timer"]},
        lambda record: record | {"sounds": record["loud"]},
    )
    monkeypatch.setitem(
        profile.FORMATS, "settings", Format("settings", settings.FORMAT.read, *steps)
    )
    player = Player(stored=released()["stored"])
    assert player.view["settings"]["sounds"]
    player.send("set", name="timer", value=False)
    assert json.loads(player.stored["settings"])["version"] == 3
    assert Player(stored=player.stored).view["settings"]["sounds"]
    assert "too damaged" in Player(stored={"settings": '{"version":2}'}).reply["notice"]


def test_records_of_a_newer_version_stay_where_they_are():
    newer = dict.fromkeys(("stats", "settings", "play:x"), '{"version": 2}') | {"medals": "gold"}
    player = Player("level=easy&deal=2", dict(newer))
    assert "newer version" in player.reply["notice"]
    player.send("set", name="timer", value=True)
    player.follow_hints()
    for _ in range(8):
        player.send("new")
    assert (player.view["settings"]["timer"], player.figures("Easy")["Won"]) == (True, "1")
    assert newer.items() <= player.stored.items()
    assert not any(key.startswith("aside") for key in player.stored)

    other = Player()
    text = player.send("export")["download"]["text"]
    other.press(other.send("import", text=text, size=1)["dialog"]["confirm"])
    assert (other.stored["medals"], other.stored["aside:play:x:1"]) == ("gold", newer["play:x"])


def test_fields_of_a_newer_version_are_kept():
    first = Player("level=easy&deal=2")
    first.follow_hints(1)
    stored, game = first.stored, f"play:{first.view['game']}"
    figures = {first.view["game"]: ["lucie/easy", 2, "open", False, 0, "new"]}
    totals = {"gaps": dict.fromkeys(Tally._fields, 1) | {"stars": 3}}
    edited(stored, game, stars=3)
    edited(stored, "stats", stars=3, recent=figures, totals=totals)
    edited(stored, "settings", stars=3, coach="whisper")
    player = Player(stored=stored)
    assert "notice" not in player.reply
    player.send("set", name="timer", value=True)
    player.follow_hints()
    exported = json.loads(player.send("export")["download"]["text"])
    for records in (
        [json.loads(stored[key]) for key in (game, "stats", "settings")],
        [exported["plays"][game[5:]], exported["stats"], exported["settings"]],
    ):
        assert [record["stars"] for record in records] == [3, 3, 3]
        assert [row[2::3] for row in records[1]["recent"].values()] == [["won", "new"]]
        assert (records[1]["totals"], records[2]["coach"]) == (totals, "whisper")


def test_what_was_set_aside_comes_back_when_it_can_be_read():
    kept = released()
    stored = {f"aside:{key}:1": text for key, text in kept["stored"].items()}
    player = Player(stored=stored | {"aside:stats:2": "damaged"})
    assert player.table == kept["table"]
    assert kept["figures"].items() <= player.figures("Easy").items()
    assert player.view["settings"]["timer"]
    assert [key for key in player.stored if key.startswith("aside")] == ["aside:stats:2"]


def test_it_joins_what_has_been_stored_in_its_place():
    since = Player("level=easy&deal=5")
    since.send("set", name="sounds", value=True)
    since.send("set", name="timer", value=False)
    since.follow_hints()
    kept = released()["stored"]
    stored = since.stored | {f"aside:{key}:1": kept[key] for key in ("stats", "settings")}
    stored[f"aside:play:{since.view['game']}:1"] = kept["play:4bf-92d051"]
    player = Player(stored=stored)
    assert (player.state, player.figures("Easy")["Won"]) == ("won", "2")
    assert [player.view["settings"][name] for name in ("sounds", "timer")] == [True, True]
    assert [name[:4] for name in player.unfinished()] == ["Gaps"]


@pytest.mark.parametrize("field", ["touched", "time"])
def test_the_largest_number_in_an_import_spoils_no_later_save(field):
    source = Player("level=easy&deal=2")
    source.follow_hints(1)
    whole = json.loads(source.send("export")["download"]["text"])
    whole["plays"][source.view["game"]][field] = 2**53 - 1
    player = Player()
    player.press(player.send("import", text=json.dumps(whole), size=1)["dialog"]["confirm"])
    player.send("tick", elapsed=5)
    player.send("link", link="deal=4")
    player.follow_hints(2)
    again = Player(stored=player.stored)
    assert (again.table, "notice" in again.reply) == (player.table, False)
    assert all(json.loads(text).get(field, 0) < 2**53 for text in player.stored.values())
    assert len(again.unfinished()) == 1


@pytest.mark.parametrize("filler", ['"', "\x01"])
def test_the_export_of_a_full_storage_imports(filler):
    stored = {"aside:stats:1": filler * 5_200_000}
    text = Player(stored=stored).send("export")["download"]["text"]
    other = Player()
    other.press(other.send("import", text=text, size=len(text.encode()))["dialog"]["confirm"])
    assert other.stored["aside:stats:1"] == stored["aside:stats:1"]
