"""The first try at each round: the cards brought home, against those possible.

A try ends with its round, or when the player goes back after a slip. It then counts for what was
still possible, so that undo neither mends the figure nor is punished for a harmless step.
"""

from lucie.core.advice import Round
from lucie.records.save import Save


def noted(game: Save, rounds: tuple[Round, ...]) -> Save:
    if game.tries is None:
        return game
    tries, tried = list(game.tries[: game.tried]), game.tried
    for round_ in rounds[tried:]:
        if round_.par is None or not (round_.is_over or round_.lost):
            break
        tries.append((round_.par - round_.lost, round_.par))
        tried += round_.is_over
    return game._replace(tries=tuple(tries), tried=tried)


def on_going_back(game: Save) -> Save:
    return game._replace(tried=len(game.tries or ()))
