"""Every sentence that the engine shows a player, apart from the logic so it can be translated."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from lucie.games import GAMES


class Section(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    picture: str = ""  # fans of card text, and signs between them, parted by " | "
    numbered: bool = False


class GameWords(NamedTuple):
    title: str
    summary: str  # for the picker
    picture: str
    welcome: str
    help: tuple[Section, ...]
    fan: str = "Column {number}"
    could_gain: str = "A card can still go home right now."
    empty_fan: str = "An empty column stays empty."


@cache
def of_game(game: str) -> GameWords:
    words: GameWords = import_module(f"{__name__}.{GAMES[game]}").WORDS
    return words


FOUNDATIONS = Section(
    "The aim",
    (
        "Bring every card home to the foundations, each in one suit from Ace to King. These deals "
        "are plain shuffles, and some cannot be won.",
    ),
    "AH | → | 2H | → | 3H | … | KH",
)
