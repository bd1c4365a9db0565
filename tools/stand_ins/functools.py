"""The caches of `functools`. The real module runs the compiler as it is imported."""

from _functools import _lru_cache_wrapper, partial, reduce  # type: ignore[import-not-found]
from collections.abc import Callable
from importlib import import_module
from typing import Any

__all__ = ["cache", "cached_property", "lru_cache", "partial", "reduce"]


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return lru_cache()(maxsize)

    def cached(function: Callable[..., object]) -> object:
        wrapper = _lru_cache_wrapper(function, maxsize, typed, _cache_info)
        wrapper.__wrapped__ = function
        return wrapper

    return cached


cache = lru_cache(maxsize=None)


def _cache_info(*figures: int) -> object:
    return __getattr__("_CacheInfo")(*figures)


class cached_property:
    def __init__(self, function: Callable[[object], object]) -> None:
        self.func = function

    def __set_name__(self, owner: type, name: str) -> None:
        self.attrname = name

    def __get__(self, instance: object, owner: type | None = None) -> object:
        if instance is None:
            return self
        value = instance.__dict__[self.attrname] = self.func(instance)
        return value


def __getattr__(name: str) -> Any:
    if name.startswith("__"):  # the import system asks for these
        raise AttributeError(name)
    return getattr(import_module("whole.functools"), name)
