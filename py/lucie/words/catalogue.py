"""Fills in the messages that tools/catalogue.js has compiled from a Fluent file."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from lucie.core.cards import rank, suit, text

Arguments = Mapping[str, Any]


class Catalogue:
    def __init__(self, compiled: Mapping[str, Any]) -> None:
        self.messages = dict(compiled)
        self._plurals: list[str] = self.messages.pop(":plurals").split()
        self._ordinals: list[str] = self.messages.pop(":ordinals").split()
        self._thousands: str = self.messages.pop(":thousands")
        self._grouped_from: int = self.messages.pop(":grouped_from")
        self.space: str = self.messages.pop(":space")  # between sentences
        self._names: dict[tuple[object, ...], str] = {}  # of cards, which every move needs

    @property
    def has_own_indices(self) -> bool:
        return any(self.format("card-index", {"rank": court}) != court for court in "JQK")

    def format(self, name: str, arguments: Arguments) -> str:
        """A message that is missing, or needs what it is not given, is said wholly in English."""
        try:
            return self.own_words(name, arguments)
        except (KeyError, TypeError):
            if self is ENGLISH:
                raise
            return ENGLISH.format(name, arguments)

    def own_words(self, name: str, arguments: Arguments) -> str:
        return self._fill(self.messages[name], arguments)

    def _fill(self, pattern: Any, arguments: Arguments) -> str:
        if isinstance(pattern, str):
            return pattern
        values = [self._value(part, arguments) for part in pattern]
        return "".join([v if isinstance(v, str) else self._number(v) for v in values])

    def _value(self, part: Any, arguments: Arguments) -> Any:
        if isinstance(part, str):
            return part
        if "variable" in part:
            return arguments[part["variable"]]
        if "message" in part:
            return self.own_words(part["message"], arguments)
        if "call" in part:
            return _FUNCTIONS[part["call"]](self, arguments[part["of"]], part["options"])
        value, variants = self._value(part["select"], arguments), part["variants"]
        key = str(value)
        if key not in variants and isinstance(value, int):
            categories = self._ordinals if "is_ordinal" in part["select"] else self._plurals
            key = categories[value if value < 100 else 100 + value % 100]
        return self._fill(variants.get(key, variants[part["otherwise"]]), arguments)

    def _number(self, number: int) -> str:
        return f"{number:,}".replace(",", self._thousands * (number >= self._grouped_from))

    def _digits(self, number: int, _: Arguments) -> str:
        return str(number)

    def _card(self, card: int, options: Arguments, name: str = "card") -> str:
        key = (card, name, *options.items())
        if key not in self._names:
            rank_, suit_ = text(card)[0], text(card)[1]
            given = {"form": "", "rank": rank_, "suit": suit_, **options}
            self._names[key] = self.own_words(name, given)
        return self._names[key]

    def _rank(self, card: int, options: Arguments) -> str:
        return self._card(card, options, "card-rank")

    def _suit(self, card: int, options: Arguments) -> str:
        return self._card(card, options, "suit")

    def _all(self, cards: bytes, options: Arguments) -> str:
        return self._list((self._card(card, options) for card in cards), "list-next")

    def _any(self, cards: bytes, options: Arguments) -> str:
        return self._list((self._card(card, options) for card in cards), "list-or")

    def _either(self, cards: bytes, options: Arguments) -> str:
        if len(set(map(rank, cards))) > 1:
            return self._any(cards, options)
        suits = self._list((self._suit(card, {}) for card in sorted(cards, key=suit)), "list-or")
        return self._card(cards[0], {"suits": suits, **options}, "card-of-suits")

    def _list(self, items: Iterable[str], ending: str) -> str:
        said, *rest = items
        for count, item in enumerate(rest, 1):
            name = ending if count == len(rest) else "list-next"
            said = self.own_words(name, {"list": said, "item": item})
        return said


_FUNCTIONS: dict[str, Any] = {
    "DIGITS": Catalogue._digits,
    "CARD": Catalogue._card,
    "RANK": Catalogue._rank,
    "SUIT": Catalogue._suit,
    "ALL": Catalogue._all,
    "ANY": Catalogue._any,
    "EITHER": Catalogue._either,
}


def _english() -> Catalogue:
    # The page's Python has no files, but its loader has this one.
    loader: Any = __spec__.loader
    path = __file__.rpartition("catalogue.py")[0] + "en.json"
    return Catalogue(json.loads(loader.get_data(path).decode()))


ENGLISH = _english()
