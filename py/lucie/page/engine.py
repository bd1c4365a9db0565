"""The page's one way in: a JSON command, and a JSON reply.

No call takes much longer than a slice. What is left over waits for `think` commands: first the
player's commands, in order, then the analysis of the position.
"""

import json
from collections import deque
from time import perf_counter

from lucie.core.advice import Remark
from lucie.core.piles import RESHUFFLE
from lucie.core.tasks import Task
from lucie.games.advice.phrases import pile_name
from lucie.session.moment import Moment
from lucie.session.session import Session
from lucie.words import say, sentences

from . import commands
from .protocol import Command, Context, Reply
from .view import view

SLICE = 0.008  # seconds


class Engine:
    def __init__(self) -> None:
        self.session = Session()
        self._jobs: deque[Task[None]] = deque()
        self._outbox: Reply = {}
        self._shown: object = None  # what the last view said of the position
        self._remark = Remark()
        self._good: dict[str, str] = {}  # the records as of the last reply
        self._good_game = ""
        self._failures = 0  # in a row

    def handle(self, text: str) -> str:
        command = json.loads(text)
        deadline = perf_counter() + SLICE
        if command["do"] == "start":
            self._good = command["stored"]
        if command["do"] != "think":
            self._jobs.append(self._job(command, command))
        reply: Reply = {"busy": True, "working": True}
        try:
            # A move is drawn first and analysed afterwards. But a quick hint needs no second view.
            had_jobs = bool(self._jobs)
            if self._work(deadline):
                if not had_jobs or self.session.play.owes_hint:
                    self._think(deadline)
                reply = self._reply()
        except Exception as fault:
            self._recover(fault)
        return json.dumps(reply, separators=(",", ":"))

    def _job(self, command: Command, context: Context) -> Task[None]:
        moment = Moment(context["now"], context["today"], context["luck"])
        self.session.pass_time(moment, context["elapsed"])
        self._post((yield from commands.run(self.session, command)))
        self._shown = None

    def _post(self, news: Reply) -> None:
        notice = sentences(self._outbox.get("notice", ""), news.get("notice", ""))
        self._outbox.update(news)
        if notice:
            self._outbox["notice"] = notice

    def _work(self, deadline: float) -> bool:
        """Run the commands until all have ended, which returns true, or the time is up."""
        while self._jobs:
            if not all(perf_counter() < deadline for _ in self._jobs[0]):
                return False
            self._jobs.popleft()
        return True

    def _think(self, deadline: float) -> None:
        play = self.session.play
        try:
            play.think()
            while play.is_thinking and perf_counter() < deadline:
                play.think()
        except Exception as fault:  # analysis changes no position, so play can go on without it
            self._post(_apology(fault))

    def _reply(self) -> Reply:
        play, store = self.session.play, self.session.profile.store
        if (shown := (play.findings, play.remark, play.owes_hint)) != self._shown:
            self._post({"view": view(self.session)})
        if play.remark is not self._remark and (hint := play.remark.hint) and hint != RESHUFFLE:
            self._post({"say": say("said-hint", pile=pile_name(play.game, hint.source))})
        if writes := store.take_writes():
            self._post({"writes": writes})
        if notices := store.take_notices():
            self._post({"notice": sentences(*dict.fromkeys(notices))})
        self._post({"busy": play.is_thinking})
        reply, self._outbox, self._shown, self._remark = self._outbox, {}, shown, play.remark
        self._good, self._good_game, self._failures = dict(store.texts), play.name, 0
        return reply

    def _recover(self, fault: Exception) -> None:
        """Start again from the last good records; if their game fails too, from a new one."""
        self._failures += 1
        if self._failures > 2:
            raise fault
        moment, self.session = self.session.moment, Session()
        self.session.pass_time(moment, 0)
        self._outbox, self._shown, self._jobs = _apology(fault), None, deque([self._restart()])

    def _restart(self) -> Task[None]:
        yield from self.session.load(self._good)
        yield from self.session.start(self._good_game, afresh=self._failures > 1)


def _apology(fault: Exception) -> Reply:
    return {"notice": say("engine-fault", fault=type(fault).__name__)}


handle = Engine().handle
