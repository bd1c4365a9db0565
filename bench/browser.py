"""A Chromium with our site, and stock Pyodide beside it."""

import io
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from support import DIST, ROOT
from support.host import Host, chromium_options, files_of
from support.screen import Screen

from .release import built

NOW = "now"  # this checkout, among the builds

_STOCK_PAGE = b"""<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.pyodide = await loadPyodide();
probe.playable = performance.now();
</script>"""
_RUN = """async ([module, name, args]) => {
  pyodide.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
  pyodide.runPython("import sys; sys.path += ['py', 'tests']");
  return pyodide.pyimport(module)[name](...args).toJs();
}"""


class Chromium:
    def __init__(self, browser: Browser, host: Host, commit: str) -> None:
        self.browser, self.host = browser, host
        self.builds = {NOW: DIST} | ({commit: built(commit)} if commit else {})
        self.sites = {
            name: host.publish(files_of(folder), f"{number}/")
            for number, (name, folder) in enumerate(self.builds.items())
        }
        self.site = self.sites[NOW]
        stock = files_of(ROOT / "node_modules" / "pyodide")
        self.stock = host.publish(
            stock | {"index.html": _STOCK_PAGE, "sources.zip": _sources()}, "stock/"
        )

    @contextmanager
    def profile(self, **options: Any) -> Iterator[BrowserContext]:
        context = self.browser.new_context(viewport={"width": 390, "height": 844}, **options)
        context.add_init_script(path=ROOT / "bench" / "probe.js")
        context.set_default_timeout(120_000)
        yield context
        context.close()

    def run(self, figures: Callable[..., list[str]], *args: str | int) -> list[str]:
        """Call a function of the benchmarks in stock Pyodide."""
        call = [figures.__module__, figures.__name__, list(args)]
        with self.profile() as context:
            lines: list[str] = start(context, self.stock).page.evaluate(_RUN, call)
            return lines


def start(context: BrowserContext, address: str, slowdown: int = 1) -> Screen:
    screen = Screen(context.new_page())
    screen.devtools("Emulation.setCPUThrottlingRate", rate=slowdown)
    screen.page.goto(address, wait_until="commit")
    screen.page.wait_for_function("() => window.probe?.playable", polling=200)
    return screen


@contextmanager
def chromium(commit: str = "") -> Iterator[Chromium]:
    host = Host()
    with sync_playwright() as playwright:
        yield Chromium(playwright.chromium.launch(**chromium_options()), host, commit)
    host.close()


def _sources() -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for pattern in (
            "py/**/*.py",
            "py/**/*.json",
            "bench/*.py",
            "tests/support/*.py",
            "tests/cases/*.txt",
        ):
            for path in ROOT.glob(pattern):
                files.write(path, path.relative_to(ROOT))
    return archive.getvalue()
