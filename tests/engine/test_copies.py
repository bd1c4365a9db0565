"""Copies of one game, from files, tabs and `aside:`. No move is lost, and no clock decides."""

import json
import random
from itertools import permutations

import pytest

from lucie.session import shelf
from support import CASES
from support.player import Player, winning_line

FREECELL = "game=freecell&deal=1"
NOTHING = ["The file holds nothing that this device lacks."]


def play_on(player, until):
    for command in winning_line(player.view["link"])[player.stats["moves"] : until]:
        player.hurry(**command)


def stray(player):
    """A move that the winning line does not make here."""
    cells = (pile for pile in player.view["piles"] if pile["kind"] == "cell" and not pile["cards"])
    player.drop(player.table["fan-7"][-1], [*cells][-1]["id"])


def notes(player):
    block = player.send("show", dialog="kept")["dialog"]["blocks"][0]
    return sorted(item["note"].partition(",")[0] for item in block["items"])


def two_devices():
    one, other = Player(FREECELL), Player()
    play_on(one, 3)
    other.take_in(one.export())
    return one, other


def test_a_copy_that_continues_the_other_stands_for_both_whatever_the_clocks_say():
    idle, busy = two_devices()
    idle.send("tick", elapsed=600_000)
    play_on(busy, 20)
    assert busy.take_in(idle.export()) == NOTHING
    assert "Games that move on to the file’s later position: 1." in idle.take_in(busy.export())
    assert (idle.table, idle.view["clock"]["time"]) == (busy.table, 600_000)
    assert notes(idle) == notes(busy) == ["Under way: 20 moves"]


def test_copies_that_have_parted_are_both_listed_and_each_can_be_continued():
    one, other = two_devices()
    stray(one)
    play_on(other, 9)
    table = one.table
    assert "will list both versions" in " ".join(one.take_in(other.export()))
    assert (one.table, notes(one)) == (table, ["Under way: 4 moves", "Under way: 9 moves"])
    other.win(start=9)
    one.take_in(other.export())
    other.take_in(one.export())
    assert notes(one) == notes(other) == ["Under way: 4 moves", "Won ★★★"]
    assert one.take_in(other.export()) == NOTHING
    assert one.figures()["played"] == 1


def test_starting_again_on_one_device_costs_the_other_nothing():
    one, other = two_devices()
    play_on(other, 9)
    one.send("restart")
    stray(one)
    files = one.export(), other.export()
    one.take_in(files[1])
    other.take_in(files[0])
    assert notes(one) == notes(other) == ["Under way: 1 move", "Under way: 9 moves"]


def test_a_finished_copy_with_an_illegal_move_replaces_nothing():
    one, other = two_devices()
    other.win(start=3)
    whole, key = json.loads(other.export()), f"save:{other.view['game']}"
    save = json.loads(whole["records"][key])
    whole["records"][key] = json.dumps(save | {"moves": [*save["moves"][:-1], "0>99"]})
    one.take_in(json.dumps(whole))
    assert Player(stored=one.stored).stats["moves"] == 3


def test_what_does_not_fit_on_the_shelf_stays_out(monkeypatch):
    monkeypatch.setitem(shelf.KEPT, "finished", 3)
    own, other = Player("layout=JSQS-KS"), Player()
    own.win()
    for number in (1, 2, 3):
        other.hurry("link", link=f"level=any&deal={number}")
        other.hurry("reshuffle", sure=True)
        other.hurry("new", sure=True)
    assert "Games whose moves stay out, since “My games” is full: 1." in own.take_in(other.export())
    assert ("Your own layout" in own.my_games(), len(own.my_games())) == (True, 3)
    assert own.send("import", text=other.export(), size=1)["dialog"]["confirm"] is None


def test_an_older_releases_file_adds_nothing_the_second_time():
    file, player = json.loads((CASES / "release-2.json").read_text())["export"], Player()
    player.take_in(file)
    question = Player(stored=player.stored).send("import", text=file, size=1)["dialog"]
    assert ([block["text"] for block in question["blocks"]], question["confirm"]) == (NOTHING, None)


@pytest.mark.parametrize("has_parted", [False, True])
@pytest.mark.parametrize("way", ["tab", "aside"])
def test_a_copy_from_another_tab_or_from_aside_takes_no_move_away(way, has_parted):
    ahead = Player(FREECELL)
    play_on(ahead, 3)
    behind, key = Player(stored=dict(ahead.stored)), f"save:{ahead.view['game']}"
    play_on(ahead, 9)
    behind.send("tick", elapsed=600_000)
    if has_parted:
        stray(behind)
    if way == "tab":
        ahead.stored[key] = behind.stored[key]
        ahead.send("sync", stored=ahead.stored)
    else:
        ahead.stored[f"aside:{key}:1"] = behind.stored[key]
    assert notes(Player(stored=ahead.stored)) == [
        *["Under way: 4 moves"] * has_parted,
        "Under way: 9 moves",
    ]


def test_a_tab_that_follows_an_undo_and_another_move_keeps_no_copy():
    one = Player(FREECELL)
    play_on(one, 3)
    two = Player(stored=one.stored)
    for deed in (lambda player: player.send("undo"), stray):
        deed(one)
        two.send("sync", stored=one.stored)
    assert (two.table, notes(two)) == (one.table, ["Under way: 3 moves"])


LINKS = ["game=fan&deal=19", "game=fan&deal=3", "level=easy&deal=2", "layout=JSQS-KS-JHQH-KH"]


def act(player, chance):
    drops = [
        {"do": "drop", "pile": pile["id"], "index": index, "to": to}
        for pile in player.view["piles"]
        for index, card in enumerate(pile["cards"])
        for to in card.get("to", ())
    ]
    others = [{"do": do, "sure": True} for do in ("undo", "undo", "restart", "new")]
    others += [{"do": "tick", "elapsed": 600_000}]
    others += [{"do": "link", "link": link} for link in chance.sample(LINKS, 2)]
    if not player.stats["moves"] and player.view["link"].endswith("easy&deal=2"):
        play_on(player, chance.choice((2, None)))
    else:
        player.hurry(**chance.choice(drops if drops and chance.random() < 0.6 else others))


def listed(player):
    """Each game that "My games" opens after a reload: its deal and its moves."""
    again = Player(stored=dict(player.stored), waits=False)
    found = []
    for item in again.hurry("show", dialog="kept")["dialog"]["blocks"][0].get("items", ()):
        again.hurry(**item["command"])
        found.append((again.view["link"], again.engine.session.play.history.turns))
    return found


def figures(player):
    found = []
    for game, column in (("fan", "All deals"), ("lucie", "Easy")):
        player.hurry("switch", game=game)
        found.append(player.figures(column))
    return found


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_three_devices_lose_no_game_and_agree_in_any_order(seed, monkeypatch):
    for standing in ("finished", "unfinished"):
        monkeypatch.setitem(shelf.KEPT, standing, 3 if seed % 2 else 50)
    chance, devices, files = random.Random(seed), [Player(link) for link in LINKS[:3]], []
    for _ in range(14):
        device = chance.choice(devices)
        for _ in range(chance.randrange(14)):
            act(device, chance)
        files.append(device.export())
        device = chance.choice(devices)
        before, table, moves = listed(device), device.table, device.stats["moves"]
        question = device.take_in(file := chance.choice(files[-3:]))
        after = listed(device)
        for link, turns in before:
            assert any((link, turns) == (other, more[: len(turns)]) for other, more in after)
        assert len(after) >= len(before)
        assert device.stats["moves"] >= moves
        assert device.table == table or not moves or "later position" in " ".join(question)
        assert device.send("import", text=file, size=1)["dialog"]["confirm"] is None

    latest, results = [device.export() for device in devices], []
    for order in permutations(latest):
        fresh = Player(waits=False)
        for file in order:
            fresh.take_in(file)
        results.append(figures(fresh))
    assert results[0][0]["played"]
    assert all(result == results[0] for result in results)
