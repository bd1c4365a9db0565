"""Chooses and compiles the page's modules. It runs in stock Pyodide, to match the page."""

import _imp
import ast
import marshal
import sys
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from .needs import Definition, Source, library_for, library_imports

ROOT = Path(__file__).parents[2]
NOT_IN_PAGE = ("lucie.cli", "lucie.__main__")
# The library names these, and never comes to import them in the page or does without them.
UNREACHED = (
    "_py_abc",  # the interpreter has `_abc`
    "difflib",  # tried for a SyntaxError
    "importlib._bootstrap",  # and these two under other names
    "importlib._bootstrap_external",
    "tracemalloc",  # tried for a ResourceWarning
)

Entry = tuple[str, bytes, bool]  # a name, marshalled code, and whether it is a package


def page_modules() -> tuple[list[Entry], list[Entry], list[str]]:
    """The engine, the library that it needs, and each statement by which it imports from that."""
    paths = sorted(path.relative_to(ROOT / "py") for path in ROOT.glob("py/**/*.py"))
    every = (_ours(ROOT / "py", path) for path in paths)
    engine = [source for source in every if source.name not in NOT_IN_PAGE]
    launch = _ours(ROOT / "tools/freeze", Path("launch.py"))
    start = Source("start", "", ast.parse("import encodings.utf_8"))  # Python's own
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        needed = library_for([start, launch, *engine], partial(_find, archive))
    library = [_without_docstrings(s) for s in needed if not _imp.is_frozen(s.name)]
    imports = {ast.unparse(statement) for s in engine for statement in library_imports(s)}
    return list(map(_compiled, engine)), list(map(_compiled, [launch, *library])), sorted(imports)


def rehearsal() -> Entry:
    return _compiled(_ours(ROOT / "tools/freeze", Path("rehearsal.py")))


def _compiled(source: Source) -> Entry:
    code = compile(source.tree, source.path, "exec", dont_inherit=True, optimize=0)
    return source.name, marshal.dumps(code), source.is_package


def _ours(folder: Path, path: Path) -> Source:
    name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    return Source(name, str(path), ast.parse((folder / path).read_text(), path))


def _find(archive: ZipFile, name: str) -> Source | None:
    """None for what is no module, or is written in C."""
    stem = name.replace(".", "/")
    for path in (f"{stem}.py", f"{stem}/__init__.py"):
        if path in archive.NameToInfo and name not in UNREACHED:
            return Source(name, path, ast.parse(archive.read(path)))
    return None


def _without_docstrings(source: Source) -> Source:
    """The library is written to work without them, as under `python -OO`. Its asserts stay."""
    nodes: list[ast.AST] = [source.tree]
    for node in nodes:
        if isinstance(node, ast.Module | Definition) and ast.get_docstring(node, clean=False):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        nodes += getattr(node, "body", ())
    return source
