"""The `lucie` command."""

import argparse
import json
import os
import sys
import time
from contextlib import closing, suppress
from typing import NoReturn, TypeVar

from . import __version__
from .core.deal import ANY, DEFAULT_GAME, Deal
from .core.game import Game
from .core.piles import State
from .core.tasks import Task, finish
from .core.verdict import Verdict
from .games import GAMES, declared, rules
from .library import deal, last_round
from .reading import boards, entered, likeness, links, origins, typed
from .solving.rounds import BUDGET
from .words import quoted, say, sentences

T = TypeVar("T")

_POSITIONS_PER_PAUSE = 10  # about so many, in each game's search
_SECONDS_PER_REPORT = 0.5


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"lucie: {' '.join(message.splitlines())}\n")


def main(arguments: list[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        _print(_deal(options) if options.command == "deal" else _solve(options))
    except ValueError as fault:
        parser.error(str(fault))
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> _Parser:
    parser = _Parser(prog="lucie", description=say("cli-about"))
    parser.add_argument("--version", action="version", version=f"lucie {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    solving = commands.add_parser("solve", help=say("cli-solve"))
    solving.add_argument("file", metavar="FILE", help=say("cli-file"))
    solving.add_argument("--json", action="store_true", help=say("cli-json"))
    solving.add_argument("--limit", metavar="N", type=_read_limit, help=say("cli-limit"))
    dealing = commands.add_parser("deal", help=say("cli-deal"))
    dealing.add_argument("number", metavar="NUMBER", help=say("cli-number"))
    dealing.add_argument("--level", default="normal", help=say("cli-level"))
    for command in (solving, dealing):
        command.add_argument("--game", default=DEFAULT_GAME, help=say("cli-game"))
    return parser


def _deal(options: argparse.Namespace) -> list[str]:
    name, number = _read_game(options.game), links.read_number(options.number)
    if declared(name).given:
        return [" ".join(fan) for fan in deal(options.level, number, game=name)]
    game = rules(links.numbered(name, links.read_level(options.level), number))
    return boards.write(game, game.start()).splitlines()


def _solve(options: argparse.Namespace) -> list[str]:
    name, source = _read_game(options.game), _read(options.file)
    if not declared(name).given:
        game = _rules_of(name)
        state, notes = boards.read(game, source)
        _tell(boards.summary(game, state), notes)
        return _solve_board(game, state, options)
    found = typed.read(source)
    layout = links.own(name, found.lines)
    game = rules(layout)
    state, notes = game.start(), sentences(entered.notes(layout, found), _advice(layout, found))
    if not game.reshuffles:
        _tell(boards.summary(game, state), notes)
        return _solve_board(game, state, options)
    if notes or not _is_as_dealt(layout):
        _tell(boards.summary(game, state), notes)
    return _solve_round(layout, options)


def _is_as_dealt(layout: Deal) -> bool:
    """Whether it has just the shape of a first round, so that nothing was taken for granted."""
    dealt = origins.dealt(rules(links.numbered(layout.game, ANY, 1)))
    return list(map(len, layout.fans)) == list(map(len, dealt))


def _advice(layout: Deal, found: typed.Typed) -> str:
    """For a link to another game, or a board with another's shape."""
    other = found.game or likeness.other_game(layout.fans)
    if other == layout.game or other not in GAMES or not _has_text(other):
        return ""
    return sentences(say("cli-other-link") if found.game else "", say("cli-try-game", game=other))


def _solve_round(layout: Deal, options: argparse.Namespace) -> list[str]:
    solution = finish(_watched(last_round(layout.game, layout.fans, options.limit or BUDGET)))
    if options.json:
        return [json.dumps(solution._asdict())]
    verdict = "cli-exact" if solution.exact else "cli-unknown"
    return [
        say(verdict, harvest=solution.harvest, left=solution.left),
        *(say("cli-move", card=card, target=target) for card, target in solution.moves),
    ]


def _solve_board(game: Game, state: State, options: argparse.Namespace) -> list[str]:
    solver = declared(game.name).solver(game)
    # The limit is for the search alone: a win that has been found is always reported.
    outlook, line = finish(_limited(_watched(solver.search(state, "utmost")), options.limit))
    moves = []
    if outlook == "winnable":
        moves = boards.steps(game, state, finish(solver.shorten(state, line)))
    if options.json:
        return [json.dumps({"verdict": outlook, "moves": moves})]
    if outlook != "winnable":
        return [say("cli-board-verdict", verdict=outlook)]
    return [
        say("cli-board-winnable", moves=len(moves)),
        *(say("cli-board-move", card=card, target=target) for card, target in moves),
    ]


def _limited(search: Task[Verdict], limit: int | None) -> Task[Verdict]:
    """It counts the search's pauses, and not seconds, so that every machine agrees."""
    positions = 0
    with closing(search):
        try:
            while limit is None or positions < limit:
                yield next(search)
                positions += _POSITIONS_PER_PAUSE
        except StopIteration as stop:
            verdict: Verdict = stop.value
            return verdict
    return Verdict("unknown")


def _watched(search: Task[T]) -> Task[T]:
    """On a terminal, a search that lasts shows its count on a line that is wiped afterwards."""
    if not (sys.stderr and sys.stderr.isatty()):
        return (yield from search)
    positions, shown, due = 0, "", time.monotonic() + _SECONDS_PER_REPORT
    try:
        while True:
            yield next(search)
            positions += _POSITIONS_PER_PAUSE
            if time.monotonic() >= due:
                shown = say("cli-progress", positions=positions)
                due = time.monotonic() + _SECONDS_PER_REPORT
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def _read_limit(text: str) -> int:
    try:
        return links.read_number(text.replace("_", ","))
    except ValueError:
        raise argparse.ArgumentTypeError(say("cli-bad-limit", text=quoted(text))) from None


def _read_game(text: str) -> str:
    name = text.lower().replace("_", "-")  # as fc-solve and pysol_cards spell it
    if name in GAMES and _has_text(name):
        return name
    games = ", ".join(filter(_has_text, GAMES))
    raise ValueError(say("cli-no-boards", games=games, text=quoted(text)))


def _has_text(name: str) -> bool:
    """Whether a layout or a board can hold its positions."""
    return bool(declared(name).given) or boards.can_hold(_rules_of(name))


def _rules_of(name: str) -> Game:
    """For a board, whose number is not known and does not matter."""
    return rules(links.numbered(name, "normal", 1))


def _read(path: str) -> bytes:
    """One byte past the limit is enough for the reader to refuse, however long the input."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return file.read(typed.MOST_BYTES + 1)
    except OSError as fault:
        raise ValueError(say("cli-cannot-read", path=path, reason=str(fault.strerror))) from None


def _tell(*notes: str) -> None:
    """On stderr, since programs read stdout. A note that cannot be written stops nothing."""
    with suppress(OSError):
        for note in filter(None, notes) if sys.stderr else ():
            print(f"lucie: {note}", file=sys.stderr)


def _print(lines: list[str]) -> None:
    try:
        print(*lines, sep="\n", flush=True)
    except OSError as fault:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again
        if not isinstance(fault, BrokenPipeError):  # a reader such as `head` has seen enough
            raise ValueError(say("cli-cannot-write", reason=str(fault.strerror))) from None
