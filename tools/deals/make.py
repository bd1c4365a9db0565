"""Lengthens a game's lists, by grading deal numbers in order."""

import json
from functools import partial
from pathlib import Path

from lucie.core.deal import LEVELS

from .grading import grade
from .lists import Lists, write
from .work import Progress, Workers

LAST_NUMBER = 999_999
_BATCH = 50  # numbers for each worker between one saving and the next


def lengthened(name: str, lists: Lists, size: int, scratch: Path, workers: Workers) -> Lists:
    """The lists with at least `size` numbers each. `scratch` lets an interrupted run go on."""
    job = {"from": lists, "size": size}
    saved = json.loads(scratch.read_text()) if scratch.exists() else {}
    if saved.get("job") == job:
        lists, graded = saved["lists"], saved["graded"]
    else:
        lists, graded = {level: lists[level][:] for level in LEVELS}, 0
    progress = Progress(name)
    while ends := {k: max(v, default=0) for k, v in lists.items() if len(v) < size}:
        graded = max(graded, min(ends.values()))
        if graded == LAST_NUMBER:
            raise SystemExit(f"{name}: the numbers ran out before there were {size} at each level")
        batch = range(graded + 1, min(graded + _BATCH * workers.cores, LAST_NUMBER) + 1)
        for number, level in zip(
            batch, workers.map(partial(_grade, name, ends), batch), strict=True
        ):
            if level and len(lists[level]) < size:
                lists[level].append(number)
        graded = batch[-1]
        write(scratch, json.dumps({"job": job, "lists": lists, "graded": graded}))
        counts = ", ".join(f"{len(lists[level])} {level}" for level in LEVELS)
        progress.say(f"{counts} up to deal {graded:,}")
    return lists


def _grade(name: str, ends: dict[str, int], number: int) -> str | None:
    return grade(name, number, [level for level, end in ends.items() if number > end])
