"""What the page can ask, and what it is told."""
