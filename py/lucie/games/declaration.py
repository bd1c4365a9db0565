"""What a game declares about itself. Shared code asks this, and never for the game's name."""

from collections.abc import Callable
from typing import NamedTuple

from lucie.core.advice import Adviser, Remark
from lucie.core.cards import Fans
from lucie.core.deal import LEVELS, Deal
from lucie.core.game import Game
from lucie.core.piles import State
from lucie.core.setup import Setup
from lucie.core.tasks import Task

from .advice.guide import Guide
from .advice.reasons import explain
from .dealer import Dealer
from .solving import plain
from .solving.base import BaseSolver


class Section(NamedTuple):
    """A part of the help."""

    message: str  # its value is the heading, and its attributes are the paragraphs
    picture: str = ""  # fans of card text, and signs between them, parted by " | "
    numbered: bool = False


class Training(NamedTuple):
    set_up: Callable[[Deal], Task[Setup]]
    trainer: Callable[[Deal, Game], Adviser]
    lessons: int
    grades: int  # of its puzzles


class Declaration(NamedTuple):
    rules: type[Game]
    picture: str  # for the picker, written as a section's
    help: tuple[Section, ...]
    dealer: Dealer = Dealer()
    solver: Callable[[Game], BaseSolver] = plain.Solver
    coach: Callable[[Game], Adviser] | None = None  # its own, in place of one that asks that solver
    explain: Callable[[Game, State, int, int], Remark] = explain  # why a card did not move
    given: Callable[[str, Fans, int], Setup] | None = None  # if it takes a layout and reshuffles
    training: Training | None = None
    is_variant: bool = False  # of the game before it in the list, under which the picker shows it

    def game_for(self, deal: Deal) -> Task[Game]:
        if deal.is_training and self.training:
            return self.rules((yield from self.training.set_up(deal)))
        if deal.fans and self.given:
            return self.rules(self.given(deal.game, deal.fans, deal.reshuffles))
        return self.rules(self.dealer.set_up(deal))

    def adviser_for(self, deal: Deal, game: Game) -> Adviser:
        if deal.is_training and self.training:
            return self.training.trainer(deal, game)
        if self.coach:
            return self.coach(game)
        return Guide(game, self.solver(game), is_proved=self.dealer.level_of(deal) in LEVELS)


PROMISE = Section("help-promise")
AIM = Section("help-aim", "AH | → | 2H | → | 3H | … | KH")
