"""What advises a player in any game: reasons, phrases, and the companions' guide."""
