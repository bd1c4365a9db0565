"""Tries the engine in the page's own interpreter and library, so that a gap fails the build."""

import json
import sys
from importlib import import_module
from typing import Any

Failure = import_module("launch").Failure  # before the engine, as in the page

from lucie import parse  # noqa: E402
from lucie.games import GAMES  # noqa: E402
from lucie.page.commands.keeping import DIALOGS  # noqa: E402
from lucie.page.engine import Engine  # noqa: E402


def handle(text: str) -> str:
    request = json.loads(text)
    try:
        return repr(_STEPS[request.pop("step")](**request))
    except Exception as fault:
        raise Failure(fault) from None


def _patterns() -> list[tuple[str | bytes, int]]:
    """The regular expressions of a first visit and a return, with their flags."""
    stored: dict[str, str] = {}
    for link in ("", "level=easy&deal=%31", ""):
        player = _Player(stored, link)
        for command in ("daily", "hint", "restart", "undo"):
            player.send(command)
    compiled = vars(sys.modules["whole.re"])["_cache"]
    return sorted(((pattern, flags) for _, pattern, flags in compiled), key=repr)


def _everything(modules: list[str], imports: list[str]) -> None:
    for name in [*modules, "whole.functools", "whole.re"]:
        import_module(name)
    for statement in imports:
        exec(statement, {})
    parse("Title\n1. K♠ Q♠")
    player = _Player({}, "")
    for game in GAMES:
        player.send("switch", game=game)
        for command in ("daily", "hint", "export", "undo"):
            player.send(command)
        for dialog in DIALOGS:
            player.send("show", dialog=dialog)
    player.send("today")
    for link in ("lesson=1", "puzzle=1-1"):
        player.send("train", link=link)
        player.send("hint")


_STEPS: dict[str, Any] = {"patterns": _patterns, "everything": _everything}


class _Strict(Engine):
    def _recover(self, fault: Exception) -> None:
        raise fault


class _Player:
    def __init__(self, stored: dict[str, str], link: str) -> None:
        self._engine, self._stored = _Strict(), stored
        self.send("start", stored=stored, link=link)

    def send(self, do: str, **details: object) -> None:
        context = {"now": 1, "today": "2000-01-01", "luck": 0, "elapsed": 0}
        command = {"do": do, **context, **details}
        while True:
            reply = json.loads(self._engine.handle(json.dumps(command)))
            if "notice" in reply:
                raise RuntimeError(f"{do}: {reply['notice']}")
            self._stored |= {key: text for key, text in reply.get("writes", {}).items() if text}
            if not reply["busy"]:
                return
            command = {"do": "think"}
