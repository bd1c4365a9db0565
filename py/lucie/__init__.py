"""La Belle Lucie: deals that can always be won, and an exact solver."""

from .games.typed import LayoutError
from .library import Solution, deal, parse, proved, puzzle, solve

__all__ = ["LayoutError", "Solution", "deal", "parse", "proved", "puzzle", "solve"]
__version__ = "1.1.0"
