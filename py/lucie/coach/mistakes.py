"""A mistake put into claims: in short, and with the run of moves that it missed."""

from lucie.core.advice import Claim, Offer, Remark
from lucie.core.tasks import Task
from lucie.words import say

from .ahead import Played
from .claims import said
from .hints import numbered
from .reading import Reading
from .runs import missed


def in_short(reading: Reading, at: int) -> Remark:
    return said(_cause(reading, at), _cost(reading, at))


def lesson(reading: Reading, at: int, *, with_cost: bool) -> Task[Remark]:
    """Its hint is the better move. From now on, the best moves from there begin with its run."""
    history, lines = reading.history, reading.notes.lines
    game, played = history.game, Played(history.states[at], history.turns[at][0])
    state, line, run = played.state, lines.get(played.state, ()), None
    if reading.is_mistake(at):
        run = yield from missed(game, played, line, history.unseen(at))
    if not run:
        better = line[0] if line and line[0] != played.move else None
        return in_short(reading, at)._replace(hint=better, has_arrows=True, played=played.move)
    lines[state] = run.line
    numbers = Claim("numbers-keep", state, run.line, number=len(run.steps))
    cost = _cost(reading, at) if with_cost else None
    cause = _cause(reading, at)  # a run that ends at home says it better
    if run.gains:
        numbers, cause = numbers._replace(name="missed-run", card=run.steps[-1].card), None
    blocked = Claim("step-blocked", state, run.line, number=run.blocked, played=played.move)
    remark = numbered(run.steps, numbers, blocked if run.blocked else None, cause, cost)
    return remark._replace(has_arrows=True, played=played.move, blocked=run.blocked)


def way_back(reading: Reading, at: int | None) -> tuple[Offer, ...]:
    """One step back is Undo, which costs less."""
    if at is None:
        return ()
    if at == reading.history.cursor - 1:
        return Offer(say("undo"), "step back", at), *why(reading, at)
    return (Offer(say("go-back" if reading.is_mistake(at) else "go-to-turn"), "go back", at),)


def why(reading: Reading, at: int) -> tuple[Offer, ...]:
    return (Offer(say("why"), "why", at),) if reading.is_mistake(at) else ()


def _cause(reading: Reading, at: int) -> Claim | None:
    return reading.notes.causes.get(reading.history.states[at : at + 2])


def _cost(reading: Reading, at: int) -> Claim | None:
    state, move = reading.history.states[at], reading.history.turns[at][0]
    if not (mistake := reading.mistake_at(at)):
        return None
    name = "early-reshuffle" if move.redeals else "move-costs"
    return Claim(name, state, reading.notes.lines[state], number=mistake.cost, played=move)
