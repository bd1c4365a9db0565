"""What the companions' solvers share. Nothing here knows one game from another."""
