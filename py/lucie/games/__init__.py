"""The games. Each is imported when first played, so that none slows another's start."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lucie.core.deal import Deal
    from lucie.core.game import Game

# The name in links, and the module in `games/` (rules) and in `words/` (sentences).
GAMES = {
    "lucie": "lucie",
    "bakers-dozen": "bakers_dozen",
    "gaps": "gaps",
    "forty-eight": "forty_eight",
    "russian": "russian",
    "freecell": "freecell",
}
DEFAULT = "lucie"


def rules(deal: "Deal") -> "Game":
    game: Game = import_module(f"{__name__}.{GAMES[deal.game]}").Rules(deal)
    return game
