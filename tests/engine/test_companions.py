"""The rules of the five other games, and their hints."""

import pytest

from lucie import games
from lucie.coach.dead_ends import is_dead_end
from lucie.coach.refusals import explain, lack_of_room
from lucie.core import turns
from lucie.core.cards import BY_TEXT, DECK, DOWN, KING, rank, text
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import State
from lucie.core.tasks import finish
from lucie.reading import links
from support.player import Player


class Table:
    """A position written by pile. A card in lower case lies face down."""

    def __init__(self, game, round_=0, **piles):
        self.game = games.rules(links.numbered(game, "", 1))
        self.names = [pile.name.replace("-", "_") for pile in self.game.piles]
        assert set(piles) <= set(self.names)
        cards = (piles.get(name, "").split() for name in self.names)
        self.state = State(
            tuple(bytes(BY_TEXT[c.upper()] | DOWN * c.islower() for c in pile) for pile in cards),
            round_,
        )

    def moves_of(self, card):
        moves = (move for move in self.game.moves(self.state) if not move.reveals)
        return [m for m in moves if self.state.piles[m.source][-m.size] == BY_TEXT[card]]

    def places(self, card):
        return {self.names[move.target] for move in self.moves_of(card)}

    def tap(self, card):
        move = self.moves_of(card)[0]
        taps = turns.taps(self.game, self.state, self.game.moves(self.state))
        return self.names[taps[move.source, move.size].target]

    def move(self, source, target, size=1):
        move = Move(self.names.index(source), self.names.index(target), size)
        assert move in self.game.moves(self.state)
        self.state = self.game.apply(self.state, move)

    def pile(self, name):
        cards = self.state.piles[self.names.index(name)]
        return " ".join(text(card).lower() if card & DOWN else text(card) for card in cards)

    def is_dead(self):
        return finish(is_dead_end(self.game, self.state, self.game.home(self.state)))


def blocked(*columns):
    """Columns that take nothing, so that they are not gaps."""
    return {f"fan_{column}": "AD" for column in columns}


def sizes(link):
    return [len(cards) for cards in Player(link).table.values()]


def test_bakers_dozen_deals_kings_to_the_back():
    for number in range(1, 40):
        columns = games.rules(links.numbered("bakers-dozen", "", number)).start().piles[:13]
        for column in columns:
            kings = [rank(card) == KING for card in column]
            assert (len(column), kings) == (4, sorted(kings, reverse=True))


def test_bakers_dozen_builds_singly_in_any_suit_and_gaps_stay_empty():
    table = Table(
        "bakers-dozen",
        fan_0="7S 6S",
        fan_1="7H",
        fan_2="8S",
        fan_3="KD",
        fan_4="3C",
        foundation_H="AH 2H",
    )
    assert table.places("6S") == {"fan_1"}
    assert table.places("7S") == table.places("KD") == set()
    assert table.places("2H") == {"fan_4"}
    assert RESHUFFLE not in table.game.moves(table.state)


def test_freecell_layout():
    assert sizes("game=freecell&deal=1") == [7] * 4 + [6] * 4


def test_freecell_builds_in_the_other_colour_and_cells_hold_one_card():
    table = Table(
        "freecell",
        fan_0="6S",
        fan_1="7H",
        fan_2="7C",
        fan_3="3C",
        cell_0="KD",
        cell_1="KH",
        cell_2="KS",
        foundation_H="AH 2H",
        **blocked(4, 5, 6),
    )
    assert table.places("6S") == {"fan_1", "fan_7", "cell_3"}
    assert table.places("2H") == {"fan_3", "fan_7", "cell_3"}


@pytest.mark.parametrize(
    ("cells", "gaps", "onto_card", "into_gap"),
    [(0, 0, 1, 0), (2, 0, 3, 0), (0, 1, 2, 1), (1, 1, 4, 2), (1, 2, 8, 4), (2, 2, 12, 6)],
)
def test_freecell_runs_move_as_far_as_the_room_allows(cells, gaps, onto_card, into_gap):
    run = ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
    for size in range(1, 13):
        onto = run[-size - 1].replace("S", "C").replace("H", "D")
        table = Table(
            "freecell",
            fan_0=" ".join(run),
            fan_1=onto,
            **blocked(*range(2, 8 - gaps)),
            **{f"cell_{cell}": "KH" for cell in range(4 - cells)},
        )
        assert ("fan_1" in table.places(run[-size])) == (size <= onto_card)
        assert ("fan_7" in table.places(run[-size])) == (size <= into_gap)


def test_a_tap_prefers_foundation_then_build_then_gap_then_cell():
    piles = {"fan_0": "KC 2S", "fan_1": "3H", "foundation_S": "AS", **blocked(2, 3, 4, 5, 6)}
    for change, chosen in [
        ({}, "foundation_S"),
        ({"foundation_S": ""}, "fan_1"),
        ({"fan_1": "KH"}, "fan_7"),
        ({"fan_7": "KD"}, "cell_0"),
    ]:
        piles |= change
        assert Table("freecell", **piles).tap("2S") == chosen


def test_only_cards_that_nothing_needs_go_home_by_themselves():
    table = Table(
        "freecell", fan_0="4S 3S 2S", foundation_S="AS", foundation_H="AH 2H", foundation_D="AD 2D"
    )
    assert len(turns.safe_moves(table.game, table.state)) == 2


def test_russian_layout():
    columns = Player("game=russian&deal=1").table.values()
    assert [len(column) for column in columns] == [1, 6, 7, 8, 9, 10, 11]
    assert [column.count("?") for column in columns] == [0, 1, 2, 3, 4, 5, 6]


def test_russian_moves_any_face_up_card_with_its_load_and_turns_up_the_next():
    table = Table("russian", fan_0="2c 9d 6S JH 2D", fan_1="7S", fan_2="7H", fan_3="TD")
    assert table.places("6S") == {"fan_1"}
    assert len(table.game.moves(table.state)) == 1
    table.move("fan_0", "fan_1", 3)
    assert (table.pile("fan_0"), table.pile("fan_1")) == ("2c 9D", "7S 6S JH 2D")


def test_russian_gaps_take_kings_and_nothing_comes_back():
    table = Table(
        "russian",
        fan_0="2c KS 4D",
        fan_1="2H",
        fan_2="5C 6C",
        foundation_H="AH",
        **blocked(3, 4, 5),
    )
    assert table.places("KS") == {"fan_6"}
    assert table.places("4D") == table.places("AH") == table.places("5C") == set()


def test_forty_eight_layout():
    assert sizes("game=forty-eight&deal=1") == [4] * 8 + [72]


def test_forty_eight_builds_in_suit_and_has_two_foundations_a_suit():
    table = Table(
        "forty-eight",
        fan_0="6S",
        fan_1="7S",
        fan_2="7H",
        fan_3="2H",
        waste_0="6H AH",
        foundation_H="AH",
        **blocked(4, 5, 6),
    )
    assert table.places("6S") == {"fan_1", "fan_7"}
    assert table.places("6H") == set()
    assert table.places("AH") == {"foundation_H2", "fan_3", "fan_7"}
    table.move("foundation_H", "fan_3")


@pytest.mark.parametrize(("gaps", "longest"), [(0, 1), (1, 2), (2, 4)])
def test_forty_eight_runs_need_empty_columns(gaps, longest):
    run = ["8S", "7S", "6S", "5S", "4S", "3S"]
    for size in range(1, 6):
        table = Table(
            "forty-eight", fan_0=" ".join(run), fan_1=run[-size - 1], **blocked(*range(2, 8 - gaps))
        )
        assert ("fan_1" in table.places(run[-size])) == (size <= longest)


@pytest.mark.slow
def test_forty_eight_has_two_passes_in_the_same_order():
    player = Player("game=forty-eight&deal=1")
    wastes = []
    for _ in range(2):
        for _ in range(72):
            player.hurry("tap", pile="stock-0", index=0)
        wastes.append(player.table["waste-0"])
        player.send("tap", pile="stock-0", index=0)
    assert wastes[0] == wastes[1] == player.table["waste-0"]
    assert player.message == "The stock is used up."


def test_the_finish_picks_the_right_twin():
    homes = {
        f"foundation_{s}{n}": " ".join(r + s for r in "A23456789TJQK")
        for s in "CDS"
        for n in ("", "2")
    }
    hearts = {
        "foundation_H": "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH",
        "foundation_H2": "AH 2H 3H 4H 5H 6H 7H 8H 9H",
    }
    table = Table("forty-eight", fan_0="KH JH QH", fan_1="KH QH", fan_2="TH", **homes, **hearts)
    move = table.moves_of("TH")[0]
    assert len(turns.whole_turn(table.game, table.state, move, send_home=False)) == 6


def gaps_table(*rows, round_=0):
    cells = [card for row in rows for card in row.split()]
    rest = (text(card) for card in DECK if rank(card) > 1 and text(card) not in cells)
    places = [
        card
        for row in rows
        for card in row.split() + [next(rest) for _ in range(13 - len(row.split()))]
    ]
    return Table("gaps", round_, **{f"place_{n}": card.strip("_") for n, card in enumerate(places)})


def test_gaps_take_the_next_in_suit_or_any_two_at_the_edge():
    table = gaps_table("2H 3H _ _", "_ 9S", "KS _", "2S")
    assert table.places("4H") == {"place_2"}
    assert table.places("2H") == table.places("2C") == {"place_13"}
    assert {move.target for move in table.game.moves(table.state)} == {2, 13, RESHUFFLE.target}


def test_a_gaps_reshuffle_keeps_each_run_and_puts_a_gap_after_it():
    table = gaps_table("2H 3H 5H _", "_ 2C", "3S 4S _", "2S 9D _")
    after = table.game.apply(table.state, RESHUFFLE)
    assert [pile for pile, cards in enumerate(after.piles) if not cards] == [2, 13, 26, 40]
    assert [text(after.piles[pile][0]) for pile in (0, 1, 39)] == ["2H", "3H", "2S"]
    assert RESHUFFLE not in table.game.moves(table.game.apply(after, RESHUFFLE))


@pytest.mark.parametrize(
    ("game", "said"), [("russian", "needs an empty column"), ("bakers-dozen", "can only go home")]
)
def test_a_king_waits_for_a_gap_only_where_gaps_take_it(game, said):
    table = Table(game, fan_0="2C KS", **blocked(*range(1, 7)))
    assert said in explain(table.game, table.state, 0, 1).text


def test_dead_ends():
    assert gaps_table("KH _ _", "KS _ _", "2C", "2D", round_=2).is_dead()
    assert not gaps_table("KH _ _", "KS _ _", "2C", "2D", round_=1).is_dead()
    assert Table("bakers-dozen", fan_0="AS 7S 6S", fan_1="AH 7H").is_dead()  # only to and fro
    assert not Table("bakers-dozen", fan_0="AS 6S", fan_1="AH 7H").is_dead()
    assert not Table("russian", fan_0="as 6S", fan_1="7S").is_dead()


def test_a_pile_with_several_moves_asks_which():
    player = Player("game=freecell&deal=1")
    assert "dialog" not in player.send("pile", pile="fan-0")
    player.send("undo")
    (item,) = player.send("pile", pile="fan-0", ask=True)["dialog"]["blocks"][0]["items"]
    assert item["label"] == "6 of Spades to a cell"
    player.press(item)
    assert player.table["cell-0"] == ["6S"]


@pytest.mark.parametrize("game", games.GAMES)
def test_every_card_and_pile_answers_a_tap(game):
    player = Player(f"game={game}&deal=2")
    player.send("dismiss")
    for pile in player.view["piles"]:
        for index in range(len(pile["cards"]) or 1):
            assert "notice" not in player.hurry("tap", pile=pile["id"], index=index)
            if player.stats["moves"]:
                player.hurry("undo")
            else:
                assert player.message


def test_undoing_progress_takes_a_drag():
    player = Player("game=freecell&deal=2")
    player.tap("AS", "AS")
    assert (player.table["foundation-S"], player.stats["moves"]) == (["AS"], 1)
    assert player.message == "The Ace of Spades is home. To take it back, drag it."
    assert player.send("pile", pile="foundation-S")["dialog"]["title"] == "Which move?"
    player.drop("AS", "cell-0")
    assert player.table["cell-0"] == ["AS"]

    player = Player("game=gaps&deal=29")
    player.tap("2D", "8D", "2D")
    assert player.stats["moves"] == 2
    assert player.message.endswith("To start another row with it, drag it.")


@pytest.mark.parametrize(("run", "back"), [("9S 8D 7C", 2), ("2C KS QH", 2)])
def test_a_run_that_lacks_room_says_so(run, back):
    cells = {f"cell_{cell}": "KH" for cell in range(4)}
    table = Table("freecell", fan_0=run, **cells, **blocked(*range(1, 7)))
    said = "There is not enough free space to move 2 cards at once."
    assert explain(table.game, table.state, 0, back).text == said
    assert lack_of_room(table.game, table.state, Move(0, 7, back)).text == said
    assert lack_of_room(table.game, table.state, Move(0, 1, back)) is None


def test_a_card_with_no_room_names_all_that_would_do():
    cells = {f"cell_{cell}": "KH" for cell in range(4)}
    table = Table("freecell", fan_0="2C 8D", **cells, **blocked(*range(1, 8)))
    assert explain(table.game, table.state, 0, 1).text == (
        "The 8 of Diamonds needs the 9 of Clubs or Spades in front, or a free space."
    )


@pytest.mark.parametrize(
    ("game", "lit"), [("freecell", "7C 7S 9C 9S"), ("bakers-dozen", "7C 7D 7H 7S 9C 9D 9H 9S")]
)
def test_a_covered_card_lights_those_that_it_builds_with(game, lit):
    table = Table(game, fan_0="8D KS", fan_1="9C")
    remark = explain(table.game, table.state, 0, 2)
    assert (sorted(map(text, remark.lit)), "in suit" in remark.text) == (lit.split(), False)


@pytest.mark.parametrize(
    ("place", "said"),
    [
        (1, "is already in its place"),
        (2, "needs a gap after the 4 of Hearts"),
        (14, "start of a row"),
    ],
)
def test_the_reasons_in_gaps(place, said):
    table = gaps_table("2H 3H 5H _", "9C 2C _", "3S _", "KS _")
    assert said in games.declared("gaps").explain(table.game, table.state, place, 1).text


def test_of_twins_that_vie_for_a_foundation_neither_is_sent():
    table = Table("forty-eight", fan_0="KC 2H", fan_1="AH 2H", foundation_H="AH")
    assert turns.safe_moves(table.game, table.state) == ()
    table = Table("forty-eight", fan_0="KC 2H", fan_1="2H AH", foundation_H="AH")
    assert len(turns.safe_moves(table.game, table.state)) == 3
