"""The coach: whether its claims are true, and how long a lost game waits for its way back."""

from collections.abc import Iterator
from itertools import count
from random import Random
from time import perf_counter

import lucie
from lucie.games import GAMES
from support.player import Player
from support.referee import BY_ROUNDS
from support.refereed import Tally, play_refereed

_CLAIMS = 100_000
_COUNTS = ("hints", "with a purpose", "too big")  # in a tally, beside the claims
_LOSSES = 8  # in each game
_LONGEST_GAME = 400  # moves


def claims() -> Iterator[str]:
    """A false claim ends the run."""
    total = 0
    for name in GAMES:
        tally, seeds, true = Tally(), count(), 0
        while true < _CLAIMS / len(GAMES):
            tally += play_refereed(name, next(seeds), 0.15 if name in BY_ROUNDS else 0.04)
            true = tally.total() - sum(tally[each] for each in _COUNTS)
        total += true
        yield (
            f"{name}: {true:,} true claims in {next(seeds)} games, {tally['too big']} too big to"
            f" check; {tally['with a purpose'] / tally['hints']:.0%} of hints name a purpose"
        )
    yield f"in all: {total:,} true, none false"


def ways_back(name: str) -> list[str]:
    """From the last move of a lost game to its end screen, at one careless move a second."""
    waits: list[float] = []
    for seed, number in enumerate(lucie.proved(name, "normal")[: 2 * _LOSSES]):
        if len(waits) < _LOSSES and (wait := _lose(name, number, Random(seed))) is not None:
            waits.append(wait)
    return [f"{name}: " + ", ".join(f"{1000 * wait:.0f}" for wait in sorted(waits)) + " ms"]


def _lose(name: str, number: int, chance: Random) -> float | None:
    player = Player(f"game={name}&deal={number}")
    play = player.engine.session.play
    while player.state == "playing" and play.history.cursor < _LONGEST_GAME:
        game, state, moves = play.game, play.state, play.game.moves(play.state)
        visited = set(map(game.key, play.history.this_round))
        fresh = [
            move
            for move in moves
            if not move.redeals and not game.is_home(state, move.source)
            if game.key(game.apply(state, move)) not in visited
        ]
        options = [*filter(game.goes_home, fresh)] or fresh or [m for m in moves if m.redeals]
        start = perf_counter()
        if options:
            player.hurry("move", move=chance.choice(options).text)
        while player.exchange("think")["busy"] and not (options and perf_counter() > start + 1):
            pass
        if player.state == "lost" and play.findings.loss and play.findings.loss.way_back:
            return perf_counter() - start + (not options)  # a stuck player has waited a second
        if not options:
            break
    return None
