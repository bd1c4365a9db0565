"""Notices a board of one game that was typed in as another's."""

from collections.abc import Iterable, Sized

from lucie.coach.phrases import title
from lucie.core.deal import Deal
from lucie.games import GAMES, declared, rules
from lucie.words import say

from . import links, origins
from .typed import Line, words_in

_DEALT_FAN = 3


def warning(deal: Deal, lines: list[Line]) -> str:
    """For a layout that seems not to be of its game; or else empty."""
    if _is_black_hole(deal, lines):
        return say("looks-like-other-game", title="Black Hole")
    game = rules(deal)
    deep = sum(origins.unbuilt(game, fan) > _DEALT_FAN for fan in deal.fans)
    if deep <= game.draws:  # the draw may leave one fan in any order
        return ""
    if other := other_game(deal.fans):
        return say("looks-like-other-game", title=title(other))
    return say("layout-deep-fans")


def other_game(fans: Iterable[Sized]) -> str:
    """The game that takes no layouts, and whose deals have just this shape; or else empty."""
    shape = sorted(map(len, fans))
    for name in GAMES:
        if not declared(name).given:
            dealt = origins.dealt(rules(links.numbered(name, "", 1)))
            if shape == sorted(map(len, dealt)):
                return name
    return ""


def _is_black_hole(deal: Deal, lines: list[Line]) -> bool:
    """A fan game can have its 17 fans of three, so the sign is the one card in its hole."""
    hole = [word for line in lines if line.role == "foundations" for word in words_in(line.text)]
    return hole == ["AS"] and list(map(len, deal.fans)) == [_DEALT_FAN] * 17
