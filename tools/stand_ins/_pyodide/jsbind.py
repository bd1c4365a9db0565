"""Stands in for Pyodide's typed calls into JavaScript. The engine never calls JavaScript."""

no_default = default_signature = None
