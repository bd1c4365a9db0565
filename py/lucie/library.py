"""The functions for other programs. Cards are text here, such as "TH"."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .core.cards import KING, SUITS, Fans, as_text, text
from .core.deal import DEFAULT_GAME, PUZZLE
from .core.tasks import Task, finish
from .games import GAMES, declared, first_with, rules
from .reading import links, origins, typed
from .solving.rounds import BUDGET
from .words import quoted, say


class Solution(NamedTuple):
    harvest: int  # the most cards that can come home before a reshuffle
    exact: bool  # false if the search hit its budget: more than `harvest` may then be possible
    moves: list[tuple[str, str]]  # a card, and the card that it goes on, "home" or "front"
    left: int  # cards still on the table afterwards


class _WrongType(typed.LayoutError, TypeError):
    """Callers may expect either."""


def deal(
    level: str,
    number: int,
    round: int = 0,
    home: Sequence[int] | None = None,
    game: str = DEFAULT_GAME,
) -> list[list[str]]:
    """The fans of a numbered deal's round, given the foundations' heights for C, D, H and S."""
    if not declared(game := _read_game(game)).given:
        games = ", ".join(name for name in GAMES if declared(name).given)
        raise ValueError(say("lib-no-fans", games=games, text=game))
    level = links.read_level(str(level))
    if not (isinstance(number, str) or str(number).isdecimal()):  # 1.234 is not a thousand
        raise ValueError(say("bad-number", text=quoted(str(number))))
    setup = rules(links.numbered(game, level, links.read_number(str(number)))).setup
    assert setup.layouts
    if not isinstance(round, int) or not 0 <= round <= setup.reshuffles:
        raise ValueError(say("lib-bad-round", text=quoted(repr(round)), last=setup.reshuffles))
    home = setup.home if home is None else home
    heights = tuple(home) if isinstance(home, Iterable) else ()
    if len(heights) != len(SUITS) or not all(
        isinstance(h, int) and 0 <= h <= KING for h in heights
    ):
        raise ValueError(say("lib-bad-home", text=quoted(repr(home))))
    is_too_low = any(map(int.__lt__, heights, setup.home))
    if is_too_low or (heights != setup.home and not setup.reshuffles):
        raise ValueError(say("lib-no-such-home", text=repr(heights), start=repr(setup.home)))
    return as_text(finish(setup.layouts(round, heights)))


def puzzle(grade: int, number: int) -> list[list[str]]:
    """The fans of a puzzle. Absent cards are on the foundations. Raises ValueError."""
    named = links.read_training(DEFAULT_GAME, PUZZLE.name, f"{grade}-{number}")
    return as_text(filter(None, origins.dealt(rules(named))))


def proved(game: str, level: str) -> list[int]:
    """A game's deal numbers that are proved winnable at a level. Raises ValueError."""
    if not (numbers := declared(_read_game(game)).dealer.listed(links.read_level(str(level)))):
        raise ValueError(say("lib-no-such-list"))
    return list(numbers)


def parse(text: str | bytes) -> list[list[str]]:
    """The fans that a text, or a file's bytes, lists. Raises LayoutError."""
    if not isinstance(text, str | bytes):
        name = "lib-parse-takes-no-path" if hasattr(text, "__fspath__") else "lib-parse-takes-text"
        raise _WrongType(say(name, type=type(text).__name__))
    return as_text(links.own(DEFAULT_GAME, typed.read(text).lines).fans)


def solve(
    fans: Iterable[Iterable[str]], budget: int | None = BUDGET, draw: bool = False
) -> Solution:
    """A best line for these fans, with no build that could be left out. Raises LayoutError.

    With `draw`, the line may bring one buried card to the front of its fan.
    """
    if budget is not None and not (isinstance(budget, int | float) and budget >= 1):
        raise ValueError(say("lib-bad-budget"))
    game = first_with(lambda game: game.rules.draws, DEFAULT_GAME) if draw else DEFAULT_GAME
    table = links.checked_fans(game, typed.of_texts(map(_fan_text, _listed(fans))))
    return finish(last_round(game, table, budget))


def last_round(game: str, fans: Fans, budget: int | None) -> Task[Solution]:
    """The best of a last round, in a game that is dealt round by round."""
    if not (solver := declared(game).dealer.finale):
        raise ValueError(say("unknown-game", text=quoted(game)))
    line, par = yield from solver.line(fans, budget=budget)
    moves = [(text(card), text(card + 1) if to == "build" else to) for card, to in line]
    return Solution(par.cards, par.is_exact, moves, sum(map(len, fans)) - par.cards)


def _read_game(game: object) -> str:
    if (name := str(game).lower()) not in GAMES:
        raise ValueError(say("unknown-game", text=quoted(str(game))))
    return name


def _listed(fans: object) -> Iterable[object]:
    if isinstance(fans, str | bytes) or not isinstance(fans, Iterable):
        raise _WrongType(say("lib-solve-takes-fans", type=type(fans).__name__))
    return fans


def _fan_text(fan: object) -> str:
    words = [str(word) for word in ([fan] if isinstance(fan, str) else _listed(fan))]
    # Anything but a card must reach the reader as one word, to be refused.
    return " ".join(word if typed.cards_in(word) else "_".join(word.split()) for word in words)
