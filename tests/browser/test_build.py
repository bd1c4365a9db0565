"""The page runs ordinary Python. What it lacks fails the build, and never a player."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.host import built_with

HERE = Path(__file__).parent
LATE = """
def never_called():
    import no_such_module
    from typing import NoSuchName
"""


def test_an_import_that_the_page_cannot_make_fails_the_build(tmp_path):
    with pytest.raises(subprocess.CalledProcessError) as failure:
        built_with(tmp_path, {"py/lucie/late.py": LATE})
    assert "No module named 'no_such_module'" in failure.value.stderr.decode()
    assert "cannot import name 'NoSuchName'" in failure.value.stderr.decode()


def test_python_in_the_page_behaves_as_it_does_natively(interpreter, probed_site):
    found = json.loads(interpreter(probed_site)()(""))
    assert found["fields"] == ["rank", "picture"]
    _, place, fault = found.pop("traceback")
    assert re.fullmatch(r'  File "probe.py", line \d+, in failed_assert\n', place)
    assert fault == "AssertionError: too few\n"

    run = "import probe; print(probe.handle(None))"
    native = json.loads(subprocess.check_output([sys.executable, "-c", run], cwd=HERE))
    assert place in native.pop("traceback")[1].replace(f"{HERE}/", "")
    assert found == native
