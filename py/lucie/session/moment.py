from typing import NamedTuple


class Moment(NamedTuple):
    """What the page tells with each command. The engine has no clock and no chance of its own."""

    now: int = 0  # ms since 1970
    today: str = ""  # the player's own date
    luck: int = 0
    has_room_for_fans: bool = False
