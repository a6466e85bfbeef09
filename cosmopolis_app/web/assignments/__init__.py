"""Homework and tests, for the teacher."""
