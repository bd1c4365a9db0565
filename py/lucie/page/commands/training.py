"""Commands for lessons and puzzles."""

from lucie.core.tasks import Task
from lucie.page.dialogs.training import game_for
from lucie.page.protocol import Plain, Reply, Train
from lucie.reading import links
from lucie.session import deals
from lucie.session.session import Session

from .registry import handles, quietly


@handles("train", in_review="leaves")
def train(session: Session, command: Train) -> Task[Reply]:
    if "link" in command:
        return quietly(deals.open_deal(session.desk, links.read_deal(command["link"])))
    return quietly(deals.train(session.desk, game_for(session), command.get("grade")))


@handles("leave", in_review="leaves")
def leave(session: Session, _: Plain) -> Task[Reply]:
    return quietly(deals.leave_training(session.desk))
