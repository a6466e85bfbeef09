"""The bots of Connections. `hard` remembers all that its seat has seen, and uses no chance."""
