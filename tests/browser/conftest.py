import lzma
import re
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
from support.screen import STORE, Screen

HERE = Path(__file__).parent
ENGLISH = "py/lucie/words/en.ftl"

PROBING = """
import probe
from lucie.page.engine import Engine

usual = Engine.handle
Engine.handle = lambda self, text: usual(self, text) if text else probe.handle(text)
"""

COURTS = re.compile(rb'data:image/[^"]{3000,}')
DESKTOP = (1280, 800)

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
def watch(errors):
    """Fail on a console error, or on a request to any host but the one given."""
    strays = []

    def watch_(page, origin):
        own = (origin + "/", "file:", "data:", "blob:")
        page.set_default_timeout(60_000)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda fault: errors.append(str(fault)))
        page.on("request", lambda asked: asked.url.startswith(own) or strays.append(asked.url))
        return page

    yield watch_
    assert strays == []


def device(size, touch):
    usual = {"reduced_motion": "reduce", "has_touch": touch, "is_mobile": touch}
    return usual | {"viewport": {"width": size[0], "height": size[1]}}


@pytest.fixture
def new_screen(new_context, new_inked_context, host, watch):
    """A blank tab in a fresh browser profile, or beside another screen in its profile.

    A screenshot needs `inked=True`. Other options are those of Playwright's `new_context`.
    """

    def make(
        size=DESKTOP, *, touch=False, beside=None, script="", stored=None, inked=False, **options
    ):
        if beside:
            origin = "/".join(beside.page.url.split("/")[:3])
            return Screen(watch(beside.page.context.new_page(), origin), touch=touch)
        if stored:
            records = [{"name": f"lucie:{key}", "value": text} for key, text in stored.items()]
            options["storage_state"] = {
                "origins": [{"origin": host.origin, "localStorage": records}]
            }
        context = (new_inked_context if inked else new_context)(**device(size, touch) | options)
        if script:
            context.add_init_script(script)
        return Screen(watch(context.new_page(), host.origin), touch=touch)

    return make


@pytest.fixture(scope="session")
def warm(browser):
    """A site, and the profiles that have stored its engine, by whether they have a touch screen."""
    host = Host()
    host.files["blank.html"] = b"<link rel=icon href=data:,>"
    # No pixel is inked here, and the courts would take a quarter of each start.
    site = {
        name: COURTS.sub(b"data:,", content) if name.endswith(".css") else content
        for name, content in built_site().items()
    }
    yield host.origin, host.publish(site), {False: [], True: []}
    host.close()


@pytest.fixture
def open_warm(browser, warm, watch):
    """Unpacking the engine costs more than most tests, so these share profiles, with no records."""
    (origin, address, profiles), taken = warm, []

    def open_(link, size=DESKTOP, *, touch=False, script="", stored=None, reduced_motion="reduce"):
        free = profiles[touch]
        context = free.pop() if free else browser.new_context(**device(size, touch))
        taken.append((free, context))
        page = watch(context.new_page(), origin)
        page.set_viewport_size(device(size, touch)["viewport"])
        page.emulate_media(reduced_motion=reduced_motion)
        page.goto(f"{origin}/blank.html")
        page.evaluate(STORE, stored or {})
        page.add_init_script(f"delete Navigator.prototype.serviceWorker; {script}")
        return Screen(page, touch=touch).visit(f"{address}#{link}" if link else address)

    yield open_
    for free, context in taken:
        for page in context.pages:
            page.close()
        free.append(context)


@pytest.fixture
def open_game(request, open_warm):
    """A test that has the host to itself, or wants other options, gets a fresh profile."""
    is_plain = not {"host", "address", "new_screen"} & set(request.fixturenames)
    if not is_plain:
        request.getfixturevalue("address")  # so that the test finds the site on its host

    def open_(link="", *arguments, **options):
        if is_plain and options.keys() <= {"touch", "script", "stored", "reduced_motion"}:
            return open_warm(link, *arguments, **options)
        beside = options.get("beside")
        address = (
            beside.page.url.partition("#")[0] if beside else request.getfixturevalue("address")
        )
        screen = request.getfixturevalue("new_screen")(*arguments, **options)
        return screen.visit(f"{address}#{link}" if link else address)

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
