"""A page for each game in each language: its text, its tags, and the table above it."""

import gzip
import html
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from lucie.core.deal import DEFAULT_GAME
from lucie.games import GAMES
from lucie.page.dialogs.guidance import help_of
from support import ROOT
from support.host import PUBLIC_ADDRESS, built_site
from support.screen import box, grip
from support.warm import HOLD_ENGINE

LANGUAGES = [path.stem for path in (ROOT / "py/lucie/words").glob("*.ftl")]
INSTALLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
# Notes whether the text was ever laid out.
WATCH = """new MutationObserver(() => {
  window.sawText ||= !!document.getElementById("front")?.offsetHeight;
}).observe(document, { subtree: true, childList: true })"""


def folder(game, language):
    return f"{language}/" * (language != "en") + f"{game}/" * (game != DEFAULT_GAME)


def markup(site, game, language="en"):
    page = site[folder(game, language) + "index.html"].decode()
    return re.sub(r"<(script|style)>.*?</\1>", "", page, flags=re.DOTALL)


def heading(page):
    return page.get_by_role("main").get_by_role("heading", level=1)


def showing(screen):
    return screen.page.inner_text("#title"), screen.page.get_attribute("html", "lang")


def test_each_page_has_its_own_words_and_leads_to_all_others():
    site, heads = built_site(), set()
    for language in LANGUAGES:
        for game in GAMES:
            page, base = markup(site, game, language), f"http://site/{folder(game, language)}"
            assert f'<html lang="{language}"' in page
            heads.add(re.search(r'<title.*?>(.+)</title>\n<meta name="desc.*', page)[0])
            links = re.findall(r'<(?:a|link rel="(?!icon|canon|alter).*?") href="([^"#]*)', page)
            paths = {urljoin(base, link).removeprefix("http://site/") for link in links}
            assert all(path in site or f"{path}index.html" in site for path in paths)
            others = {folder(g, language) for g in GAMES} ^ {folder(game, c) for c in LANGUAGES}
            assert paths >= others
    assert len(heads) == len(GAMES) * len(LANGUAGES)


@pytest.mark.parametrize("game", GAMES)
def test_a_page_says_all_that_the_games_help_does(game):
    page = html.unescape(markup(built_site(), game))
    said = [text for part in help_of(game) for text in part.get("items", [part.get("text", "")])]
    assert [text for text in said if text not in page] == []


def test_the_text_can_show_before_any_other_file_and_within_its_bytes():
    """At 1.6 Mbit/s, 100 KB take half a second."""
    page = built_site()["fr/freecell/index.html"]
    assert page.index(b'id="front-bar"') < page.index(b'rel="stylesheet"')
    assert len(gzip.compress(page)) < 100_000


def test_the_sites_address_gives_tags_previews_and_a_sitemap(probed_site):
    """That build has one more catalogue, and nothing else for it."""
    base, languages = f"{PUBLIC_ADDRESS}/", [*LANGUAGES, "el"]
    listed = re.findall(r"<loc>(.*?)</loc>", probed_site["sitemap.xml"].decode())
    assert sorted(listed) == sorted(base + folder(g, code) for g in GAMES for code in languages)
    page = markup(probed_site, "gaps", "el")
    assert dict(re.findall(r'"alternate" hreflang="(.*?)" href="(.*?)"', page)) == {
        "x-default": f"{base}gaps/",
        **{code: base + folder("gaps", code) for code in languages},
    }
    graph = dict(re.findall(r'property="og:(.*?)" content="(.*?)"', page))
    assert graph["url"] == re.search(r'"canonical" href="(.*?)"', page)[1] == f"{base}el/gaps/"
    assert "λλλ" in graph["title"]
    assert "λλλ" in graph["description"]
    picture = probed_site[graph["image"].removeprefix(base)]
    assert int.from_bytes(picture[16:20]) == int(graph["image:width"])


def test_it_can_be_read_and_followed_without_javascript(new_screen, address):
    page = new_screen((360, 640), has_js=False).page
    page.goto(address + "fr/")
    page.get_by_role("link", name=re.compile("^FreeCell")).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("FreeCell")
    expect(page.get_by_text("Paul Alfille")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert page.url == address + "fr/freecell/"


def test_the_text_stands_below_the_table_until_the_first_move(new_warm_screen, open_game):
    screen = new_warm_screen((390, 844), touch=True, script=HOLD_ENGINE)
    screen.page.goto(open_game.address + "de/gaps/")
    page, title = screen.page, screen.page.title()
    expect(page.locator("#way-down")).to_be_in_viewport(ratio=1)
    screen.strike(grip(page.locator("#way-down")))
    expect(heading(page)).to_be_in_viewport()
    place = box(heading(page))
    page.evaluate("arrive()")
    assert showing(screen.settle()) == ("Lücken", "de")
    assert (box(heading(page)), page.title(), "kostenlos" in title) == (place, title, True)
    page.evaluate("scrollTo(0, 0)")
    screen.follow_hint()
    assert page.evaluate("document.documentElement.scrollHeight") == 844
    assert (page.title(), page.locator("#front").count()) == ("Lücken", 0)
    expect(page.get_by_role("main")).to_have_id("stage")
    deal = screen.stat("deal")

    again = open_game(page="freecell/", beside=screen, script=WATCH)
    assert (again.page.title(), again.page.evaluate("sawText")) == ("FreeCell", False)
    again.visit(open_game.address + "gaps/")
    assert (again.stat("deal"), again.stat("moves")) == (deal, 1)


def test_a_link_to_a_deal_has_no_text(open_game):
    assert not open_game("game=gaps&deal=34", script=WATCH).page.evaluate("sawText")


def test_a_reader_keeps_text_and_language_from_page_to_page_and_can_play_offline(
    open_game, host, errors
):
    screen = open_game(locale="fr")
    page = screen.page

    def reads(name, words):
        expect(heading(page)).to_have_text(name)
        expect(page.get_by_role("heading", name=words)).to_be_visible()
        expect(screen.settle().page.locator("#title")).to_have_text(name)
        expect(page).to_have_title(re.compile(f"^{name}.+"))

    reads("La Belle Lucie", "Un peu d’histoire")
    page.wait_for_function(INSTALLED)
    page.get_by_role("link", name=re.compile("^Les Trous")).click()
    reads("Les Trous", "Un peu d’histoire")
    for step in (page.go_back, page.reload):
        step()
        reads("La Belle Lucie", "Un peu d’histoire")
    page.get_by_role("link", name="English").click()
    reads("La Belle Lucie", "More solitaire games")
    page.get_by_role("link", name=re.compile("^Gaps")).click()
    reads("Gaps", "More solitaire games")
    page.get_by_role("link", name=re.compile("^La Belle Lucie")).click()
    reads("La Belle Lucie", "More solitaire games")
    page.goto(page.url.partition("#")[0] + "?")
    screen.settle().press(page.locator("#choose-game"))
    screen.press(page.get_by_role("dialog").get_by_role("button", name=re.compile("^FreeCell")))
    reads("FreeCell", "Un peu d’histoire")
    host.is_up = False
    screen.devtools("Network.clearBrowserCache")
    screen.reload()
    screen.follow_hint()
    assert screen.stat("moves") == 1
    # Another page's text is not stored, so the browser logs that it could not be fetched.
    errors[:] = [error for error in errors if "net::ERR_EMPTY_RESPONSE" not in str(error)]


@pytest.mark.provokes_errors
def test_the_text_is_the_main_content_if_only_2_mb_of_each_file_are_read(new_screen, host):
    address = host.publish({name: content[:2_000_000] for name, content in built_site().items()})
    screen = new_screen().visit(address + "freecell/")
    main = screen.page.locator("main, [role=main]")
    assert (screen.state, "play free online" in screen.page.title()) == ("error", True)
    expect(main).to_contain_text("Paul Alfille")
    expect(main).not_to_contain_text("cannot go on")


@pytest.mark.parametrize("path", ["pt/", "pt-br/freecell/"])
def test_portuguese_is_found_as_people_type_it(open_game, path):
    screen = open_game(page=path)
    assert showing(screen)[1] == screen.page.get_attribute("#front-text", "lang") == "pt-BR"


def test_a_link_outranks_the_page_and_is_shared_from_its_games_page(open_game):
    clipboard = ["clipboard-read", "clipboard-write"]
    screen = open_game("game=freecell&deal=7&lang=en", page="fr/gaps/", permissions=clipboard)
    assert (showing(screen), screen.stat("deal")) == (("FreeCell", "en"), 7)
    screen.menu("Share this deal")
    expect(screen.page.get_by_role("dialog")).to_contain_text(
        f"{open_game.address}freecell/#game=freecell&deal=7"
    )


def test_all_pages_work_offline_from_one_cache(new_screen, host, address):
    screen = new_screen().visit(address + "es/fan/")
    screen.page.wait_for_function(INSTALLED)
    screen.follow_hint()
    host.is_up = False
    screen.devtools("Network.clearBrowserCache")
    assert showing(screen.visit(address + "fr/gaps")) == ("Les Trous", "fr")
    assert showing(screen.visit(address + "freecell/index.html#lang=de")) == ("FreeCell", "de")
    assert showing(screen.visit(address)) == ("FreeCell", "en")
    assert screen.page.evaluate("caches.keys()") == ["lucie:/games/lucie/"]
