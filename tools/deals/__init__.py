"""Makes and checks the companions' lists of proved deals. docs/deals.md describes how."""
