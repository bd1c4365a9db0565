"""Tabs that start fast, for tests of what follows the start.

A real start unpacks and compiles the engine, which costs more than most tests do. Here a blank
page has compiled it, and lends it to each tab that it opens, as if that had it stored.
"""

import lzma
import re
from functools import cache

from playwright.sync_api import BrowserContext, Page

from .host import Host, built_site

STORE = """(records) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(records)) localStorage.setItem(`lucie:${key}`, text);
}"""
_LENDER = b"""<link rel=icon href=data:,>
<script>window.engine = WebAssembly.compileStreaming(fetch("engine.wasm"))</script>"""
_BORROW = """if (opener) {
  delete Navigator.prototype.serviceWorker;
  CacheStorage.prototype.match = async () => "stored";
  WebAssembly.compileStreaming = () => opener.engine;
}"""
# With this script, a tab's engine does not arrive until the test calls `arrive()` there.
HOLD_ENGINE = """const lend = WebAssembly.compileStreaming;
  const arrival = new Promise((resolve) => (window.arrive = resolve));
  WebAssembly.compileStreaming = () => arrival.then(lend);"""
_COURTS = re.compile(rb'data:image/[^"]{3000,}')
_PIP = re.compile(rb'<use href="#(suit|turned)-."(?= x=)')


@cache
def engine_of(packed: bytes) -> bytes:
    return lzma.decompress(packed)


def publish_warm(host: Host) -> str:
    """The built site, less the drawings, since these tabs ink nothing. Returns its address."""
    address = host.publish({name: _undrawn(name, file) for name, file in built_site().items()})
    engine = engine_of(host.files[host.path_of("engine.")])
    host.files |= {"index.html": _LENDER, "engine.wasm": engine, "favicon.ico": b""}
    return address


def _undrawn(name: str, content: bytes) -> bytes:
    """Each picture keeps its box, and each pip its place in the sprite."""
    if name.endswith(".css"):
        return _COURTS.sub(b"data:,", content) + b"use { display: none }"
    return _PIP.sub(b"<g", content) if name.endswith("index.html") else content


class WarmProfile:
    def __init__(self, context: BrowserContext, origin: str) -> None:
        self.context = context
        context.add_init_script(_BORROW)
        self._lender = context.new_page()
        self._lender.goto(origin)

    def store(self, records: dict[str, str]) -> None:
        """In place of all that is stored."""
        self._lender.evaluate(STORE, records)

    def new_tab(self) -> Page:
        with self._lender.expect_popup() as opened:
            self._lender.evaluate("() => void open()")
        return opened.value

    def close_tabs(self) -> None:
        self.context.clear_permissions()
        for page in self.context.pages:
            if page != self._lender:
                page.close()
