"""A game's lists as they are shipped, in the form that `ListDealer` reads."""

import inspect
from itertools import pairwise
from pathlib import Path
from textwrap import wrap

from lucie.core.deal import LEVELS
from lucie.games import declared

Lists = dict[str, list[int]]

_HEAD = '''"""Written by `./build.sh deals`, and read by `ListDealer`."""

STEPS = {
'''


def path(name: str) -> Path:
    return Path(inspect.getfile(declared(name).rules)).with_name("deals.py")


def shipped(name: str) -> Lists:
    return {level: list(declared(name).dealer.listed(level)) for level in LEVELS}


def source(lists: Lists) -> str:
    text = _HEAD
    for level in LEVELS:
        steps = " ".join(str(number - last) for last, number in pairwise([0, *lists[level]]))
        text += "\n".join([f'    "{level}": """', *wrap(steps, 100), '""",\n'])
    return text + "}\n"


def write(file: Path, text: str) -> None:
    """Write all or nothing, so that an interrupted run leaves no half of a file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".part")
    draft.write_text(text)
    draft.replace(file)
