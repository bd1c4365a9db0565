import lzma
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import ROOT
from support.host import (
    Host,
    built_site,
    built_with,
    chromium_options,
    files_of,
    lean_chromium_options,
)
from support.screen import Screen

HERE = Path(__file__).parent
ENGLISH = "py/lucie/words/en.ftl"

PROBING = """
import probe
from lucie.page.engine import Engine

usual = Engine.handle
Engine.handle = lambda self, text: usual(self, text) if text else probe.handle(text)
"""

expect.set_options(timeout=20_000)  # a busy machine is no fault


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | lean_chromium_options()


@pytest.fixture(scope="session")
def builds(tmp_path_factory, worker_id):
    """A folder that all the workers of this run share."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def next_version(builds):
    """A real build of the same game, with one of the engine's words changed."""
    words = (ROOT / ENGLISH).read_text()
    changed = words.replace("game-lucie = La Belle Lucie", "game-lucie = Next Lucie")
    return built_with(builds / "next", {ENGLISH: changed})


@pytest.fixture(scope="session")
def probed_site(builds):
    """A real build with probe.py, in which English is all "ж" and a new language is all "λ"."""

    def pseudo(letter):
        return subprocess.check_output(
            ["node", HERE / "pseudo.js", ROOT / ENGLISH, letter], text=True
        )

    changes = {
        ENGLISH: pseudo("ж"),
        "py/lucie/words/el.ftl": pseudo("λ"),  # all that a language needs
        "py/probe.py": (HERE / "probe.py").read_text(),
        "py/probing.py": PROBING,
    }
    return built_with(builds / "probed", changes)


@pytest.fixture
def host():
    host = Host()
    yield host
    host.close()


@pytest.fixture
def address(host):
    host.files["favicon.ico"] = b""  # asked for when a test opens a file that is not the page
    return host.publish(built_site())


@pytest.fixture
def errors():
    """What the console said. A test that provokes errors on purpose clears this."""
    said = []
    yield said
    assert said == []


@pytest.fixture
def new_inked_context(browser_type):
    """In a Chromium of its own, which draws its pixels."""
    with ExitStack() as stack:

        def make(**options):
            browser = browser_type.launch(**chromium_options())
            return stack.enter_context(closing(browser)).new_context(**options)

        yield make


@pytest.fixture
def new_screen(new_context, new_inked_context, host, errors):
    """A blank tab in a fresh browser profile, or beside another screen in its profile.

    A screenshot needs `inked=True`. Other options are those of Playwright's `new_context`.
    """
    strays = []

    def make(
        size=(1280, 800),
        *,
        touch=False,
        beside=None,
        script="",
        stored=None,
        inked=False,
        **options,
    ):
        if beside:
            return Screen(beside.page.context.new_page(), touch=touch)
        usual = {"reduced_motion": "reduce", "has_touch": touch, "is_mobile": touch}
        if stored:
            records = [{"name": f"lucie:{key}", "value": text} for key, text in stored.items()]
            usual["storage_state"] = {"origins": [{"origin": host.origin, "localStorage": records}]}
        usual["viewport"] = {"width": size[0], "height": size[1]}
        context = (new_inked_context if inked else new_context)(**usual | options)
        context.set_default_timeout(60_000)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda fault: errors.append(str(fault.error)))
        own = (host.origin + "/", "file:", "data:", "blob:")
        context.on("request", lambda asked: asked.url.startswith(own) or strays.append(asked.url))
        if script:
            context.add_init_script(script)
        return Screen(context.new_page(), touch=touch)

    yield make
    assert strays == []


@pytest.fixture
def open_game(new_screen, address):
    def open_(link="", *arguments, **options):
        return new_screen(*arguments, **options).visit(f"{address}#{link}" if link else address)

    return open_


@pytest.fixture
def interpreter(new_screen, host):
    """Load a build's Python into a blank page. What that gives starts it afresh at each call."""

    def load(site):
        (packed,) = (content for path, content in site.items() if "assets/engine." in path)
        host.publish(files_of(ROOT / "js/start"), "js/start/")
        files = {
            "index.html": b"<link rel=icon href=data:,>",
            "interpreter.js": (HERE / "interpreter.js").read_bytes(),
            "engine.wasm": lzma.decompress(packed),
        }
        page = new_screen().page
        page.goto(host.publish(files, "blank/"))
        starter = page.evaluate_handle(
            "async () => (await import('./interpreter.js')).load('engine.wasm')"
        )

        def start():
            handle = starter.evaluate_handle("(start) => start()")
            return lambda text: handle.evaluate("(handle, text) => handle(text)", text)

        return start

    return load
