"""Marks, reports and past results."""
