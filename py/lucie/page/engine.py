"""The page's one way in: a JSON command, and a JSON reply.

No call takes much longer than a slice. What is left over waits for `think` commands: first the
player's commands, in order, then the analysis of the position.
"""

import json
from collections import deque
from time import perf_counter
from traceback import format_exception
from typing import Any

from lucie.coach.phrases import pile_name
from lucie.core.advice import Remark
from lucie.core.tasks import Task
from lucie.records.save import turn_text
from lucie.session import deals
from lucie.session.moment import Moment
from lucie.session.session import Session
from lucie.words import say, sentences

from . import commands
from .protocol import Command, Context, Reply
from .view import view

SLICE = 0.008  # seconds

_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class Engine:
    def __init__(self) -> None:
        self.session = Session()
        self._jobs: deque[Task[None]] = deque()
        self._outbox: Reply = {}
        self._is_stale = False  # the page's view is out of date
        self._remark = Remark()
        self._good: dict[str, str] = {}  # the records as of the last reply
        self._good_game = ""
        self._failures = 0  # in a row

    def handle(self, text: str) -> str:
        return _encode(self.answer(json.loads(text)))

    def answer(self, command: Any) -> Reply:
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
                if not had_jobs or self.session.shown.owes_hint:
                    self._think(deadline)
                reply = self._reply()
        except Exception as fault:
            self._recover(fault)
        return reply

    def _job(self, command: Command, context: Context) -> Task[None]:
        has_room = context.get("room_for_fans", False)
        moment = Moment(context["now"], context["today"], context["luck"], has_room)
        self.session.pass_time(moment, context["elapsed"])
        self._post((yield from commands.run(self.session, command)))
        self._is_stale = True

    def _post(self, news: Reply) -> None:
        notice = sentences(self._outbox.get("notice", ""), news.get("notice", ""))
        if "event" in news:  # only the last can be shown
            self._outbox.pop("follow", None)
            self._outbox.pop("halt", None)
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
        try:
            self._is_stale |= self.session.think()
            while self.session.is_thinking and perf_counter() < deadline:
                self._is_stale |= self.session.think()
        except Exception as fault:  # analysis changes no position, so play can go on without it
            self._is_stale = True
            self._post(_apology(fault, self.session))

    def _reply(self) -> Reply:
        session, store, remark = self.session, self.session.profile.store, self.session.remark
        if self._is_stale:
            session.heed_language()
            self._post({"view": view(session)})
        if remark != self._remark and remark.hint and not remark.hint.redeals:
            pile = pile_name(session.shown.game, remark.hint.source)
            self._post({"say": say("said-hint", pile=pile)})
        if writes := store.take_writes():
            self._post({"writes": writes})
        if notices := store.take_notices():
            self._post({"notice": sentences(*dict.fromkeys(notices))})
        self._post({"busy": session.is_thinking})
        reply, self._outbox, self._is_stale, self._remark = self._outbox, {}, False, remark
        self._good, self._good_game, self._failures = dict(store.texts), session.play.name, 0
        return reply

    def _recover(self, fault: Exception) -> None:
        """Start again from the last good records; if their game fails too, from a new one."""
        self._failures += 1
        if self._failures > 2:
            raise fault
        apology = _apology(fault, self.session)
        failed, self.session = self.session, Session()
        self.session.change_language(failed.speech)
        self.session.pass_time(failed.moment, 0)
        self._outbox, self._is_stale, self._jobs = apology, True, deque([self._restart()])

    def _restart(self) -> Task[None]:
        yield from self.session.load(self._good)
        yield from deals.start(self.session.desk, self._good_game, afresh=self._failures > 1)


def _apology(fault: Exception, session: Session) -> Reply:
    lines = ["".join(format_exception(fault))]
    if session.desk.current:
        history = session.shown.history
        turns = map(turn_text, (history.opening, *history.turns[: history.cursor]))
        lines[:0] = f"#{session.shown.deal.link}", ", ".join(filter(None, turns))
    return {"notice": say("engine-fault", fault=type(fault).__name__), "fault": "\n".join(lines)}
