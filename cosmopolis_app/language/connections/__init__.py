"""Connections in words."""
