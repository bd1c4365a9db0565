"""The translations, as the engine says them."""

import re

import pytest

import proofread
from lucie.core.cards import BY_TEXT
from lucie.words.catalogue import Catalogue
from proofread import compiled
from support.player import Player

TRANSLATIONS = [code for code in proofread.LANGUAGES if code != "en"]
# Articles that should have joined or elided, and phrases that say something else to a speaker.
ERRORS = {
    "de": r"(?:den|dem) \w*-?Bube|alles Mögliche|zu dritt|zieht allein|0-mal",
    "es": r"de el|a el|mueve sol[ao]|[Pp]robado|Sus estadísticas",
    "fr": r"[Ll]e As|(?:de|à) le (?:\d|Roi|Valet)|juste au-dessus|vous représente|0 fois",
    "it": r"(?:[Ii]l|sul|del|al) (?:asso|8|donna)|(?:su|di|a) (?:il|la)|sposta da sol[ao]",
    "pt-BR": r"(?:de|em) [oa]|0 (?:carta|jogada|dia)|move sozinh[ao]",
}


def speaking(code, stored=None, catalogue=None):
    language = {"code": code, "names": {code: code}, "catalogue": catalogue or compiled(code)}
    return Player("level=easy&deal=7", stored, language=language)


def said(code, name, **arguments):
    cards = {key: BY_TEXT.get(value, value) for key, value in arguments.items()}
    return Catalogue(compiled(code)).own_words(name, cards)


def test_the_languages():
    assert {"de", "es", "fr", "it", "pt-BR"} <= set(TRANSLATIONS)


@pytest.mark.slow
@pytest.mark.parametrize("code", proofread.LANGUAGES)
def test_each_has_every_message_with_the_same_arguments(code):
    assert list(proofread.faults(compiled("en"), compiled(code))) == []


def test_the_proofreader_finds_what_is_missing_or_wrong():
    french = {name: text for name, text in compiled("fr").items() if name != "won"}
    faults = proofread.faults(compiled("en"), french | {"moves": "des coups", "gone": "Parti"})
    assert {fault.split()[0].rstrip(":") for fault in faults} >= {"won", "moves", "gone"}


def test_the_proofreader_finds_a_button_that_is_quoted_by_an_old_name():
    faults = proofread.faults(compiled("en"), compiled("fr") | {"go-back": "Reculer"})
    assert "stars-one does not quote “Reculer”" in faults


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_every_message_reads_well_with_all_cards_and_with_0_1_2_and_many(code):
    english = compiled("en")
    slips = r"[{}]|  | [.,]|\.\." + (rf"|\b(?:{ERRORS[code]})\b" if code in ERRORS else "")
    for name in proofread.translatable(english):
        texts = proofread.rendered(english, compiled(code), name)
        assert [text for text in texts if not text or re.search(slips, text)] == [], name


@pytest.mark.parametrize(
    ("code", "name", "arguments", "text"),
    [
        ("fr", "purpose-follows", {"card": "KH"}, "Le Roi de cœur pourra suivre."),
        ("fr", "purpose-follows", {"card": "AS"}, "L’As de pique pourra suivre."),
        ("fr", "purpose-frees", {"card": "QC"}, "Cela libère la Dame de trèfle."),
        ("fr", "moves", {"count": 0}, "0 coup"),
        ("fr", "moves", {"count": 1200}, "1\xa0200 coups"),
        (
            "de",
            "move-onto",
            {"card": "TC", "load": 0, "target": "JC"},
            "Kreuz-10 auf den Kreuz-Buben",
        ),
        (
            "de",
            "move-onto",
            {"card": "JH", "load": 0, "target": "QH"},
            "Herz-Bube auf die Herz-Dame",
        ),
        (
            "de",
            "needs-gap",
            {"card": "KD", "before": "QD"},
            "Der Karo-König braucht eine Lücke hinter der Karo-Dame.",
        ),
        ("de", "moves", {"count": 0}, "0 Züge"),
        (
            "es",
            "needs-gap",
            {"card": "JS", "before": "TS"},
            "La jota de picas necesita un hueco detrás del 10 de picas.",
        ),
        ("es", "moves", {"count": 1}, "1 jugada"),
        ("it", "purpose-frees", {"card": "8D"}, "Così liberi l’8 di quadri."),
        ("it", "purpose-place", {"card": "AH"}, "Così fai posto all’asso di cuori."),
        (
            "pt-BR",
            "purpose-place",
            {"card": "QS"},
            "Isso cria um lugar para a dama de espadas.",
        ),
        ("pt-BR", "moves", {"count": 0}, "0 jogadas"),
    ],
)
def test_articles_cases_and_plurals_agree(code, name, arguments, text):
    assert said(code, name, **arguments) == text


def test_a_missing_message_is_said_in_english():
    french = {name: text for name, text in compiled("fr").items() if name != "hint-send-home"}
    player = speaking("fr", catalogue=french)
    player.send("hint")
    assert player.message == "Send the Ace of Hearts home. Le 2 de cœur pourra suivre."


def courts(player):
    cards = {card["text"]: card["index"] for p in player.view["piles"] for card in p["cards"]}
    return cards["JS"] + cards["QS"] + cards["KS"]


@pytest.mark.parametrize(("code", "letters"), [("fr", "VDR"), ("de", "BDK")])
def test_court_indices_follow_the_language_unless_a_setting_keeps_them(code, letters):
    player = speaking(code)
    assert courts(player) == letters
    player.send("set", name="plain_indices", value=True)
    assert courts(player) == courts(speaking(code, stored=player.stored)) == "JQK"


@pytest.mark.slow
@pytest.mark.parametrize("code", ["de", "fr", "pt-BR"])
def test_links_and_saves_hold_nothing_of_the_language(code, monkeypatch):
    def kept(language=None):
        monkeypatch.setattr("support.player._clock", 1_000)
        player = speaking(language) if language else Player("level=easy&deal=7")
        player.follow_hints()
        return player.view["link"], player.stored, player.send("export")["download"]

    assert kept(code) == kept()
