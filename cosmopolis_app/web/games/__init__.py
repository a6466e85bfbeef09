"""A folder for each game, with its controls, its own pieces and its rules in pictures."""
