"""Learning to play Cosmople-Fish."""
