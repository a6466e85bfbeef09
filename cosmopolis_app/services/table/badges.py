"""The travellers' badges, which mark a player's seat and their right pins."""

from functools import lru_cache

BADGES = ("plane", "boat", "balloon", "bike", "train", "tent", "rocket", "kite")


@lru_cache(maxsize=1024)
def with_defaults(chosen: tuple[str, ...]) -> tuple[str, ...]:
    """Whoever has chosen none gets one that nobody at the table has."""
    spare = (badge for badge in BADGES if badge not in chosen)
    return tuple(badge or next(spare) for badge in chosen)
