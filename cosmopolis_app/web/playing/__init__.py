"""What a game builds its controls from: the table's fields, panels and the selection."""
