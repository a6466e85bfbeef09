"""Seating and standings."""
