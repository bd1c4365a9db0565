"""Every sentence comes from the catalogue, en.ftl, by name. Its header says how it is written."""

from .catalogue import Catalogue
from .outside import date, duration, quoted

__all__ = ["date", "duration", "has", "paragraphs", "quoted", "say", "sentences", "speak"]

_spoken = Catalogue.load("en")


def speak(catalogue: Catalogue) -> None:
    global _spoken
    _spoken = catalogue


def say(name: str, /, **arguments: object) -> str:
    return _spoken.format(name, arguments)


def has(name: str) -> bool:
    return name in _spoken.messages


def paragraphs(name: str) -> list[str]:
    """A message's attributes, in their order."""
    return [say(other) for other in _spoken.messages if other.startswith(f"{name}.")]


def sentences(*whole: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, whole))
