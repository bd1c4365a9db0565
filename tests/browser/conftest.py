import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support import ROOT
from support.host import (
    Host,
    built_site,
    built_with,
    chromium_options,
    files_of,
    lean_chromium_options,
)
from support.screen import PATIENCE, Screen
from support.warm import WarmProfile, engine_of, publish_warm

HERE = Path(__file__).parent
ENGLISH = "py/lucie/words/en.ftl"

PROBING = """
import probe
from lucie.page.engine import Engine

usual = Engine.handle
Engine.handle = lambda self, text: usual(self, text) if text else probe.handle(text)
"""

DESKTOP = (1280, 800)
BARE = {"no_viewport": True, "reduced_motion": "reduce"}  # each tab is given its own device

expect.set_options(timeout=20_000)  # a busy machine is no fault


@pytest.fixture(scope="session")
def browser_type():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(browser_type):
    with closing(browser_type.launch(**lean_chromium_options())) as browser:
        yield browser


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
def errors(request):
    """What the console said."""
    said = []
    yield said
    assert said == [] or request.node.get_closest_marker("provokes_errors")


@pytest.fixture
def new_context(browser_type, browser):
    """An inked one is in a Chromium of its own, which draws its pixels."""
    with ExitStack() as stack:

        def make(inked, **options):
            own = inked and stack.enter_context(closing(browser_type.launch(**chromium_options())))
            return stack.enter_context(closing((own or browser).new_context(**options)))

        yield make


@pytest.fixture
def watch(errors):
    """Fail on a console error, or on a request to any host but the one given."""
    strays = []

    def watch_(page, origin):
        own = (origin + "/", "file:", "data:", "blob:")
        page.set_default_timeout(1000 * PATIENCE)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda fault: errors.append(str(fault)))
        page.on("request", lambda asked: asked.url.startswith(own) or strays.append(asked.url))
        return page

    yield watch_
    assert strays == []


@pytest.fixture
def new_screen(new_context, host, watch):
    """A blank tab in a fresh browser profile, or beside another screen in its profile.

    A screenshot needs `inked=True`. Other options are those of `emulated`.
    """

    def make(size=DESKTOP, *, beside=None, stored=None, inked=False, has_js=True, **options):
        if beside:
            origin = "/".join(beside.page.url.split("/")[:3])
            return emulated(watch(beside.page.context.new_page(), origin), size, **options)
        records = [{"name": f"lucie:{key}", "value": text} for key, text in (stored or {}).items()]
        state = {"origins": [{"origin": host.origin, "localStorage": records}]} if stored else None
        context = new_context(inked, storage_state=state, java_script_enabled=has_js, **BARE)
        return emulated(watch(context.new_page(), host.origin), size, **options)

    return make


@pytest.fixture(scope="session")
def warm_site():
    with closing(Host()) as host:
        yield host.origin, publish_warm(host)


@pytest.fixture(scope="session")
def idle_profiles():
    return []


@pytest.fixture
def new_warm_screen(browser, warm_site, idle_profiles, watch):
    """Like `new_screen`, but its profile goes on to later tests."""
    origin, profiles = warm_site[0], {}
    with ExitStack() as stack:

        def take_profile(now):
            idle = [] if now else idle_profiles  # a false clock cannot be taken out again
            if not idle:
                idle.append(WarmProfile(browser.new_context(**BARE), origin))
            profile = idle.pop()
            if now:
                stack.enter_context(closing(profile.context)).clock.install(time=now)
            stack.callback(idle.append, profile)
            stack.callback(profile.close_tabs)
            return profiles.setdefault(profile.context, profile)

        def make(size=DESKTOP, *, beside=None, stored=None, now=None, **options):
            profile = profiles[beside.page.context] if beside else take_profile(now)
            if not beside:
                profile.store(stored or {})
            return emulated(watch(profile.new_tab(), origin), size, **options)

        yield make


def emulated(
    page, size, *, touch=False, script="", locale="", timezone_id="", permissions=(), **media
):
    """For one tab, what Playwright does for a whole profile."""
    screen = Screen(page, touch=touch)
    screen.set_size(*size)
    if touch:
        screen.devtools("Emulation.setTouchEmulationEnabled", enabled=True)
    if script:
        screen.page.add_init_script(script)
    if locale:
        screen.devtools("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=locale)
    if timezone_id:
        screen.devtools("Emulation.setTimezoneOverride", timezoneId=timezone_id)
    if permissions:
        screen.page.context.grant_permissions(permissions)
    if media:
        screen.page.emulate_media(**media)
    return screen


@pytest.fixture
def open_game(request, warm_site, new_warm_screen):
    """It starts as players' pages do only in a test that asks for `host`, to have it to itself."""
    make, site = new_warm_screen, warm_site[1]
    if "host" in request.fixturenames:
        make, site = map(request.getfixturevalue, ("new_screen", "address"))

    def open_(link="", *arguments, page="", **options):
        return make(*arguments, **options).visit(site + page + f"#{link}" * bool(link))

    open_.address = site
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
            "engine.wasm": engine_of(packed),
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
