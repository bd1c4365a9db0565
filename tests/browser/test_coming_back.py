"""Saves, in a real browser's storage, and what may go wrong with it."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

import lucie
from support import CASES
from support.player import Player, winning_line
from support.positions import TRAP
from support.screen import grip
from support.warm import HOLD_ENGINE

DENIED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
FILL = """() => {
  for (let size = 2 ** 23, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other:${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def test_a_closed_tab_resumes_with_undo_and_redo(open_game, new_warm_screen):
    first = open_game(f"layout={TRAP}")
    first.tap("TD", "TC")
    ahead = first.table
    first.press("undo")
    second = new_warm_screen(beside=first)
    first.page.close()
    second.visit(open_game.address).press("redo")
    assert second.table == ahead
    assert all(key.startswith("lucie:") for key in second.stored)


@pytest.mark.parametrize("release", [1, 2, 3])
def test_storage_from_a_release_opens_in_the_page(open_game, release):
    kept = json.loads((CASES / f"release-{release}.json").read_text())
    screen = open_game(stored=kept["stored"])
    assert screen.table == kept["table"]


@pytest.fixture
def slow_return(open_game):
    """A return, one move into a game, to which the engine has yet to arrive."""
    screen = open_game(f"layout={TRAP}")
    screen.tap("TD")
    saved = screen.table
    screen.page.add_init_script(HOLD_ENGINE)
    screen.page.reload()
    assert (screen.state, screen.table) == ("loading", saved)
    return screen


def test_taps_on_the_last_view_are_marked_and_played_in_order(slow_return):
    screen = slow_return
    for card in ("TC", "JH", "TC"):
        screen.strike(grip(screen.card(card)))
    screen.action("hint").click()
    assert (screen.cards(".card.kept"), screen.stat("moves")) == (["JH", "TC"], 1)
    screen.page.evaluate("arrive()")
    expect(screen.page.locator("[data-hint]")).to_have_count(1)
    player = Player(f"layout={TRAP}")
    player.tap("TD", "TC", "JH")
    assert (screen.settle().table, screen.page.locator(".kept").count()) == (player.table, 0)


@pytest.mark.parametrize("has_changed", [False, True])
def test_an_early_undo_is_played_only_on_the_table_that_was_shown(slow_return, has_changed):
    screen = slow_return
    screen.action("undo").click()
    key = next(key for key in screen.stored if "save:" in key)
    if has_changed:  # as by another tab
        player = Player(stored=screen.engine_records)
        player.tap("TC")
        text = player.stored[key.removeprefix("lucie:")]
        screen.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    screen.page.evaluate("arrive()")
    assert screen.settle().stat("moves") == (2 if has_changed else 0)


def test_nothing_that_must_differ_is_built_in(open_game):
    zones, names, links = {"Pacific/Kiritimati": 14, "Pacific/Pago_Pago": -11}, set(), set()
    for zone, hours in zones.items():
        screen = open_game(timezone_id=zone)
        (save,) = (json.loads(text) for key, text in screen.records.items() if "save:" in key)
        names.add(save["attempt"])
        links.add(save["deal"])
        screen.press(screen.named("Today"))
        screen.press(screen.page.get_by_role("dialog").get_by_role("button", name="Normal"))
        local = datetime.fromtimestamp(save["touched"] / 1000, UTC) + timedelta(hours=hours)
        assert abs(save["touched"] / 1000 - time.time()) < 600
        assert screen.stat("deal") in {
            int(f"{local + timedelta(minutes=n):%Y%m%d}") for n in (0, 10)
        }
        screen.page.close()
    assert len(names) == len(links) == len(zones)


def test_the_clock_stops_while_the_page_is_hidden(open_game):
    fake = """let skipped = 0, hidden = false;
      const now = performance.now.bind(performance);
      window.pass = (ms, isHidden) => {
        performance.now = () => now() + skipped;
        hidden = isHidden;
        document.dispatchEvent(new Event("visibilitychange"));
        skipped += ms;
      };
      Object.defineProperty(document, "hidden", { get: () => hidden });"""
    screen = open_game(f"layout={TRAP}", script=fake)
    screen.tap("TD")
    for minutes, is_hidden in ((2, False), (50, True), (3, False), (0, True)):
        screen.page.evaluate("([ms, hidden]) => pass(ms, hidden)", [minutes * 60_000, is_hidden])
    (save,) = (json.loads(text) for key, text in screen.stored.items() if "save:" in key)
    assert save["time"] // 60_000 == 5


def test_the_clock_stops_under_a_dialog(open_game):
    screen = open_game(f"layout={TRAP}", now=datetime.now(UTC))
    screen.tap("TD")
    screen.page.clock.fast_forward("03:00")
    screen.menu("Help")
    screen.page.clock.fast_forward("50:00")
    screen.page.keyboard.press("Escape")
    screen.tap("TC")
    (save,) = (json.loads(text) for key, text in screen.stored.items() if "save:" in key)
    assert save["time"] // 60_000 == 3


def test_play_goes_on_when_storage_is_denied(open_game):
    screen = open_game(f"layout={TRAP}", script=DENIED)
    expect(screen.page.locator("#notice")).to_contain_text("not letting Lucie save")
    screen.press(screen.named("OK"))
    screen.win_by_hints()
    expect(screen.page.locator("#notice")).to_be_hidden()


def test_play_goes_on_when_storage_is_full_and_saves_once_there_is_room(open_game):
    screen = open_game(f"layout={TRAP}")
    screen.page.evaluate(FILL)
    screen.tap("TD")
    expect(screen.page.locator("#notice")).to_contain_text("not letting Lucie save")
    screen.page.evaluate(
        "() => { for (const k in localStorage) if (/^other/.test(k)) delete localStorage[k]; }"
    )
    screen.tap("TC")
    expect(screen.page.locator("#notice")).to_be_hidden()
    screen.reload()
    assert screen.stat("moves") == 2


def test_damaged_records_are_kept_aside(open_game):
    first = open_game(f"layout={TRAP}")
    first.tap("TD")
    first.page.goto(open_game.address + "licenses.txt")
    bad = {"lucie:stats": "[" * 50_000, "lucie:settings": '{"version":2}', "lucie:preview": "{"}
    first.page.evaluate("(bad) => void Object.assign(localStorage, bad)", bad)
    screen = first.visit(open_game.address)
    expect(screen.page.locator("#notice")).to_contain_text("newer version")
    assert screen.stat("moves") == 1
    assert screen.stored["lucie:aside:stats:1"] == bad["lucie:stats"]
    assert screen.stored["lucie:settings"] == bad["lucie:settings"]


def test_two_tabs_lose_no_result(open_game, host):
    links = "level=easy&deal=2", "level=easy&deal=3"
    lines, stored = [winning_line(link) for link in links], {}
    for link, line in zip(links, lines, strict=True):
        player = Player(link, stored)
        for command in line[:-2]:
            player.send(**command)
    one = open_game(links[0], stored=stored)
    two = open_game(links[1], beside=one)
    for step in (-2, -1):
        for screen, line in zip((one, two), lines, strict=True):
            screen.page.bring_to_front()
            screen.play(line[step])
    one.reload()
    assert [screen.figure(name) for screen in (one, two) for name in ("played", "won")] == ["2"] * 4


def test_an_exception_in_the_engine_leaves_the_last_good_position(open_game, errors):
    screen = open_game(f"layout={TRAP}", permissions=["clipboard-read", "clipboard-write"])
    screen.tap("TD")
    before = screen.table
    # A command about a pile that does not exist raises an exception in Python.
    screen.slot("fan-2").evaluate("(slot) => { slot.dataset.slot = 'nowhere'; slot.click(); }")
    expect(screen.page.locator("#notice")).to_contain_text("last good position")
    assert screen.settle().table == before
    assert 'File "lucie/' in errors.pop(), "the console has the traceback"
    screen.press(screen.named("Copy the details"))
    details = screen.page.evaluate("() => navigator.clipboard.readText()")
    assert all(part in details for part in ('File "lucie/', TRAP, "2>19", lucie.__version__))
    screen.page.keyboard.press("Escape")  # the details are also shown, for copying by hand
    screen.win_by_hints()


def test_an_import_joins_two_devices(open_game, tmp_path):
    old, new = open_game("level=easy&deal=2"), open_game("level=easy&deal=3")
    old.follow_hint()
    new.follow_hint()
    table = new.table
    old.menu("Statistics")
    with old.page.expect_download() as download:
        old.press("export")
    expect(old.page.locator("#notice")).to_contain_text("Exported as lucie-")
    (huge := tmp_path / "huge.json").write_bytes(b" " * (32 * 2**20 + 1))
    new.menu("Statistics")
    new.page.locator("[type=file]").set_input_files(huge)
    expect(new.page.locator("#fault")).to_contain_text("over 32 MB")
    expect(new.page.locator("#fault")).to_be_in_viewport()
    new.page.keyboard.press("Escape")
    new.offer_file(download.value.path().read_bytes())
    expect(new.page.get_by_role("dialog")).to_contain_text("Games played: 1 more.")
    new.press("confirm")
    new.reload()
    assert (new.table, new.figure("played")) == (table, "2")
    new.follow_link("level=easy&deal=2")
    assert new.table == old.table


def test_an_import_with_settings_changes_the_language_at_once(open_game):
    abroad = Player("level=easy&deal=2")
    abroad.stored["settings"] = '{"version":1,"language":"fr"}'
    screen = open_game()
    screen.offer_file(Player(stored=abroad.stored).export().encode())
    expect(screen.page.get_by_role("dialog")).to_contain_text("Its settings")
    screen.press("confirm")
    expect(screen.action("hint")).to_have_text("Conseil")


def test_a_file_that_does_not_fit_is_refused_whole_and_play_is_still_saved(open_game):
    screen, elsewhere = open_game("level=easy&deal=2"), Player("level=easy&deal=3")
    elsewhere.win()
    elsewhere = Player(stored=elsewhere.stored | {"aside:stats:1": "x" * 60_000})
    screen.follow_hint()
    screen.page.evaluate("() => localStorage.setItem('room', 'x'.repeat(50_000))")
    screen.page.evaluate(FILL)
    screen.page.evaluate("() => localStorage.removeItem('room')")
    before = screen.records
    screen.offer_file(elsewhere.export().encode())
    screen.press("confirm")
    expect(screen.page.locator("#notice")).to_contain_text("does not fit")
    assert (screen.records.keys(), screen.figure("won")) == (before.keys(), "0")
    screen.follow_hint()
    table = screen.table
    screen.reload()
    assert (screen.table, screen.figure("played")) == (table, "1")


def test_a_tab_that_slept_through_anothers_moves_writes_over_none(open_game):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    sleeper, line = (
        open_game("game=freecell&deal=1", script=deaf),
        winning_line("game=freecell&deal=1"),
    )
    sleeper.play(line[0])
    other = open_game(beside=sleeper)
    other.play(*line[1:6])
    other.page.close()
    sleeper.page.bring_to_front()
    sleeper.play({"do": "drop", "pile": "fan-7", "index": 5, "to": "cell-3"})
    sleeper.reload()
    sleeper.menu("My games")
    notes = sleeper.page.locator("#dialog small").all_text_contents()
    assert sorted(note.partition("Under way: ")[2][:7] for note in notes) == ["2 moves", "6 moves"]
