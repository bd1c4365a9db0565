import threading

import pytest
from playwright.sync_api import expect

from support import ROOT
from support.positions import TRAP
from support.veteran import veteran

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()
# What lies behind a dialog is inert, and has been looked at without it.
RUN_AXE = """async () => {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  return (await axe.run(document.querySelector("dialog[open]") ?? document, options)).violations;
}"""
TO_DECK = "Or tap them from a deck"
DIALOGS = [
    "Lessons and puzzles",
    "Pick a deal",
    "Enter a layout",
    "My games",
    "Share this deal",
    "Statistics",
    "Settings",
    "Help",
]


def violations(screen):
    found = screen.page.evaluate(RUN_AXE)
    return [(rule["id"], node["html"][:90]) for rule in found for node in rule["nodes"]]


def focused(screen):
    return screen.page.evaluate(
        "() => document.activeElement.dataset.slot ?? document.activeElement.textContent.trim()"
    )


@pytest.mark.parametrize("size", [(1280, 800), (360, 640)])
def test_axe_finds_nothing_on_the_table(open_game, size):
    screen = open_game(f"layout={TRAP}&reshuffles=0", size, script=AXE)
    assert violations(screen) == []
    screen.tap("JH")
    screen.follow_link("deal=x")
    assert violations(screen) == []
    screen.tap("TD", "TC", "JD")
    assert (screen.state, violations(screen)) == ("lost", [])
    for action in ("review", "review-slip", "review-try"):
        screen.press(action)
        assert violations(screen) == []
    screen.follow_link("layout=JSQS-KS&stars=1&moves=2&seconds=3")
    screen.tap("QS")
    assert (screen.state, violations(screen)) == ("won", [])
    for game in ("gaps", "forty-eight", "three-shuffles"):
        screen.follow_link(f"game={game}")
        assert violations(screen) == []


def test_axe_finds_nothing_in_any_dialog(open_game):
    screen = open_game("level=easy&deal=1", (390, 844), script=AXE, stored=veteran(12))
    screen.follow_hint()
    openers = [lambda item=item: screen.menu(item) for item in DIALOGS]
    openers.append(lambda: (screen.menu("Enter a layout"), screen.press(screen.named(TO_DECK))))
    openers.append(lambda: (screen.menu("Lessons and puzzles"), screen.press("ladder")))
    openers += [lambda item=item: screen.help(item) for item in ("Keys", "About")]
    named = map(screen.named, ("Menu", "Today", "La Belle Lucie"))
    openers += [lambda b=b: screen.press(b) for b in ("new", "reshuffle", *named)]
    for opener in openers:
        opener()
        expect(screen.page.get_by_role("dialog")).to_be_visible()
        assert violations(screen) == []
        screen.page.keyboard.press("Escape")
        assert focused(screen).startswith(("Menu", "New", "Reshuffle", "Today", "La Belle"))


@pytest.mark.provokes_errors
def test_axe_finds_nothing_while_starting_or_after_failing_to(new_screen, host, address):
    host.held[host.path_of("engine.")] = gate = threading.Event()
    screen = new_screen(script=AXE)
    screen.page.goto(address)
    assert (screen.state, violations(screen)) == ("loading", [])
    del host.files[host.path_of("engine.")]
    gate.set()
    assert (screen.settle().state, violations(screen)) == ("error", [])


def test_keys(open_game):
    screen = open_game(f"layout={TRAP}")
    keys = screen.page.keyboard
    for key, pile in [
        ("Right", "fan-0"),
        ("Left", "foundation-S"),
        ("Up", "foundation-H"),
        ("Up", "foundation-D"),
        ("Left", "foundation-C"),
        ("Left", "fan-3"),  # past the fans that this round does not use
        ("Left", "fan-2"),
    ]:
        keys.press(f"Arrow{key}")
        assert focused(screen) == pile
    expect(screen.slot("fan-2")).to_have_css("outline-style", "solid")
    for key, moves in [
        ("Enter", 1),
        ("Space", 2),
        ("u", 1),
        ("Control+z", 0),
        ("y", 1),
        ("Control+y", 2),
    ]:
        keys.press(key)
        assert screen.settle().stat("moves") == moves
    for key, title in [("?", "Keys"), ("r", "Reshuffle now?"), ("n", "New game")]:
        keys.press(key)
        expect(screen.page.get_by_role("dialog", name=title)).to_be_visible()
        keys.press("u")
        keys.press("Escape")
        assert (focused(screen), screen.stat("moves")) == ("fan-2", 2)


def test_a_choice_of_moves_by_keys(open_game):
    screen = open_game("game=freecell&deal=1")
    screen.slot("fan-0").press("m")
    assert focused(screen) == "6 of Spades to a cell"
    screen.page.keyboard.press("Enter")
    assert (screen.settle().table["cell-0"], focused(screen)) == (["6S"], "fan-0")


def test_focus_survives_its_button_going_away(open_game):
    screen = open_game(f"layout={TRAP}&reshuffles=1")
    screen.named("Just play").press("Enter")
    assert focused(screen.settle()) == "fan-0"
    screen.tap("TD")
    for action in ("undo", "redo"):
        screen.action(action).press("Enter")
        assert focused(screen.settle()) == "fan-0"
    screen.action("reshuffle").press("Enter")
    screen.action("confirm").press("Enter")
    expect(screen.action("reshuffle")).to_be_disabled()
    assert focused(screen.settle()) == "fan-0"


def test_undo_on_other_keyboards(open_game):
    screen = open_game(f"layout={TRAP}")
    for key, code, held in ("я", "KeyZ", 2), ("г", "KeyU", 0), ("θ", "KeyU", 0), ("z", "KeyY", 2):
        screen.slot("fan-2").press("Enter")
        assert screen.settle().stat("moves") == 1
        screen.devtools(
            "Input.dispatchKeyEvent", type="keyDown", key=key, code=code, modifiers=held
        )
        assert screen.settle().stat("moves") == 0, key


def test_keys_work_where_their_events_have_no_time(open_game):
    ipad = "Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: 0 })"
    screen = open_game(f"layout={TRAP}", script=ipad)
    screen.tap("TD")
    screen.page.keyboard.press("u")
    assert screen.settle().stat("moves") == 0


def test_a_held_key_stops_at_the_deal_and_a_win_takes_the_focus(open_game):
    screen = open_game("layout=JSQS-KS", (1366, 650), reduced_motion="no-preference")
    screen.slot("fan-0").press("Enter")
    expect(screen.page.get_by_role("region", name="You won!")).to_be_focused()
    screen.follow_link(f"layout={TRAP}")
    assert focused(screen) == "fan-0"
    screen.tap("TD", "TC")
    for _ in range(6):
        screen.page.keyboard.down("u")
    assert (screen.settle().state, screen.table["fan-2"]) == ("playing", ["KC", "TC", "TD"])
