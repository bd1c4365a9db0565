"""What "Teach me" opens."""

from lucie.core.tasks import Task
from lucie.games import declared
from lucie.page.dialogs.guidance import help_page
from lucie.page.dialogs.training import game_for
from lucie.page.protocol import Reply
from lucie.reading import links
from lucie.session import deals
from lucie.session.session import Session


def teach(session: Session) -> Task[Reply]:
    """The first lesson or rung that teaches the rules of this game, or failing those its Help."""
    game = session.play.deal.game
    training = declared(game).training
    if not (training or declared(game).is_variant):
        return {"dialog": help_page(session)}
    has_lessons = not training or training.lessons
    first = links.lesson(game_for(session), 1) if has_lessons else links.rung(game, 1)
    yield from deals.open_deal(session.desk, first)
    return {}
