"""The rules of Region Rummy."""
