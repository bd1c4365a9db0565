"""Commands for the start, a link and the language."""

from lucie.core.tasks import Task
from lucie.page.protocol import Language, Link, Reply, Speak, Start
from lucie.reading import links, rivals
from lucie.session import deals
from lucie.session.session import Session
from lucie.session.speech import Speech
from lucie.words import say, sentences
from lucie.words.catalogue import ENGLISH, Catalogue

from .registry import handles


@handles("start")
def start(session: Session, command: Start) -> Task[Reply]:
    if "language" in command:
        _adopt(session, command["language"])
    yield from session.load(command["stored"])
    name = command.get("name", "")
    reply = {} if session.profile.save_named(name) else (yield from link(session, command))
    yield from deals.start(session.desk, name)
    return reply


@handles("link")
def link(session: Session, command: Link | Start) -> Task[Reply]:
    """One that names no game, or only a language, leaves a review open."""
    if (yield from session.desk.resume(command.get("name", ""))):
        session.close_review()
        return {"linked": True}
    if links.is_blank(command["link"]):
        return {}
    plain, rival = rivals.parted(command["link"])
    try:
        target = links.read_link(plain)
    except links.DealError as fault:
        return {"notice": sentences(say("bad-link"), str(fault))}
    session.close_review()
    yield from deals.follow_link(session.desk, target, rival)
    return {"linked": True}


@handles("speak")
def speak(session: Session, command: Speak) -> Reply:
    _adopt(session, command["language"])
    return {}


def _adopt(session: Session, language: Language) -> None:
    compiled, names = language["catalogue"], tuple(language["names"].items())
    catalogue = Catalogue(compiled) if compiled else ENGLISH
    session.change_language(Speech(language["code"], names, catalogue))
