"""A room: its lobby, its people and its menu."""
