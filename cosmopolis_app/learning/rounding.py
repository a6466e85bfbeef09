"""The one way in which marks, means and gains are rounded."""

from math import floor


def half_up(value: float, places: int = 0) -> float:
    """A whole number comes back as an int. The margin is for halves that a float holds a hair short."""
    found = floor(value * 10**places + 0.5 + 1e-9) / 10**places
    return int(found) if found.is_integer() else found
