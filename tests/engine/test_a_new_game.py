"""A game that exists only here, to prove that declaring one is enough."""

import pytest

from lucie import games
from lucie.core.cards import BY_TEXT, rank
from lucie.core.game import Game
from lucie.core.piles import FAN, foundations, in_rows, numbered
from lucie.games.declaration import AIM, Declaration
from lucie.words.catalogue import ENGLISH
from support.player import Player

COLUMNS = ("AS 7H 6S", "AH 2S 5H", "2H 9C 7D", "KD QC 3S")


class UpOrDown(Game):
    piles = numbered(FAN, len(COLUMNS)) + foundations()
    wide = narrow = in_rows(len(COLUMNS), len(COLUMNS))

    def start(self):
        return self.laid_out(*(bytes(map(BY_TEXT.get, column.split())) for column in COLUMNS))

    def fits(self, card, onto):
        return abs(rank(card) - rank(onto)) == 1


GAME = Declaration(UpOrDown, picture="AS", help=(AIM,))


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setitem(games.GAMES, "up-or-down", GAME)
    for part in ("", ".summary", ".welcome"):
        monkeypatch.setitem(ENGLISH.messages, f"game-up-or-down{part}", "Up")
    return Player("game=up-or-down&deal=1")


def places(player, card):
    cards = (shown for pile in player.view["piles"] for shown in pile["cards"])
    return next(shown.get("to", []) for shown in cards if shown["text"] == card)


def test_fits_alone_decides_building(player):
    assert places(player, "6S") == ["fan-1", "fan-2"]
    assert places(player, "5H") == places(player, "7D") == ["fan-0"]
    player.tap("7D")
    assert player.table["fan-0"] == ["AS", "7H", "6S", "7D"]


def test_the_reasons_follow_from_it(player):
    player.tap("3S")
    assert player.marked("lit") == {"2S", "2H"}
    assert "the 2 of Clubs, the 4 of Clubs" in player.message
    player.tap("QC")
    assert player.marked("lit") == {"KD"}


def test_no_card_is_sent_home_while_another_could_be_built_on_it(player):
    player.send("set", name="send_home", value=True)
    player.drop("5H", "fan-0")
    player.drop("2S", "fan-3")
    assert player.table["fan-1"] == ["AH"]


def test_links_saves_statistics_and_the_picker_follow_from_the_list(player):
    player.tap("7D")
    again = Player(stored=player.stored)
    assert (again.table, again.figures()["played"]) == (player.table, 1)
    assert again.send("show", dialog="games")["dialog"]["blocks"][1]["items"][-1]["current"]
