"""Stands in for traceback, which Pyodide imports at once. The interpreter can print its own."""

import sys

print_exception = sys.__excepthook__
