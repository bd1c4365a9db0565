"""Carries out the page's commands, through the session's verbs. protocol.py describes each."""

from lucie.coach.phrases import title
from lucie.core.tasks import Task
from lucie.page import motion
from lucie.page.names import deal_name
from lucie.page.protocol import Command, Reply
from lucie.session.session import Session
from lucie.words import say

from . import dealing, keeping, layouts, moving, playing, reviewing, starting, training
from .registry import COMMANDS

# Importing a module registers its commands.
__all__ = ["dealing", "keeping", "layouts", "moving", "playing", "reviewing", "run", "training"]


def run(session: Session, command: Command) -> Task[Reply]:
    before = session.desk.last_dealt
    reply = yield from _run(session, command)
    is_dealt = session.play is session.desk.last_dealt is not before
    return reply | motion.of_deal(session.play.history) if is_dealt else reply


def _run(session: Session, command: Command) -> Task[Reply]:
    if command["do"] == "start":
        return (yield from starting.start(session, command))
    before, shown, (handler, in_review) = session.play, session.shown, COMMANDS[command["do"]]
    if command.get("at", shown.position) != shown.position:
        return {}
    if in_review == "plays" and session.review and session.review.mode != "practice":
        session.review.instead_of(command["do"])
        return {}
    answer = handler(session, command)
    reply = answer if isinstance(answer, dict) else (yield from answer)
    if in_review == "leaves" and not reply.keys() & {"dialog", "notice"}:
        session.close_review()
    if (play := session.play).name != before.name:
        name = deal_name(play.deal, play.day)
        reply["say"] = say("said-dealt", title=title(play.deal.game), deal=name)
    return reply
