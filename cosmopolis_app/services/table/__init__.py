"""A table: its seats, its game and its clocks. It knows no room and no class."""
