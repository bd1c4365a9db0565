"""Carries out the page's commands, through the session's verbs. protocol.py describes each."""

from typing import assert_never

from lucie.core.tasks import Task
from lucie.games.advice.phrases import title
from lucie.page.names import deal_name
from lucie.page.protocol import Command, Reply
from lucie.session.session import Session
from lucie.words import say

from . import dealing, keeping, layouts, playing, reviewing, training

_PLAYING = {
    "tap",
    "drop",
    "pile",
    "move",
    "reshuffle",
    "goto",
    "undo",
    "redo",
    "restart_round",
    "hint",
}
_LEAVING = {
    "link",
    "resume",
    "switch",
    "restart",
    "new",
    "daily",
    "replay",
    "train",
    "leave",
    "pick",
    "layout",
    "accept_import",
}


def run(session: Session, command: Command) -> Task[Reply]:
    if command["do"] == "start":
        return (yield from dealing.start(session, command))
    before, shown = session.play, session.shown
    if command.get("at", shown.position) != shown.position:
        return {}
    if session.review and session.review.mode != "practice" and command["do"] in _PLAYING:
        return reviewing.instead(session.review, command["do"])
    answer = _answer(session, command)
    reply = answer if isinstance(answer, dict) else (yield from answer)
    if command["do"] in _LEAVING and not reply.keys() & {"dialog", "notice"}:
        session.close_review()
    if (play := session.play).name != before.name:
        name = deal_name(play.deal, play.info.day)
        reply["say"] = say("said-dealt", title=title(play.deal.game), deal=name)
    return reply


def _answer(session: Session, command: Command) -> Reply | Task[Reply]:
    """A command that may take long gives a task."""
    match command["do"]:
        case "tap":
            return playing.tap(session, command)
        case "drop":
            return playing.drop(session, command)
        case "pile":
            return playing.pile(session, command)
        case "move":
            return playing.move(session, command)
        case "reshuffle":
            return playing.reshuffle(session, command)
        case "goto":
            return playing.go_to(session, command["position"], warn=True)
        case "undo":
            return playing.undo(session, command)
        case "redo":
            return playing.redo(session, command)
        case "restart_round":
            return playing.restart_round(session)
        case "hint":
            return playing.hint(session)
        case "start":
            return dealing.start(session, command)
        case "link":
            return dealing.link(session, command)
        case "resume":
            return dealing.quietly(session.resume(command["name"]))
        case "switch":
            return dealing.quietly(session.switch(command["game"]))
        case "restart":
            return dealing.quietly(session.restart())
        case "new":
            return dealing.new(session, command)
        case "daily":
            return dealing.daily(session, command)
        case "replay":
            return dealing.replay(session, command)
        case "train":
            return training.train(session, command)
        case "leave":
            return dealing.quietly(session.leave_training())
        case "speak":
            return dealing.speak(session, command["language"])
        case "today":
            return keeping.today(session, command)
        case "share":
            return keeping.share(session)
        case "light":
            return keeping.light(session, command)
        case "review":
            return reviewing.step(session, command)
        case "pick":
            return dealing.pick(session, command)
        case "layout":
            return layouts.lay_out(session, command)
        case "draft":
            return layouts.keep(session, command)
        case "deck":
            return layouts.open_deck(session, command)
        case "compose":
            return layouts.compose(session, command)
        case "show":
            return keeping.show(session, command)
        case "dismiss":
            return keeping.dismiss(session)
        case "set":
            return keeping.change_setting(session, command)
        case "tick" | "think":
            return keeping.tick(session)
        case "sync":
            return dealing.quietly(session.sync(command["stored"]))
        case "export":
            return keeping.export(session)
        case "import":
            return keeping.offer_import(session, command)
        case "accept_import":
            return keeping.accept_import(session)
        case unknown:
            assert_never(unknown)
