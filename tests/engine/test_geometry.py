"""The table's geometry is pure, so its sizes are swept under Node."""

import json
import subprocess
from pathlib import Path

import pytest

from lucie import proved
from support.player import LOST_GAMES, Player, lost_game
from support.positions import COMPANIONS, LONGEST_FAN

# What the bars leave of every screen from the smallest phone up, upright and on its side.
_STEPS = [1.25**step for step in range(8)]
ROOMS = [(round(320 * x), round(400 * y)) for x in _STEPS for y in _STEPS]
ROOMS += [(round(510 * x), round(265 * y)) for x in _STEPS for y in _STEPS[:3]]


def faults(*views, least_strip=13):
    given = json.dumps({"views": views, "rooms": ROOMS, "leastStrip": least_strip})
    sweep = ["node", Path(__file__).with_name("geometry.js")]
    return json.loads(subprocess.check_output(sweep, input=given, text=True))


@pytest.mark.parametrize("spread", ["rows", "fans"])
@pytest.mark.parametrize("link", ["level=easy&deal=999999999", f"layout={LONGEST_FAN}"])
def test_la_belle_lucie(link, spread):
    player = Player(link)
    player.send("set", name="spread", value=spread)
    dealt = player.view
    player.send("set", name="left_handed", value=True)
    player.follow_hints(20)
    assert faults(dealt, player.view, least_strip=16) == []


def test_a_lost_game_with_long_fans():
    assert faults(lost_game(next(iter(LOST_GAMES))).view) == []


@pytest.mark.parametrize("game", [*COMPANIONS, "fan"])
def test_each_companion_freshly_dealt_and_in_mid_game(game):
    player = Player(f"game={game}&deal={proved(game, 'normal')[0]}")
    dealt = player.view
    player.follow_hints(25)
    assert faults(dealt, player.view) == []


def test_the_sweep_finds_an_index_that_is_too_small():
    assert "has a strip of" in faults(Player("deal=1").view, least_strip=40)[0]
