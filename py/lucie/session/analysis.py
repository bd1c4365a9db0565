"""The thinking that goes on while the player is free."""

from typing import Literal

from lucie.core.tasks import Task

Job = Literal["study", "landing", "hint", "better hint", "why", "feats"]


class Analysis:
    """Of one position. When that changes, the whole analysis is dropped for a new one."""

    def __init__(self) -> None:
        self.jobs: dict[Job, Task[None]] = {}

    def add(self, job: Job, task: Task[None]) -> None:
        self.jobs.setdefault(job, task)

    def drop(self, job: Job) -> None:
        self.jobs.pop(job, None)

    def step(self) -> bool:
        """Think a little, and say whether a job has ended."""
        for job, task in self.jobs.items():
            try:
                next(task)
            except StopIteration:
                del self.jobs[job]
                return True
            except Exception:
                self.jobs.clear()
                raise
            break
        return False
