import threading

import pytest
from playwright.sync_api import expect

from support.positions import TRAP

NO_MEMORY = """WebAssembly.instantiate = ((real) => (module, imports) => imports.env
  ? Promise.reject(new RangeError("Out of memory: Cannot allocate Wasm memory for new instance"))
  : real(module, imports))(WebAssembly.instantiate)"""


@pytest.fixture
def expect_failure(errors):
    def check(screen, words):
        expect(screen.page.locator("#failure")).to_contain_text(words, timeout=20_000)
        expect(screen.named("Try again")).to_be_visible()
        assert screen.state == "error"
        screen.page.wait_for_load_state("networkidle")
        errors.clear()

    return check


def test_javascript_off(new_screen, address):
    page = new_screen(has_js=False).page
    page.goto(address)
    assert "needs JavaScript" in page.inner_text("body")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.WebAssembly", "WebAssembly turned off"),
        ("delete window.DecompressionStream", "too old"),
        (NO_MEMORY, "refused the memory"),
    ],
    ids=["no wasm", "old browser", "no memory"],
)
def test_a_browser_that_cannot(open_game, expect_failure, script, words):
    expect_failure(open_game(script=script), words)


@pytest.mark.parametrize("fault", ["missing", "truncated"])
def test_a_bad_file_is_named(open_game, host, expect_failure, fault):
    path = host.path_of("engine.")
    if fault == "missing":
        del host.files[path]
    else:
        host.files[path] = host.files[path][:50_000]
    name = path.rpartition("/")[2]
    expect_failure(open_game(), name + (" could not" if fault == "missing" else " is incomplete"))


def test_a_truncated_page(new_screen, host, address, expect_failure):
    path = host.path_of("index.html")
    host.files[path] = host.files[path][:-9000]
    screen = new_screen()
    screen.page.goto(address)
    expect_failure(screen, "did not load whole")


def test_a_broken_download_and_another_try(open_game, host, expect_failure):
    host.cut.add(host.path_of("engine."))
    screen = open_game()
    expect_failure(screen, "incomplete")
    host.cut.clear()
    with screen.page.expect_navigation():
        screen.named("Try again").click()
    assert screen.settle().state == "playing"


def test_a_stalled_download_does_not_spin_for_ever(new_screen, host, address):
    host.held[host.path_of("engine.")] = gate = threading.Event()
    hurry = "window.setTimeout = ((real) => (f, ms) => real(f, ms > 10000 ? 1000 : ms))(setTimeout)"
    screen = new_screen(script=hurry)
    screen.page.goto(address)
    expect(screen.page.locator("#failure")).to_contain_text("stalled")
    gate.set()
    screen.page.wait_for_selector("body[data-state=playing]")
    expect(screen.page.locator("#failure")).to_be_hidden()


@pytest.mark.provokes_errors  # the browser refuses the pictures and the service worker
@pytest.mark.parametrize("kind", ["text/plain", "application/octet-stream"])
def test_it_starts_with_wrong_mime_types(open_game, host, kind):
    host.content_type = kind
    screen = open_game(f"layout={TRAP}")
    screen.tap("TD")
    assert screen.stat("moves") == 1


def test_it_plays_without_service_workers_caches_or_locks(open_game, host):
    script = """delete window.caches;
      for (const name of ["serviceWorker", "locks", "storage"]) delete Navigator.prototype[name];"""
    open_game(f"layout={TRAP}", script=script).win_by_hints()


def test_an_exception_that_the_engine_cannot_recover_from_is_named(open_game, expect_failure):
    screen = open_game(f"layout={TRAP}")
    screen.tap("TD")
    screen.page.evaluate(
        "() => { JSON.stringify = ((real) => (v) => v?.do ? '{' : real(v))(JSON.stringify); }"
    )
    screen.page.keyboard.press("u")
    expect_failure(screen, "JSONDecodeError")
    screen.reload()
    assert screen.stat("moves") == 1
