"""Stands in for Pyodide's package, so that no event loop is set up."""
