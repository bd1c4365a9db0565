"""The command, the installed package, and the README's examples."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

import lucie
from support import CASES, ROOT
from support.player import Player

IN_CHECKOUT = os.environ | {"PYTHONPATH": str(ROOT / "py")}


def run(*arguments, stdin=b""):
    command = [sys.executable, "-m", "lucie", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, env=IN_CHECKOUT)


def test_solve_prints_json():
    printed = json.loads(run("solve", "-", "--json", stdin="J♠ Q♠\nK♠".encode("utf-16")).stdout)
    moves = [["QS", "KS"], ["JS", "home"], ["QS", "home"], ["KS", "home"]]
    assert printed == {"harvest": 3, "exact": True, "left": 0, "moves": moves}


def test_solve_reads_a_file():
    assert run("solve", CASES / "slow.txt").stdout.startswith(
        b"39 cards can come home, leaving 13."
    )


def test_deal_prints_layout_text():
    assert lucie.parse(run("deal", "5", "--level", "hard").stdout) == lucie.deal("hard", 5)
    assert lucie.parse(run("deal", "5").stdout) == lucie.deal("normal", 5)


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["solve", "-"], b"KS\nQX", "Line 2"),
        (["solve", "/dev/zero"], b"", "64 KB"),
        (["solve", "no\nsuch"], b"", "Cannot read"),
        (["solve", "."], b"", "Cannot read"),
        (["deal", "0"], b"", "whole number"),
        (["deal", "1", "--level", "x"], b"", "no level"),
        (["solve", "-", "--limit", "0"], b"KS", "number of positions"),
        (["solve", "-", "--game", "trefoil"], b"AS", "at home from the start"),
        (["solve", "-", "--game", "freecell"], b"KS QS, 9S", "TS is missing"),
        (["deal"], b"", "NUMBER"),
        ([], b"", "command"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(arguments, stdin, cause):
    done = run(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, b"")
    (line,) = done.stderr.decode().splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("tail", "cause"), [("solve - <&-", "Cannot read -"), ("deal 1 >/dev/full", "No space left")]
)
def test_a_closed_input_or_a_full_disk_gets_one_line(tail, cause):
    command = ["bash", "-c", f'"$0" -m lucie {tail}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, env=IN_CHECKOUT)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True)


def test_a_board_of_another_game_gets_a_warning():
    columns = Player("game=freecell&deal=1").table.values()
    done = run("solve", "-", stdin="\n".join(map(" ".join, columns)).encode())
    assert b"looks like a deal of FreeCell" in done.stderr
    assert run("solve", "-", stdin=run("deal", "1").stdout).stderr == b""


def test_solve_says_how_it_read_a_layout():
    assert run("solve", "-", stdin=b"KS QS, JS").stderr.decode().splitlines() == [
        "lucie: Read as 2 fans of 2 1 cards, back card first."
        " Taken as home: AC-KC, AD-KD, AH-KH, AS-TS.",
        "lucie: Line 1 was read as 2 fans. To make it one, put single spaces between its cards.",
    ]
    assert b"--game fan" in run("solve", "-", stdin=b"#game=fan&layout=QSKS").stderr


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)


def test_the_readmes_python_examples():
    (example,) = examples("pycon")
    test = doctest.DocTestParser().get_doctest(example, {}, "README", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 0 == result.failed


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_runs_the_readmes_commands_outside_the_checkout(source, tmp_path):
    def call(*command, **options):
        return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout

    copy, target = tmp_path / "copy", tmp_path / "installed"
    shutil.copytree(
        ROOT / "py", copy / "py", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info")
    )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    pip, offline = (
        [sys.executable, "-m", "pip"],
        ["--no-build-isolation", "--no-index", "--no-deps"],
    )
    if source == "wheel":
        call(*pip, "wheel", *offline, "--wheel-dir", tmp_path, copy)
        (package,) = tmp_path.glob("*.whl")
    else:
        call("git", "init", cwd=copy)
        call("git", "add", ".", cwd=copy)
        who = [
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]
        call("git", *who, "commit", "-m", "Copy", cwd=copy)
        package = f"git+{copy.as_uri()}"
    call(*pip, "install", *offline, "--target", target, package)
    shutil.rmtree(copy)

    env = os.environ | {"PYTHONPATH": str(target), "PATH": f"{target / 'bin'}:{os.environ['PATH']}"}
    shown = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(examples("console")), re.MULTILINE)
    assert shown
    for command, printed in shown:
        assert call("bash", "-c", command, cwd=tmp_path, env=env) == printed
