"""Connections at the table."""
