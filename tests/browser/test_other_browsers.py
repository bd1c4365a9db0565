"""The main things, in Firefox and in WebKit. Only `./build.sh test --all-browsers` collects these.

Debian has no geckodriver, so Firefox is driven by its built-in WebDriver BiDi.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager

import pytest
import websocket

from lucie import proved
from support import DIST
from support.player import winning_line

LINK = "game=lucie&level=normal&deal=7"
PLACES = "[...document.querySelectorAll('[data-pile]')].map((card) => card.dataset.pile)"
CATCH_FILE = """(() => {
  const usual = URL.createObjectURL;
  URL.createObjectURL = (file) => usual((window.exported = file));
  HTMLAnchorElement.prototype.click = () => {};
  return true;
})()"""
HAND_FILE_BACK = """(() => {
  const [input, files] = [document.querySelector("[type=file]"), new DataTransfer()];
  files.items.add(window.exported);
  input.files = files.files;
  return input.dispatchEvent(new Event("change"));
})()"""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, start_new_session=True, text=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the browser never got there"
        time.sleep(0.03)
    return result


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or "firefox"
    flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with running(program, *flags, stderr=subprocess.PIPE) as process:
        address = next(m[0] for line in process.stderr if (m := re.search(r"ws://\S+", line)))
        link = websocket.create_connection(f"{address}/session", suppress_origin=True, timeout=60)

        def call(method, **params):
            link.send(json.dumps({"id": 1, "method": method, "params": params}))
            reply = json.loads(link.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        call("session.new", capabilities={})
        tab = {"context": call("browsingContext.create", type="tab")["context"]}

        def evaluate(code):
            details = {"expression": f"JSON.stringify({code})", "awaitPromise": False}
            return json.loads(call("script.evaluate", target=tab, **details)["result"]["value"])

        yield (
            lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
            evaluate,
            lambda actions: call("input.performActions", actions=actions, **tab),
        )


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def call(path, **body):
        request = urllib.request.Request(
            f"http://127.0.0.1:{port}{path}", json.dumps(body).encode()
        )
        return json.load(urllib.request.urlopen(request, timeout=60))["value"]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with running(
        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", stdout=subprocess.PIPE
    ) as x:
        env = os.environ | {"DISPLAY": f":{x.stdout.readline().strip()}", "HOME": str(folder)}
        with running("WebKitWebDriver", f"--port={port}", env=env):
            until(is_listening)
            session = "/session/" + call("/session", capabilities={})["sessionId"]
            yield (
                lambda url: call(f"{session}/url", url=url),
                lambda code: call(f"{session}/execute/sync", script=f"return {code}", args=[]),
                lambda actions: call(f"{session}/actions", actions=actions),
            )


class Visitor:
    """A player with a mouse, in whichever browser."""

    def __init__(self, go, evaluate, perform):
        self.go, self.evaluate, self.perform = go, evaluate, perform

    def open(self, address):
        self.go("about:blank")
        self.go(address)
        return until(self.settled)

    def settled(self):
        still = "!document.getElementById('cards').getAnimations({ subtree: true }).length"
        idle = "!('busy' in document.body.dataset) && !document.getElementById('veil')"
        state = self.evaluate(f"{still} && {idle} && document.body.dataset.state")
        return state != "loading" and state

    def text(self, selector):
        return self.evaluate(f"document.querySelector('{selector}')?.textContent ?? ''")

    def _onto(self, selector):
        self.evaluate(
            f"document.querySelector('{selector}').scrollIntoView({{block: 'nearest'}}) ?? 0"
        )
        box = self.evaluate(
            f"document.querySelector('{selector}').getBoundingClientRect().toJSON()"
        )
        return {"type": "pointerMove", "x": int(box["x"] + 15), "y": int(box["y"] + 10)}

    def _drag(self, *selectors):
        first, *rest = map(self._onto, selectors)
        down, up = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
        self.perform([{"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}])

    def click(self, *selectors):
        for selector in selectors:
            time.sleep(0.5)  # or it could be the second half of a double click
            self._drag(selector)
            until(self.settled)

    def win(self, link):
        for command in winning_line(link):
            before = self.text("#cards") + str(self.evaluate(PLACES))
            if command["do"] == "reshuffle":
                self.click("#reshuffle")
            else:
                card = '[data-pile="{pile}"][data-index="{index}"]'.format(**command)
                self._drag(card, f'[data-slot="{command["to"]}"]')
            until(lambda was=before: self.text("#cards") + str(self.evaluate(PLACES)) != was, 10)
            until(self.settled)
        assert self.settled() == "won"


@pytest.fixture(params=[firefox, webkit])
def visitor(request, tmp_path):
    with request.param(tmp_path) as driver:
        yield Visitor(*driver)


@pytest.fixture(params=["site", "single file"])
def page_address(request, address):
    return address if request.param == "site" else (DIST / "lucie.html").as_uri()


def test_a_game_is_won_kept_and_reviewed(visitor, page_address):
    assert visitor.open(f"{page_address}#{LINK}") == "playing"
    visitor.win(LINK)
    assert visitor.open(page_address) == "won", "the game was saved"
    visitor.click("[data-action=review]")
    assert visitor.settled() == "review"
    said = visitor.text("#message-text")
    visitor.click(
        "[data-action=review-next]", "[data-action=review-back]", "[data-action=review-back]"
    )
    assert visitor.text("#message-text") not in ("", said)
    visitor.click("[data-action=review-close]")
    assert visitor.settled() == "won"


def test_a_companion_and_a_puzzle_in_french_are_won(visitor, address):
    for link in (f"game=freecell&deal={proved('freecell', 'easy')[0]}", "puzzle=3-127&lang=fr"):
        assert visitor.open(f"{address}#{link}") == "playing"
        visitor.win(link)
    assert visitor.text("#ending-title") == "Résolu\xa0!"


def test_an_export_is_imported(visitor, page_address):
    """No driver reaches the system's file dialogs, so the file is caught and handed back."""
    transfer = ("#open-menu", "[data-action=statistics]")
    visitor.open(f"{page_address}#layout=JSQS-KS")
    visitor.win("layout=JSQS-KS")
    visitor.evaluate(CATCH_FILE)
    visitor.click(*transfer, "[data-action=export]")
    assert "Exported as lucie" in visitor.text("#notice-text")
    visitor.click(*transfer, "#dialog-body > :last-child button", "[data-action=confirm]")
    assert "erased" in visitor.text("#message-text")
    visitor.click(*transfer)
    visitor.evaluate(HAND_FILE_BACK)
    until(lambda: visitor.text("[data-action=confirm]") == "Add")
    visitor.click("[data-action=confirm]")
    assert "games and results were added" in visitor.text("#notice-text")
