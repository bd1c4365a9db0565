"""The list of games."""

from collections.abc import Callable

from lucie.core.deal import Deal
from lucie.core.game import Game
from lucie.core.tasks import finish

from . import (
    bakers_dozen,
    fan,
    forty_eight,
    freecell,
    gaps,
    lucie,
    russian,
    three_shuffles,
    trefoil,
)
from .declaration import Declaration

# By the name in links and messages.
GAMES = {
    "lucie": lucie.GAME,
    "three-shuffles": three_shuffles.GAME,
    "trefoil": trefoil.GAME,
    "fan": fan.GAME,
    "bakers-dozen": bakers_dozen.GAME,
    "gaps": gaps.GAME,
    "forty-eight": forty_eight.GAME,
    "russian": russian.GAME,
    "freecell": freecell.GAME,
}


def declared(game: str) -> Declaration:
    return GAMES[game]


def rules(deal: Deal) -> Game:
    return finish(declared(deal.game).game_for(deal))


def first_with(has: Callable[[Declaration], object], preferred: str) -> str:
    """The preferred game if it has a capability, or else the first of the list that does."""
    return next(game for game in (preferred, *GAMES) if has(declared(game)))
