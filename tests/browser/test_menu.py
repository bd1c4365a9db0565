"""Links, dialogs and settings."""

import re

import pytest
from playwright.sync_api import expect

import lucie
from support.positions import TRAP
from support.screen import box
from support.veteran import veteran

MARKUP = "<img/src=x>"


def test_level_new_and_restart(open_game):
    screen = open_game()
    expect(screen.page.locator("#level")).to_contain_text("Easy")
    expect(screen.action("redo")).to_be_disabled()
    screen.press(screen.page.locator("#level"))
    screen.page.get_by_role("radio", name="Hard").check()
    screen.press("confirm")
    dealt = screen.table
    assert sorted(dealt.values()) == sorted(lucie.deal("hard", screen.stat("deal")))
    screen.follow_hint()
    played = screen.table
    screen.press("new")
    screen.press(screen.named("Cancel"))
    assert screen.table == played
    screen.menu("Start again")
    assert screen.table == dealt
    screen.press("undo")
    screen.press("new")
    screen.press("confirm")
    screen.reload()
    expect(screen.page.locator("#level")).to_contain_text("Hard")
    screen.press("undo")
    assert screen.table == played


def test_links_open_when_only_the_hash_changes(open_game):
    screen = open_game("level=easy&deal=3")
    screen.follow_hint()
    played = screen.table
    screen.follow_link("level=easy&deal=lots")
    expect(screen.page.locator("#notice")).to_contain_text("“lots” is not")
    assert screen.table == played
    screen.follow_link("level=hard&deal=4")
    assert screen.stat("deal") == 4
    expect(screen.page.locator("#notice")).to_be_hidden()
    screen.follow_link("level=easy&deal=3")
    assert screen.table == played
    screen.press("new")
    screen.press("confirm")
    fresh = screen.table
    screen.reload()
    assert screen.table == fresh, "the old link must not come back"


def test_enter_a_layout_pick_a_deal_and_choose_a_game(open_game):
    screen = open_game(timezone_id="Pacific/Kiritimati", now="2026-03-14T12:00:00Z")
    screen.menu("Enter a layout")
    screen.page.get_by_label("The fans").fill("j♠ Q♠\nKX")
    screen.press("confirm")
    expect(screen.page.locator("#fault")).to_contain_text("Line 2: “KX”")
    expect(screen.page.get_by_label("The fans")).to_have_value("j♠ Q♠\nKX")
    screen.page.get_by_label("The fans").fill("j♠ Q♠\nK♠")
    screen.press("confirm")
    assert screen.table["fan-0"] == ["JS", "QS"]

    screen.menu("Pick a deal")
    screen.page.keyboard.type("77\n")
    assert screen.settle().stat("deal") == 77

    screen.press(screen.named("Today"))
    screen.press(screen.named("Easy Not played"))
    assert screen.stat("deal") == 20260315

    screen.press(screen.page.locator("#choose-game"))
    screen.press(screen.page.get_by_role("button", name="FreeCell"))
    expect(screen.page).to_have_title(re.compile("^FreeCell"))


def test_markup_stays_text(open_game):
    screen = open_game(f"game={MARKUP}")
    page = screen.page
    expect(page.locator("#notice")).to_contain_text(MARKUP)
    screen.menu("Enter a layout")
    page.get_by_label("The fans").fill("KS <hr>")
    screen.press("confirm")
    expect(page.locator("#fault")).to_contain_text("<hr>")
    page.keyboard.press("Escape")
    screen.menu("Pick a deal")
    page.keyboard.type(f"{MARKUP}\n")
    expect(page.locator("#fault")).to_contain_text(MARKUP)
    expect(page.locator("img, hr")).to_have_count(0)


def test_settings_are_off_at_first_take_effect_and_last(open_game):
    spy = "window.sounds = 0; AudioBufferSourceNode.prototype.start = () => window.sounds++"
    screen = open_game(f"layout={TRAP}", script=spy)

    def looks():
        style = "(e, name) => getComputedStyle(e)[name]"
        return [
            box(screen.slot("foundation-C"))["x"] < 100,
            screen.card("TD").evaluate(style, "color"),
            screen.page.locator("#stage").evaluate(style, "backgroundColor"),
            screen.page.locator("#timer").is_visible(),
        ]

    before = looks()
    screen.tap("TD")
    assert screen.page.evaluate("() => sounds") == 0
    screen.press("undo")
    screen.menu("Settings")
    switches = screen.page.get_by_role("checkbox").all()
    assert [switch.is_checked() for switch in switches] == [False] * 9
    for switch in switches:
        screen.press(switch)
    screen.page.get_by_role("radio", name="Teaching").check()
    screen.reload()
    assert all(now != then for now, then in zip(looks(), before, strict=True))
    screen.tap("TD", "9D")
    assert (screen.table["foundation-C"][-1], screen.stat("par")) == ("TC", 12)
    assert screen.page.evaluate("() => sounds") > 0


@pytest.mark.parametrize("choice", ["Teach me", "Just play"])
def test_the_first_visits_question_is_answered_for_good(open_game, choice):
    screen = open_game("", (360, 640), touch=True)
    screen.press(screen.named(choice))
    screen.reload()
    expect(screen.named(choice)).to_have_count(0)
    if choice == "Teach me":
        assert screen.stat("lesson") == 1
        screen.press("leave")
    assert screen.page.locator("[data-stat=par]").count() == (choice == "Teach me")


def test_the_menu_is_ten_buttons_that_fit_a_small_phone_and_back_closes_it(open_game):
    screen = open_game("deal=5", (360, 640), touch=True)
    screen.follow_link("deal=6")
    screen.press("menu")
    buttons = screen.page.get_by_role("dialog").get_by_role("button")
    expect(buttons).to_have_count(10)
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=1)
    screen.page.go_back()
    expect(screen.page.get_by_role("dialog")).to_have_count(0)
    assert (screen.settle().stat("deal"), screen.page.url[-7:]) == (5, "#deal=5")


def test_the_leading_figures_fit_a_small_phone(open_game):
    screen = open_game("level=easy&deal=2", (360, 640), touch=True, stored=veteran(1_200))
    screen.menu("Statistics")
    figures = screen.page.locator("[data-figure]").all()
    assert len(figures) >= 15
    for figure in figures:
        expect(figure).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("touch", [False, True], ids=["clipboard", "share sheet"])
def test_share(open_game, touch):
    spy = "navigator.share = async ({ url }) => (window.shared = url)"
    screen = open_game(
        "deal=12", touch=touch, script=spy, permissions=["clipboard-read", "clipboard-write"]
    )
    screen.menu("Share this deal")
    if not touch:
        expect(screen.page.get_by_role("dialog")).to_contain_text("Copied")
    shared = screen.page.evaluate("() => window.shared ?? navigator.clipboard.readText()")
    assert shared == f"{open_game.address}#game=lucie&level=normal&deal=12"


def test_about_gives_the_version_and_the_licences(open_game):
    screen = open_game()
    screen.help("About")
    about = screen.page.get_by_role("dialog")
    for words in (
        lucie.__version__,
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Emscripten authors",
        "CC0",
        "SIL OPEN FONT",
        "ISC License",
        "Eric Wendelin",
        "No native speaker",
    ):
        expect(about).to_contain_text(words)


def test_back_and_forward_return_to_the_games_that_were_shown(open_game):
    screen = open_game("deal=5")
    screen.press("new")
    screen.follow_hint()
    earlier = screen.table
    screen.follow_link("deal=22")
    for _ in range(2):
        screen.page.go_back()
        expect(screen.page.locator("[data-stat=moves]")).to_have_text("1")
        assert screen.settle().table == earlier
        screen.page.go_forward()
        expect(screen.page.locator("[data-stat=deal]")).to_have_text("22")
        screen.reload()
    assert screen.page.url.endswith("#deal=22")


def test_a_layout_is_tapped_together_on_a_phone_and_then_corrected(open_game):
    screen = open_game("", (360, 640), touch=True)
    screen.menu("Enter a layout")
    screen.press(screen.named("Or tap them from a deck"))
    for name in ("Jack of Spades", "Queen of Spades", "Next fan", "King of Spades", "2 of Clubs"):
        assert min(box(screen.named(name))[side] for side in ("width", "height")) >= 42
        screen.press(screen.named(name))
    screen.press("confirm")
    screen.press("confirm")
    expect(screen.page.locator("#fault")).to_contain_text("Line 2 reads: KS 2C")
    screen.page.keyboard.type("KS")
    screen.press(screen.named("Cancel"))
    screen.reload()
    screen.menu("Enter a layout")
    screen.press("confirm")
    assert (screen.table["fan-0"], screen.table["fan-1"]) == (["JS", "QS"], ["KS"])


@pytest.mark.parametrize("is_slow", [False, True])
def test_an_app_installed_on_an_iphone_exports_through_the_share_sheet(open_game, is_slow):
    iphone = f"""navigator.standalone = true;
      navigator.canShare = () => true;
      let refusals = {int(is_slow)};
      navigator.share = async ({{ files }}) => {{
        if (refusals--) throw new DOMException("no gesture", "NotAllowedError");
        window.shared = await files[0].text();
      }};"""
    screen = open_game("", (390, 844), touch=True, script=iphone)
    screen.menu("Statistics")
    screen.press("export")
    if is_slow:
        screen.press(screen.named("Save or send"))
    expect(screen.page.locator("#notice")).to_contain_text("Exported as")
    assert "lucie-export" in screen.page.evaluate("() => shared")
    screen.follow_hint()
    expect(screen.page.locator("#notice")).to_be_hidden()


def test_an_app_installed_elsewhere_exports_by_download(open_game):
    android = """navigator.canShare = () => true;
      navigator.share = async () => { throw new DOMException("no", "NotAllowedError"); };
      const usual = matchMedia;
      window.matchMedia = (query) => usual(query.includes("standalone") ? "all" : query);"""
    screen = open_game("", (390, 844), touch=True, script=android)
    screen.menu("Statistics")
    with screen.page.expect_download() as download:
        screen.press("export")
    assert "lucie-export" in download.value.path().read_text()
