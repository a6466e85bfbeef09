"""Cosmople-Fish in words."""
