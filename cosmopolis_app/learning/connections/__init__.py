"""Learning to play Connections."""
