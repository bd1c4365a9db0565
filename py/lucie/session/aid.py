"""What counts as help. A win without any is unaided, and only such a win sets a best time."""

from typing import Literal

from lucie.core.advice import Coaching

Deed = Literal["move", "choose coach", "hint", "go back", "restart", "play a deal again"]


def is_aid(deed: Deed, coaching: Coaching, *, is_under_way: bool) -> bool:
    if deed == "move":
        return coaching == "full"
    if deed == "choose coach":  # before the first move, the full coach has shown only the par
        return coaching == "full" and is_under_way
    return True
