"""Companion games and their coach, with no session between."""

import re
from functools import reduce
from random import Random

import lucie
from lucie import games
from lucie.coach.coach import Coach
from lucie.core.cards import DECK
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import finish
from lucie.core.turns import whole_turn
from lucie.reading import links
from lucie.words import say

TWO_LINES = 85  # characters of English, at 360 px

_BY_NAME = {say("card-alone", card=card): card for card in DECK}


def named(text: str) -> list[int]:
    """The cards that a text names, in its order."""
    return [_BY_NAME[name] for name in re.findall("|".join(_BY_NAME), text)]


def dealt(name: str, number: int) -> History:
    game = games.rules(links.numbered(name, "", number))
    return History(game, game.start(), (), (game.start(),))


def listed(name: str, place: int, level: str = "hard") -> History:
    return dealt(name, lucie.proved(name, level)[place])


def new_guide(history: History) -> Coach:
    game = history.game
    deal = links.numbered(game.name, "", game.setup.number)
    return games.declared(game.name).coach_for(deal, game)


def winning_line(history: History) -> tuple[Move, ...]:
    return finish(new_guide(history).best_line(history))


def played(history: History, move: Move, *, send_home: bool = False) -> History:
    turn = whole_turn(history.game, history.state, move, send_home=send_home)
    return history.then(turn, replay(history.game, history.state, turn))


def replay(game: Game, state: State, line: tuple[Move, ...]) -> State:
    def legally(state: State, move: Move) -> State:
        assert move in game.moves(state)
        return game.apply(state, move)

    return reduce(legally, line, state)


def strayed(history: History, chance: Random, moves: int) -> History:
    """After random moves, which leave alone the cards that are home."""
    game, send_home = history.game, chance.random() < 0.5
    for _ in range(moves):
        state = history.state
        choices = [m for m in game.moves(state) if not m.size or not game.is_home(state, m.source)]
        if not choices:
            break
        history = played(history, chance.choice(choices), send_home=send_home)
    return history
