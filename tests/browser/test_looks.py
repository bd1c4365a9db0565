"""Real fans, the decks and the backs."""

import pytest
from playwright.sync_api import expect

from lucie import proved
from support.player import Player, winning_line

# A point of a turned card that shows however it is covered: its rank.
SUIT = """({ pile, index }) => {
  const card = document.querySelector(`[data-pile="${pile}"][data-index="${index}"] .index`);
  const box = (card ?? document.querySelector(`[data-slot="${pile}"]`)).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def suit_of(screen, pile, index):
    return tuple(screen.page.evaluate(SUIT, {"pile": pile, "index": index}))


def in_fans(player):
    player.send("set", name="spread", value="fans")
    return player.stored


@pytest.mark.parametrize(("touch", "size"), [(True, (820, 1180)), (False, (1280, 800))])
def test_real_fans_are_played_by_drags(open_game, touch, size):
    link = "level=easy&deal=2"
    player = Player(link)
    screen = open_game("", size, touch=touch, stored=in_fans(player))
    for command in winning_line(link)[:10]:
        front = len(screen.table.get(command["to"], [])) - 1
        start = suit_of(screen, command["pile"], command["index"])
        screen.drag(start, suit_of(screen, command["to"], front))
        player.hurry(**command)
    assert screen.table == player.table


@pytest.mark.parametrize("spread", ["rows", "fans"])
def test_a_buried_card_is_a_fingers_breadth_during_the_draw(open_game, spread):
    player = Player("game=three-shuffles&layout=9S8SKS-JSTSQS-JHQHKH&reshuffles=0")
    player.send("set", name="spread", value=spread)
    screen = open_game("", (390, 844), touch=True, stored=player.stored)
    screen.press("draw")
    back, middle = (suit_of(screen, "fan-2", index) for index in (0, 1))
    assert max(abs(a - b) for a, b in zip(back, middle, strict=True)) >= 43
    screen.tap_at(middle)
    assert screen.table["fan-2"] == ["JH", "KH", "QH"]


def test_the_deck_goes_by_size_until_one_is_chosen_and_each_look_shows_at_once(open_game):
    screen = open_game("deal=1")
    page, card = screen.page, screen.card("KS")
    expect(card).to_have_attribute("data-print", "classic")
    expect(card).to_have_attribute("data-courts", "french")
    screen.resize(390, 844)
    expect(card).to_have_attribute("data-print", "pip")
    screen.follow_link(f"game=russian&deal={proved('russian', 'easy')[0]}")
    screen.menu("Settings")
    expect(page.locator(".option .sample")).to_have_count(13)
    screen.press(page.get_by_role("radio", name="English", exact=True).last)
    expect(page.locator("[data-card]").first).to_have_attribute("data-print", "pips")
    expect(page.locator("[data-card]").first).to_have_attribute("data-courts", "english")
    backs = set()
    for name in ("Lilies", "Shells", "Lattice"):
        screen.press(page.get_by_role("radio", name=name))
        back = screen.settle().page.locator("#cards .card:not([data-card])").first
        backs.add(back.evaluate("(card) => getComputedStyle(card, '::before').backgroundImage"))
    assert len(backs) == 3


# Each part of a card's face, and where it lies on the card.
FACE = """(card) => {
  const whole = card.getBoundingClientRect();
  return [card, ...card.querySelectorAll("*")].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const { opacity, display, visibility, background, fontSize } = getComputedStyle(part);
    const place = [x - whole.x, y - whole.y, width, height].map(Math.round);
    return [width ? place : [], opacity, display, visibility, background, fontSize];
  });
}"""


@pytest.mark.parametrize("size", [(390, 844), (1280, 800)])
def test_a_card_has_the_same_face_in_front_and_covered(open_game, size):
    player = Player("layout=9H8HJH-THKH-KS-QSQH")
    player.send("dismiss", coach="off")
    screen = open_game("", size, stored=player.stored)
    faces = [screen.card(card).evaluate(FACE) for card in ("QH", "8H")]
    screen.tap("JH")
    assert (screen.table["fan-3"][-2], screen.table["fan-0"][-1]) == ("QH", "8H")
    assert [screen.card(card).evaluate(FACE) for card in ("QH", "8H")] == faces


# The pips that come within a pixel of an index. A sprite's pips have no boxes of their own.
TOUCHING = """(cards) => cards.filter((card) => {
  const font = parseFloat(getComputedStyle(card).fontSize);
  const [whole, field] = [card, card.querySelector(".pips")].map((e) => e.getBoundingClientRect());
  const pips = [...document.getElementById(`pips-${card.dataset.card}`).children];
  return pips.some((pip) => {
    const [x, y, size] = ["x", "y", "width"].map((a) => parseFloat(pip.getAttribute(a)) / 100);
    const left = field.x + x * field.width - whole.x;
    const top = field.y + (y + 0.5) * field.height - (size * field.width) / 2 - whole.y;
    const squeeze = parseFloat(getComputedStyle(card.querySelector(".index")).scale) || 1;
    return left < 0.87 * squeeze * font + 1 && top < 1.4 * font + 1;
  });
}).map((card) => card.dataset.card)"""


def test_no_pip_touches_an_index(open_game):
    player = Player("deal=1")
    player.send("set", name="deck", value="french")
    screen = open_game(stored=player.stored)
    for size in ((1280, 800), (1024, 600), (390, 844)):
        screen.resize(*size)
        numbers = '[data-card]:not([data-card^="J"], [data-card^="Q"], [data-card^="K"])'
        assert screen.page.locator(numbers).evaluate_all(TOUCHING) == [], size
