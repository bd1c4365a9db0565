from typing import NamedTuple

from lucie.words.catalogue import ENGLISH, Catalogue


class Speech(NamedTuple):
    """The page chooses the language, since it must speak before the engine runs."""

    language: str = "en"
    languages: tuple[tuple[str, str], ...] = ()  # all there are, each with its own name
    catalogue: Catalogue = ENGLISH
