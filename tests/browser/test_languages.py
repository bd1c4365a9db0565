"""The page in its other languages."""

import json
import re
import threading
import unicodedata

import pytest
from playwright.sync_api import expect

from proofread import LANGUAGES, compiled
from support import DIST, ROOT
from support.player import near_the_end

LINK = "level=easy&deal=7"


def language(screen):
    return screen.page.get_attribute("html", "lang")


def courts(screen):
    return "".join(
        screen.card(card).locator(".index").first.text_content() for card in ("JS", "QS", "KS")
    )


def choose(screen, name):
    screen.press(screen.page.locator("#open-menu"))
    screen.press(screen.page.locator("[data-dialog=settings]"))
    screen.press(screen.page.get_by_role("radio", name=name))


def fetched(screen):
    asked = screen.page.evaluate(
        "() => performance.getEntriesByType('resource').map((e) => e.name)"
    )
    return re.findall(r"words-([\w-]+)", str(asked))


@pytest.mark.parametrize(
    ("locale", "hint", "fan", "card", "won"),
    [
        ("fr-CA", "Conseil", "Éventail", r"(?:As|Valet|Dame|Roi|\d+) de \w+", "Gagné\xa0!"),
        ("de-AT", "Tipp", "Fächer", r"(?:Kreuz|Karo|Herz|Pik)-\w+", "Gewonnen!"),
        ("es-MX", "Pista", "Abanico", r"(?:as|jota|reina|rey|\d+) de \w+", "¡Ha ganado!"),
    ],
)
def test_a_game_is_won_by_accessible_names(open_game, locale, hint, fan, card, won):
    screen = open_game(locale=locale, stored=near_the_end("level=easy&deal=2"))
    page = screen.page
    assert language(screen) == locale[:2]
    while screen.state == "playing":
        screen.named(hint).press("Enter")
        advice = screen.settle().page.get_by_role("status").text_content()
        if named := re.search(card, advice):
            name = re.compile(rf"^{fan} \d+\s?: {named[0]}(,|$)")
        else:
            name = re.compile("^" + compiled(locale[:2])["move-reshuffle"])
        page.get_by_role("button", name=name).press("Enter")
        screen.settle()
    expect(page.get_by_role("region", name=won)).to_be_visible()


def test_settings_change_it_in_mid_game_and_for_good(open_game):
    screen = open_game(LINK, locale="nl-NL")
    assert (language(screen), courts(screen)) == ("en", "JQK")
    screen.follow_hint()
    screen.press("hint")
    table = screen.table
    choose(screen, "Deutsch")
    expect(screen.page.get_by_role("dialog", name="Einstellungen")).to_be_visible()
    expect(screen.page.get_by_role("radio", name="Deutsch")).to_be_focused()
    screen.page.keyboard.press("Escape")
    assert (language(screen), courts(screen), screen.table) == ("de", "BDK", table)
    assert screen.page.title() == "Die schöne Lucie"
    expect(screen.page.locator("#message")).not_to_contain_text(" of ")
    screen.press(screen.named("Zurück"))
    assert screen.stat("moves") == 0
    screen.reload()
    expect(screen.named("Vor")).to_be_enabled()
    choose(screen, "English")
    assert (language(screen), courts(screen)) == ("en", "JQK")
    expect(screen.page.get_by_role("dialog", name="Settings")).to_be_visible()


def test_a_links_language_lasts_for_the_visit_and_is_not_shared(open_game):
    screen = open_game(f"{LINK}&lang=fr", locale="de-DE")
    assert (language(screen), courts(screen), screen.stat("deal")) == ("fr", "VDR", 7)
    screen.press("new")
    screen.reload()
    assert (language(screen), screen.page.url) == ("fr", open_game.address)
    screen.follow_link("deal=0&lang=ES")
    expect(screen.page.get_by_role("alert")).to_contain_text("Este enlace no se puede abrir.")
    screen.follow_link(f"{LINK}&lang=es")
    screen.press(screen.named("Menú"))
    screen.press(screen.named("Compartir el reparto"))
    expect(screen.page.get_by_role("dialog")).to_contain_text(re.compile(r"deal=7Cerrar$"))
    screen.page.keyboard.press("Escape")
    assert language(open_game(beside=screen, locale="de-DE")) == "de"

    screen.page.bring_to_front()
    choose(screen, "English")
    screen.reload()
    assert language(screen) == "en", "Settings outrank the link that is still in the address"


def test_a_regional_language_is_found_for_any_of_its_speakers(open_game):
    screen = open_game(LINK, locale="pt-PT")
    assert (language(screen), fetched(screen)) == ("pt-BR", ["pt-BR"])
    screen.press(screen.named("Dica"))
    expect(screen.page.get_by_role("status")).to_have_text(
        "Suba o ás de copas. Depois pode ir o 2 de copas."
    )
    for link, code in (("lang=it", "it"), ("lang=PT-br", "pt-BR")):
        screen.follow_link(link)
        assert language(screen) == code


DATES = """async ([browser, code, words]) => {
  for (const [name, value] of [["language", browser], ["languages", [browser]]]) {
    Object.defineProperty(navigator, name, { value, configurable: true });
  }
  window.WORDS = { en: { title: "", description: "" } };
  (await import("./words.js")).useWords(code, words);
  const { dateText, placeInWeek } = await import("./dates.js");
  const first = "2027-03-01"; // a Monday
  return [placeInWeek(first), dateText(first, "month"), dateText(first, "day")];
}"""


@pytest.mark.parametrize(
    "script",
    ["", "delete Intl.Locale.prototype.getWeekInfo, delete Intl.Locale.prototype.weekInfo"],
)
def test_weeks_follow_the_browsers_region_and_dates_the_grid(new_screen, host, script):
    """The browser's language is a stand-in, and the second browser knows no weeks."""
    modules = {name: (ROOT / "js" / name).read_bytes() for name in ("dates.js", "words.js")}
    page = new_screen(script=script).page
    page.goto(host.publish(modules | {"index.html": b"<link rel=icon href=data:,>"}))

    def dates(browser, code):
        words = {"first-of-month": compiled(code)["page-first-of-month"]}
        return page.evaluate(DATES, [browser, code, words])

    for code in ("en", "fr", "pt-BR"):
        from_monday = ("nl", "it-IT", "pl", "en-GB", "de_DE.UTF-8")
        assert {dates(browser, code)[0] for browser in from_monday} == {0}
        assert {dates(browser, code)[0] for browser in ("en-US", "fr-CA", "pt-BR", "ja")} == {1}
    for browser in ("fa-IR", "th-TH", "en-u-ca-persian"):
        assert dates(browser, "en")[1] == "March 2027"
    for code, month in (("fa", "مارس 2027"), ("th", "มีนาคม 2027")):  # had Lucie these languages
        assert page.evaluate(DATES, [code, code, {"first-of-month": "1"}])[1] == month
    firsts = [dates(code, code)[2] for code in ("en", "fr", "de", "it")]
    assert firsts == ["Mar 1", "1er mars", "1. März", "1º mar"]


def test_the_calendar_begins_its_weeks_as_the_region_does_in_any_language(open_game):
    screen = open_game(LINK, locale="nl")
    for link, week in (("lang=en", "MTWTFSS"), ("lang=pt-BR", "STQQSSD")):
        screen.follow_link(link)
        screen.press(screen.page.locator("#today"))
        expect(screen.page.locator(".week")).to_have_text(week)
        screen.page.keyboard.press("Escape")


def test_a_malformed_language_tag_does_no_harm(open_game):
    odd = "Object.defineProperty(navigator, 'languages', { value: ['en-US@posix'] })"
    screen = open_game(LINK, script=odd)
    screen.press(screen.named("Today"))
    expect(screen.page.locator(".week")).to_have_text("SMTWTFS")


@pytest.mark.provokes_errors
def test_only_the_chosen_one_loads_at_the_start_and_one_that_cannot_says_so(open_game):
    screen = open_game(LINK, locale="fr-FR")
    assert fetched(screen) == ["fr"]
    screen.page.route("**/words-de*", lambda route: route.fulfill(status=404))
    choose(screen, "Deutsch")
    expect(screen.page.get_by_role("alert")).to_contain_text("Cette langue n’a pas pu")
    screen.follow_hint()
    assert (language(screen), screen.stat("moves")) == ("fr", 1)
    screen.reload()
    expect(screen.page.get_by_role("alert")).to_contain_text("Diese Sprache konnte nicht")
    assert (language(screen), screen.stat("moves")) == ("en", 1)
    screen.page.unroute_all()
    choose(screen, "Deutsch")
    assert language(screen) == "de"


def test_all_work_offline_and_in_the_single_file(open_game, host):
    screen = open_game(LINK)
    screen.page.wait_for_function("() => navigator.serviceWorker.controller")
    host.is_up = False
    screen.devtools("Network.clearBrowserCache")
    for page in (None, (DIST / "lucie.html").as_uri()):
        if page:
            assert language(screen.visit(f"{page}#lang=de")) == "de"
        for code, hint in (("fr", "Conseil"), ("de", "Tipp"), ("es", "Pista")):
            screen.follow_link(f"{LINK}&lang={code}")
            screen.press(screen.named(hint))
            expect(screen.page.get_by_role("status")).to_contain_text(
                re.compile("Montez|Legen|Suba")
            )


@pytest.mark.provokes_errors
def test_a_start_that_fails_says_so_in_the_players_language(new_screen, host, address):
    page = new_screen(locale="de-CH", script="delete window.WebAssembly").visit(address).page
    expect(page.get_by_role("alert")).to_contain_text("ist WebAssembly ausgeschaltet")
    expect(page.get_by_role("button", name="Erneut versuchen")).to_be_visible()

    path = host.path_of("index.html")
    host.files[path] = host.files[path][:-2000]
    page = new_screen(locale="es").visit(address).page
    expect(page.get_by_role("alert")).to_contain_text("La página no se ha cargado entera")

    page = new_screen((320, 568), has_js=False).page
    page.goto(address)
    expect(page.locator("p[lang=fr]")).to_be_visible()


def test_the_shipped_font_has_every_letter_of_the_scripts_that_it_serves(open_game):
    served = [code for code in LANGUAGES if is_served(compiled(code)["page-language"])]
    catalogues = json.dumps([compiled(code) for code in served], ensure_ascii=False)
    assert_drawn_in_own_font(open_game(LINK), "".join(sorted(set(catalogues) - set("★☆✓♣♦♥♠"))))


def test_a_new_script_brings_its_part_of_the_font(new_screen, host, probed_site):
    screen, address = new_screen(), host.publish(probed_site)
    host.held[host.path_of("engine.")] = threading.Event()  # the font needs no engine
    screen.page.goto(address)
    assert_drawn_in_own_font(screen, "Жизнь Ωμέγα")


def is_served(name):
    return unicodedata.name(name[0]).startswith(("LATIN", "GREEK", "CYRILLIC"))


def assert_drawn_in_own_font(screen, letters):
    screen.devtools("DOM.enable")
    screen.devtools("CSS.enable")
    for part in ("#message-text", "#title"):  # regular and bold
        screen.page.locator(part).evaluate(
            "(e, text) => (e.innerText = text, e.offsetWidth, document.fonts.ready)", letters
        )
        root = screen.devtools("DOM.getDocument")["root"]["nodeId"]
        node = screen.devtools("DOM.querySelector", nodeId=root, selector=part)["nodeId"]
        fonts = screen.devtools("CSS.getPlatformFontsForNode", nodeId=node)["fonts"]
        assert {font["isCustomFont"] for font in fonts} == {True}
