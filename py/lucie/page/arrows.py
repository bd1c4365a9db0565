"""The view's arrows: a mistake, and the moves that it missed."""

from typing import Literal

from lucie.coach.ahead import Played, ahead
from lucie.core.advice import Remark
from lucie.core.game import Game
from lucie.core.piles import State

from .protocol import Arrow

_NEXT = 6  # moves of a run that are drawn, besides its blocked and its last one


def arrows(game: Game, state: State, remark: Remark) -> list[Arrow]:
    if not remark.has_arrows:
        return []
    drawn = [_arrow(game, state, Played(state, remark.played), "played")] if remark.played else []
    first = len(remark.chain) - len(remark.moves) + 1
    steps = ahead(game, state, remark.moves or ((remark.hint,) if remark.hint else ()))
    for number, step in enumerate(steps, first):
        if number >= first + _NEXT and number not in (remark.blocked, len(remark.chain)):
            continue
        arrow = _arrow(game, state, step, "better" if number == first else "later")
        drawn.append(arrow)
        if remark.moves:
            arrow["number"], arrow["is_blocked"] = number, number == remark.blocked
    return drawn


def _arrow(
    game: Game, state: State, step: Played, kind: Literal["played", "better", "later"]
) -> Arrow:
    plain: Arrow = {
        "kind": kind,
        "pile": "",
        "index": 0,
        "to": "",
        "to_index": -1,
        "number": 0,
        "is_blocked": False,
    }
    if step.move.redeals:
        return plain
    source, target, size = step.move

    def nearest(pile: int, depth: int) -> int:
        """A card that has yet to arrive is shown by the front of its pile."""
        return min(len(step.state.piles[pile]) - depth, len(state.piles[pile]) - 1)

    plain["pile"], plain["index"] = game.piles[source].name, nearest(source, size)
    plain["to"], plain["to_index"] = game.piles[target].name, nearest(target, 1)
    return plain
