"""Rooms, their members and their host."""
