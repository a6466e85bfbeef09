"""The order of names in a list."""

from functools import cache, lru_cache

from pyuca import Collator

_collator = cache(Collator)  # it reads a large table, so not before a list is sorted


@lru_cache(maxsize=8192)
def alphabetical(name: str) -> tuple[int, ...]:
    """A sort key by Unicode's default order, in which Élodie stands with the other names in E."""
    return _collator().sort_key(name)
