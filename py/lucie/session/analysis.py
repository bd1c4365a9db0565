"""The one task that thinks about the position while the player is free."""

from typing import NamedTuple

from lucie.core.advice import Adviser, Coaching, Findings, Remark
from lucie.core.history import History
from lucie.core.tasks import Task


class Report(NamedTuple):
    findings: Findings
    hint: Remark | None = None


class Analysis:
    """Of one position. When that changes, the whole analysis is dropped for a new one."""

    def __init__(self, adviser: Adviser, history: History, coaching: Coaching) -> None:
        self._adviser, self._history, self._coaching = adviser, history, coaching
        self._task: Task[Report] | None = self._study()
        self.owes_hint = False

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def ask_for_hint(self) -> None:
        self.owes_hint = True
        self._task = self._task or self._hint()

    def step(self) -> Report | None:
        """Think a little. A report comes after the study, and another after any hint."""
        task, self._task = self._task, None  # so that it ends if it raises
        owes_hint, self.owes_hint = self.owes_hint, False
        if task is None:
            return None
        try:
            next(task)
        except StopIteration as end:
            report: Report = end.value
            if owes_hint and report.hint is None:
                self.ask_for_hint()
            return report
        self._task, self.owes_hint = task, owes_hint
        return None

    def _study(self) -> Task[Report]:
        return Report((yield from self._adviser.study(self._history, self._coaching)))

    def _hint(self) -> Task[Report]:
        hint = yield from self._adviser.hint(self._history)
        return Report(self._adviser.glance(self._history, self._coaching), hint)
