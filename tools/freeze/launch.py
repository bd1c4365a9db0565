"""The first module that the page runs. All that it can import is frozen into the interpreter."""

import _imp
import gc
import sys
from _frozen_importlib import FrozenImporter
from importlib import import_module
from typing import Any


def _get_data(path: str) -> bytes:
    found: Any = _imp.find_frozen(path.removeprefix("/lib/"), withdata=True)
    if not found:
        raise FileNotFoundError(path)
    return bytes(found[0])


FrozenImporter.get_data = staticmethod(_get_data)  # type: ignore[attr-defined]
sys.path.clear()

gc.disable()  # importing makes no garbage
_engine = import_module("lucie.page.engine")
gc.freeze()  # so that a collection in mid-move need not walk the modules
gc.enable()


def handle(command: str) -> str:
    try:
        reply: str = _engine.handle(command)
    except Exception as fault:
        raise Failure(fault) from None
    return reply


class Failure(Exception):
    def __repr__(self) -> str:
        """The page is given this. Without sources, a traceback is only a list of places."""
        (fault,) = self.args
        lines, step = [], fault.__traceback__
        while step:
            lines.append(f"{step.tb_frame.f_code.co_filename}, line {step.tb_lineno}")
            step = step.tb_next
        return "\n".join([*lines, f"{type(fault).__name__}: {fault}"])
