import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from lucie.core.piles import FAN
from lucie.games import GAMES
from lucie.page.commands.registry import COMMANDS
from lucie.page.engine import Engine
from lucie.records.store import Store
from lucie.session.talk import Talk
from support import ROOT
from support.commands import Visitor
from support.player import Player

LAYERS = [
    "core",
    "words",
    "solving",
    "coach",
    "dealing",
    "games",
    "reading",
    "records",
    "session",
    "page",
    "library",
    "__init__",
    "cli",
    "__main__",
]
SOURCES = {
    ".".join(path.relative_to(ROOT / "py").with_suffix("").parts): ast.parse(path.read_text())
    for path in (ROOT / "py").rglob("*.py")
}
PASSIVE = ("lucie.records", "lucie.session.talk")  # they do as they are told
PLAIN_WORDS = ("lucie", "gaps", "fan", "three-shuffles")  # or begin with one
NAMES = "|".join(
    [
        "belle",
        "three.shuffles",
        *(name.partition("-")[0] for name in GAMES if name not in PLAIN_WORDS),
    ]
)


def imports_of(module):
    """Each of our modules that it imports, in a function or for types too."""
    for node in ast.walk(SOURCES[module]):
        if isinstance(node, ast.Import):
            assert not any(name.name.startswith("lucie") for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = module.split(".")[: -node.level] if node.level else []
            base = ".".join([*above, *filter(None, [node.module])])
            for name in node.names:
                options = (
                    f"{base}.{name.name}",
                    f"{base}.{name.name}.__init__",
                    base,
                    f"{base}.__init__",
                )
                yield from [option for option in options if option in SOURCES][:1]


def game_of(module):
    homes = {f"lucie.games.{game.replace('-', '_')}.": game for game in GAMES}
    return next((game for home, game in homes.items() if f"{module}.".startswith(home)), None)


def test_each_layer_imports_only_from_those_before_it():
    def layer(module):
        return LAYERS.index(module.split(".")[1])

    pairs = [(module, other) for module in SOURCES for other in imports_of(module)]
    assert len(pairs) > 200
    assert [(module, other) for module, other in pairs if layer(other) > layer(module)] == []


def test_there_is_no_cycle():
    order = TopologicalSorter({module: set(imports_of(module)) for module in SOURCES})
    assert len(list(order.static_order())) == len(SOURCES)


def test_no_shared_module_names_a_game():
    exempt = ("lucie.games.__init__", "lucie.core.deal")  # the list, and a link's default
    for module, tree in SOURCES.items():
        if module not in exempt:
            assert {game_of(other) for other in imports_of(module)} <= {
                None,
                game_of(module),
                game_of(module) and "lucie",
            }, module
        if module not in (*exempt, "lucie.cli", "lucie.records.older") and not game_of(module):
            texts = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
            assert not texts & (GAMES.keys() - {FAN}), module


def test_the_default_game_serves_only_links_and_a_first_visit():
    users = {module for module, tree in SOURCES.items() if "DEFAULT_GAME" in ast.unparse(tree)}
    for_callers = {"lucie.library", "lucie.cli"}  # whose `game` may be left out
    assert users - for_callers == {"lucie.core.deal", "lucie.reading.links", "lucie.session.deals"}


@pytest.fixture
def meddlers(monkeypatch):
    """The page's modules that change a record or the talk with no verb of the session between."""
    found = set()

    def watched(change):
        def watch(*arguments):
            frame = sys._getframe(1)
            while (name := frame.f_globals["__name__"]).startswith(PASSIVE):
                frame = frame.f_back
            if not name.startswith("lucie.session"):
                found.add(name)
            change(*arguments)

        return watch

    monkeypatch.setattr(Store, "_write", watched(Store._write))
    monkeypatch.setattr(Talk, "__setattr__", watched(Talk.__setattr__))
    return found


@pytest.mark.slow
def test_only_the_session_changes_the_session(meddlers):
    assert len([*Visitor(8, lambda: Engine().handle).steps()]) > 100
    assert meddlers == set()


@pytest.mark.parametrize(
    "meddle",
    [lambda s: s.profile.drop(s.play.name), lambda s: s.play.talk.dismiss()],
    ids=["record", "talk"],
)
def test_a_command_that_meddles_is_caught(meddlers, monkeypatch, meddle):
    monkeypatch.setitem(COMMANDS, "tick", (lambda session, _: meddle(session) or {}, "stays"))
    Player().send("tick")
    assert meddlers == {__name__}


def test_the_page_assigns_to_nothing_but_its_own():
    for module, tree in SOURCES.items():
        for node in ast.walk(tree) if module.startswith("lucie.page") else ():
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert ast.unparse(node.value) == "self", (module, node.lineno)


def test_the_page_names_no_game():
    files = [*(ROOT / "js").rglob("*.js"), *(ROOT / "css").glob("*.css")]
    assert files
    assert [p.name for p in files if re.search(rf'\b({NAMES})|"gaps"', p.read_text(), re.I)] == []


def test_every_import_stands_at_the_top_of_its_module():
    for module, tree in SOURCES.items():
        inner = (node for part in tree.body for node in ast.walk(part) if node is not part)
        assert not any(isinstance(node, ast.Import | ast.ImportFrom) for node in inner), module
        assert "import_module" not in ast.unparse(tree), module


def test_the_pages_types_are_those_of_the_protocol():
    code = (
        "import sys; sys.path += ['py', 'tools']; import protocol; print(protocol.declarations())"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == (ROOT / "js/protocol.d.ts").read_text() + "\n", "run ./build.sh format"


def test_each_fixed_button_sends_a_command_of_the_protocol():
    page, types = (ROOT / "index.html").read_text(), (ROOT / "js/protocol.d.ts").read_text()
    sent = set(re.findall(r'data-(?:action|command|dialog)="(\w+)"', page))
    known = re.findall(r'"(\w+)"', " ".join(re.findall(r"(?:  do:|DialogName =).*", types)))
    assert set() < sent - {"menu", "statistics"} <= set(known)  # those two are hooks alone
