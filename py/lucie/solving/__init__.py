"""Searches, their memory, and the shortening of lines. Nothing here knows one game from another."""
