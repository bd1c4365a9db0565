"""Each command declares its names, and what it does while a review is open."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from lucie.core.tasks import Task
from lucie.page.protocol import Reply
from lucie.session.session import Session

Handler = Callable[[Session, Any], Reply | Task[Reply]]  # one that may take long gives a task

# One that "plays" needs practice, and one that "leaves" closes the review once it has succeeded.
InReview = Literal["plays", "leaves", "stays"]
H = TypeVar("H", bound="Handler")

COMMANDS: dict[str, tuple[Handler, InReview]] = {}


def handles(*names: str, in_review: InReview = "stays") -> Callable[[H], H]:
    def register(handler: H) -> H:
        COMMANDS.update(dict.fromkeys(names, (handler, in_review)))
        return handler

    return register


def quietly(verb: Task[object]) -> Task[Reply]:
    """For a command whose whole answer is the next view."""
    yield from verb
    return {}
