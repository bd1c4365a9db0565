"""Stands in for the module that writes help texts for Pyodide's built-in methods."""

from types import FunctionType


def get_cmeth_docstring(function: FunctionType) -> str:
    return function.__name__
