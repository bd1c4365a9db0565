import re
import subprocess
import sys

from lucie.games import GAMES
from support import ROOT


def imported_by(code):
    listing = f"import sys; sys.path.insert(0, 'py'); {code}; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", listing], cwd=ROOT, capture_output=True, check=True
    )
    return set(done.stdout.decode().split())


def test_the_page_names_no_game():
    pattern = "|".join(
        [
            "belle",
            *(name.partition("-")[0] for name in GAMES if name not in ("lucie", "gaps")),
            '"gaps"',
        ]
    )
    files = [*(ROOT / "js").rglob("*.js"), *(ROOT / "css").glob("*.css")]
    assert files
    assert [
        path.name for path in files if re.search(pattern, path.read_text(), re.IGNORECASE)
    ] == []


def test_lucie_starts_without_the_other_games():
    start = "sys.path.insert(0, 'tests'); from support.player import Player; Player()"
    modules = imported_by(start)
    assert {name for name in GAMES.values() if f"lucie.games.{name}" in modules} == {"lucie"}
    assert not modules & {"lucie.search", "random", "argparse", "dataclasses"}
