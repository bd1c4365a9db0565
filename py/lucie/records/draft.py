"""What was last typed or tapped into "Enter a layout"."""

from typing import NamedTuple

from .checks import Record, field
from .versions import Format


class Draft(NamedTuple):
    text: str = ""
    reshuffles: str = "2"


def _read(record: Record) -> Draft:
    return Draft(field(record, "text", str), field(record, "reshuffles", str))


FORMAT = Format("draft", _read)
