"""A folder for each game, with its presenter, its controls, its own pieces and its rules in pictures."""
