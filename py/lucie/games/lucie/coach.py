"""The coach for La Belle Lucie. All that it says is exact, or it says that it does not know."""

from lucie.core.advice import Coaching, Findings, Offer, Remark
from lucie.core.game import Game
from lucie.core.history import History
from lucie.core.piles import RESHUFFLE, Move, State
from lucie.core.tasks import Task
from lucie.games.advice.phrases import plain_question
from lucie.words import say, sentences

from . import solver
from .bits import FanBits
from .reach import Reading, Slip
from .rules import fans


class Coach:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._reaches: dict[State, int | None] = {}
        self._budget = solver.BUDGET if game.deal.kind == "own" else None

    def glance(self, history: History, coaching: Coaching) -> Findings:
        game, state, reading = self._game, history.state, Reading(history, self._reaches)
        more, is_lost = reading.more(history.cursor), reading.is_lost()
        question: str | None = None
        if coaching != "off" and more:
            question = say("ask-more", count=more)
        elif coaching == "off" or state in self._reaches:
            question = plain_question(game, state)
        return Findings(
            why_lost=self._why_lost(state) if is_lost else "",
            question=question,
            harvest=reading.round_figures(state.round, history.cursor),
            is_spent=more == 0,
            review=_review(reading) if is_lost or game.is_won(state) else (),
        )

    def study(self, history: History, coaching: Coaching) -> Task[Findings]:
        for index, state in enumerate(history.states[: history.cursor + 1]):
            if state not in self._reaches:
                self._reaches[state] = yield from self._reach(history, index)
        findings = self.glance(history, coaching)
        if findings.why_lost:
            return findings._replace(remark=Remark(lit=self._needed(history.state)))
        if coaching == "off" or self._game.is_won(history.state):
            return findings
        return findings._replace(remark=_comment(Reading(history, self._reaches), coaching))

    def hint(self, history: History) -> Task[Remark]:
        state, reading = history.state, Reading(history, self._reaches)
        bits = FanBits(fans(state))
        result = yield from solver.find_par(bits, budget=self._budget)
        line = yield from solver.best_line(bits, result)
        if line:
            move, text = self._move(state, *line[0]), _reason(state, line)
        elif RESHUFFLE in self._game.moves(state):
            move, text = RESHUFFLE, say("round-is-spent" if result.exact else "hint-none-reshuffle")
        else:
            move, text = None, say("no-more" if result.exact else "hint-none")
        if not result.exact:
            return Remark(sentences(text, say("too-tangled")), hint=move)
        slip = reading.slip_to_mend()
        if slip is None:
            return Remark(text, hint=move)
        text = sentences(text, _cause(reading, slip), _still_possible(reading) if line else "")
        return Remark(text, (_go_back(slip),), hint=move)

    def _reach(self, history: History, index: int) -> Task[int | None]:
        yield
        game, state = self._game, history.states[index]
        if index and (before := self._reaches[history.states[index - 1]]) is not None:
            move = history.turns[index - 1][0]
            if move.source in game.homes or move.target in game.homes:
                return before  # a move to or from a foundation never changes it
        result = yield from solver.find_par(FanBits(fans(state)), budget=self._budget)
        return game.home(state) + result.par if result.exact else None

    def _why_lost(self, state: State) -> str:
        if not self._game.moves(state):
            return say("lost-stuck")
        return say("lost-with-builds", needed=self._needed(state))

    def _needed(self, state: State) -> bytes:
        return b"".join(self._game.wanted(state, pile) for pile in self._game.homes)

    def _move(self, state: State, card: int, home: bool) -> Move:
        return next(
            move
            for move in self._game.moves(state)
            if move != RESHUFFLE
            and state.piles[move.source][-1] == card
            and self._game.goes_home(move) == home
        )


def _comment(reading: Reading, coaching: Coaching) -> Remark | None:
    now = reading.history.cursor
    if reading.is_doomed(now) and not (now and reading.is_doomed(now - 1)):
        return _doom(reading)
    if coaching != "full":
        return None
    slip = reading.slip_at(now - 1) if now else None
    if slip and slip.round == reading.history.state.round:
        text = sentences(say("slip", cost=slip.cost), _still_possible(reading))
        return Remark(text, (Offer(say("undo"), "undo"),), warns=True)
    if reading.reach(now) is None:
        return Remark(say("too-tangled"))
    return Remark(say("round-is-spent")) if reading.more(now) == 0 else None


def _doom(reading: Reading) -> Remark:
    play_on, slip = Offer(say("play-on"), "dismiss"), reading.slip_to_mend()
    why = _cause(reading, slip) if slip else _still_possible(reading)
    offers = (_go_back(slip), play_on) if slip else (play_on,)
    return Remark(sentences(say("doomed"), why), offers, warns=True)


def _cause(reading: Reading, slip: Slip) -> str:
    if slip.round == reading.history.state.round:
        return _describe(reading.history, slip)
    behind = sum(other.cost for other in reading.slips() if other.round == slip.round)
    return say("left-behind", round=slip.round + 1, cost=behind)


def _describe(history: History, slip: Slip) -> str:
    move = history.turns[slip.at][0]
    if move == RESHUFFLE:
        return say("early-reshuffle", cost=slip.cost)
    return say("costly-build", card=history.states[slip.at].piles[move.source][-1], cost=slip.cost)


def _still_possible(reading: Reading) -> str:
    more = reading.more(reading.history.cursor)
    return say("still-possible", count=more) if more else say("no-more")


def _review(reading: Reading) -> tuple[Remark, ...]:
    history, slips, lines = reading.history, reading.slips(), []
    for round_ in range(history.state.round + 1):
        is_last = round_ == history.state.round
        end = history.cursor if is_last else history.round_start(round_ + 1) - 1
        harvest, par = reading.round_figures(round_, end)
        name = "round-unknown" if par is None else "round-result"
        lines.append(Remark(say(name, round=round_ + 1, harvest=harvest, par=par)))
        lines += [_review_of(history, slip) for slip in slips if slip.round == round_]
    return tuple(lines)


def _review_of(history: History, slip: Slip) -> Remark:
    offers = (
        Offer(say("play-from-here"), "play from", slip.at),
        Offer(say("show-me"), "hint from", slip.at),
    )
    return Remark(sentences(say("at-move", number=slip.at + 1), _describe(history, slip)), offers)


def _reason(state: State, line: list[solver.Step]) -> str:
    card, home = line[0]
    if home:
        return say("hint-home", card=card)
    freed = next(fan for fan in fans(state) if card in fan)[-2]
    uses = (step for step in line if step[0] == freed or step == (freed - 1, False))
    name = "hint-makes-place" if next(uses, None) == (freed - 1, False) else "hint-frees"
    return say(name, card=card, target=card + 1, freed=freed, lower=freed - 1)


def _go_back(slip: Slip) -> Offer:
    return Offer(say("go-back"), "go back", slip.at)
