"""What a game declares about itself. Shared code asks this, and never for the game's name."""

from collections.abc import Callable, Container, Mapping
from typing import NamedTuple, Protocol

from lucie.coach.coach import Coach
from lucie.coach.judge import Judge, SearchingJudge
from lucie.coach.refusals import explain
from lucie.coach.student import Cause
from lucie.core.advice import Remark
from lucie.core.cards import Fans
from lucie.core.deal import LEVELS, Deal, Kind
from lucie.core.game import Game
from lucie.core.piles import State
from lucie.core.setup import Setup
from lucie.core.tasks import Task
from lucie.dealing.dealer import Dealer
from lucie.dealing.ladder import Ladder
from lucie.solving import plain
from lucie.solving.base import BaseSolver


class Section(NamedTuple):
    """A part of the help."""

    message: str  # its value is the heading, and its attributes are the paragraphs
    picture: str = ""  # fans of card text, and signs between them, parted by " | "
    numbered: bool = False


class Trainer(Protocol):
    """Sets up one kind of lesson or puzzle, and makes its coach."""

    def __call__(self, deal: Deal, game: Game) -> Coach: ...

    def set_up(self, deal: Deal) -> Task[Setup]: ...


class Training(NamedTuple):
    trainers: Mapping[Kind, Trainer]
    ladder: Ladder
    lessons: int = 0
    grades: int = 0  # of its numbered puzzles
    has_goals: bool = False  # its mistakes come back with a near goal, rather than as a round


class Declaration(NamedTuple):
    rules: type[Game]
    picture: str  # for the picker, written as a section's
    help: tuple[Section, ...]
    dealer: Dealer = Dealer()
    solver: Callable[[Game], BaseSolver] = plain.Solver
    judge: Callable[[Game], Judge] | None = None  # its own, in place of one that asks that solver
    cause: Cause | None = None  # the harm that a mistake does, if its judge counts
    explain: Callable[[Game, State, int, int], Remark] = explain  # why a card did not move
    given: Callable[[str, Fans, int], Setup] | None = None  # if it takes a layout and reshuffles
    training: Training | None = None
    suits_new: Callable[[Deal, Game], Task[bool]] | None = None  # if New passes over some deals
    is_variant: bool = False  # of the game before it in the list, under which the picker shows it

    def game_for(self, deal: Deal) -> Task[Game]:
        if trainer := self.training and self.training.trainers.get(deal.kind):
            return self.rules((yield from trainer.set_up(deal)))
        if deal.fans and self.given:
            return self.rules(self.given(deal.game, deal.fans, deal.reshuffles))
        return self.rules(self.dealer.set_up(deal))

    def fresh(self, game: str, level: str, luck: int, used: Container[int] = ()) -> Task[Deal]:
        """The deal for a press of New."""
        while True:
            deal = self.dealer.fresh(game, level, luck, used)
            suits = self.suits_new
            if not suits or (yield from suits(deal, (yield from self.game_for(deal)))):
                return deal
            luck += 1

    def coach_for(self, deal: Deal, game: Game) -> Coach:
        if trainer := self.training and self.training.trainers.get(deal.kind):
            return trainer(deal, game)
        is_proved = self.dealer.level_of(deal) in LEVELS
        judge = self.judge(game) if self.judge else SearchingJudge(game, self.solver, is_proved)
        return Coach(game, judge, self.cause)


AIM = Section("help-aim", "AH | → | 2H | → | 3H | … | KH")


def usual_help(game: str, moving: str, *more: Section, aim: Section = AIM) -> tuple[Section, ...]:
    """Of a game whose deals come from proved lists. `moving` is a picture of a move."""
    rules = aim, Section(f"{game}-help-moving", moving), *more, Section("help-promise")
    return *rules, Section(f"{game}-help-tips", numbered=True), Section(f"{game}-help-history")
