"""Positions that the tests and the benchmarks share."""

from lucie.core.cards import DECK, Fans, in_threes
from lucie.core.deal import Deal
from lucie.core.shuffle import Chance
from lucie.games import GAMES, typed
from lucie.games.lucie import layout
from lucie.games.lucie.rules import Rules

from . import CASES

COMPANIONS = list(GAMES)[1:]

# The longest fan there can be: two cards, a King, and its whole suit built on it.
LONGEST_FAN = (
    "4S8DKHQHJHTH9H8H7H6H5H4H3H2HAH-ACADAS-2C2D2S-3C3D3S-4C4D5C-5D5S6C-6D6S7C-7D7S8C-8S9C9D-"
    "9STCTD-TSJCJD-JSQCQD-QSKCKD-KS"
)

# Twelve cards that can all come home: TD, TC, QC on KC, QH on KH and so on. But the Jack of
# Hearts on its Queen shuts in nine of them.
TRAP = "QDKHQC-JCTHQH-KCTCTD-KDJDJH"


def read_link(fans: str) -> Fans:
    return layout.checked(typed.of_link(fans))


def own_game(fans: Fans, reshuffles: int = 0) -> Rules:
    return Rules(Deal("lucie", 0, kind="own", fans=fans, reshuffles=reshuffles))


def known_pars() -> list[tuple[int, Fans]]:
    rows = (line.split("\t") for line in (CASES / "par.tsv").read_text().splitlines()[1:])
    return [(int(par), read_link(fans)) for par, fans in rows]


def plain_shuffle(seed: int) -> Fans:
    return in_threes(Chance(seed).shuffled(DECK))
