"""The `hard` level. It remembers all that its seat has seen, and uses no chance."""
