"""What counts as help. A win without any is unaided, and only such a win sets a best time."""

from typing import Literal

from lucie.core.advice import Coaching
from lucie.records.save import UNKNOWN_AID, Save

Deed = Literal["move", "choose coach", "read the count", "hint", "go back", "restart", "replay"]

_SECOND_TRIES = {"go back", "restart", UNKNOWN_AID}


def after(game: Save, deed: Deed, coaching: Coaching) -> Save:
    """The game, with the deed noted if it is an aid."""
    is_coached = deed in ("move", "choose coach")
    if is_coached and coaching not in ("full", "target"):  # the two that show the par
        return game
    aid = "coach" if is_coached else deed
    return game if aid in game.aids else game._replace(aided=True, aids=(*game.aids, aid))


def without(game: Save, deed: Deed) -> Save:
    aids = tuple(aid for aid in game.aids if aid != deed)
    return game._replace(aided=bool(aids), aids=aids)


def is_first_try(game: Save) -> bool:
    return not {*_SECOND_TRIES, "replay"}.intersection(game.aids)


def stars(game: Save, *, is_flawless: bool) -> int:
    """For a win."""
    if {*_SECOND_TRIES, "hint"}.intersection(game.aids):
        return 1
    return 3 if is_flawless and not game.aided else 2
