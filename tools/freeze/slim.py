"""Takes out of a module what only a type checker reads. Line numbers stay as they were."""

import ast
from collections.abc import Iterator
from typing import Any


def slimmed(tree: ast.Module) -> ast.Module:
    """For use with tools/stand_ins/typing.py."""
    remover = _Unannotate()
    remover.visit(tree)
    only_in_types = remover.mentioned - set(_names(tree))
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            node.names = [a for a in node.names if (a.asname or a.name) not in only_in_types]
    tree.body = [node for node in tree.body if not isinstance(node, ast.ImportFrom) or node.names]
    return tree


def _names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value  # as in `__all__`, or a type in quotes


class _Unannotate(ast.NodeTransformer):
    def __init__(self) -> None:
        self.mentioned: set[str] = set()

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):  # none holds an annotation
            return node
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            self.mentioned.update(_names(annotation))
        return super().visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if any(ast.unparse(base).endswith("NamedTuple") for base in node.bases):
            node.body += _tuple_members(node)
        return self.generic_visit(node)


def _tuple_members(named: ast.ClassDef) -> list[ast.stmt]:
    fields = {
        ast.unparse(node.target): node.value
        for node in named.body
        if isinstance(node, ast.AnnAssign)
    }
    parameters = ", ".join(f"{name}={name}" if usual else name for name, usual in fields.items())
    members = ast.parse(
        f"__slots__, _fields = (), {tuple(fields)!r}\n"
        f"def __new__(_cls, {parameters}): return tuple.__new__(_cls, ({', '.join(fields)},))"
    )
    for node in ast.walk(members):
        ast.copy_location(node, named)
    return members.body
