"""Stands in for asyncio, of which Pyodide's core wants two names as it starts.

The engine never awaits, and the real package brings some sixty modules with it.
"""


class CancelledError(BaseException):
    pass


def get_event_loop() -> None:
    raise RuntimeError("this build of Python has no event loop")
