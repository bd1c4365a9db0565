"""The `lucie` command."""

import argparse
import json
import os
import sys
from typing import NoReturn

from . import __version__
from .games import likeness, links
from .games.advice.phrases import title
from .games.typed import MOST_BYTES
from .library import Solution, deal, parse, solve
from .words import say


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
    dealing = commands.add_parser("deal", help=say("cli-deal"))
    dealing.add_argument("number", metavar="NUMBER", help=say("cli-number"))
    dealing.add_argument("--level", default="normal", help=say("cli-level"))
    return parser


def _deal(options: argparse.Namespace) -> list[str]:
    return [" ".join(fan) for fan in deal(options.level, links.read_number(options.number))]


def _solve(options: argparse.Namespace) -> list[str]:
    fans = parse(_read(options.file))
    solution = solve(fans)
    if other := likeness.other_game(fans):
        print(f"lucie: {say('looks-like-other-game', title=title(other))}", file=sys.stderr)
    return [json.dumps(solution._asdict())] if options.json else _in_words(solution)


def _read(path: str) -> bytes:
    """One byte past the limit is enough for the reader to refuse, however long the input."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as fault:
        raise ValueError(say("cli-cannot-read", path=path, reason=str(fault.strerror))) from None


def _print(lines: list[str]) -> None:
    try:
        print(*lines, sep="\n", flush=True)
    except OSError as fault:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again
        if not isinstance(fault, BrokenPipeError):  # a reader such as `head` has seen enough
            raise ValueError(say("cli-cannot-write", reason=str(fault.strerror))) from None


def _in_words(solution: Solution) -> list[str]:
    verdict = "cli-exact" if solution.exact else "cli-unknown"
    return [
        say(verdict, harvest=solution.harvest, left=solution.left),
        *(say("cli-move", card=card, target=target) for card, target in solution.moves),
    ]
