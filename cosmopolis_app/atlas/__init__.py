"""Decks of cities, and their places on the map."""
