"""The bots of Region Rummy. `hard` remembers all that its seat has seen, and uses no chance."""
