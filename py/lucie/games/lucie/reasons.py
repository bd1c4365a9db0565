"""The harm that a mistake does in La Belle Lucie."""

from lucie.coach.ahead import Played
from lucie.core.advice import Claim
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.tasks import Task


def cause(game: Game, played: Played, line: tuple[Move, ...]) -> Task[Claim | None]:
    """A costly build does one harm alone: it covers a card that had to move first."""
    yield
    return Claim("had-to-move", played.state, line, played.onto[0], played=played.move)
