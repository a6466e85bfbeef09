"""Cosmople-Fish at the table."""
