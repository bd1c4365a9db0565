"""The recipe "Adding a game", followed as it is printed, in a copy of the package."""

import json
import re
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

from support import ROOT

PLAY = """
from support.player import Player
player = Player("game=seesaw&deal=1", waits=False)
moves = player.engine.session.play.game.moves(player.engine.session.play.state)
player.hurry("move", move=moves[0].text)
for dialog in ("help", "games", "stats", "new"):
    player.hurry("show", dialog=dialog)
again = Player(stored=player.stored, waits=False)
print(again.view["title"], again.stats["moves"])
"""


@pytest.mark.slow
def test_the_recipe_gives_a_game_for_the_page_and_the_command(tmp_path):
    package = shutil.copytree(ROOT / "py/lucie", tmp_path / "lucie")
    recipe = (ROOT / "docs/architecture.md").read_text().partition("## Adding a game")[2]
    (package / "games/seesaw.py").write_text(dedent(re.search("(?s)python\n(.*?)```", recipe)[1]))
    words, listed = package / "words/en.json", package / "games/__init__.py"
    named = {f"game-seesaw{part}": "Seesaw" for part in ("", ".summary", ".welcome")}
    words.write_text(json.dumps(json.loads(words.read_text()) | named))
    listed.write_text(
        listed.read_text().replace(
            "GAMES = {", 'from . import seesaw\nGAMES = {"seesaw": seesaw.GAME,'
        )
    )

    def python(*arguments, stdin=""):
        env = {"PYTHONPATH": f"{tmp_path}:{ROOT / 'tests'}"}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, input=stdin, env=env, text=True)

    assert python("-c", PLAY) == "Seesaw 1\n"
    assert len(python("-m", "lucie", "deal", "1", "--game", "seesaw").splitlines()) == 13
    board = "JS QS\nKS KH\nQH"
    solved = python("-m", "lucie", "solve", "-", "--game", "seesaw", "--json", stdin=board)
    assert json.loads(solved)["verdict"] == "winnable"
