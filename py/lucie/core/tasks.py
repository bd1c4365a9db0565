"""Long work is a generator that yields often, so that the page can run it in slices."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Task = Generator[None, None, T]


def finish(task: Task[T]) -> T:
    """Run a task to its end in one go."""
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result
