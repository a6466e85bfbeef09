"""The rules of the games: immutable positions, moves, views and records."""
