"""State classes: each turns an event into one service call."""
