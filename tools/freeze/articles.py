"""Asks the engine what each game's page says. It runs in stock Pyodide, at build time."""

import json

from lucie.coach.phrases import about, title
from lucie.core.deal import DEFAULT_GAME
from lucie.games import GAMES, declared
from lucie.page.dialogs.guidance import help_of
from lucie.page.dialogs.parts import picture
from lucie.words import speak
from lucie.words.catalogue import Catalogue


def articles(catalogue: str) -> str:
    """JSON in and out: a compiled catalogue, and the `Article` of tools/front.js for each game."""
    speak(Catalogue(json.loads(catalogue)))
    return json.dumps(
        [
            {
                "game": game,
                "isFirst": game == DEFAULT_GAME,
                "title": title(game),
                "summary": about(game, "summary"),
                "picture": picture(declared(game).picture),
                "blocks": help_of(game),
            }
            for game in GAMES
        ]
    )
