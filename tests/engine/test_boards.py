"""Boards of FreeCell, Baker's Dozen and Russian Solitaire, as text and on the command line."""

import json
import random
import shutil
import subprocess

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from lucie import LayoutError, cli
from lucie.core.cards import BY_TEXT
from lucie.core.deal import Deal
from lucie.games import rules
from lucie.games.bakers_dozen.solver import Solver as BakersSolver
from lucie.reading import boards
from lucie.solving.best_first import Budget
from support import CASES

NAMES = ["freecell", "bakers-dozen", "russian"]
ENDING = "Foundations: C-K D-K H-J S-T\nFreecells: QH - - -\nKS JS\nQS KH\n"
MINUS_TWO = "\n".join(
    " ".join(rank + suit for rank in ranks) for ranks in ("AKQJT98", "765432") for suit in "SHDC"
)


def game_of(name, number=1):
    return rules(Deal(name, number))


def read(game, source):
    return boards.read(game, source).state


def pysol(name, number=24):
    return Game(name, number, RandomBase.DEALS_PYSOLFC).calc_layout_string(CardRenderer(True))


@pytest.fixture
def command(capsys, tmp_path):
    def run(*arguments, board=None):
        if board is not None:
            (tmp_path / "board").write_text(board)
            arguments = ("solve", str(tmp_path / "board"), *arguments)
        assert cli.main(list(arguments)) == 0
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("name", NAMES)
def test_what_is_written_is_read_back(name):
    game, chance = game_of(name, 33), random.Random(1)
    state = game.start()
    for _ in range(60):
        board = boards.read(game, boards.write(game, state))
        assert (game.key(board.state), board.notes) == (game.key(state), "")
        moves = game.moves(state)
        if moves := [move for move in moves if game.goes_home(move)] or moves:
            state = game.apply(state, chance.choice(moves))
    assert game.home(state)


@pytest.mark.parametrize("tens", [True, False])
@pytest.mark.parametrize(
    ("name", "theirs"),
    [("freecell", "freecell"), ("bakers-dozen", "bakers_dozen"), ("russian", "yukon")],
)
def test_the_boards_of_pysol_cards_are_read(name, theirs, tens):
    def printed(tens):
        return Game(theirs, 24, RandomBase.DEALS_PYSOLFC).calc_layout_string(CardRenderer(tens))

    game = game_of(name)
    assert boards.write(game, read(game, printed(tens))) == printed(True)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve")
def test_fc_solve_reads_our_boards_and_we_read_each_of_its():
    game = game_of("freecell")
    ours = boards.write(game, game.start())
    printed = subprocess.run(["fc-solve", "-p"], input=ours, capture_output=True, text=True).stdout
    states = [read(game, part) for part in printed.split("=" * 20)[:-1]]
    assert states[0] == game.start()
    assert game.is_won(states[-1])
    later = boards.write(game, states[-12])
    assert "Foundations" in later
    assert "solveable" in subprocess.check_output(["fc-solve"], input=later, text=True)


@pytest.mark.parametrize(
    "source",
    [
        "Founds: C-K S-10 H-J D-K\nFC: - - QH -\n\nKS JS\n\nQS KH\n",
        "Foundations: H-J C-K D-K S-T \nFreecells:      QH    \n: KS JS\n: \n: QS KH\n\n=====\n",
        "My game\r\nfree cells: q♥\r\n1. K♠, J♠\r\n2. Q♠, K♥ # nearly\r\n".encode("utf-16"),
        '{"cells": ["QH"], "columns": [["KS", "JS"], [], ["QS", "KH"]]}',
    ],
)
def test_other_ways_to_write_a_board(source):
    game = game_of("freecell")
    assert read(game, source) == read(game, ENDING)
    assert game.home(read(game, source)) == 47


def test_a_face_down_front_card_turns_up():
    game = game_of("russian")
    assert boards.write(game, read(game, "<KS><JS> <QS>")).splitlines()[1] == "<KS> <JS> QS"


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("freecell", "", "No cards"),
        ("freecell", "KS\nQX", "Line 2: “QX”"),
        ("freecell", "FC: KS\nKH KS", "Line 2: KS appears twice .see also line 1"),
        ("freecell", "KS\nJS", "Line 2: JS is on the table but QS is missing"),
        ("freecell", "FC: KS KH KD KC QS", "Line 1: .* 4 cells, so QS"),
        ("freecell", "<KS> QS", "Line 1: KS is marked as face down"),
        ("freecell", ENDING.replace("S-T", "S-J"), "Line 1: This puts JS on its foundation"),
        ("freecell", ENDING.replace("S-T", "S-9"), "Line 1: TS is neither"),
        ("freecell", ENDING.replace(" D-K", ""), "Line 1: AD is neither"),
        ("bakers-dozen", "KH\nFreecells: KS", "Line 2: .* no cells .* KS"),
        ("russian", "KS\nQS\nJS\nTS\n9S\n8S\n7S\n6S", "Line 8: .* 7 columns, .* 6S"),
        ("russian", "KS <QS> JS", "Line 1: QS is face down, so it cannot lie on KS"),
        ("russian", "KH\n<KS QS", "Line 2: “<KS”"),
        ("russian", "<KS> QS\n##\t##", "Line 2: “##” stands for a hidden card"),
        ("russian", "\n".join(f"<{r}S> {r}H" for r in "KQJT987"), "Line 7: .* face-down cards"),
        ("russian", pysol("yukon").translate(dict.fromkeys(b"<>\n", " ")), "column of 52"),
        ("freecell", pysol("yukon").translate(dict.fromkeys(b"<>")), "Line 7: .* column of 11"),
        ("bakers-dozen", pysol("freecell"), "Line 1: .* column of 7"),
        ("bakers-dozen", pysol("all_in_a_row"), "lying on a lower card"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_board_is_refused_by_line_and_card(name, source, cause):
    with pytest.raises(LayoutError, match=cause):
        read(game_of(name), source)


def test_a_deal_typed_row_by_row_is_refused():
    cards = list(BY_TEXT)
    with pytest.raises(LayoutError, match="rows"):
        read(game_of("freecell"), "\n".join(" ".join(cards[at:][:8]) for at in range(0, 52, 8)))


def test_a_deal_with_its_kings_in_front_is_refused():
    front_first = "\n".join(" ".join(c.split()[::-1]) for c in pysol("bakers_dozen").splitlines())
    with pytest.raises(LayoutError, match=r"Line 1: .* KD .* back card first"):
        read(game_of("bakers-dozen"), front_first)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("freecell-one-line.txt", "Line 1: .* column of 52 cards"),
        ("freecell-rows.txt", "Line 2: .* not the rows"),
        ("russian-hidden.txt", "Line 1: “##” stands for a hidden card"),
    ],
)
def test_a_board_that_would_be_misread_is_refused(file, cause):
    with pytest.raises(LayoutError, match=cause):
        read(game_of(file.partition("-")[0]), (CASES / "boards" / file).read_bytes())


@pytest.mark.parametrize(
    ("file", "verdict", "told"),
    [
        ("freecell-bare-foundations.txt", "winnable", "home: AC-KC, AD-KD, AH-QH, AS-KS."),
        ("russian-lower-case.json", "unwinnable", "lower-case suit were read as face down"),
    ],
)
def test_a_board_in_another_programs_form_is_read(command, file, verdict, told):
    done = command("solve", str(CASES / "boards" / file), "--game", file.split("-")[0], "--json")
    assert json.loads(done.out)["verdict"] == verdict
    assert told in done.err


@pytest.mark.parametrize(
    ("name", "source", "note"),
    [
        ("freecell", "KS QS, JS", "Line 1 was read as 2 columns"),
        ("russian", "KS Qs JS", "read as face up"),
        ("russian", pysol("yukon").translate(dict.fromkeys(b"<>")), "no card is marked"),
        ("bakers-dozen", "QS KS", "KS lying on a lower card"),
    ],
    ids=lambda value: value[:24],
)
def test_a_doubtful_board_is_read_face_up_with_a_note(name, source, note):
    state, notes = boards.read(game_of(name), source)
    assert note in notes
    assert "<" not in boards.write(game_of(name), state)


def test_solve_says_how_it_read_the_board(command):
    assert command("--game", "freecell", "--json", board=ENDING).err == (
        "lucie: Read as 2 columns of 2 2 cards, back card first. In cells: QH."
        " Taken as home: AC-KC, AD-KD, AH-JH, AS-TS.\n"
    )
    assert command("--game", "russian", "--limit", "1", board=pysol("yukon")).err == (
        "lucie: Read as 7 columns of 1 6 7 8 9 10 11 cards, back card first."
        " Cards face down: 21. No card is home.\n"
    )


def test_a_limit_ends_a_long_search_and_spares_a_short_one(command):
    def verdict(board):
        printed = command("--game", "freecell", "--limit", "2,000", "--json", board=board).out
        return json.loads(printed)["verdict"]

    assert verdict(MINUS_TWO) == "unknown"
    assert verdict(pysol("freecell")) == "winnable"


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_sees_progress(command, monkeypatch, is_terminal):
    monkeypatch.setattr(cli, "_SECONDS_PER_REPORT", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: is_terminal)
    shown = command("--game", "freecell", "--limit", "100", board=MINUS_TWO).err
    assert ("\rSearching: about 90 positions" in shown) == is_terminal
    assert shown.endswith(" \r") == is_terminal


def replayed(board, moves):
    """The columns and cells that are left, by the text alone."""
    piles = [[card.strip("<>") for card in line.split()] for line in board.splitlines()]
    for card, target in moves:
        source = next((pile for pile in piles if card in pile), [card])
        moved, source[source.index(card) :] = source[source.index(card) :], []
        if target in ("cell", "gap"):
            piles.append(moved)
        elif target == "home":
            assert moved == [card]
        else:
            next(pile for pile in piles if pile[-1:] == [target]).extend(moved)
    return list(filter(None, piles))


@pytest.mark.parametrize("name", NAMES)
def test_deal_prints_a_board_that_solve_wins(command, name):
    board = command("deal", "33", "--game", name).out
    assert read(game_of(name), board) == game_of(name, 33).start()
    printed = json.loads(command("--game", name, "--json", board=board).out)
    assert printed["verdict"] == "winnable"
    assert replayed(board, printed["moves"]) == []


def test_solve_says_each_verdict(command, monkeypatch):
    won = command("--game", "FreeCell", board=ENDING).out.splitlines()
    assert (won[0], len(won)) == ("This board is winnable, in 5 moves.", 6)
    assert "unwinnable" in command("--game", "russian", board="<KS> <JS> QS").out
    monkeypatch.setitem(BakersSolver.budgets, "utmost", Budget(5, 5))
    board = command("deal", "1", "--game", "bakers_dozen").out
    printed = command("--game", "bakers-dozen", "--json", board=board).out
    assert json.loads(printed) == {"verdict": "unknown", "moves": []}


def test_a_board_without_its_game_is_pointed_out(command):
    assert "--game freecell" in command(board=command("deal", "1", "--game", "freecell").out).err


@pytest.mark.parametrize("name", ["gaps", "forty-eight", "chess"])
def test_a_game_without_boards_is_refused(name, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["deal", "1", "--game", name])
    assert "trefoil, fan, bakers-dozen, russian, freecell" in capsys.readouterr().err
