"""The bots of Cosmople-Fish. `hard` remembers all that its seat has seen, and uses no chance."""
