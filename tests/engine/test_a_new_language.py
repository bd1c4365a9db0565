"""A language is one file, whatever its script and its grammar."""

import json
import re
import subprocess

import pytest

import proofread
from lucie import words
from lucie.core.cards import BY_TEXT
from lucie.words.catalogue import ENGLISH, Catalogue
from support import ROOT


@pytest.fixture
def written(tmp_path):
    def compile_(code, text):
        (tmp_path / f"{code}.ftl").write_text(text)
        return proofread.compiled(code, tmp_path)

    return compile_


def said(compiled, name, *counts):
    return [Catalogue(compiled).own_words(name, {"count": count}) for count in counts]


def fonts(expression):
    script = f"import * as fonts from './tools/fonts.js'; console.log(JSON.stringify({expression}))"
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def test_polish_and_russian_bring_their_parts_of_the_font_and_japanese_none():
    texts = ["Où est l’As ?", "Zażółć ją", "Туз червей", "ハートの 10"]
    assert fonts(f"{json.dumps(texts)}.map(fonts.subsetsFor)") == [
        ["latin"],
        ["latin", "latin-ext"],
        ["latin", "cyrillic"],
        ["latin"],
    ]
    faces = fonts("fonts.fontFaces('ł').map((rule) => rule.split('src')[0])")
    assert ["unicode-range:U+0100-" in face for face in faces] == [True, True]  # regular and bold


def test_polish_has_its_plurals(written):
    polish = written(
        "pl",
        """moves = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
   *[many] { $count } ruchów
}""",
    )
    assert said(polish, "moves", 1, 2, 12, 1022, 10_001) == [
        "1 ruch",
        "2 ruchy",
        "12 ruchów",
        "1022 ruchy",
        "10\xa0001 ruchów",
    ]


@pytest.mark.slow
def test_in_russian_21_is_one_but_it_is_not_1(written):
    russian = written(
        "ru",
        """moves = { $count ->
    [one] { $count } ход
    [1] один ход
    [few] { $count } хода
   *[other] { $count } ходов
}
round-was-perfect = { $count ->
    [one] Одна карта!
   *[other] Карт: { $count }!
}""",
    )
    assert said(russian, "moves", 1, 21, 22, 11) == ["один ход", "21 ход", "22 хода", "11 ходов"]
    faults = proofread.faults(proofread.compiled("en"), russian)
    assert [fault for fault in faults if "missing" not in fault] == [
        "round-was-perfect leaves the number out of [one]: show it, or use [1]"
    ]


def test_japanese_has_no_spaces_at_line_breaks_or_between_sentences(written):
    japanese = written(
        "ja",
        """card = ハートの{ $rank }
hint-move =
    今すぐ
    { CARD($card) }を
    組札に
    置けます。
no-more = もう置けません。
""",
    )
    words.speak(Catalogue(japanese))
    try:
        both = words.sentences(words.say("hint-move", card=BY_TEXT["AH"]), words.say("no-more"))
    finally:
        words.speak(ENGLISH)
    assert both == "今すぐハートのAを組札に置けます。もう置けません。"
    assert words.sentences("One.", "", "Two.") == "One. Two."


def test_number_groups_digits_or_not_and_chooses_by_count_or_by_place(written):
    british = written(
        "en-GB",
        """both = { NUMBER($count) } { NUMBER($count, useGrouping: "false") }
moves = { NUMBER($count) ->
    [one] { $count } move
   *[other] { $count } moves
}
place = { NUMBER($count, type: "ordinal") ->
    [one] { $count }st
    [two] { $count }nd
   *[other] { $count }th
}""",
    )
    assert said(british, "both", 1200) == ["1,200 1200"]
    assert said(british, "moves", 1, 21) == ["1 move", "21 moves"]
    assert said(british, "place", 11, 21, 102) == ["11th", "21st", "102nd"]


@pytest.mark.parametrize("call", ['NUMBER($count, style: "percent")', "DATETIME($count)"])
def test_a_function_that_the_engine_lacks_stops_the_build_by_name(written, capfd, call):
    with pytest.raises(subprocess.CalledProcessError):
        written("nl", f"moves = {{ {call} }}")
    assert re.search(f"cannot hold {re.escape(call)}", capfd.readouterr().err)
