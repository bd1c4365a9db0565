"""Import joins. Over random play, figures survive a reload and a file, and none ever falls."""

import json
import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie.records import entries
from lucie.records.entries import LOST, WON, Entry, Win
from support.player import Player, winning_line

LINKS = [f"level=easy&deal={number}" for number in (2, 3, 4, 20260314, 20260315)] + ["puzzle=1-1"]
NEVER_LOWER = ("played", "won", "three-stars", "best-streak")


def progress(player):
    today = player.send("today")["dialog"]["blocks"][0]
    return player.figures("Easy"), today["streak"], today["days"], player.puzzle_record()


def wander(player, chance, steps):
    """Yields after each command, or each run of winning moves."""
    for _ in range(steps):
        line, moves = winning_line(player.view["link"]), player.stats["moves"]
        is_on_line = player.engine.session.play.history.turns[:moves] == on_line(player)[:moves]
        choice = chance.choice(["win", "win", "step", "step", "link", "link", "other", "other"])
        if choice == "link" or (choice != "other" and not is_on_line):
            player.send("link", link=chance.choice(LINKS))
        elif choice == "other":
            do = chance.choice(["undo", "redo", "hint", "restart", "reshuffle", "new"])
            player.send(do, sure=True, elapsed=chance.randrange(9_000))
            if do == "new":
                player.send("link", link=chance.choice(LINKS))
        else:
            for command in line[moves : None if choice == "win" else moves + 1]:
                player.hurry(**command, elapsed=chance.randrange(900))
            player.send("tick")
        player.today = "2026-03-15" if chance.random() < 0.05 else player.today
        yield


def on_line(player, known={}):  # noqa: B006
    if (link := player.view["link"]) not in known:
        winner = Player(link)
        winner.win()
        known[link] = winner.engine.session.play.history.turns
    return known[link]


def seconds(figures):
    return int(figures["Best time"].replace(":", "").replace("–", "9" * 9))


def assert_no_lower(after, before):
    assert [name for name in NEVER_LOWER if after[name] < before[name]] == []
    assert seconds(after) <= seconds(before)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_play_on_two_devices(seed):
    chance, phone = random.Random(seed), Player(LINKS[0])
    phone.send(**winning_line(LINKS[0])[0])
    tablet = Player(stored=dict(phone.stored))  # so that they share an attempt
    for device in (phone, tablet):
        before = device.figures("Easy")
        for _ in wander(device, chance, 22):
            assert_no_lower(after := device.figures("Easy"), before)
            before = after
    phone.today = tablet.today = "2026-03-15"
    for device in (phone, tablet):
        empty = Player(today=device.today)
        empty.take_in(device.export())
        reloaded = Player(stored=dict(device.stored), today=device.today)
        assert progress(device) == progress(reloaded) == progress(empty)

    files, apart = (phone.export(), tablet.export()), [d.figures("Easy") for d in (phone, tablet)]
    assert all(figures["won"] for figures in apart)
    phone.take_in(files[1])
    tablet.take_in(files[0])
    assert progress(phone) == progress(tablet)
    for figures in apart:
        assert_no_lower(phone.figures("Easy"), figures)
    stored = dict(phone.stored)
    for file in (files[1], files[0]):
        assert phone.take_in(file)[0] == "The file holds nothing that this device lacks."
        assert phone.stored == stored


@st.composite
def copies(draw):
    small = st.integers(0, 3)
    outcome = draw(small)
    marks = "".join(sorted(draw(st.sets(st.sampled_from("hur")))))
    tries = tuple(draw(st.lists(st.tuples(small, small), max_size=3)))
    win = Win(*(draw(small) for _ in range(4))) if outcome == WON else None
    decided = draw(small) if outcome >= LOST else 0
    return Entry("", 7, "a", outcome, marks, draw(small), draw(small), tries, win, decided)


@given(copies(), copies(), copies())
def test_copies_of_an_entry_join_alike_in_any_order(one, two, three):
    joins = {entries.joined(entries.joined(a, b), c) for a, b, c in permutations((one, two, three))}
    (whole,) = joins
    assert entries.joined(whole, one) == whole == entries.read("", whole.row())


@pytest.mark.slow
def test_a_streak_joins_across_devices():
    phone, tablet = {}, {}
    for stored, today in ((phone, "2026-03-13"), (phone, "2026-03-14"), (tablet, "2026-03-15")):
        player = Player(stored=stored, today=today)
        player.send("daily")
        player.win()
    question = player.take_in(Player(stored=phone).export())
    assert question == [
        "Games played: 2 more. Games won: 2 more.",
        "New under “My games”: 2.",
        "Every game that is here stays.",
    ]
    assert "streak: 3 days" in progress(player)[1]
    assert len(player.my_games()) == 3


def test_a_game_in_progress_stays_on_the_table_and_an_untouched_one_gives_way():
    phone, busy, idle = Player("game=gaps&deal=34"), Player(LINKS[0]), Player()
    phone.follow_hints(2)
    busy.follow_hints(1)
    table = busy.table
    for device in (busy, idle):
        assert "New under “My games”: 1." in device.take_in("\ufeff" + phone.export())
    assert (busy.table, idle.table) == (table, phone.table)
    phone.follow_hints(3)
    idle.take_in(phone.export())
    assert idle.table == phone.table, "the copy that was played further"


def test_settings_come_only_onto_a_device_that_has_none_of_its_own():
    phone, fresh, settled = Player(), Player(LINKS[0]), Player()
    phone.send("set", name="timer", value=True)
    fresh.follow_hints(1)
    settled.send("set", name="sounds", value=True)
    asked = [" ".join(device.take_in(phone.export())) for device in (fresh, settled)]
    assert ["Its settings" in question for question in asked] == [True, False]
    assert [device.view["settings"]["timer"] for device in (fresh, settled)] == [True, False]


@pytest.mark.parametrize("damage", ["{", '{"version": 1}', None, "an illegal move"])
def test_one_bad_record_costs_only_itself(damage):
    phone = Player(LINKS[0])
    phone.win()
    phone.send("link", link=LINKS[1])
    phone.follow_hints(1)
    whole, key = json.loads(phone.export()), f"save:{phone.view['game']}"
    illegal = whole["records"][key].replace('"moves":["', '"moves":["9')
    whole["records"][key] = illegal if damage == "an illegal move" else damage
    tablet = Player()
    assert "1 record in the file cannot be read, and is kept aside." in tablet.take_in(
        json.dumps(whole)
    )
    assert (tablet.figures("Easy")["won"], [*tablet.my_games()]) == (1, ["Easy deal 2"])


@pytest.mark.parametrize(
    "row", ["", "2", "2 x 3 1", "2 x 9 1", "2 x 1 1 zzzzzz", "2 x 3 1   1.-1.1.1"]
)
def test_one_bad_row_of_the_ledger_costs_only_itself(row):
    player = Player(LINKS[0])
    player.win()
    page = json.loads(player.stored["ledger:lucie/easy:2"])
    player.stored["ledger:lucie/easy:2"] = json.dumps(page | {"rows": [row, *page["rows"]]})
    player = Player(stored=player.stored)
    player.press(player.offers["Start again"])
    player.win()
    assert player.figures("Easy")["played"] == 2
    assert row in json.loads(player.stored["ledger:lucie/easy:2"])["rows"]


def many_games(count):
    plays = dict.fromkeys(map(str, range(count)), "")
    return json.dumps({"format": "lucie-export", "version": 1, "plays": plays, "aside": {}})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-1], "not readable JSON"),
        (lambda text: "[]", "not a file exported from Lucie"),
        (lambda text: json.dumps(json.loads(text) | {"version": 3}), "newer version"),
        (lambda text: json.dumps(json.loads(text) | {"records": []}), "“records”"),
        (lambda text: many_games(501), "over 500 games"),
        (lambda text: text + " " * 32 * 2**20, "over 32 MB"),
    ],
)
def test_a_bad_file_changes_nothing(damage, cause):
    text, player = damage(Player(LINKS[0]).export()), Player("game=gaps&deal=1")
    before = dict(player.stored)
    assert (
        cause in player.send("import", text=text, size=len(text))["dialog"]["blocks"][-2]["fault"]
    )
    player.send("accept_import")
    assert player.stored == before


@pytest.mark.slow
@pytest.mark.parametrize("filler", ['"', "\x01"])
def test_the_export_of_a_full_storage_imports(filler):
    stored, other = {"aside:stats:1": filler * 5_200_000}, Player()
    other.take_in(Player(stored=stored).export())
    assert other.stored["aside:stats:1"] == stored["aside:stats:1"]


@pytest.mark.parametrize("field", ["touched", "time"])
def test_the_largest_number_in_an_import_spoils_no_later_save(field):
    source = Player(LINKS[0])
    source.follow_hints(1)
    whole, key = json.loads(source.export()), f"save:{source.view['game']}"
    whole["records"][key] = json.dumps(json.loads(whole["records"][key]) | {field: 2**53 - 1})
    player = Player()
    player.take_in(json.dumps(whole))
    player.send("tick", elapsed=5)
    player.send("link", link="deal=4")
    player.follow_hints(2)
    again = Player(stored=player.stored)
    assert (again.table, "notice" in again.reply) == (player.table, False)
    assert len(again.my_games()) == 2
