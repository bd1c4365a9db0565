"""The engine answers in the page's interpreter just as it does in the native tests."""

import json

import pytest

from lucie.page.engine import Engine
from support import CASES
from support.commands import Visitor
from support.host import built_site
from support.player import Player


@pytest.fixture
def start(interpreter):
    return interpreter(built_site())


def test_a_run_of_every_command(start):
    native = Visitor(0, lambda: Engine().handle).steps()
    for (command, expected), (_, reply) in zip(native, Visitor(0, start).steps(), strict=True):
        assert reply == expected, str(command)[:200]


def test_golden_deals_and_puzzles_are_the_same_in_pyodide(start):
    player = Player(handle=start(), waits=False)
    for golden in json.loads((CASES / "golden.json").read_text()):
        player.hurry("link", link=golden["link"])
        assert player.tables_through(golden["commands"]) == golden["tables"]
    for name, fans in json.loads((CASES / "golden-puzzles.json").read_text()).items():
        player.hurry("link", link=f"puzzle={name}")
        dealt = ("".join(cards) for pile, cards in player.table.items() if "fan" in pile)
        assert "-".join(dealt) == fans
