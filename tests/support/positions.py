"""Positions that the tests and the benchmarks share."""

from lucie.core.cards import DECK, Fans, Heights, in_threes
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.dealing.fans import given
from lucie.games.lucie.bitwise import BitSolver
from lucie.games.lucie.rules import LucieRules
from lucie.reading import links, typed

from . import CASES

COMPANIONS = ["bakers-dozen", "gaps", "forty-eight", "russian", "freecell"]

# The longest fan there can be: two cards, a King, and its whole suit built on it.
LONGEST_FAN = (
    "4S8DKHQHJHTH9H8H7H6H5H4H3H2HAH-ACADAS-2C2D2S-3C3D3S-4C4D5C-5D5S6C-6D6S7C-7D7S8C-8S9C9D-"
    "9STCTD-TSJCJD-JSQCQD-QSKCKD-KS"
)

# Twelve cards that can all come home: TD, TC, QC on KC, QH on KH and so on. But the Jack of
# Hearts on its Queen shuts in nine of them.
TRAP = "QDKHQC-JCTHQH-KCTCTD-KDJDJH"


def read_link(fans: str) -> Fans:
    return links.checked_fans("lucie", typed.of_link(fans))


def own_game(fans: Fans, reshuffles: int = 0) -> LucieRules:
    return LucieRules(given("lucie", fans, reshuffles))


def known_pars() -> list[tuple[int, Fans]]:
    rows = (line.split("\t") for line in (CASES / "par.tsv").read_text().splitlines()[1:])
    return [(int(par), read_link(fans)) for par, fans in rows]


def plain_shuffle(seed: int) -> Fans:
    return in_threes(Chance(seed).shuffled(DECK))


def best_endings(fans: Fans) -> list[Heights]:
    return list(finish(BitSolver().par(fans, ties=True)).endings)
