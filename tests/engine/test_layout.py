import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from lucie import LayoutError, deal, parse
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
        ("Partie à deux\n" + PLAIN).encode("cp1252"),
    ],
)
def test_forms_that_people_write(text):
    assert parse(text) == FANS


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
        (b"\xff\xfeK", "not text"),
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
