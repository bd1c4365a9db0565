"""What the draw adds to the harm that a mistake can do."""

from lucie.coach.ahead import Played, ahead
from lucie.core.advice import Claim
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.tasks import Task
from lucie.games.lucie import reasons
from lucie.games.lucie.bitwise.bits import BIT, FanBits
from lucie.games.lucie.rules import fans

from .rules import may_draw
from .solver import must_draw


def cause(game: Game, played: Played, line: tuple[Move, ...]) -> Task[Claim | None]:
    state, move = played
    if not may_draw(state, game.reshuffles):
        return (yield from reasons.cause(game, played, line))
    if not move.is_on_request:  # with a draw in hand, it is not proved that the card had to move
        return Claim("covered-too-soon", state, line, played.onto[0], played=move)
    card = next((step.card for step in ahead(game, state, line) if step.move.is_on_request), 0)
    if card == played.card:
        return Claim("draw-too-soon", state, line, card, played=move)
    if card and (
        yield from must_draw(FanBits(fans(state)), BIT[card], sum(map(game.goes_home, line)))
    ):
        return Claim("draw-was-needed", state, line, card, played=move)
    return None
