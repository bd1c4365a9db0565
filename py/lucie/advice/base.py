"""What the table asks of an advisor."""

from typing import Any, NamedTuple

from lucie.core.piles import Move
from lucie.core.tasks import Task
from lucie.core.turns import gains_at_once
from lucie.play import Play
from lucie.words import of_game

Json = dict[str, Any]


def button(label: str, do: str, **details: object) -> Json:
    """A button, with the command that the page sends back when it is pressed."""
    return {"label": label, "command": {"do": do, **details}}


class Remark(NamedTuple):
    """The message line, and the marks on the table that go with it, until the next move."""

    text: str = ""
    buttons: tuple[Json, ...] = ()
    warns: bool = False
    hint: Move | None = None
    lit: bytes = b""


class Advisor:
    def __init__(self, play: Play) -> None:
        self.play = play

    def study(self, coaching: str) -> Task[Remark | None]:
        """Judge the position: declare it lost if it is, and return anything to volunteer."""
        raise NotImplementedError

    def hint(self) -> Task[Remark]:
        raise NotImplementedError

    def why_lost(self) -> str:
        raise NotImplementedError

    def reshuffle_question(self, coaching: str) -> Task[str]:
        """What to ask before a reshuffle, if anything."""
        yield
        game = self.play.game
        return of_game(game.deal.game).could_gain if gains_at_once(game, self.play.state) else ""

    def count(self) -> tuple[int, int | None] | None:
        """This round's harvest and, once known, its par."""
        return None

    def is_spent(self) -> bool:
        """Whether it is known that this round has no more to give."""
        return False

    def review(self) -> list[Json]:
        """Lines for the end screen: a text each, and buttons."""
        return []
