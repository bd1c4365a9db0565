"""Helpers for the tests and the benchmarks."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
CASES = ROOT / "tests" / "cases"
