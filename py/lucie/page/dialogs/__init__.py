"""Dialogs, as lists of blocks that the page knows how to draw."""
