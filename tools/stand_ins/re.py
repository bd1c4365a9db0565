"""`re`, without its compiler for the patterns that a start uses: the build has compiled those."""

import _sre  # type: ignore[import-not-found]
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import Any

IGNORECASE, MULTILINE, DOTALL, VERBOSE = 2, 8, 16, 64

_READY: dict[tuple[object, int], tuple[object, ...]] = import_module("ready_patterns").PATTERNS


@lru_cache(maxsize=512)
def compile(pattern: object, flags: int = 0) -> Any:
    if ready := _READY.get((pattern, flags)):
        return _sre.compile(*ready)
    return __getattr__("compile")(pattern, flags)


def _method(name: str) -> Callable[..., Any]:
    def call(pattern: object, string: object, flags: int = 0) -> Any:
        return getattr(compile(pattern, flags), name)(string)

    return call


match, fullmatch, search, findall = map(_method, ("match", "fullmatch", "search", "findall"))


def sub(pattern: object, repl: object, string: object, count: int = 0, flags: int = 0) -> Any:
    return compile(pattern, flags).sub(repl, string, count)


def __getattr__(name: str) -> Any:
    if name.startswith("__"):  # the import system asks for these
        raise AttributeError(name)
    return getattr(import_module("whole.re"), name)
