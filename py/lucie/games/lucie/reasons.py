"""Why a move is good or bad in La Belle Lucie."""

from lucie.coach.ahead import Played, ahead
from lucie.coach.coach import Reasons
from lucie.core.advice import Hint, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.words import say, sentences


class LucieReasons(Reasons):
    def hint(self, game: Game, state: State, line: tuple[Move, ...]) -> Hint:
        """The next card to come home, and just the moves that it needs."""
        steps = list(ahead(game, state, line))
        end = next(index for index, move in enumerate(line) if game.goes_home(move))
        chain = self.chain(steps[: end + 1])
        goal, moves = chain[-1].card, tuple(step.move for step in chain)
        nudge = Remark(say("hint-nudge", goal=goal), why=bytes([goal]))
        if not chain[1:]:
            text = sentences(say("hint-home", card=goal), self.reminder(steps))
            return Hint(nudge, Remark(text, hint=moves[0]))
        first = Remark(self.purpose(game, chain, steps), hint=moves[0], why=nudge.why)
        numbered = first._replace(chain=bytes(step.card for step in chain), moves=moves)
        return Hint(nudge, first, numbered._replace(text=say("hint-chain", goal=goal)))

    def why(self, history: History, at: int, line: tuple[Move, ...]) -> Remark:
        """A costly build does one harm alone: it covers a card that had to move first."""
        covered = history.states[at].piles[history.turns[at][0].target][:-3:-1]  # and the next
        return Remark(say("had-to-move", card=covered[0]), why=covered)

    def chain(self, way: list[Played]) -> list[Played]:
        """The way's last move, and the builds before it that cannot wait.

        A card needs what lies on it gone. A build also needs its target uncovered, and built
        already if the line builds it at all. The other builds lose nothing by coming later.
        """
        piles = way[0].state.piles
        cover = {fan[index]: fan[index + 1] for fan in piles for index in range(len(fan) - 1)}
        chain, needed = [way[-1]], {cover.get(way[-1].card)}
        for step in reversed(way[:-1]):
            if step.card in needed:
                chain.append(step)
                needed |= {cover.get(step.card), cover.get(step.card + 1), step.card + 1}
        return chain[::-1]

    def purpose(self, game: Game, chain: list[Played], steps: list[Played]) -> str:
        card, left = chain[0].card, Played(steps[0].state, chain[0].move).left
        if not left:
            return sentences(say("hint-move", card=card), self.reminder(steps))
        freed = left[-1]
        builds = (s for s in chain + steps if s.card == freed or _lands_on(game, s, freed))
        use = next(builds, None)
        name = "hint-makes-place" if use and use.card != freed else "hint-frees"
        return say(name, card=card, target=card + 1, freed=freed, lower=freed - 1)

    def reminder(self, steps: list[Played]) -> str:
        """For a hint that has room to say more."""
        return ""


def _lands_on(game: Game, step: Played, card: int) -> bool:
    return step.card + 1 == card and not (game.goes_home(step.move) or step.move.is_on_request)
