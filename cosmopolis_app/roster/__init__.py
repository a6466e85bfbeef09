"""Reads class lists as schools have them."""
