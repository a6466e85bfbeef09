"""A class: its pupils, how they join, its keys and its decks."""
