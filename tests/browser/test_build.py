"""What the page's Python lacks fails the build, and never a player."""

import subprocess

import pytest

from support.host import built_with

LATE = "py/lucie/games/proved.py"


@pytest.mark.parametrize(
    ("statement", "words"),
    [("import no_such_module", "no_such_module"), ("from typing import ParamSpec", "ParamSpec")],
)
def test_an_import_that_the_page_cannot_make_fails_the_build(tmp_path, statement, words):
    with pytest.raises(subprocess.CalledProcessError) as failure:
        built_with(tmp_path, lambda code: f"{code}\ndef never_called():\n    {statement}\n", LATE)
    assert words in failure.value.stderr.decode()
