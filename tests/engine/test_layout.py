import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from lucie import LayoutError, deal, parse
from lucie.core.cards import as_text
from lucie.core.moves import RESHUFFLE
from lucie.games import rules
from lucie.games.lucie.rules import fans
from lucie.reading import draft, entered, letters, links
from lucie.words import speak
from lucie.words.catalogue import ENGLISH, Catalogue
from proofread import compiled
from support import CASES

FANS = [["KH", "TS", "QS"], ["JS", "KS"], ["KD"]]
PLAIN = "KH TS QS\nJS KS\nKD\n"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "kh 10s qs\njs ks\nkd",
        "K♥ 10♠ Q♠\nJ♠ K♠\nK♦",
        "K♥️ 10♠️ Q♠️\nJ♠️ K♠️\nK♦️",
        "K♡ 10♤ Q♤\nJ♤ K♤\nK♢",
        "K ❤️ 10 ♠ Q ♠\nJ ♠ K ♠\nK ♦",
        "KH\tTS\u00a0QS\nJS\u2003KS\n\u3000KD\u200b",
        "KH,TS,QS\nJS;KS;\nKD,,\n,,",
        '"KH","TS","QS"\n“JS” ‘KS’\n\'KD\'',
        "KH TS QS\r\nJS KS\rKD\u2028",
        "\ufeff\n\nKH TS QS\n\n\nJS KS\nKD\n\n",
        "My game, as it stood on the 3rd at 5\n" + PLAIN,
        "Deal 12\n" + PLAIN,
        "card1,card2,card3\n" + PLAIN,
        "1. KH TS QS\n2) JS KS\n3: KD",
        "1 KH TS QS\n2\tJS KS\nFan 3 KD",
        "[ 0]  K♥  10♠   Q♠\n[ 1]  J♠   K♠\n[ 2]  K♦",
        "# AS it was\nKH TS QS # 2C\nJS KS\nKD",
        "KH-TS-QS\nJS - KS\nKD",
        "KHTSQS-JSKS-KD",
        f"```csv\n{PLAIN}```",
        "KH10SQS\nJSKS\nKD",
        *(sign.join(["KH TS QS", "JS KS", "KD"]) for sign in (", ", "; ", " / ", " | ")),
        "KH-TS-QS JS-KS KD",
        "KH TS QS   JS KS   KD",
        "KH  TS QS\nJS   KS\nKD",
        "KH\nTS\nQS\n\nJS\nKS\n\nKD",
        "KH\n\nTS\n\nQS\n\n\nJS\n\nKS\n\n\n\nKD",
        "KH,TS,QS JS,KS KD",
        "[KH TS QS] [JS KS] [KD]",
        "[KH] [TS] [QS]\n[JS] [KS]\n[KD]",
        "KH, TS QS\nJS KS\nKD",
        '["KH TS QS", "JS KS", "KD"]',
        "(('KH', 'TS', 'QS'), ('JS', 'KS'), ('KD',))",
        "2 KH TS QS\n5 JS KS\n7 KD",
        "La Belle Lucie layout: KHTSQS-JSKS-KD",
        "Try this! https://example.org/#reshuffles=0&layout=K%E2%99%A5TSQS-JSKS-KD",
        "# from #layout=KS\n" + PLAIN,
        "#layout=KHTSQS-JSKS-KD&reshuffles=2",
        "https://example.org/lucie/#layout=KHTSQS-JSKS-KD\n",
        "ＫＨ ＴＳ ＱＳ\nJS KS\nKD",
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("Partie à deux\n" + PLAIN.replace(" ", "\u00a0")).encode("cp1252"),
        "\x1b[1;31mKH\x1b[0m TS QS\nJS KS\nK\x1b[31m♦\x1b[m",
        "## My game\n##\n" + PLAIN,
        "C-K D-Q H-Q S-9\n" + PLAIN,
    ],
)
def test_forms_that_people_write(text):
    assert parse(text) == FANS


@pytest.mark.parametrize("ten", ["T", "10"])
@pytest.mark.parametrize("across", [2, 3, 6, 9, 18])
@pytest.mark.parametrize(
    ("within", "between"),
    [
        *((" ", gap) for gap in (", ", ",", "\t", "  ", "     ", " | ", "; ", " - ", ",\t")),
        *((", ", gap) for gap in ("; ", "\t", "   ", " / ")),
        *(("\t", gap) for gap in ("\t\t", ", ")),
        *((",", gap) for gap in (",,", " ", ";", "\t")),
        *((sign, " ") for sign in ("", "-")),
    ],
)
def test_fans_side_by_side(within, between, across, ten):
    fans = deal("normal", 123)
    texts = [within.join(fan).replace("T", ten) for fan in fans]
    assert (
        parse("\n".join(between.join(texts[n : n + across]) for n in range(0, 18, across))) == fans
    )


@pytest.mark.parametrize("pad", [str.ljust, str.rjust])
@pytest.mark.parametrize("across", [1, 2])
def test_columns_that_are_padded_for_the_ten(pad, across):
    fans = deal("normal", 123)
    texts = [" ".join(pad(card.replace("T", "10"), 3) for card in fan) for fan in fans]
    assert parse("\n".join("   ".join(texts[n : n + across]) for n in range(0, 18, across))) == fans


def test_files_as_people_typed_them():
    assert parse((CASES / "two-fans-a-line.txt").read_bytes()) == deal("normal", 123)
    layout, notes, _ = entered.read("lucie", (CASES / "one-card-a-line.txt").read_bytes())
    assert as_text(layout.fans) == [["JS", "KS", "QS"], ["QH", "KH"], ["KD"]]
    assert "parting 3 piles" in notes
    with pytest.raises(LayoutError, match="Line 1: These look like the rows"):
        entered.read("fan", (CASES / "fan-by-rows.txt").read_bytes())


@pytest.mark.parametrize("print_ts", [True, False])
def test_pysol_boards_are_read_unchanged(print_ts):
    for number in range(1, 30):
        board = Game("fan", number, RandomBase.DEALS_PYSOLFC).calc_layout_string(
            CardRenderer(print_ts)
        )
        assert parse(board) == [line.split() for line in board.replace("10", "T").splitlines()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("KH\nKS QX", "Line 2: “QX” is not a card"),
        ("KH\n\nKS KH", r"Line 3: KH appears twice \(see also line 1\)"),
        ("KH\nKS JS", "Line 2: JS is on the table but QS is missing"),
        ("QS", "Line 1: QS is on the table but KS is missing"),
        ("KH\nthe end", "Line 2: “the” is not a card"),
        ("KHQX-KS", "Line 1: “KHQX” is not a card"),
        ("KS KH KD KC QS QH QD QC JS JH JD JC TS TH TD TC", "Line 1: .* 15 cards, so TC"),
        ("\n".join(r + s for r in "KQJT9" for s in "CDHS"), "Line 19: .* 18 fans, .* 9H"),
        ("", "No cards"),
        ("Only a title", "No cards"),
        ("KS" + " " * 65536, "over 64 KB"),
        ("KS #" + "♠" * 30000, "over 64 KB"),
        (b"\xff\xfeK", "No cards"),
        ("KH\nKS".encode("utf-16")[:-1], "Line 2: .* is not a card"),
        ("## ## QS\nKS", "Line 1: “##” stands for a hidden card"),
        ("RS DS", "Line 1: “RS” is not a card"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_faults_name_the_line_and_the_card(text, message):
    with pytest.raises(LayoutError, match=message):
        parse(text)


@pytest.mark.parametrize(
    "first",
    [
        "1H",
        "11S",
        "KX",
        "XH",
        "1OH",
        "IOS",
        "QHH",
        "K",
        "KHX",
        "1. ZS",
        "QX JY",
        "Top: KH",
        "KHQX",
        "100H",
        "A♠♠",
    ],
)
def test_a_mistyped_card_is_never_skipped_as_a_title(first):
    with pytest.raises(LayoutError, match="Line 1"):
        parse(first + "\nKS QS")


@pytest.mark.slow
@settings(max_examples=300)
@given(st.text("KQT10SHsh♠ ,-#.\n\r\0x") | st.text() | st.binary())
def test_anything_else_is_read_or_refused_in_one_line(text):
    try:
        said = str(parse(text))
    except LayoutError as fault:
        said = str(fault)
    assert len(said.splitlines()) == 1


@pytest.mark.parametrize("path", sorted((CASES / "typed").iterdir()), ids=lambda path: path.name)
def test_a_position_as_programs_write_it(path):
    assert parse(path.read_bytes()) == [["JS", "QS"], ["KS"]]


@pytest.mark.parametrize(
    "write", [str, json.dumps, lambda fans: json.dumps({"fans": fans}, indent=1)]
)
def test_what_deal_returns_can_be_printed_and_read_back(write):
    fans = deal("normal", 5)
    assert parse(write(fans)) == fans


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("KD\nJD TD 9D 8D\n7 6D QD", "Line 3: “7” is not a card"),
        ("7 6D QD\nKD\nJD TD 9D 8D", "Line 1: “7” is not a card"),
        ("KD QD\n10", "Line 2: “10” is not a card"),
        ("1. KD\n2. 7 6D QD", "Line 2: “7” is not a card"),
        ("Foundations: S-J\nJS QS\nKS", "Line 1: This puts JS on its foundation"),
        ("JS QS\nKS\n[♠] A♠ 2♠", "Line 3: 3S is neither on its foundation nor in a fan"),
        ("Freecells: JS\n: QS\n: KS", "Line 1: .* a board of another game"),
        ('{"tableau piles": [["KS"]],\n"cells": ["QS"]}', "Line 2: .* a board of another game"),
    ],
)
def test_a_fault_is_blamed_on_its_own_line(text, message):
    with pytest.raises(LayoutError, match=message):
        parse(text)


@pytest.mark.parametrize(
    ("given", "message"),
    [(None, "not NoneType"), (CASES, r"path.read_bytes\(\)"), ([["KS"]], "straight to solve")],
)
def test_parse_names_a_wrong_type(given, message):
    with pytest.raises(LayoutError, match=message):
        parse(given)


@pytest.mark.parametrize(
    ("text", "sizes", "note"),
    [
        ("KS QS, JS", [2, 1], "Line 1 was read as 2 fans."),
        ("KH\nKS QS, JS", [1, 3], "Line 2 was read as one fan."),
        ("2 KH TS QS\n5 JS KS\n7 KD", [3, 2, 1], "The number that begins each line"),
        ("1 KH TS QS\n2 JS KS\n3 KD", [3, 2, 1], ""),
        ("KS, QS, JS\nKH", [3, 1], ""),
    ],
)
def test_a_choice_between_two_readings_is_told(text, sizes, note):
    layout, notes, _ = entered.read("lucie", text)
    assert list(map(len, layout.fans)) == sizes
    assert notes.startswith(note) if note else not notes


@pytest.mark.parametrize("game", ["lucie", "three-shuffles", "fan"])
@pytest.mark.parametrize(
    ("theirs", "warning"),
    [
        ("black_hole", "looks like a deal of Black Hole"),
        ("freecell", "looks like a deal of FreeCell"),
        ("bakers_dozen", "looks like a deal of Baker"),
        ("beleaguered_castle", "No deal of this game"),
        ("simple_simon", "No deal of this game"),
    ],
)
def test_another_games_shape_gets_a_warning(game, theirs, warning):
    board = Game(theirs, 24, RandomBase.DEALS_PYSOLFC).calc_layout_string(CardRenderer(True))
    assert warning in entered.read(game, board)[1]


def test_a_later_round_with_black_holes_shape_gets_no_warning():
    assert entered.read("lucie", str(deal("any", 1, 1, (0, 0, 0, 1))))[1] == ""


@pytest.mark.parametrize("name", ["lucie", "three-shuffles", "trefoil", "fan"])
def test_no_position_of_a_game_gets_a_warning_in_it(name):
    for number in range(1, 9):
        game, chance = rules(links.numbered(name, "any", number)), random.Random(number)
        state = game.start()
        while any(fans(state)) and (moves := game.moves(state)):
            assert entered.read(name, str(as_text(fans(state))))[1] == ""
            moves = [move for move in moves if not game.is_idle(state, move)]
            if chance.random() < 0.02 or not moves:
                break
            state = game.apply(state, chance.choice([m for m in moves if m != RESHUFFLE] or moves))


@pytest.mark.parametrize(
    ("shown", "text"),
    [
        ("VDR", "Donne de Rémi\nrd dd vd\nKS QS"),
        ("VDR", "R ♦️ D ♦️ V ♦️\nRSDS"),
        ("BDK", "K D D D B D\nKS DS"),
        ("KDH", "KD DD JD\nHS DS"),  # this K would be a Jack, but it stays a King
    ],
)
def test_the_letters_on_the_cards_are_read(monkeypatch, shown, text):
    monkeypatch.setattr(letters, "say", lambda _, rank: shown["JQK".index(rank)])
    right = [["KD", "QD", "JD"], ["KS", "QS"]]
    assert as_text(entered.read("lucie", text)[0].fans) == as_text(draft.fans_of(text)) == right


@pytest.mark.parametrize(("code", "text"), [("fr", "V♦ D♦ R♦"), ("de", "B♦ D♦ K♦")])
def test_a_language_reads_its_own_letters(code, text):
    speak(Catalogue(compiled(code)))
    try:
        assert as_text(entered.read("lucie", text)[0].fans) == [["JD", "QD", "KD"]]
    finally:
        speak(ENGLISH)
