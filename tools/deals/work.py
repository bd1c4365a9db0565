"""Spreading work over cores, and saying how it goes."""

import signal
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import Pool
from typing import Any, NamedTuple

_SECONDS_BETWEEN_REPORTS = 10


class Workers(NamedTuple):
    cores: int
    map: Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]  # keeps the order


@contextmanager
def hired(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers(1, map)
    else:
        # Only the parent hears Ctrl-C, and ends the rest.
        with Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield Workers(count, pool.map)


class Progress:
    def __init__(self, name: str) -> None:
        self._name = name
        self._started = self._said = time.monotonic()

    def say(self, news: str) -> None:
        if (now := time.monotonic()) >= self._said + _SECONDS_BETWEEN_REPORTS:
            self._said = now
            print(f"{self._name}: {news} ({now - self._started:.0f} s)", flush=True)
