"""Reads from a module's source which other modules it may need."""

import ast
from collections.abc import Container, Iterator
from types import CodeType

Import = ast.Import | ast.ImportFrom


def all_imports(node: ast.AST) -> Iterator[Import]:
    if isinstance(node, Import):
        yield node
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from all_imports(child)


def usual_imports(node: ast.AST, called: Container[str]) -> Iterator[Import]:
    """Those of a library module, which has many that are for fallbacks, tests and rare uses."""
    if isinstance(node, Import):
        yield node
    elif not _is_passed_over(node, called):
        for child in ast.iter_child_nodes(node):
            yield from usual_imports(child, called)


def _is_passed_over(node: ast.AST, called: Container[str]) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return node.name not in called
    if isinstance(node, ast.If):
        return "__main__" in ast.unparse(node.test)
    return isinstance(node, ast.ExceptHandler | ast.expr)


def modules_in(statement: Import, package: str) -> Iterator[str]:
    """All that may be meant: `from a import b` may name the module `a.b`."""
    if isinstance(statement, ast.Import):
        yield from (alias.name for alias in statement.names)
        return
    above = [package.rsplit(".", statement.level - 1)[0]] if statement.level else []
    base = ".".join([*above, *filter(None, [statement.module])])
    yield from (base, *(f"{base}.{alias.name}" for alias in statement.names))


def public_names(code: CodeType) -> Iterator[str]:
    """The names by which it may call into the library."""
    yield from (name for name in code.co_names if not name.startswith("_"))
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from public_names(inner)
