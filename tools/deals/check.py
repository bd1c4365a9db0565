"""Proves every listed deal again, and measures how the levels differ."""

import json
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path

import lucie
from lucie.core.deal import LEVELS, Deal
from lucie.games import rules

from .grading import PANELS, fresh_wins
from .lists import Lists, path, write
from .player import Player
from .proof import UnprovedError, prove
from .work import Progress, Workers

_BATCH = 20  # deals for each worker between one saving and the next
_SAMPLE, _PLAYOUTS = 100, 3
_CLEAR_STEP = 0.1  # between the rates of neighbouring levels


def faults(name: str, lists: Lists, scratch: Path, workers: Workers) -> Iterator[str]:
    """All that is wrong with a game's lists. Prints the simulated players' rates on the way."""
    listed = [number for level in LEVELS for number in lists[level]]
    if len(set(listed)) < len(listed):
        yield "a number is listed twice"
    yield from _unproved(name, listed, scratch, workers)
    for player in PANELS[name].players:
        rates = [_rate(player, name, lists[level], workers) for level in LEVELS]
        shown = ", ".join(f"{rate:.0%} of {k}" for k, rate in zip(LEVELS, rates, strict=True))
        print(f"{name}: {player.__name__} wins {shown}", flush=True)
        if player is PANELS[name].players[0] and not levels_differ(*rates):
            yield "the levels do not differ enough"


def levels_differ(easy: float, normal: float, hard: float) -> bool:
    return easy >= max(0.5, 3 * hard) and hard + _CLEAR_STEP <= normal <= easy - _CLEAR_STEP


def _unproved(name: str, listed: list[int], scratch: Path, workers: Workers) -> Iterator[str]:
    """Deals that were proved by the very same code are remembered in `scratch`, and skipped."""
    code = _digest_of_code(name)
    saved = json.loads(scratch.read_text()) if scratch.exists() else {}
    proved: list[int] = saved["proved"] if saved.get("code") == code else []
    waiting = sorted(set(listed) - set(proved))
    progress, step = Progress(name), _BATCH * workers.cores
    for first in range(0, len(waiting), step):
        batch = waiting[first : first + step]
        for number, fault in zip(batch, workers.map(partial(_fault, name), batch), strict=True):
            if fault:
                yield f"deal {number}: {fault}"
            else:
                proved.append(number)
        write(scratch, json.dumps({"code": code, "proved": proved}))
        progress.say(f"{len(proved):,} of {len(listed):,} deals proved")


def _fault(name: str, number: int) -> str | None:
    try:
        prove(rules(Deal(name, number)))
    except UnprovedError as error:
        return str(error)
    return None


def _digest_of_code(name: str) -> str:
    engine = Path(lucie.__file__).parent
    folders = "core", "solving", "games/lucie", path(name).parent
    files = [file for folder in folders for file in sorted((engine / folder).rglob("*.py"))]
    files.append(Path(__file__).with_name("proof.py"))
    return sha256(b"".join(f.read_bytes() for f in files if f.name != "deals.py")).hexdigest()


def _rate(player: type[Player], name: str, listed: list[int], workers: Workers) -> float:
    """The share of playouts won, on deals from all along a list."""
    sample = listed[:: max(1, len(listed) // _SAMPLE)][:_SAMPLE]
    wins: int = sum(workers.map(partial(fresh_wins, player, name, playouts=_PLAYOUTS), sample))
    return wins / max(1, _PLAYOUTS * len(sample))
