"""What the page calls. All that it can import is frozen into the interpreter."""

import _imp
import gc
import json
import sys
import traceback
from _frozen_importlib import FrozenImporter
from collections.abc import Callable
from importlib import import_module

_handle: Callable[[str], str]
_files: list[str] = []  # that have been read


def _get_data(path: str) -> bytes:
    found = _imp.find_frozen(name := path.removeprefix("/lib/"), withdata=True)
    if not found or found[0] is None:
        raise FileNotFoundError(path)
    _files.append(name)
    return bytes(found[0])


FrozenImporter.get_data = staticmethod(_get_data)  # type: ignore[attr-defined]
sys.path.clear()


def prepare(modules: str) -> str:
    """For the build: import these modules, and name all that need never be read again."""
    global _handle
    for name in json.loads(modules):
        import_module(name)
    _handle = import_module("lucie.page.engine").Engine().handle
    gc.collect()
    gc.freeze()  # so that a collection in mid-move need not walk the modules
    return json.dumps([*sys.modules, *_files])


def handle(command: str) -> str:
    try:
        return _handle(command)
    except Exception as fault:
        raise Failure(fault) from None


class Failure(Exception):
    def __repr__(self) -> str:
        """The page is given this."""
        return "".join(traceback.format_exception(self.args[0]))
