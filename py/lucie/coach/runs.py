"""Short runs within a plan: the moves that one card needs, and those that a mistake missed."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import State
from lucie.core.tasks import Task
from lucie.solving.plans import Planner

from .ahead import Played, ahead, cards_home, comes_home, in_sight

_HORIZON = 100  # moves of a plan that are looked at


class Run(NamedTuple):
    steps: list[Played]
    line: tuple[Move, ...]  # the plan, with those first
    blocked: int = 0  # the number of the first that the mistake made impossible
    gains: bool = False  # its last step brings a new card home


def needed(planner: Planner, way: Sequence[Played], rest: Sequence[Move] = ()) -> Task[Run]:
    """The way's last move, and those before it that cannot be put off until after it."""
    kept, later = [way[-1]], list[Played]()
    end = finish = planner.game.apply(*way[-1])
    for step in reversed(way[:-1]):
        yield
        without, reached = _again(planner, step.state, kept)
        made, rejoined = _again(planner, reached, [step])
        is_same = len(without) == len(kept) and made and planner.key(rejoined) == planner.key(end)
        if is_same and without[-1]:
            end = reached
            later.insert(0, step)
        else:
            kept.insert(0, step)
    made, end = _again(planner, way[0].state, kept + later)
    run = [step for step in made[: len(kept)] if step]
    return Run(run, (*(s.move for s in made if s), *planner.renumbered(rest, finish, end)))


def missed(
    game: Game, played: Played, line: tuple[Move, ...], unseen: Container[int]
) -> Task[Run | None]:
    """The plan's shortest run that brings a card home and that the played move spoils. If there
    is none in sight, it is the run as far as the spoilt move."""
    planner, at_home = Planner(game), cards_home(game, played.state)
    way = in_sight(ahead(game, played.state, line[:_HORIZON]), unseen)
    after = None if played.move.redeals else game.apply(*played)
    spoilt = len(_again(planner, after, way)[0]) if after else 0

    def up_to(last: int) -> Task[Run | None]:
        run = yield from needed(planner, way[: last + 1], line[last + 1 :])
        made = len(_again(planner, after, run.steps)[0]) if after else -1
        return run._replace(blocked=made + 1) if made < len(run.steps) else None

    shortest: Run | None = None
    for last in range(spoilt, len(way)):
        if comes_home(game, way[last]) and way[last].card not in at_home:
            run = yield from up_to(last)
            if run and not (shortest and len(shortest.steps) <= len(run.steps)):
                shortest = run
    if shortest or not after or spoilt == len(way):
        return shortest and shortest._replace(gains=True)
    return (yield from up_to(spoilt))


def _again(
    planner: Planner, state: State, steps: Sequence[Played]
) -> tuple[list[Played | None], State]:
    """The same cards to the same places, for as long as they can go. None where one is there."""
    made: list[Played | None] = []
    for step in steps:
        legal = [m for m in planner.legal(state) if m.is_on_request == step.move.is_on_request]
        if (moves := planner.moves_for(state, planner.step(*step), legal)) is None:
            break
        made.append(Played(state, moves[0]) if moves else None)
        state = planner.game.apply(state, moves[0]) if moves else state
    return made, state
