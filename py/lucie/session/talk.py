"""What the message line says: an answer to the player, what the coach volunteers, or both."""

from lucie.coach import claims
from lucie.core.advice import Hint, Remark
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.words import sentences


class Talk:
    def __init__(self) -> None:
        self._answer = Remark()
        self._hints: list[Remark] = []  # one for each press
        self._presses = 0
        self._volunteered: Remark | None = None
        self._dismissed: Remark | None = None

    @property
    def remark(self) -> Remark:
        answer, volunteered = self._answer, self._volunteered
        if not volunteered or self.is_dismissed or self.presses:
            return answer
        if not answer.text:
            return volunteered
        if volunteered.warns and not answer.warns:  # a stray tap must not wipe a warning
            text = sentences(volunteered.text, answer.text)
            return volunteered._replace(text=text, lit=answer.lit)
        return answer

    @property
    def has_answer(self) -> bool:
        return bool(self._answer.text)

    @property
    def presses(self) -> int:
        """Of Hint, if one is showing."""
        return self._presses if self._answer in self._hints else 0

    @property
    def is_dismissed(self) -> bool:
        """A warning may be put otherwise later on, and is known by where it leads back to."""
        said, dismissed = self._volunteered, self._dismissed
        if said and dismissed and said.offers and dismissed.offers:
            return said.offers[0].position == dismissed.offers[0].position
        return bool(said) and said == dismissed

    def begin(self, volunteered: Remark | None) -> None:
        """In a new position."""
        self._answer, self._hints, self._volunteered = Remark(), [], volunteered

    def volunteer(self, remark: Remark | None) -> None:
        """What was dismissed stays away for as long as the coach goes on saying the same."""
        self._volunteered = remark
        if not self.is_dismissed:
            self._dismissed = None

    def answer(self, remark: Remark) -> None:
        self._answer = remark

    def dismiss(self) -> None:
        self._answer, self._dismissed = Remark(), self._volunteered

    def give_hint(self, hint: Hint, presses: int, *, nudge: bool) -> None:
        self._hints = list(filter(None, hint if nudge else hint[1:]))
        self._presses = min(presses, len(self._hints))
        self._answer = self._hints[self._presses - 1]

    def revise_hint(self, hint: Hint) -> None:
        """A move has been named already, so there is no nudge. Any other answer stays up."""
        is_showing, answer = bool(self.presses), self._answer
        self.give_hint(hint, 1, nudge=False)
        if not is_showing:
            self._answer = answer

    def hint_again(self) -> bool:
        """Tell more, if the last hint is showing, or else show it again. False if there is none."""
        if self._hints:
            self._presses = min(self._presses + bool(self.presses), len(self._hints))
            self._answer = self._hints[min(self._presses, len(self._hints)) - 1]
        return bool(self._hints)

    def follow(self, shown: Remark, move: Move, history: History) -> None:
        """The numbers of a chain stay up for as long as the player follows them."""
        if shown.moves[:1] != (move,):
            return
        done, automatic = 1, list(history.turns[history.cursor - 1][1:])
        while done < len(shown.moves) and shown.moves[done] in automatic:
            automatic.remove(shown.moves[done])
            done += 1
        moves, cards = shown.moves[done:], shown.chain.lstrip(b"\0")[done:]
        if not moves or moves[0] not in history.game.moves(history.state):
            return
        if history.state.piles[moves[0].source][-moves[0].size] == cards[0]:
            chain = cards.rjust(len(shown.chain), b"\0")
            rest = claims.said(shown.claims[0])._replace(
                hint=moves[0], moves=moves, chain=chain, has_arrows=shown.has_arrows
            )
            self._answer, self._hints, self._presses = rest, [rest], len(Hint._fields)
