"""Chooses and compiles the page's modules. It runs in stock Pyodide, to match the page."""

import _imp
import _sre  # type: ignore[import-not-found]
import ast
import marshal
import re
import sys
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from . import needs
from .slim import slimmed

ROOT = Path(__file__).parents[2]
NOT_IN_PAGE = ("lucie.cli", "lucie.__main__")
# Python's own start needs the first. The others are imported by name.
ALWAYS = ("encodings.utf_8", "launch", "whole.functools", "whole.re")

Entry = tuple[str, bytes, bool]  # a name, marshalled code, and whether it is a package


class Module:
    def __init__(self, name: str, path: str, tree: ast.Module) -> None:
        self.name, self.tree, self.is_package = name, tree, path.endswith("__init__.py")
        self.code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
        self.entry: Entry = name, marshal.dumps(self.code), self.is_package


def page_modules() -> tuple[list[Entry], list[Entry], list[str]]:
    """The engine, the library that it needs, and each statement by which it imports from that."""
    paths = sorted(path.relative_to(ROOT / "py") for path in ROOT.glob("py/**/*.py"))
    every = (_ours(ROOT / "py", path) for path in paths)
    engine = [module for module in every if module.name not in NOT_IN_PAGE]
    imports = [
        statement
        for module in engine
        for statement in needs.all_imports(module.tree)
        if not getattr(statement, "level", 0)
    ]
    wanted = [name for statement in imports for name in needs.modules_in(statement, "")]
    called = {name for module in engine for name in needs.public_names(module.code)}
    return (
        [module.entry for module in engine],
        [module.entry for module in _library([*ALWAYS, *wanted], called)],
        sorted(set(map(ast.unparse, imports))),
    )


def rehearsal() -> Entry:
    return _ours(ROOT / "tools/freeze", Path("rehearsal.py")).entry


def ready_patterns(listed: str) -> Entry:
    """The module that tools/stand_ins/re.py reads, for the `repr` of patterns and their flags."""
    wanted = ast.literal_eval(listed)
    compiler: Any = vars(re)["_compiler"]
    real, _sre.compile = _sre.compile, lambda *arguments: arguments
    try:
        compiled = [compiler.compile(pattern, flags) for pattern, flags in wanted]
    finally:
        _sre.compile = real
    ready = {
        key: (pattern, int(flags), list(map(int, code)), *groups)
        for key, (pattern, flags, code, *groups) in zip(wanted, compiled, strict=True)
    }
    return Module("ready_patterns", "ready_patterns.py", ast.parse(f"PATTERNS = {ready!r}")).entry


def _ours(folder: Path, path: Path) -> Module:
    name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    return Module(name, str(path), slimmed(ast.parse((folder / path).read_text())))


def _library(wanted: list[str], called: set[str]) -> list[Module]:
    found: dict[str, Module | None] = {}
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        while wanted:
            if (name := wanted.pop()) in found:
                continue
            module = found[name] = _find(name, archive)
            if module:
                parent = name.rpartition(".")[0]
                package = name if module.is_package else parent
                wanted += filter(None, [parent])
                for statement in needs.usual_imports(module.tree, called):
                    wanted += needs.modules_in(statement, package)
    return [module for _, module in sorted(found.items()) if module]


def _find(name: str, archive: ZipFile) -> Module | None:
    """None for what is no module, or is in the interpreter already."""
    if name == "launch":
        return _ours(ROOT / "tools/freeze", Path("launch.py"))
    if name == "whole":
        return Module(name, "whole/__init__.py", ast.parse(""))
    if (ROOT / f"tools/stand_ins/{name}.py").exists():
        return _ours(ROOT / "tools/stand_ins", Path(f"{name}.py"))
    stem = name.removeprefix("whole.").replace(".", "/")
    for path in (f"{stem}.py", f"{stem}/__init__.py"):
        if path in archive.NameToInfo and not _imp.is_frozen(name):
            return Module(name, path, ast.parse(archive.read(path)))
    return None
