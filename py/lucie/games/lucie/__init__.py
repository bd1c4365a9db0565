"""La Belle Lucie."""

from .rules import Rules

__all__ = ["Rules"]
