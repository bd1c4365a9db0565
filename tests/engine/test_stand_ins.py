"""What the page has in place of library modules behaves as they do."""

import ast
import functools
import importlib
import marshal
import re
import sys
from types import SimpleNamespace

import pytest

from freeze import needs
from freeze.archives import ready_patterns
from freeze.slim import slimmed
from stand_ins import typing as light_typing

TYPED = """
from typing import ClassVar, Generic, Literal, NamedTuple, Protocol, TypedDict, TypeVar, get_args

T = TypeVar("T")
Size = Literal["small", "large"]
Pair = tuple[T, T]
Sizes = Pair[Size | None]
count = 7

class Fan(NamedTuple):
    cards: str
    count: int = count
    size: Size = "small"

    @property
    def top(self) -> str:
        return self.cards[-1]

class Aimed(TypedDict):
    at: str

class Tap(Aimed, total=False):
    pile: int

class Sized(Protocol):
    def size(self) -> int: ...

class Box(Generic[T]):
    kinds: ClassVar[int] = 2
    content: T

class Boxes(Box[int], Sized):
    pass

def matched(fan: Fan) -> object:
    match fan:
        case Fan(cards, count):
            return cards, count
"""


def outcome(expression, names):
    try:
        return repr(eval(expression, names))
    except Exception as fault:
        return TypeError if isinstance(fault, ValueError) else type(fault)  # as from Python 3.13


@pytest.mark.parametrize(
    "expression",
    [
        "Fan('AK'), Fan('AK', 2, size='large'), Fan._make(['A', 1, 'large']), Fan('AK').top",
        "Fan('AK') == ('AK', 7, 'small'), hash(Fan('A')) == hash(('A', 7, 'small'))",
        "Fan('AK').count, Fan('AK')._asdict(), Fan._fields, Fan._field_defaults",
        "Fan('AK')._replace(size='large'), matched(Fan('Q'))",
        "Fan('AK')._replace(colour='red')",
        "Fan()",
        "Fan('A', 1, 'small', 4)",
        "setattr(Fan('A'), 'cards', 'K')",
        "setattr(Fan('A'), 'other', 'K')",
        "get_args(Size), get_args(Literal['one']), get_args(Literal[Size, 'small', 'vast'])",
        "Tap(at='a', pile=1), type(Tap({'at': 'a'}))",
        "Boxes().kinds, isinstance(Box[str](), Box), hasattr(Box, 'content')",
    ],
)
def test_a_slimmed_module_behaves_as_its_source(expression, monkeypatch):
    real, slim = {}, {}
    exec(TYPED, real)
    code = compile(slimmed(ast.parse(TYPED)), "typed", "exec")
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "typing", light_typing)
        exec(code, slim)
    assert outcome(expression, slim) == outcome(expression, real)


def test_only_the_imports_that_served_annotations_are_dropped():
    source = "from a import B, C, D, E\n__all__ = ['D']\ndef f(b: B, d: D) -> C: return C"
    assert ast.unparse(slimmed(ast.parse(source)).body[0]) == "from a import C, D, E"


def test_a_library_module_needs_what_it_imports_at_once_or_where_the_engine_calls():
    source = """
from . import near
try: import fast
except ImportError: import slow
def called(): import wanted
def other(): import unwanted
if __name__ == "__main__": import doctest
"""
    statements = needs.usual_imports(ast.parse(source), {"called"})
    found = {name for statement in statements for name in needs.modules_in(statement, "package")}
    assert found == {"package", "package.near", "fast", "wanted"}


@pytest.fixture
def stand_in(monkeypatch):
    def load(name, whole):
        monkeypatch.setitem(sys.modules, "whole", SimpleNamespace())
        monkeypatch.setitem(sys.modules, f"whole.{name}", whole)
        monkeypatch.delitem(sys.modules, f"stand_ins.{name}", raising=False)
        return importlib.import_module(f"stand_ins.{name}")

    return load


def test_the_caches(stand_in):
    def story(module):
        calls = []

        class Deck:
            @module.cached_property
            def size(self):
                return calls.append("size") or 52

        deck = Deck()
        seen = [deck.size, deck.size, module.reduce(max, [1, 3, 2]), module.wraps]
        for decorate in (module.cache, module.lru_cache, module.lru_cache(maxsize=1)):
            double = decorate(lambda number: calls.append(number) or 2 * number)
            seen += [[double(number) for number in (1, 1, 2, 1)], double.cache_info()]
        return seen, calls

    assert story(stand_in("functools", functools)) == story(functools)


@pytest.mark.parametrize("is_ready", [True, False])
def test_regular_expressions(stand_in, monkeypatch, is_ready):
    pattern, text = r"(?P<rank>[AKQ]) ([cdhs])$", "KH\nqs"

    def story(module):
        flags = module.IGNORECASE | module.MULTILINE | module.DOTALL | module.VERBOSE
        return [
            module.match(pattern, text, flags).groupdict(),
            module.fullmatch(pattern, text, flags),
            module.search(pattern, text[1:], flags).span(),
            module.findall(pattern, text, flags=flags),
            module.sub(pattern, r"\2\1", text, count=1, flags=flags),
        ]

    ready = {}
    _, code, _ = ready_patterns(repr([(pattern, 90)] * is_ready))
    exec(marshal.loads(code), ready)
    monkeypatch.setitem(sys.modules, "ready_patterns", SimpleNamespace(**ready))
    assert story(stand_in("re", SimpleNamespace() if is_ready else re)) == story(re)
