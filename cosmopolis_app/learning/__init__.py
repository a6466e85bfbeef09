"""Learning the games and the cities. Time and chance are passed in."""
