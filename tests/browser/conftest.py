import pytest
from playwright.sync_api import expect

from support.host import Host, built_site, chromium_options
from support.screen import Screen

expect.set_options(timeout=20_000)  # a busy machine is no fault


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # Optimising the wasm in the background takes longer than a test lasts.
    return browser_type_launch_args | chromium_options("--js-flags=--liftoff-only")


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
def new_screen(new_context, host, errors):
    """A blank tab in a fresh browser profile, or beside another screen in its profile."""
    strays = []

    def make(size=(1280, 800), *, touch=False, beside=None, script="", stored=None, **options):
        if beside:
            return Screen(beside.page.context.new_page(), touch=touch)
        usual = {"reduced_motion": "reduce", "has_touch": touch, "is_mobile": touch}
        if stored:
            records = [{"name": f"lucie:{key}", "value": text} for key, text in stored.items()]
            usual["storage_state"] = {"origins": [{"origin": host.origin, "localStorage": records}]}
        context = new_context(viewport={"width": size[0], "height": size[1]}, **usual | options)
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
