"""Stands in for the module behind runPython. The page only imports modules."""
