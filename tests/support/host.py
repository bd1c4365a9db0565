"""A static web server on loopback, which a test can make misbehave."""

import fcntl
import gzip
import mimetypes
import os
import shutil
import subprocess
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from . import DIST, ROOT

PUBLIC_ADDRESS = "https://example.org/games/lucie"  # only written into pages, never asked for

_gzipped = cache(gzip.compress)

# A full Chromium builds its toolbar's web pages for each window, even unseen, which costs as much
# as starting the game. The flag replaces Playwright's own, so the first line is followed by those
# of its features that keep the browser from calling home or getting in the way.
_UNWANTED = (
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton,"
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch"
)


def chromium_options(*flags: str) -> dict[str, Any]:
    """Launch options for the Chromium of a setting or the PATH; failing those, Playwright's."""
    found = os.environ.get("LUCIE_CHROMIUM") or shutil.which("chromium")
    if not found:
        return {"args": list(flags)}
    return {"executable_path": found, "args": [f"--disable-features={_UNWANTED}", *flags]}


def lean_chromium_options() -> dict[str, Any]:
    """For tests that look at no pixel: it lays out and takes input as ever, but inks nothing."""
    options = chromium_options(
        "--force-gpu-mem-available-mb=0",  # no tile is rasterised, so a screenshot is blank
        "--font-render-hinting=none",  # or the headless shell measures text unlike Chromium
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2",
        # Only the engine's hottest code repays optimising, and only in its plainest form.
        "--js-flags=--no-turbofan --wasm-tiering-budget=100000000 --no-wasm-inlining"
        " --no-wasm-loop-unrolling --no-wasm-loop-peeling",
    )
    shell = shutil.which(f"{options.get('executable_path', 'chromium')}-headless-shell")
    return options | {"executable_path": shell} if shell else options


def files_of(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def built_site() -> dict[str, bytes]:
    assert (DIST / "index.html").exists(), "run ./build.sh first"
    return files_of(DIST)


def built_with(folder: Path, changes: dict[str, str]) -> dict[str, bytes]:
    """A real build of the game, with these files written anew. A folder is built only once."""
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # another worker may be building it
        if not (folder / "dist").exists():
            _copy_sources(folder)
            for path, text in changes.items():
                (folder / path).write_text(text)
            build, env = (
                ["node", "tools/build.js", "--draft"],
                os.environ | {"LUCIE_URL": PUBLIC_ADDRESS},
            )
            subprocess.run(build, cwd=folder, env=env, check=True, capture_output=True)
    return files_of(folder / "dist")


def _copy_sources(folder: Path) -> None:
    for name in ("py", "js", "css", "tools", "licenses"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "package.json", "LICENSE", "tsconfig.base.json"):
        shutil.copy(ROOT / name, folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")


class Host:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}  # by path, with no leading slash
        self.sent: list[tuple[str, int]] = []  # each whole download: its path and its bytes
        self.cut: set[str] = set()  # paths whose download breaks off halfway
        self.held: dict[str, threading.Event] = {}  # paths that are not sent until this is set
        self.content_type = ""  # for every file but the page, if set
        self.cache_control = "max-age=600"  # as on GitHub Pages
        self.gzip = False
        self.is_up = True
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                answer(self)

            def log_message(self, format: str, *args: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, site: dict[str, bytes], under: str = "games/lucie/") -> str:
        """Replace what is under a path, and return its address."""
        others = {path: data for path, data in self.files.items() if not path.startswith(under)}
        self.files = others | {under + name: data for name, data in site.items()}
        return f"{self.origin}/{under}"

    def path_of(self, part: str) -> str:
        """The one file with this in its path, or of several the one nearest to the root."""
        found = [path for path in self.files if part in path]
        depth = min(path.count("/") for path in found)
        (path,) = (path for path in found if path.count("/") == depth)
        return path

    def close(self) -> None:
        for event in self.held.values():
            event.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        if not self.is_up:
            return
        path = request.path.partition("?")[0].removeprefix("/")
        path += "index.html" * (path[-1:] in ("", "/"))
        if path in self.held:
            self.held[path].wait()
        if path not in self.files:
            request.send_error(404)
            return
        body, kind = self.files[path], mimetypes.guess_type(path)[0] or "application/octet-stream"
        request.send_response(200)
        request.send_header("Content-Type", kind if "html" in kind else self.content_type or kind)
        request.send_header("Cache-Control", self.cache_control)
        if self.gzip:
            body = _gzipped(body, 6)
            request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.end_headers()
        try:
            request.wfile.write(body[: len(body) // 2] if path in self.cut else body)
        except ConnectionError:
            return
        if path not in self.cut:
            self.sent.append((path, len(body)))
