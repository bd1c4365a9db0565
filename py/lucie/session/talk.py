"""What the message line says: an answer to the player, what the coach volunteers, or both."""

from lucie.core.advice import Hint, Remark
from lucie.words import sentences


class Talk:
    def __init__(self) -> None:
        self._answer = Remark()
        self._hints: list[Remark] = []  # the one that showed last, and those for further presses
        self._volunteered: Remark | None = None
        self._dismissed: Remark | None = None

    @property
    def remark(self) -> Remark:
        answer, volunteered = self._answer, self._volunteered
        if not volunteered or volunteered == self._dismissed or answer in self._hints:
            return answer
        if not answer.text:
            return volunteered
        if volunteered.warns and not answer.warns:  # a stray tap must not wipe a warning
            return volunteered._replace(
                text=sentences(volunteered.text, answer.text), lit=answer.lit
            )
        return answer

    def begin(self, volunteered: Remark | None) -> None:
        """In a new position."""
        self._answer, self._hints, self._volunteered = Remark(), [], volunteered

    def volunteer(self, remark: Remark | None) -> None:
        """What was dismissed stays away for as long as the coach goes on saying the same."""
        self._volunteered = remark
        if remark != self._dismissed:
            self._dismissed = None

    def answer(self, remark: Remark) -> None:
        self._answer = remark

    def dismiss(self) -> None:
        self._answer, self._dismissed = Remark(), self._volunteered

    def give_hint(self, hint: Hint, *, nudge: bool) -> None:
        self._hints = list(filter(None, hint if nudge else hint[1:]))
        self._answer = self._hints[0]

    def hint_again(self) -> bool:
        """Tell more, if the last hint is showing, or else show it again. False if there is none."""
        if self._hints:
            if self._answer == self._hints[0] and self._hints[1:]:
                del self._hints[0]
            self._answer = self._hints[0]
        return bool(self._hints)
