"""The game on the table, the shelf of kept games, and the policies that decide about both."""
