"""Commands that put another game on the table."""

from lucie.core.deal import Deal
from lucie.core.tasks import Task
from lucie.games import links
from lucie.page.dialogs import deals
from lucie.page.protocol import Link, New, Pick, Reply, Start
from lucie.session.session import Session
from lucie.words import say, sentences


def quietly(verb: Task[object]) -> Task[Reply]:
    """For a command whose whole answer is the next view."""
    yield from verb
    return {}


def start(session: Session, command: Start) -> Task[Reply]:
    yield from session.load(command["stored"])
    name = command.get("name", "")
    reply = {} if session.profile.save_named(name) else (yield from link(session, command))
    yield from session.start(name)
    return reply


def link(session: Session, command: Link | Start) -> Task[Reply]:
    if (yield from session.resume(command.get("name", ""))):
        return {"linked": True}
    if not command["link"]:
        return {}
    try:
        target = links.read_link(command["link"])
    except links.DealError as fault:
        return {"notice": sentences(say("bad-link"), str(fault))}
    yield from session.follow_link(target)
    return {"linked": True}


def new(session: Session, command: New) -> Task[Reply]:
    if not command.get("sure") and _needs_warning(session, None):
        return {"dialog": deals.new_game(session)}
    yield from session.deal_new(_chosen_level(session, command))
    return {}


def daily(session: Session, command: New) -> Task[Reply]:
    deal = session.daily_deal()
    if not command.get("sure") and _needs_warning(session, deal):
        return {"dialog": deals.daily(session)}
    yield from session.leave_for(deal)
    return {}


def pick(session: Session, command: Pick) -> Task[Reply]:
    try:
        number = links.read_number(command["number"])
    except links.DealError as fault:
        return {"dialog": deals.pick(session, command["number"], command.get("level"), str(fault))}
    level = _chosen_level(session, command)
    yield from session.leave_for(links.numbered(session.play.deal.game, level, number))
    return {}


def _needs_warning(session: Session, deal: Deal | None) -> bool:
    parting = session.parting(session.play.deal.game, deal)
    return parting.result == "loss" or (parting.can_undo and session.play.is_under_way)


def _chosen_level(session: Session, command: New | Pick) -> str:
    if "level" not in command:
        return session.level_for(session.play.deal.game)
    level = links.read_level(command["level"])
    session.choose_level(level)
    return level
