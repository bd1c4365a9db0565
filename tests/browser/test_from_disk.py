import shutil

import pytest
from playwright.sync_api import expect

from support import DIST, ROOT
from support.positions import TRAP

LINK = "#game=lucie&level=easy&deal=2"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Jeux de mémé"
    folder.mkdir()
    return folder


def checkout(folder):
    shutil.copy(ROOT / "index.html", folder)
    for name in ("js", "css"):
        shutil.copytree(ROOT / name, folder / name)
    return (folder / "index.html").as_uri()


def test_the_single_file_is_small_enough():
    assert (DIST / "lucie.html").stat().st_size < 8_000_000


def test_the_single_file_plays_saves_and_shares_with_no_request(new_screen, folder):
    shutil.copy(DIST / "lucie.html", folder)
    address = (folder / "lucie.html").as_uri()
    screen, asked = new_screen(), []
    screen.page.context.set_offline(True)
    screen.page.on("request", lambda request: asked.append(request.url))
    screen.visit(address + LINK).follow_hint()
    screen.reload()
    assert (screen.stat("deal"), screen.stat("moves")) == (2, 1)
    screen.menu("Share this deal")
    shared = screen.page.get_by_role("dialog")
    expect(shared).to_contain_text("Easy deal 2")
    expect(shared).not_to_contain_text("file:")
    screen.page.keyboard.press("Escape")
    screen.follow_link(f"layout={TRAP}")
    screen.win_by_hints()
    assert {url for url in asked if not url.startswith("data:")} == {address}


@pytest.mark.parametrize("page", ["index.html", "dist/index.html"])
def test_an_index_opened_from_disk_goes_on_to_the_single_file(new_screen, folder, page):
    checkout(folder)
    (dist := folder / "dist").mkdir()
    for name in ("index.html", "built.js"):
        shutil.copy(DIST / name, dist)
    (dist / "assets").symlink_to(DIST / "assets")
    (dist / "lucie.html").write_text("<title>The single file</title>")
    screen = new_screen()
    screen.page.goto((folder / page).as_uri() + LINK, wait_until="commit")
    screen.page.wait_for_url(f"**/dist/lucie.html{LINK}")
    expect(screen.page).to_have_title("The single file")


def test_a_games_page_opened_from_disk_keeps_its_game_and_language(new_screen):
    screen = new_screen()
    screen.page.goto((DIST / "fr/gaps/index.html").as_uri(), wait_until="commit")
    screen.page.wait_for_url("**/dist/lucie.html?lang=fr#game=gaps")
    expect(screen.settle().page).to_have_title("Les Trous")


@pytest.mark.provokes_errors
def test_an_unbuilt_checkout_says_which_command_to_run(new_screen, folder):
    screen = new_screen()
    screen.page.goto(checkout(folder))
    expect(screen.page.get_by_text("./build.sh play")).to_be_visible()


def test_a_truncated_single_file_says_so(new_screen, folder):
    whole = (DIST / "lucie.html").read_bytes()
    (folder / "lucie.html").write_bytes(whole[: len(whole) // 2])
    screen = new_screen().visit((folder / "lucie.html").as_uri())
    expect(screen.page.locator("#failure")).to_contain_text("incomplete or damaged")


def test_the_site_offers_the_single_file(open_game):
    screen = open_game()
    screen.help("About")
    with screen.page.expect_download() as download:
        screen.page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == (DIST / "lucie.html").read_bytes()
