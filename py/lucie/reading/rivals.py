"""A friend's result, which a link may carry after its deal."""

from typing import NamedTuple
from urllib.parse import unquote

from .links import AFTER_A_LINK

_RANGES = {"stars": range(1, 4), "moves": range(1, 100_000), "seconds": range(10_000_000)}


class Result(NamedTuple):
    stars: int
    moves: int
    seconds: int

    @property
    def link(self) -> str:
        return "".join(f"&{name}={value}" for name, value in self._asdict().items())


def checked(numbers: object) -> Result | None:
    if not isinstance(numbers, list) or len(numbers) != len(_RANGES):
        return None
    is_sound = all(
        type(n) is int and n in each for n, each in zip(numbers, _RANGES.values(), strict=True)
    )
    return Result(*numbers) if is_sound else None


def parted(link: str) -> tuple[str, Result | None]:
    """The link without those fields, and their result if each is one number in its range."""
    rest, given = [], {name: set[str]() for name in _RANGES}
    for part in link.rstrip(AFTER_A_LINK).split("&"):
        name, _, value = map(unquote, part.partition("="))
        if name.lower() in given:
            given[name.lower()].add(value)
        else:
            rest.append(part)
    texts = [text for values in given.values() if len(values) == 1 for text in values]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 20]
    return "&".join(rest) or link, checked(numbers)
