"""The checks that data from outside must pass."""

import json
import re
from collections.abc import Container
from typing import Any, TypeVar

from lucie.words import quoted, say

LARGEST = 2**53 - 1
_DEEPEST = 32
_DATE = r"[1-9][0-9]{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])"
_NOT_BRACKETS = bytes(range(256)).translate(None, b"[]{}")

Record = dict[str, Any]
T = TypeVar("T")


class RecordError(ValueError):
    """A record that cannot be used. The message says why, in a whole sentence."""


def parse(text: str) -> object:
    # The parser recurses, and in the browser a stack overflow would end the interpreter.
    if text.count("[") + text.count("{") > _DEEPEST and _depth(text) > _DEEPEST:
        raise RecordError(say("record-not-json"))
    try:
        return json.loads(text)
    except ValueError:
        raise RecordError(say("record-not-json")) from None


def field(record: Record, name: str, kind: type[T], among: Container[T] | None = None) -> T:
    value = checked(record.get(name), kind, name)
    require(among is None or value in among, name)
    return value


def one_of(value: Any, choices: tuple[T, ...], name: str) -> T:
    require(value in choices, name)
    return choices[choices.index(value)]


def checked(value: Any, kind: type[T], name: str) -> T:
    """The value, if it is of exactly this type. Numbers in our records are never negative."""
    require(type(value) is kind, name)
    require(not isinstance(value, int) or 0 <= value <= LARGEST, name)
    result: T = value
    return result


def day(value: object, name: str) -> None:
    """Check the form of a date, 2026-12-25. There may be thousands, so no calendar is asked."""
    require(isinstance(value, str) and re.fullmatch(_DATE, value) is not None, name)


def days(value: object, name: str) -> list[str]:
    dates: list[str] = checked(value, list, name)
    require(
        set(map(type, dates)) <= {str} and not re.sub(_DATE + ",", "", ",".join([*dates, ""])), name
    )
    return dates


def require(condition: bool, name: str) -> None:
    if not condition:
        raise _wrong(name)


def _wrong(name: str) -> RecordError:
    return RecordError(say("record-bad-field", field=quoted(name)))


def _depth(text: str) -> int:
    """How deeply brackets nest outside strings, counted no further than is needed to refuse."""
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depth = deepest = 0
    for sign in outside.encode(errors="replace").translate(None, _NOT_BRACKETS):
        depth += 1 if sign in b"[{" else -1
        deepest = max(deepest, depth)
        if not 0 <= depth <= _DEEPEST:
            break
    return deepest
