"""Stands in for inspect, of which Pyodide's core wants one function as it starts."""

_COROUTINE = 0x80  # among a code object's flags


def iscoroutinefunction(function: object) -> bool:
    return bool(getattr(getattr(function, "__code__", None), "co_flags", 0) & _COROUTINE)
