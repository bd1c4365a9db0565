"""Going through a finished game. Nothing that is played here is kept."""

from typing import Literal

from lucie.coach.ahead import Played
from lucie.coach.claims import between, said
from lucie.coach.coach import Story
from lucie.coach.phrases import move_phrase
from lucie.coach.purposes import purpose
from lucie.core.advice import Remark
from lucie.core.history import History
from lucie.core.moves import Move
from lucie.core.tasks import Task
from lucie.records.settings import Settings
from lucie.words import say, sentences

from .kept import KeptPlay
from .play import Play

Mode = Literal["game", "best line", "practice"]


class Review:
    def __init__(self, reviewed: KeptPlay, send_home: bool) -> None:
        self._settings = Settings(coach="full", send_home=send_home)
        self._reviewed = reviewed
        self.name, self.day = reviewed.name, reviewed.day
        self._game = _up_to(reviewed.history, reviewed.history.cursor)
        self.index = self.length  # in the game; the best moves or practice set out from here
        self.mode: Mode = "game"
        self.is_playing = False  # the best moves go on by themselves
        self.story: Story | None = None
        self._tried_from = 0  # where practice began
        self._aside = ""  # an answer, until the next step
        self._task: Task[None] | None = self._work("lesson")
        self.play = self._on_table(self._game)

    @property
    def is_thinking(self) -> bool:
        return self.play.is_thinking if self.mode == "practice" else self._task is not None

    @property
    def length(self) -> int:
        return self._game.cursor

    @property
    def remark(self) -> Remark:
        if self.mode == "practice":
            return self._of_practice()
        if self._aside:
            return Remark(self._aside)
        if self.mode == "best line":
            return self._of_best_line()
        if not self.story:
            return Remark(say("review-thinking"))
        if lesson := self.story.slips.get(self.index):
            return self._of_mistake(lesson)
        if self.index == self.length:
            return Remark(say("review-end", slips=self.story.mistakes))
        return Remark(sentences(self._next_move(), self.story.sayings[self.index]))

    def think(self) -> bool:
        """Take one small step, and say whether that brought news."""
        if self.mode == "practice":
            return self.play.think()
        task, self._task = self._task, None  # so that it ends if it raises
        if task and next(task, False) is None:
            self._task = task
        return self._task is None

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, self.length))
        self.mode, self.is_playing, self._aside = "game", False, ""
        self.play = self._on_table(self._game._replace(cursor=self.index))
        self._task = None if self.story else self._work()

    def step(self, by: int, *, by_itself: bool = False) -> None:
        """Along the best line if one is showing, and otherwise through the game."""
        history = self.play.history
        if by_itself and not self.is_playing:
            return
        if self.mode != "best line":
            self.go_to(self.index + by)
        elif history.cursor + by < self.index:
            self.go_to(self.index)
        else:
            cursor = min(history.cursor + by, len(history.turns))
            self.play, self._aside = self._on_table(history._replace(cursor=cursor)), ""
            self.is_playing = by_itself and cursor < len(history.turns)

    def next_slip(self) -> None:
        self.go_to(self.index)
        self._task = self._work(wants="slip")

    def show_best_line(self) -> None:
        """Or pause it; or go on with it; or, at its end, show it again."""
        history = self.play.history
        if self.mode == "best line" and history.cursor < len(history.turns):
            self.is_playing = not self.is_playing
        else:
            self.go_to(self.index)
            self._aside, self._task = say("thinking"), self._work(wants="line")

    def answer(self, remark: Remark) -> None:
        if self.mode == "practice":
            self.play.answer(remark)
        else:
            self._aside, self.is_playing = remark.text, False

    def practise(self) -> None:
        history = self.play.history
        if self.play.status == "won":
            return
        self.mode, self.is_playing, self._task = "practice", False, None
        self._tried_from = history.cursor
        self.play = self._on_table(_up_to(history, history.cursor), name="practice")
        self.play.warn_if_lost()

    def tell_afresh(self) -> None:
        self.story, self._aside = None, ""
        self.play.tell_afresh()
        if self.mode != "practice":
            self._task = self._work()

    def instead_of(self, command: str) -> None:
        """What a command for playing means to one who is only looking on."""
        if command in ("undo", "redo"):
            self.step(-1 if command == "undo" else 1)
        elif command == "hint":
            self.show_best_line()
        else:
            is_won = self.play.status == "won"
            self.answer(Remark(say("review-is-won" if is_won else "review-no-moves")))

    def _work(self, wants: Literal["lesson", "slip", "line", "story"] = "story") -> Task[None]:
        coach = self._reviewed.coach
        if wants == "line":
            self._follow((yield from coach.best_line(self.play.history)))
        self.story = story = self.story or (yield from coach.story(self._game))
        if wants == "lesson" and story.worst is not None:
            self.go_to(story.worst)
        elif wants == "lesson" and self.play.status == "won":  # whose table is empty
            self.go_to(0)
            self._aside = say("review-no-slips")
        elif wants == "slip" and story.slips:
            self.go_to(min(story.slips, key=lambda at: (at <= self.index, at)))
        elif wants == "slip":
            self._aside = say("review-no-slips")
        self.play.think_afresh()

    def _follow(self, line: tuple[Move, ...]) -> None:
        history = _up_to(self._game, self.index)
        if not line:
            self._aside = say(
                "review-is-won" if history.game.is_won(history.state) else "review-no-line"
            )
            return
        for move in line:
            history = history.then((move,), history.game.apply(history.state, move))
        self.play = self._on_table(history._replace(cursor=self.index + 1))
        self.mode, self.is_playing, self._aside = "best line", len(line) > 1, ""

    def _on_table(self, history: History, name: str = "review") -> Play:
        return Play(
            name, self._reviewed.deal, history, lambda: self._settings, self._reviewed.coach
        )

    def _next_move(self) -> str:
        game = self._game
        move = move_phrase(game.game, game.states[self.index], game.turns[self.index][0])
        return say("review-next-move", number=self.index + 1, move=move)

    def _of_mistake(self, lesson: Remark) -> Remark:
        game, state, played = self._game.game, self.play.state, self._game.turns[self.index][0]
        moves = say("review-played", move=move_phrase(game, state, played))
        if lesson.hint:
            name = (
                "review-better"
                if self.play.findings.reading.is_mistake(self.index)
                else "review-wins"
            )
            moves = sentences(moves, say(name, move=move_phrase(game, state, lesson.hint)))
        return between(moves, lesson)._replace(warns=True)

    def _of_best_line(self) -> Remark:
        history = self.play.history
        game, last = history.game, history.cursor - 1
        if game.is_won(history.state):
            return Remark(say("best-line-wins"))
        if history.cursor == len(history.turns):
            return Remark(say("best-line-ends", count=game.home(history.state)))
        if history.cursor == self.index:
            return Remark(say("best-line-begins"))
        state, line = history.states[last], tuple(turn[0] for turn in history.turns[last:])
        is_draw = line[0].reveals or line[0].is_on_request  # whose reasons are orders to the player
        reason = said(None if is_draw else purpose(game, state, line, history.unseen(last)))
        return between(say("best-line-move", move=move_phrase(game, state, line[0])), reason)

    def _of_practice(self) -> Remark:
        play = self.play
        if play.status == "won":
            return Remark(say("practice-won"))
        if self._has_found_better() and not play.talk.has_answer:
            return Remark(say("practice-found"))
        if play.remark.text:
            return play.remark
        return play.remark._replace(
            text=play.findings.loss.why if play.findings.loss else say("practice")
        )

    def _has_found_better(self) -> bool:
        """Whether the last move in practice was the lesson's, with nothing lost on the way."""
        history, reading = self.play.history, self.play.findings.reading
        lesson, now = self.story and self.story.slips.get(self.index), history.cursor
        if (
            not (lesson and lesson.hint)
            or now <= self._tried_from
            or history.turns[now - 1][0].redeals
        ):
            return False
        made = Played(history.states[now - 1], history.turns[now - 1][0])
        better, kinds = Played(history.states[self.index], lesson.hint), history.game.kinds
        likeness = {(p.card, p.onto, kinds[p.move.target], type(p.move)) for p in (made, better)}
        is_level = reading.is_studied(now) and reading.reach(now) == reading.reach(self.index)
        return len(likeness) == 1 and (is_level or reading.outlook() == "winnable")


def _up_to(history: History, index: int) -> History:
    states, turns = history.states[: index + 1], history.turns[:index]
    return history._replace(states=states, turns=turns, cursor=index)
