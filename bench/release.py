"""Another commit, built from the repository's history, to measure this one against."""

import subprocess
from pathlib import Path

from support import ROOT


def built(commit: str) -> Path:
    """Its dist/ folder."""
    name = subprocess.check_output(["git", "rev-parse", "--verify", commit], cwd=ROOT, text=True)
    folder = ROOT / "build" / name.strip()
    if not (folder / "dist" / "lucie.html").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", name.strip()], cwd=ROOT)
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        subprocess.run(["./build.sh"], cwd=folder, check=True, capture_output=True)
    return folder / "dist"
