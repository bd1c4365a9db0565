"""Real fans, the decks and the backs."""

import pytest
from playwright.sync_api import expect

from lucie import proved
from support.player import Player, winning_line

# A point of a turned card that shows however it is covered: its suit.
SUIT = """({ pile, index }) => {
  const card = document.querySelector(`[data-pile="${pile}"][data-index="${index}"] .suit`);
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
    screen.resize(390, 844)
    expect(card).to_have_attribute("data-print", "pip")
    screen.follow_link(f"game=russian&deal={proved('russian', 'easy')[0]}")
    screen.menu("Settings")
    expect(page.locator(".option .sample")).to_have_count(12)
    screen.press(page.get_by_role("radio", name="Classic"))
    expect(page.locator("[data-card]").first).to_have_attribute("data-print", "classic")
    backs = set()
    for name in ("Lilies", "Shells", "Lattice"):
        screen.press(page.get_by_role("radio", name=name))
        back = screen.settle().page.locator("#cards .card:not([data-card])").first
        backs.add(back.evaluate("(card) => getComputedStyle(card).backgroundImage"))
    assert len(backs) == 3
