"""What a game declares about itself. Shared code asks this, and never for the game's name."""

from collections.abc import Callable
from typing import NamedTuple

from lucie.core.advice import Adviser, Remark
from lucie.core.cards import Fans
from lucie.core.game import Game
from lucie.core.piles import State

from .advice.reasons import explain
from .dealer import Dealer
from .typed import Line


class Section(NamedTuple):
    """A part of the help."""

    message: str  # its value is the heading, and its attributes are the paragraphs
    picture: str = ""  # fans of card text, and signs between them, parted by " | "
    numbered: bool = False


def _guide(game: Game) -> Adviser:
    from .advice.guide import Guide  # loaded when it is first used

    return Guide(game)


class Declaration(NamedTuple):
    rules: type[Game]
    picture: str  # for the picker, written as a section's
    help: tuple[Section, ...]
    dealer: Dealer = Dealer()
    adviser: Callable[[Game], Adviser] = _guide
    is_coached: bool = False  # the coach's setting applies
    explain: Callable[[Game, State, int, int], Remark] = explain  # why a card did not move
    own_fans: Callable[[list[Line]], Fans] | None = None  # checks a layout, if it takes them


AIM = Section("help-aim", "AH | → | 2H | → | 3H | … | KH")
