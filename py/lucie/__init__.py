"""La Belle Lucie: deals that can always be won, and an exact solver."""

from .library import Solution, deal, parse, proved, puzzle, solve
from .reading.typed import LayoutError

__all__ = ["LayoutError", "Solution", "deal", "parse", "proved", "puzzle", "solve"]
__version__ = "1.3.0"
