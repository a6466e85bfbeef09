"""Turns a teacher's list of cities into decks, and changes them."""
