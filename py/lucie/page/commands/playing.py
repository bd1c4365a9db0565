"""Commands that step through a game's history, or ask the coach."""

from lucie.coach.phrases import move_phrase
from lucie.core.advice import Remark
from lucie.core.tasks import Task
from lucie.page import lights, motion
from lucie.page.names import deal_name
from lucie.page.protocol import (
    Dismiss,
    GoTo,
    Plain,
    Reply,
    Rewind,
)
from lucie.session import notes
from lucie.session.session import Session
from lucie.words import say, sentences

from .registry import handles
from .teaching import teach


@handles("undo", in_review="plays")
def undo(session: Session, command: Rewind) -> Task[Reply]:
    history = session.shown.history
    if history.cursor:
        last = history.cursor - 1
        session.shown.seek(last)
        phrase = move_phrase(history.game, history.states[last], history.turns[last][0])
        return {"say": say("said-undone", move=phrase)}
    if not (session.review or command.get("held")) and (yield from session.desk.undo_deal()):
        session.shown.answer(Remark(say("back-to-deal", deal=deal_name(session.shown.deal))))
    return {}


@handles("redo", in_review="plays")
def redo(session: Session, command: Rewind) -> Task[Reply]:
    history = session.shown.history
    if history.cursor < len(history.turns):
        session.shown.seek(history.cursor + 1)
        said = sentences(say("said-redone"), motion.spoken(session.shown.history))
        return motion.of_turn(session.shown.history) | {"say": said}
    if not (session.review or command.get("held")):
        yield from session.desk.redo_deal()
    return {}


@handles("goto", in_review="plays")
def go_back(session: Session, command: GoTo) -> Reply:
    if 0 <= command["position"] < session.shown.history.cursor:
        session.shown.go_back(command["position"])
    return {}


@handles("why", in_review="plays")
def why(session: Session, command: GoTo) -> Reply:
    play, position = session.shown, command["position"]
    if 0 <= position <= play.history.cursor and play.findings.reading.is_mistake(position):
        play.ask_why(position)
    return {}


@handles("hint", in_review="plays")
def hint(session: Session, _: Plain) -> Reply:
    session.shown.ask_for_hint()
    return {}


@handles("light")
def light(session: Session, _: Plain) -> Reply:
    play = session.shown
    play.set_light(lights.after(play.light))
    return {"say": lights.spoken(play)}


@handles("explain")
def explain(session: Session, _: Plain) -> Reply:
    if session.shown.count is not None:
        session.answer(Remark(notes.explain_count(session.shown)))
    return {}


@handles("dismiss")
def dismiss(session: Session, command: Dismiss) -> Task[Reply]:
    if session.shown.owes_hint and "coach" not in command:  # what it hid has not been answered
        session.shown.stop_hint()
        return {}
    session.dismiss()
    if "coach" in command:
        session.change_setting("coach", command["coach"])
    return (yield from teach(session)) if command.get("coach") == "full" else {}


@handles("tick", "think")
def tick(session: Session, _: Plain) -> Reply:
    session.play.store_time()
    return {}
