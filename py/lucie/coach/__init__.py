"""The one coach: what it knows of a history, and what it says of that."""
