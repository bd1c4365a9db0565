"""What a game declares about itself. Shared code asks this, and never for the game's name."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from lucie.core.advice import Adviser, Remark
from lucie.core.cards import Fans
from lucie.core.deal import LEVELS
from lucie.core.game import Game
from lucie.core.piles import State
from lucie.core.verdict import Solver

from .advice.reasons import explain
from .dealer import Dealer
from .typed import Line


class Section(NamedTuple):
    """A part of the help."""

    message: str  # its value is the heading, and its attributes are the paragraphs
    picture: str = ""  # fans of card text, and signs between them, parted by " | "
    numbered: bool = False


class Declaration(NamedTuple):
    rules: type[Game]
    picture: str  # for the picker, written as a section's
    help: tuple[Section, ...]
    dealer: Dealer = Dealer()
    solver: str = "lucie.games.solving.plain"  # the module of its `Solver`, loaded on first use
    coach: Callable[[Game], Adviser] | None = None  # its own, in place of one that asks that solver
    explain: Callable[[Game, State, int, int], Remark] = explain  # why a card did not move
    own_fans: Callable[[list[Line]], Fans] | None = None  # checks a layout, if it takes them
    lessons: int = 0
    grades: int = 0  # of its puzzles

    def solver_for(self, game: Game) -> Solver:
        solver: Solver = import_module(self.solver).Solver(game)
        return solver

    def adviser_for(self, game: Game) -> Adviser:
        if self.coach:
            return self.coach(game)
        from .advice.guide import Guide  # loaded on first use too

        is_proved = self.dealer.level_of(game.deal) in LEVELS
        return Guide(game, self.solver_for(game), is_proved=is_proved)


PROMISE = Section("help-promise")
AIM = Section("help-aim", "AH | → | 2H | → | 3H | … | KH")
