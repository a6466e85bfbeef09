"""The rules of Connections."""
