"""Practice, guided games, and whose passport they fill."""
