"""Keeps open pages up to date, and holds all that leans on Reflex's internals."""
