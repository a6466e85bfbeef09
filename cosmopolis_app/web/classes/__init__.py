"""The list of a class, its slips and its key."""
