"""The `lucie` command."""

import argparse
import json
import os
import sys
from typing import NoReturn

from lucie.games.links import read_number
from lucie.games.lucie.layout import MOST_BYTES

from . import __version__
from .library import Solution, deal, parse, solve
from .words import cli as words
from .words import faults, names


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"lucie: {' '.join(message.splitlines())}\n")


def main(arguments: list[str] | None = None) -> int:
    parser = _Parser(prog="lucie", description=words.ABOUT)
    parser.add_argument("--version", action="version", version=f"lucie {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    solving = commands.add_parser("solve", help=words.SOLVE)
    solving.add_argument("file", metavar="FILE", help=words.FILE)
    solving.add_argument("--json", action="store_true", help=words.JSON)
    dealing = commands.add_parser("deal", help=words.DEAL)
    dealing.add_argument("number", metavar="NUMBER", help=words.NUMBER)
    dealing.add_argument("--level", default="normal", help=words.LEVEL)
    options = parser.parse_args(arguments)
    try:
        if options.command == "deal":
            lines = [" ".join(fan) for fan in deal(options.level, read_number(options.number))]
        else:
            solution = solve(parse(_read(options.file)))
            lines = [json.dumps(solution._asdict())] if options.json else _in_words(solution)
    except ValueError as fault:
        parser.error(str(fault))
    try:
        print(*lines, sep="\n", flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _read(path: str) -> bytes:
    """One byte past the limit is enough for `parse` to refuse, however long the input."""
    if path == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as fault:
        raise ValueError(faults.UNREADABLE.format(path=path, reason=fault.strerror)) from None


def _in_words(solution: Solution) -> list[str]:
    verdict = words.EXACT if solution.exact else words.UNKNOWN
    return [
        verdict.format(harvest=names.cards(solution.harvest), left=solution.left),
        *(
            (words.HOME if target == "home" else words.BUILD).format(card=card, target=target)
            for card, target in solution.moves
        ),
    ]
