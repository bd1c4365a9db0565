from lucie.core.tasks import Task
from lucie.page.dialogs.training import game_for
from lucie.reading import links
from lucie.session import deals
from lucie.session.session import Session


def teach(session: Session) -> Task[None]:
    yield from deals.open_deal(session.desk, links.lesson(game_for(session), 1))
