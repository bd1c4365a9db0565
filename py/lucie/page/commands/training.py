"""Commands for lessons and puzzles."""

from lucie.core.tasks import Task
from lucie.games import first_with
from lucie.page.protocol import Plain, Reply, Train
from lucie.reading import links
from lucie.session import deals
from lucie.session.progress.training import next_rung, stars_by_rung
from lucie.session.session import Session

from .registry import handles, quietly


@handles("train", in_review="leaves")
def train(session: Session, command: Train) -> Task[Reply]:
    if "link" in command:
        return quietly(deals.open_deal(session.desk, links.read_deal(command["link"])))
    game = first_with(lambda game: game.training, session.play.deal.game)
    rung = next_rung(game, stars_by_rung(session.profile, game))
    return quietly(deals.open_deal(session.desk, rung))


@handles("leave", in_review="leaves")
def leave(session: Session, _: Plain) -> Task[Reply]:
    return quietly(deals.leave_training(session.desk))
