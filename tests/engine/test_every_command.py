"""What must hold after any command, in any order, with reloads between."""

import pytest

from lucie.page.engine import Engine
from lucie.words import say
from support.commands import EVERY_DO, Visitor, answer

pytestmark = pytest.mark.slow

SEEDS = (0, 8, 11)
NOW = {"now": 1_800_000_000_000, "today": "2027-01-15", "luck": 1, "elapsed": 0}


def assert_no_trouble(reply):
    assert (reply.get("fault"), reply.get("notice")) == (None, None)


def assert_reads_back(stored):
    """A fresh engine loads it, exports it, and finds nothing new in that file."""
    handle = Engine().handle

    def send(do, **details):
        reply = answer(handle, {"do": do, **NOW, **details}, thinks=False)
        assert_no_trouble(reply)
        return reply

    send("start", stored=stored, link="")
    text = send("export")["download"]["text"]
    question = send("import", text=text, size=len(text))["dialog"]
    assert [block["text"] for block in question["blocks"]] == [say("import-nothing-new")]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_command_leaves_a_whole_deck_and_readable_records(seed):
    visitor, sent, decks = Visitor(seed, lambda: Engine().handle), set(), {}
    for command, reply in visitor.steps():
        print(str(command)[:200])  # shown if the test fails
        sent.add(command["do"])
        assert_no_trouble(reply)
        cards = sorted(card["id"] for pile in visitor.view["piles"] for card in pile["cards"])
        assert len(set(cards)) == len(cards) in (48, 52, 104)
        assert cards == decks.setdefault(visitor.view["title"], cards)
        if command["do"] == "start":
            assert_reads_back(visitor.stored)
        elif written := {key: text for key, text in reply.get("writes", {}).items() if text}:
            assert_reads_back(written)  # the rest has been read already, and is slow to replay
    assert_reads_back(visitor.stored)
    assert sent == EVERY_DO
