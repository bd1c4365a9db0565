"""The one task that thinks about the position while the player is free."""

from typing import Literal, NamedTuple

from lucie.core.advice import Adviser, Coaching, Findings, Hint, Remark
from lucie.core.history import History
from lucie.core.tasks import Task

Job = Literal["study", "landing", "hint"]


class Report(NamedTuple):
    findings: Findings
    warning: Remark | None
    hint: Hint | None


class Analysis:
    """Of one position. When that changes, the whole analysis is dropped for a new one."""

    def __init__(self, adviser: Adviser, history: History, coaching: Coaching) -> None:
        self._adviser, self._history, self._coaching = adviser, history, coaching
        self.jobs: list[Job] = ["study"]
        self._task: Task[Report] | None = None

    def add(self, job: Job) -> None:
        if job not in self.jobs:
            self.jobs.append(job)

    def step(self) -> Report | None:
        """Think a little. A report comes at the end of each job."""
        if not self.jobs:
            return None
        self._task = self._task or self._run(self.jobs[0])
        try:
            next(self._task)
        except StopIteration as end:
            self._task, self.jobs = None, self.jobs[1:]
            report: Report = end.value
            return report
        except Exception:
            self._task, self.jobs = None, []
            raise
        return None

    def _run(self, job: Job) -> Task[Report]:
        adviser, history = self._adviser, self._history
        if job == "study":
            yield from adviser.study(history, self._coaching)
        warning = (yield from adviser.landing(history)) if job == "landing" else None
        hint = (yield from adviser.hint(history)) if job == "hint" else None
        return Report(adviser.glance(history, self._coaching), warning, hint)
