"""Commands that put another game on the table."""

from lucie.core.tasks import Task
from lucie.page.dialogs import deals as dialogs
from lucie.page.protocol import New, Pick, Plain, Reply, Resume, Switch
from lucie.reading import links
from lucie.session import deals
from lucie.session.progress.training import following
from lucie.session.session import Session

from .registry import handles, quietly


@handles("resume", in_review="leaves")
def resume(session: Session, command: Resume) -> Task[Reply]:
    return quietly(session.desk.resume(command["name"]))


@handles("switch", in_review="leaves")
def switch(session: Session, command: Switch) -> Task[Reply]:
    return quietly(deals.switch(session.desk, command["game"]))


@handles("restart", in_review="leaves")
def restart(session: Session, _: Plain) -> Task[Reply]:
    """Of the game that is showing, which may be one under review."""
    if session.review:
        yield from session.desk.resume(session.review.name)
    return (yield from quietly(session.desk.restart()))


@handles("new", in_review="leaves")
def new(session: Session, command: New) -> Task[Reply]:
    play = session.play
    if play.deal.is_training and "level" not in command:
        deal = following(session.profile, play.deal, session.moment)
        return (yield from quietly(deals.open_deal(session.desk, deal)))
    if not command.get("sure") and dialogs.warning(session):
        return {"dialog": dialogs.new_game(session, command.get("level"))}
    return (yield from quietly(deals.new(session.desk, _chosen_level(session, command))))


@handles("daily", in_review="leaves")
def daily(session: Session, command: New) -> Task[Reply]:
    day = min(command.get("day", session.moment.today), session.moment.today)
    return quietly(deals.open_daily(session.desk, day, command.get("level", "")))


@handles("pick", in_review="leaves")
def pick(session: Session, command: Pick) -> Task[Reply]:
    try:
        number = links.read_number(command["number"])
    except links.DealError as fault:
        return {
            "dialog": dialogs.pick(session, command["number"], command.get("level"), str(fault))
        }
    deal = links.numbered(session.play.deal.game, _chosen_level(session, command), number)
    return (yield from quietly(deals.open_deal(session.desk, deal)))


def _chosen_level(session: Session, command: New | Pick) -> str:
    if "level" not in command:
        return deals.level_for(session.desk, session.play.deal.game)
    level = links.read_level(command["level"])
    deals.choose_level(session.desk, level)
    return level
