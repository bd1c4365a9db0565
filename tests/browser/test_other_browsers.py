"""A game in Firefox and in WebKit. Only `./build.sh test --all-browsers` collects these.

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

from support import DIST
from support.player import winning_line

LINK = "game=lucie&level=normal&deal=7"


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


@pytest.mark.parametrize("form", ["site", "single file"])
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_won(engine, form, address, tmp_path):
    with engine(tmp_path) as (go, evaluate, perform):

        def settled():
            still = "!document.getElementById('cards').getAnimations({ subtree: true }).length"
            state = evaluate(
                f"{still} && !('busy' in document.body.dataset) && document.body.dataset.state"
            )
            return state != "loading" and state

        def move_to(selector):
            box = evaluate(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
            return {"type": "pointerMove", "x": int(box["x"] + 15), "y": int(box["y"] + 15)}

        down, up = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
        page = address if form == "site" else (DIST / "lucie.html").as_uri()
        go(f"{page}#{LINK}")
        assert until(settled) == "playing"
        for command in winning_line(LINK):
            if command["do"] == "reshuffle":
                steps = [move_to("#reshuffle"), down, up]
            else:
                card = '[data-pile="{pile}"][data-index="{index}"]'.format(**command)
                steps = [move_to(card), down, move_to(f'[data-slot="{command["to"]}"]'), up]
            before = evaluate("document.querySelector('[data-stat=moves]').textContent")
            perform([{"type": "pointer", "id": "mouse", "actions": steps}])
            until(
                lambda before=before: (
                    evaluate("document.querySelector('[data-stat=moves]').textContent") != before
                ),
                10,
            )
            until(settled)
        assert settled() == "won"

        go("about:blank")
        go(page)
        assert until(settled) == "won", "the game was saved"
