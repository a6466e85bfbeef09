"""Joins the games' tables into one."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def merged(tables: Iterable[Mapping[K, V]]) -> dict[K, V]:
    """Games may share a key only if it means the same in each."""
    whole: dict[K, V] = {}
    for table in tables:
        for key, value in table.items():
            if whole.setdefault(key, value) != value:
                raise ValueError(f"{key!r} has two meanings")
    return whole
