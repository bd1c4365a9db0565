"""The page's one way in: a JSON command, and a JSON reply. js/types.js describes both.

No call takes much longer than a slice. What is left over waits for `think` commands: first the
player's commands, in order, then the analysis of the position.
"""

import json
from collections import deque
from time import perf_counter

from lucie.advice.base import Json
from lucie.core.tasks import Task
from lucie.saved.profile import Profile
from lucie.screens.view import view

from .commands import AIMED, HANDLERS
from .session import Session
from .words import faults

SLICE = 0.008  # seconds


class Engine:
    def __init__(self) -> None:
        self.session = Session(Profile())
        self._jobs: deque[Task[None]] = deque()
        self._good: dict[str, str] = {}  # the records as of the last command that ended well
        self._good_game = ""
        self._failures = 0  # in a row

    def handle(self, text: str) -> str:
        command = json.loads(text)
        deadline = perf_counter() + SLICE
        if command["do"] == "start":
            self._good = command["stored"]
        if command["do"] != "think" and not (self._jobs and command["do"] in AIMED):
            self._jobs.append(self._job(command))
        try:
            if self._jobs:
                self._work(deadline)
            elif command["do"] == "think":
                self._think(deadline)
            reply = {"busy": True, "working": True} if self._jobs else self._reply()
        except Exception as fault:
            self._recover(fault)
            reply = {"busy": True, "working": True}
        return json.dumps(reply, separators=(",", ":"))

    def _job(self, command: Json) -> Task[None]:
        session = self.session
        session.now, session.today, session.luck = command["now"], command["today"], command["luck"]
        if session.has_game and session.play.is_under_way:
            session.play.note(time=session.play.info.time + command["elapsed"])
        if task := HANDLERS[command["do"]](session, command):
            yield from task

    def _work(self, deadline: float) -> None:
        while self._jobs:
            if not _advance(self._jobs[0], deadline):
                return
            self._jobs.popleft()

    def _think(self, deadline: float) -> None:
        session = self.session
        try:
            if session.thought and _advance(session.thought, deadline):
                session.thought = None
        except Exception as fault:  # analysis changes no position, so play can go on without it
            session.thought = None
            session.profile.notices.append(faults.ENGINE.format(fault=type(fault).__name__))

    def _reply(self) -> Json:
        session, profile = self.session, self.session.profile
        reply = session.once | {"busy": session.thought is not None}
        if session.is_stale:
            reply["view"] = view(session)
        if profile.writes:
            reply["writes"] = profile.writes
        if profile.notices:
            reply["notice"] = " ".join(dict.fromkeys(profile.notices))
        session.once, session.is_stale, profile.writes, profile.notices = {}, False, {}, []
        self._good, self._good_game, self._failures = dict(profile.stored), session.play.name, 0
        return reply

    def _recover(self, fault: Exception) -> None:
        """Start again from the last good records; if their game fails too, from a new one."""
        self._failures += 1
        if self._failures > 2:
            raise fault
        old, self.session = self.session, Session(Profile())
        self.session.profile.notices.append(faults.ENGINE.format(fault=type(fault).__name__))
        name = self._good_game if self._failures == 1 else "none"
        start = {"do": "start", "stored": self._good, "name": name, "elapsed": 0}
        context = {"now": old.now, "today": old.today, "luck": old.luck}
        self._jobs = deque([self._job(start | context)])


def _advance(task: Task[None], deadline: float) -> bool:
    """Run a task until it ends, which returns true, or its time is up."""
    return all(perf_counter() < deadline for _ in task)


handle = Engine().handle
