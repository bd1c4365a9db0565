"""Runs inside Pyodide during the build: finds the library modules in use, and compiles."""

import json
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER
from typing import Protocol

from lucie import parse
from lucie.games import GAMES
from lucie.page import engine
from lucie.page.commands.keeping import DIALOGS


class Bytes(Protocol):
    def to_bytes(self) -> bytes: ...


def library_in_use() -> list[str]:
    """Exercise the engine, then list the files that were imported from the library's archive."""
    parse("Title\n1. K♠ Q♠")
    _send("start", stored={}, link="level=easy&deal=%31")
    for game in GAMES:
        _send("switch", game=game)
        for command in ("daily", "hint", "export", "undo"):
            _send(command)
        for dialog in DIALOGS:
            _send("show", dialog=dialog)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    archive = next(path for path in sys.path if os.path.basename(path).startswith("python3"))
    return sorted(
        {file.removeprefix(archive + "/") for file in files if file.startswith(archive + "/")}
    )


def compiled(path: str, source: Bytes) -> bytes:
    """A .pyc file that is used with no source beside it."""
    code = compile(source.to_bytes(), path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _send(do: str, **details: object) -> None:
    context = {"now": 1, "today": "2000-01-01", "luck": 0, "elapsed": 0}
    command = {"do": do, **context, **details}
    while True:
        reply = json.loads(engine.handle(json.dumps(command)))
        if "notice" in reply:
            raise RuntimeError(f"{do}: {reply['notice']}")
        if not reply["busy"]:
            return
        command = {"do": "think"}
