"""Deals, reshuffles and cards in flight, judged from frames that are held still; and the sounds."""

import pytest
from playwright.sync_api import expect

from lucie import proved
from support.player import Player
from support.screen import box, grip

MOVING = {"reduced_motion": "no-preference"}
# While `held` is set, each scripted move waits at its start, and so does the page's clock.
HOLD = """const { animate } = Element.prototype, now = performance.now.bind(performance);
  Element.prototype.animate = function (...how) {
    const move = animate.apply(this, how);
    if (window.held) move.pause();
    return move;
  };
  performance.now = () => window.held ?? now();"""
MOVES = "document.getElementById('cards').getAnimations({ subtree: true })"
LASTS = f"() => Math.max(0, ...{MOVES}.map((move) => move.effect.getComputedTiming().endTime))"
FRAME = f"""(time) => {{
  for (const move of {MOVES}) move.currentTime = time;
  return Object.fromEntries([...document.querySelectorAll("#cards [data-card]")].map((card) => {{
    const {{ x, y }} = card.getBoundingClientRect();
    const isDown = getComputedStyle(card, "::before").opacity > 0.5;
    return [card.dataset.card, [Math.round(x), Math.round(y), isDown]];
  }}));
}}"""


def hold(screen):
    screen.page.evaluate("() => void (window.held = performance.now())")


def press_and_hold(screen, key):
    hold(screen)
    screen.page.keyboard.press(key)
    screen.page.wait_for_function(LASTS)


def frame(screen, time):
    return screen.page.evaluate(FRAME, time)


def is_a_pack(cards, *, down):
    xs, ys, backs = zip(*cards.values(), strict=True)
    return max(xs) - min(xs) < 2 and max(ys) - min(ys) < 9 and set(backs) == {down}


def test_a_deal_leaves_a_face_down_pack_pile_by_pile_and_a_tap_only_ends_it(open_game):
    screen = open_game("game=freecell&deal=1", script=HOLD, **MOVING)
    press_and_hold(screen, "n")
    assert 600 < screen.page.evaluate(LASTS) <= 1200
    assert is_a_pack(frame(screen, 0), down=True)
    table, midway, end = screen.table, frame(screen, 600), frame(screen, 1120)
    assert [midway[card] for card in table["fan-0"]] == [end[card] for card in table["fan-0"]]
    assert is_a_pack({card: midway[card] for card in table["fan-7"]}, down=True)
    frame(screen, 0)
    x, y, _ = end[table["fan-0"][-1]]
    screen.strike((x + 20, y + 20))
    assert (screen.page.evaluate(LASTS), screen.stat("moves")) == (0, 0)
    screen.tap_at((x + 40, y + 40))
    assert screen.stat("moves") == 1


def test_a_reshuffle_gathers_turns_shuffles_and_deals_and_a_key_only_ends_it(open_game):
    screen = open_game("layout=9S8SKS-JSTSQS-JHQHKH-JDQDKD", script=HOLD, **MOVING)
    loose = [card for pile, cards in screen.table.items() if "fan" in pile for card in cards]
    before = frame(screen, 0)
    screen.slot("fan-0").focus()
    press_and_hold(screen, "r")
    assert 1200 < screen.page.evaluate(LASTS) <= 2000
    assert frame(screen, 0) == before
    gathered, turned, cut = (
        {c: at[c] for c in loose} for at in (frame(screen, t) for t in (400, 600, 730))
    )
    assert is_a_pack(gathered, down=False)
    assert is_a_pack(turned, down=True)
    assert len({x for x, _, _ in cut.values()}) == 2
    screen.page.keyboard.press("Enter")
    assert (screen.page.evaluate(LASTS), screen.stat("moves")) == (0, 1)


@pytest.mark.parametrize("how", ["reduced motion", "off"])
def test_nothing_flies_where_motion_is_not_wanted(open_game, how):
    player = Player("layout=9S8SKS-JSTSQS")
    player.send("set", name="speed", value="off" if how == "off" else "normal")
    screen = open_game(stored=player.stored, script=HOLD, **MOVING if how == "off" else {})
    hold(screen)
    for key in "r", "u":
        screen.page.keyboard.press(key)
        screen.page.wait_for_selector("body:not([data-busy])")
        assert (screen.page.evaluate(LASTS), screen.stat("moves")) == (0, key == "r")


def test_a_card_stops_on_its_place_before_it_goes_home_in_its_turn(open_game):
    screen = open_game("layout=TCJC-KDKCQC&reshuffles=0", script=HOLD, **MOVING)
    queen, home = box(screen.card("QC")), box(screen.card("9C"))
    hold(screen)
    screen.strike(grip(screen.card("JC")))
    screen.page.wait_for_selector("[data-state=won]")
    frames = [frame(screen, time) for time in range(0, 1000, 20)]
    x, y, _ = frames[14]["JC"]
    assert abs(x - queen["x"]) < 2
    assert 0 < y - queen["y"] < queen["height"]

    def arrival(card):
        return next(n for n, at in enumerate(frames) if abs(at[card][0] - home["x"]) < 2)

    assert arrival("TC") < arrival("JC") < arrival("QC") < arrival("KC")


def test_a_run_rises_and_trails_and_a_bared_card_turns_over(open_game):
    player = Player(f"game=russian&deal={proved('russian', 'easy')[0]}")
    while True:
        move = player.hinted()
        cards = player.table[move["pile"]]
        if cards[move["index"] - 1] == "?" and cards[move["index"] + 1 :]:
            break
        player.send(**move)
    screen = open_game(stored=player.stored, script=HOLD, **MOVING)
    first, second = (screen.card(card) for card in cards[move["index"] :][:2])
    rest = box(first)
    screen.hold(grip(first), grip(screen.slot(move["to"])))
    assert box(first)["width"] > 1.03 * rest["width"]
    lag = "(card) => parseFloat(getComputedStyle(card).transitionDuration)"
    assert first.evaluate(lag) == 0 < second.evaluate(lag)
    hold(screen)
    screen.page.mouse.up()
    bared = screen.table[move["pile"]][-1]
    assert [frame(screen, time)[bared][2] for time in (100, 320)] == [True, False]


def test_undo_into_an_earlier_win_does_not_celebrate(open_game):
    player = Player("layout=JSQS-KS")
    player.tap("QS")
    player.send("new")
    screen = open_game(stored=player.stored, script=HOLD, **MOVING)
    screen.page.keyboard.press("u")
    expect(screen.page.locator("#ending")).to_be_visible()
    assert screen.page.locator(".celebrating").count() == 0


# As on iOS, only a touch that has not moved lets sound start. Each sound is noted as its parts.
STRICT_AUDIO = """window.heard = [];
  let hasMoved = false, state = "suspended";
  addEventListener("touchstart", () => (hasMoved = false), true);
  addEventListener("touchmove", () => (hasMoved = true), true);
  Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive: !hasMoved }) });
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => state });
  AudioContext.prototype.resume = async () => void (hasMoved || (state = "running"));
  window.interrupt = () => (state = "interrupted");
  AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.length); };
  OscillatorNode.prototype.start = function () { heard.push(this.frequency.value); };
  OscillatorNode.prototype.stop = () => {};"""


def test_each_event_has_its_own_sound_once_sounds_are_chosen_and_allowed(open_game):
    player = Player("layout=JHTH-9HKH-QH-JSQS-KS&reshuffles=1")
    screen = open_game(stored=player.stored, touch=True, script=STRICT_AUDIO)

    def heard():
        return tuple(screen.page.evaluate("() => heard.splice(0)"))

    screen.tap("KH")
    assert heard() == ()
    screen.menu("Settings")
    screen.press(screen.page.get_by_role("checkbox", name="Soft card sounds"))
    screen.reload()
    screen.drag(grip(screen.card("QH")), grip(screen.card("KH")))
    assert (screen.stat("moves"), heard()) == (1, ())
    screen.tap_at((640, 20))  # on nothing
    screen.drag(grip(screen.card("QS")), grip(screen.card("KS")))
    sounds = [heard()]
    screen.page.evaluate("() => interrupt()")
    screen.tap("JS")
    sounds.append(heard())
    screen.tap("TH")
    sounds.append(heard())
    screen.play({"do": "reshuffle"})
    sounds.append(heard())
    screen.follow_link("layout=JSQS-KS")
    sounds.append(heard())
    screen.tap("QS")
    sounds.append(heard())
    assert len(set(sounds) - {()}) == 6
