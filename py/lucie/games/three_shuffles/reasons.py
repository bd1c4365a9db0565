"""What the draw adds to La Belle Lucie's reasons."""

from lucie.coach.ahead import Played, ahead
from lucie.core.advice import Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.games.lucie.reasons import LucieReasons
from lucie.words import say

from .rules import Draw, may_draw


class DrawReasons(LucieReasons):
    def why(self, history: History, at: int, line: tuple[Move, ...]) -> Remark:
        game, state, move = history.game, history.states[at], history.turns[at][0]
        if isinstance(move, Draw):
            card, wanted = move.card(state), _drawn([*ahead(game, state, line)])
            name = "draw-too-soon" if wanted == card else "draw-was-needed"
            text = say(name if wanted else "draw-blocks", card=wanted or card)
            return Remark(text, why=bytes([wanted or card]))
        plain = super().why(history, at, line)
        if may_draw(state, game.reshuffles):  # so it is not proved that the card had to move
            return plain._replace(text=say("covered-too-soon", card=plain.why[0]))
        return plain

    def chain(self, way: list[Played]) -> list[Played]:
        return way if _drawn(way) else super().chain(way)  # a draw changes what covers what

    def purpose(self, game: Game, chain: list[Played], steps: list[Played]) -> str:
        if not (card := _drawn(chain[:1])):
            return super().purpose(game, chain, steps)
        use = next(step for step in steps[1:] if step.card in (card, card - 1))
        own = "home" if game.goes_home(use.move) else "build"
        return say("hint-draw-card", card=card, use=own if use.card == card else "place")

    def reminder(self, steps: list[Played]) -> str:
        return say("hint-keep-draw", card=card) if (card := _drawn(steps)) else ""


def _drawn(steps: list[Played]) -> int:
    """The card that is drawn, or 0."""
    return next((step.card for step in steps if isinstance(step.move, Draw)), 0)
