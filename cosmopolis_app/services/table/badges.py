"""The travellers' badges, which mark a player's seat and their right pins."""

from collections.abc import Sequence

BADGES = ("plane", "boat", "balloon", "bike", "train", "tent", "rocket", "kite")


def with_defaults(chosen: Sequence[str]) -> list[str]:
    """Whoever has chosen none gets one that nobody at the table has."""
    spare = (badge for badge in BADGES if badge not in chosen)
    return [badge or next(spare) for badge in chosen]
