"""The coach for La Belle Lucie. All that it says is exact, or it says that it does not know.

It works from one figure per position, its *reach*: the cards home, plus those that can still
come home this round. A slip is a turn that lowers the reach, or a reshuffle short of it.
"""

from typing import NamedTuple

from lucie.core.cards import DECK
from lucie.core.piles import RESHUFFLE, Move, State
from lucie.core.tasks import Task
from lucie.games.lucie import solver
from lucie.games.lucie.bits import Layout
from lucie.games.lucie.rules import fans
from lucie.play import Play
from lucie.words import advice as words
from lucie.words import names

from .base import Advisor, Json, Remark, button

_ALL = len(DECK)


class _Slip(NamedTuple):
    at: int  # the last position before it
    round: int
    cost: int


class Coach(Advisor):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._known: list[tuple[State, int | None]] = []  # the history, with each reach
        self._budget = solver.BUDGET if play.game.deal.layout else None

    def study(self, coaching: str) -> Task[Remark | None]:
        yield from self._catch_up()
        play, now = self.play, self.play.cursor
        if self.is_spent() and play.state.round == play.game.reshuffles:
            play.declare_lost()
        if play.status == "lost":
            return Remark(lit=self._needed())
        if play.status != "playing" or coaching == "off":
            return None
        if self._is_doomed(now) and not (now and self._is_doomed(now - 1)):
            return self._doom()
        if coaching != "full":
            return None
        slip = self._slip_at(now - 1) if now else None
        if slip and slip.round == play.state.round:
            text = words.SLIP.format(cost=names.cards(slip.cost), still=self._still_possible())
            return Remark(text, (button(words.UNDO, "undo"),), warns=True)
        if self._reach(now) is None:
            return Remark(words.UNKNOWN)
        return Remark(words.SPENT) if self.is_spent() else None

    def hint(self) -> Task[Remark]:
        yield from self._catch_up()
        layout = Layout(fans(self.play.state))
        result = yield from solver.search(layout, budget=self._budget)
        line = yield from solver.best_line(layout, result)
        if line:
            move, text = self._move(*line[0]), self._reason(line)
        elif RESHUFFLE in self.play.game.moves(self.play.state):
            move, text = RESHUFFLE, words.SPENT if result.exact else words.NONE_FOUND_RESHUFFLE
        else:
            move, text = None, words.NO_MORE if result.exact else words.NONE_FOUND
        if not result.exact:
            return Remark(f"{text} {words.UNKNOWN}", hint=move)
        slip = self._slip_to_mend()
        if slip is None:
            return Remark(text, hint=move)
        after = [text, self._cause(slip), self._still_possible() if line else ""]
        return Remark(" ".join(filter(None, after)), (_go_back(slip),), hint=move)

    def why_lost(self) -> str:
        if not self.play.game.moves(self.play.state):
            return words.LOST_STUCK
        return words.LOST_BUILDS.format(needed=names.any_of(self._needed()))

    def reshuffle_question(self, coaching: str) -> Task[str]:
        if coaching != "off":
            yield from self._catch_up()
            if more := self._more(self.play.cursor):
                return words.ASK_MORE.format(more=names.more_cards(more))
        return (yield from super().reshuffle_question(coaching))

    def count(self) -> tuple[int, int | None]:
        return self._round_figures(self.play.state.round, self.play.cursor)

    def is_spent(self) -> bool:
        return self._more(self.play.cursor) == 0

    def review(self) -> list[Json]:
        play, lines = self.play, []
        slips = self._slips()
        for round_ in range(play.state.round + 1):
            end = play.cursor if round_ == play.state.round else play.round_start(round_ + 1) - 1
            harvest, par = self._round_figures(round_, end)
            sentence = words.ROUND_UNKNOWN if par is None else words.ROUND
            lines.append({"text": sentence.format(number=round_ + 1, harvest=harvest, par=par)})
            lines += [self._review_of(slip) for slip in slips if slip.round == round_]
        return lines

    def _catch_up(self) -> Task[None]:
        play, known = self.play, self._known
        while known and not self._is_studied(len(known) - 1):
            known.pop()  # undo and a different move have rewritten this part
        while len(known) <= play.cursor:
            yield
            state = play.states[len(known)]
            move = play.turns[len(known) - 1][0] if known else RESHUFFLE
            reach = known[-1][1] if known else None
            # A move to or from a foundation never changes the reach.
            if reach is None or not {move.source, move.target} & play.game.homes.keys():
                result = yield from solver.search(Layout(fans(state)), budget=self._budget)
                reach = play.game.home(state) + result.par if result.exact else None
            known.append((state, reach))

    def _is_studied(self, index: int) -> bool:
        states, known = self.play.states, self._known
        return index < min(len(known), len(states)) and known[index][0] is states[index]

    def _reach(self, index: int) -> int | None:
        return self._known[index][1] if self._is_studied(index) else None

    def _more(self, index: int) -> int | None:
        reach = self._reach(index)
        return None if reach is None else reach - self.play.game.home(self.play.states[index])

    def _round_figures(self, round_: int, index: int) -> tuple[int, int | None]:
        play = self.play
        start = play.round_start(round_)
        before = play.game.home(play.states[start - 1] if start else play.dealt)
        reach = self._reach(start)
        harvest = max(0, play.game.home(play.states[index]) - before)
        return harvest, None if reach is None else reach - before

    def _is_doomed(self, index: int) -> bool:
        is_last = self.play.states[index].round == self.play.game.reshuffles
        return is_last and self._reach(index) not in (None, _ALL)

    def _slip_at(self, index: int) -> _Slip | None:
        if self.play.turns[index][0] == RESHUFFLE:
            cost = self._more(index)
        else:
            before, after = self._reach(index), self._reach(index + 1)
            cost = None if before is None or after is None else before - after
        return _Slip(index, self.play.states[index].round, cost) if cost else None

    def _slips(self) -> list[_Slip]:
        return list(filter(None, map(self._slip_at, range(self.play.cursor))))

    def _slip_to_mend(self) -> _Slip | None:
        """The slip to go back to, so as to be sure of a win again. None if nothing is amiss."""
        play, slips = self.play, self._slips()
        if self._reach(play.cursor) == _ALL:
            return None
        round_ = play.state.round
        if play.game.deal.level == "easy" or self._reach(play.round_start(round_)) == _ALL:
            slips = [slip for slip in slips if slip.round == round_]  # earlier ones did no harm
        return slips[0] if slips else None

    def _doom(self) -> Remark:
        play_on = button(words.PLAY_ON, "dismiss")
        slip = self._slip_to_mend()
        if slip is None:
            return Remark(f"{words.DOOMED} {self._still_possible()}", (play_on,), warns=True)
        return Remark(f"{words.DOOMED} {self._cause(slip)}", (_go_back(slip), play_on), warns=True)

    def _cause(self, slip: _Slip) -> str:
        if slip.round == self.play.state.round:
            return self._describe(slip)
        behind = sum(other.cost for other in self._slips() if other.round == slip.round)
        return words.LEFT_BEHIND.format(number=slip.round + 1, cost=names.cards(behind))

    def _describe(self, slip: _Slip) -> str:
        move, cost = self.play.turns[slip.at][0], names.cards(slip.cost)
        if move == RESHUFFLE:
            return words.EARLY_RESHUFFLE.format(cost=cost)
        card = names.card(self.play.states[slip.at].piles[move.source][-1])
        return words.COSTLY_BUILD.format(card=card, cost=cost)

    def _review_of(self, slip: _Slip) -> Json:
        return {
            "text": words.AT_MOVE.format(number=slip.at + 1, what=self._describe(slip)),
            "buttons": [
                button(words.PLAY_FROM_HERE, "goto", position=slip.at),
                button(words.SHOW_ME, "goto", position=slip.at, hint=True),
            ],
        }

    def _needed(self) -> bytes:
        game = self.play.game
        return b"".join(game.wanted(self.play.state, pile) for pile in game.homes)

    def _still_possible(self) -> str:
        more = self._more(self.play.cursor)
        return words.STILL.format(more=more) if more else words.NO_MORE

    def _move(self, card: int, home: bool) -> Move:
        game, state = self.play.game, self.play.state
        return next(
            move
            for move in game.moves(state)
            if move != RESHUFFLE
            and state.piles[move.source][-1] == card
            and game.goes_home(move) == home
        )

    def _reason(self, line: list[solver.Step]) -> str:
        card, home = line[0]
        if home:
            return words.HINT_HOME.format(card=names.card(card))
        fan = next(fan for fan in fans(self.play.state) if card in fan)
        freed = fan[-2]
        uses = (step for step in line if step[0] == freed or step == (freed - 1, False))
        sentence = words.HINT_PLACE if next(uses, None) == (freed - 1, False) else words.HINT_FREES
        return sentence.format(
            card=names.card(card),
            target=names.rank_of(card + 1),
            freed=names.card(freed),
            lower=names.rank_of(freed - 1),
        )


def _go_back(slip: _Slip) -> Json:
    return button(words.GO_BACK, "goto", position=slip.at)
