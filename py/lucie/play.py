"""One game in progress: its history, and where undo has left the player in it."""

from lucie.core.game import Game
from lucie.core.piles import RESHUFFLE, State, Turn
from lucie.core.tasks import Task
from lucie.saved.records import RecordError
from lucie.saved.save import Save, read_turn, turn_text

from . import games
from .words import faults


class Play:
    def __init__(self, name: str, game: Game, info: Save) -> None:
        self.name = name
        self.game = game
        self.info = info  # all of the save but the history, which `save` fills in
        self.dealt = game.start()
        self.states = [self.dealt]
        self.turns: list[Turn] = []  # turns[i] leads from states[i] to states[i + 1]
        self.cursor = 0
        self.lost_from: int | None = None  # the first position known to be lost

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def status(self) -> str:
        if self.game.is_won(self.state):
            return "won"
        return "playing" if self.lost_from is None or self.cursor < self.lost_from else "lost"

    @property
    def is_under_way(self) -> bool:
        return bool(self.turns) and self.status == "playing"

    def note(self, **details: object) -> None:
        self.info = self.info._replace(**details)  # type: ignore[arg-type]

    def open_with(self, opening: Turn) -> None:
        self.note(opening=turn_text(opening))
        self.states = [self._after(opening)]

    def take(self, turn: Turn) -> None:
        """Make a turn of legal moves. What could have been redone is dropped."""
        after = self._after(turn)
        self.turns[self.cursor :] = [turn]
        self.states[self.cursor + 1 :] = [after]
        if self.lost_from is not None and self.lost_from > self.cursor:
            self.lost_from = None
        self.cursor += 1

    def declare_lost(self) -> None:
        if self.status == "playing":
            self.lost_from = self.cursor

    def round_start(self, round_: int) -> int:
        return next(index for index, state in enumerate(self.states) if state.round == round_)

    def save(self) -> Save:
        moves = tuple(map(turn_text, self.turns))
        return self.info._replace(moves=moves, cursor=self.cursor, status=self.status)

    def _after(self, turn: Turn) -> State:
        state = self.state
        for move in turn:
            state = self.game.apply(state, move)
        return state


def replay(name: str, save: Save) -> Task[Play]:
    """Deal a saved game and check each of its moves against the rules. Raises RecordError."""
    game = games.rules(save.deal)
    yield from game.prepare(None)
    play = Play(name, game, save._replace(moves=()))
    play.open_with((yield from _legal(game, play.state, save.opening, 0)))
    for number, text in enumerate(save.moves, 1):
        play.take((yield from _legal(game, play.state, text, number)))
    play.cursor = save.cursor
    return play


def _legal(game: Game, state: State, text: str, number: int) -> Task[Turn]:
    """The turn that a text writes. All its moves but a player's own must send a card home."""
    yield
    own = 1 if number else 0
    try:
        turn = read_turn(text)
    except ValueError:
        raise _illegal(number) from None
    if len(turn) < own or not all(map(game.goes_home, turn[own:])):
        raise _illegal(number)
    for move in turn:
        if move not in game.moves(state):
            raise _illegal(number)
        if move == RESHUFFLE:
            yield from game.prepare(state)
        state = game.apply(state, move)
    return turn


def _illegal(number: int) -> RecordError:
    return RecordError(faults.ILLEGAL_MOVE.format(number=number))
