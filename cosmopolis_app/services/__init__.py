"""Use cases. Each is one transaction, and checks for itself who is calling."""
