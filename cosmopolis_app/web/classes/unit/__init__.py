"""Homework, tests and the markbook."""
