"""Bots: a view and its history in, a move out. They keep nothing between moves."""
