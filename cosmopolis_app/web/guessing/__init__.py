"""Everyone guesses, as a guesser, a host and the projector see it."""
