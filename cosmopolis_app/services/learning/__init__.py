"""Attempts, practice, races and guided games, and whose passport they fill."""
