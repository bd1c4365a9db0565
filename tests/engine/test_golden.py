"""What a number deals, pinned in bulk. The code may change freely as long as these stay."""

import json
from hashlib import sha256

import pytest

import lucie
from lucie.core.cards import as_text
from lucie.games import rules
from lucie.reading import links
from support import CASES
from support.player import Player
from support.positions import TRAP

PINNED = json.loads((CASES / "golden-digests.json").read_text())
NUMBERS = [*range(1, 21), 272, 128_606, 20_261_225, 999_999_999]
HOMES = [(1, 1, 1, 1), (1, 3, 2, 1), (13, 1, 4, 5), (9, 10, 8, 11)]


def rounds(level, **game):
    for number in NUMBERS:
        yield lucie.deal(level, number, **game)
        yield [lucie.deal(level, number, later, h, **game) for later in (1, 2) for h in HOMES]


def puzzles(grade):
    return (lucie.puzzle(int(grade), number) for number in [*range(1, 13), 261_225])


def tables(link):
    """As dealt, and after each reshuffle that the game has."""
    player = Player(link, waits=False)
    yield player.table
    while player.view["actions"]["reshuffle"]:
        player.hurry("reshuffle", sure=True)
        yield player.table


def shuffles(game):
    return ([*tables(f"game={game}&deal={number}")] for number in NUMBERS[::3])


def dailies(game):
    for today in ("2026-03-14", "2026-12-27", "2031-02-28"):
        player = Player(f"game={game}&deal=1", today=today, waits=False)
        for level in ("easy", "normal", "hard"):
            player.hurry("daily", level=level)
            yield player.table


def given(_):
    links = [f"layout={TRAP}", *(f"lesson={number}" for number in range(1, 7))]
    return ([*tables(link)] for link in links)


def rungs(_):
    games = ("lucie", "freecell", "fan")
    setups = (rules(links.rung(game, number)) for game in games for number in range(1, 101))
    return ([as_text(game.start().piles), game.setup.goal] for game in setups)


def digest(name):
    maker, _, what = name.partition(" ")
    return sha256(json.dumps([*globals()[maker](what)]).encode()).hexdigest()[:16]


@pytest.mark.slow
@pytest.mark.parametrize("name", PINNED)
def test_the_cards_are_those_that_were_released(name):
    assert digest(name) == PINNED[name]
