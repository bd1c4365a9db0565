"""The library and the command for Three Shuffles and a Draw, Trefoil and The Fan."""

import json

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

import lucie
from lucie import cli
from lucie.core.cards import as_text, text
from lucie.games import rules
from lucie.games.lucie.rules import fans
from lucie.reading import entered, links
from support import CASES


@pytest.fixture
def command(capsys, tmp_path):
    def run(*arguments, layout=None):
        if layout is not None:
            (tmp_path / "layout").write_text(layout)
            arguments = ("solve", str(tmp_path / "layout"), *arguments)
        assert cli.main(list(arguments)) == 0
        return capsys.readouterr().out

    return run


def left_after(name, layout, moves):
    """The cards left on the table, once the game's rules have allowed each move."""
    game = rules(entered.read(name, layout, "0")[0])
    state = game.start()

    def spelled(move):
        card, onto = text(state.piles[move.source][-move.size]), state.piles[move.target]
        if move.is_on_request:
            return card, "front"
        return card, "home" if game.goes_home(move) else text(onto[-1]) if onto else "gap"

    for move in moves:
        state = game.apply(state, {spelled(m): m for m in game.moves(state)}[tuple(move)])
    return sum(map(len, fans(state)))


def moves_in(printed):
    return [(words[0], words[-1]) for words in map(str.split, printed.splitlines()[1:])]


@pytest.mark.parametrize("name", ["three-shuffles", "trefoil", "fan"])
def test_deal_gives_what_the_page_lays_out(command, name):
    start = as_text(fans(rules(links.numbered(name, "easy", 7)).start()))
    assert lucie.deal("easy", 7, game=name) == start
    assert lucie.parse(command("deal", "7", "--level", "easy", "--game", name)) == start


def test_a_later_round_holds_the_cards_that_are_not_home():
    dealt = lucie.deal("any", 7, 2, (13, 13, 12, 10), "trefoil")
    assert sorted(card for fan in dealt for card in fan) == ["JS", "KH", "KS", "QS"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "trefoil", "home": (0, 1, 1, 1)}, r"starts with home at \(1, 1, 1, 1\)"),
        ({"game": "fan", "home": (1, 0, 0, 0)}, "deals no round from"),
        ({"game": "fan", "round": 1}, "only round 0"),
        ({"game": "freecell"}, "freecell has none"),
        ({"game": None}, "None"),
    ],
)
def test_deal_refuses_what_a_game_cannot_deal(options, cause):
    with pytest.raises(ValueError, match=cause):
        lucie.deal("any", 1, **options)


def test_the_draw_frees_a_card_from_under_its_king():
    assert lucie.solve([["QS", "KS"]]).harvest == 0
    moves = [("QS", "front"), ("QS", "home"), ("KS", "home")]
    assert lucie.solve([["QS", "KS"]], draw=True) == (2, True, moves, 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["three-shuffles", "trefoil"])
def test_each_printed_line_of_a_round_is_legal_and_leaves_what_it_says(command, name):
    draws = 0
    for number in range(1, 13):
        table = lucie.deal("any", number, 2, (number % 6 + 1,) * 4, name)
        layout = "\n".join(map(" ".join, table))
        printed = json.loads(command("--game", name, "--json", layout=layout))
        assert left_after(name, layout, printed["moves"]) == printed["left"]
        solution = lucie.solve(table, draw=name == "three-shuffles")
        assert printed == json.loads(json.dumps(solution._asdict()))
        assert moves_in(command("--game", name, layout=layout)) == solution.moves
        draws += "front" in dict(map(reversed, solution.moves))
    assert bool(draws) == (name == "three-shuffles")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_fans_proved_deals_are_won_by_the_printed_line(command, level):
    layout = command("deal", str(lucie.proved("fan", level)[0]), "--game", "fan")
    assert left_after("fan", layout, moves_in(command("--game", "fan", layout=layout))) == 0


def test_the_fans_of_pysol_cards_are_solved(command):
    verdicts = set()
    for number in range(1, 9):
        board = Game("fan", number, RandomBase.DEALS_PYSOLFC).calc_layout_string(CardRenderer(True))
        printed = json.loads(command("--game", "fan", "--json", layout=board))
        assert (left_after("fan", board, printed["moves"]) == 0) == bool(printed["moves"])
        verdicts.add((printed["verdict"], bool(printed["moves"])))
    assert verdicts == {("winnable", True), ("unwinnable", False)}


def test_missing_fans_are_gaps(command):
    assert json.loads(command("--game", "fan", "--json", layout="QS KS")) == {
        "verdict": "winnable",
        "moves": [["KS", "gap"], ["QS", "home"], ["KS", "home"]],
    }


def test_a_limit_is_a_rounds_budget(command):
    layout = (CASES / "tangled.txt").read_text()
    assert not json.loads(command("--json", "--limit", "5", layout=layout))["exact"]
