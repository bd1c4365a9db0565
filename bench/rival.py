"""Times lblsolve, another solver for La Belle Lucie, on the same layouts as ours."""

import os
import re
import signal
import subprocess
import sys
from functools import partial
from statistics import median

import lucie
from lucie.core.cards import as_text
from support.positions import plain_shuffle

from .engine import timed

_LAYOUTS, _LIMIT = 60, 10  # seconds for each


def figures() -> list[str]:
    folder = os.environ.get("LBLSOLVE")
    if not folder or not os.path.exists(os.path.join(folder, "lblsolve", "cards.py")):
        return ["NOT MEASURED: set LBLSOLVE to a checkout of github.com/sobjornstad/lblsolve."]
    layouts = [as_text(plain_shuffle(seed)) for seed in range(_LAYOUTS)]
    theirs = [_time(folder, fans) for fans in layouts]
    ours = median(timed(partial(lucie.solve, fans), 5) for fans in layouts)
    return [
        f"lblsolve: median {median(theirs):.4g} ms, {theirs.count(_LIMIT * 1000)} past {_LIMIT} s",
        f"ours, with the line: median {ours:.3g} ms, {median(theirs) / ours:.0f} times its speed",
    ]


def _time(folder: str, fans: list[list[str]]) -> float:
    """In ms, by its own stopwatch, which leaves out its start-up."""
    text = "".join(" ".join(fan).replace("T", "10") + "\n" for fan in fans)
    with subprocess.Popen(
        [sys.executable, "-c", "from lblsolve.cards import main; main()"],
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,  # it starts workers, which must be stopped with it
    ) as process:
        try:
            printed, _ = process.communicate(text, timeout=_LIMIT)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return _LIMIT * 1000
    return float(re.findall(r"in ([\d.]+)ms", printed)[-1])
