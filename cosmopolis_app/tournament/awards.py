"""The awards at the end of a tournament, a race or a round of guessing."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

BEST_PINNER, SHARPEST_EYE, BEST_HAND, MOST_IMPROVED = "pinner", "eye", "hand", "improved"
_MOST_SHARING = 3


class Award(NamedTuple):
    name: str
    holders: list[str]


class Feats(NamedTuple):
    """What one player did."""

    right: int  # pins, guesses, or first tries
    tries: int
    course: Sequence[float]  # their results, in order
    hand: int = 0  # their best round for cards


def _rise(course: Sequence[float]) -> float:
    half = len(course) // 2
    return fmean(course[-half:]) - fmean(course[:half]) if half else 0


def awards(feats: Mapping[str, Feats], winners: Collection[str]) -> list[Award]:
    """One that too many share is left out. No winner is the most improved."""
    measures = {
        BEST_PINNER: {id: each.right for id, each in feats.items()},
        SHARPEST_EYE: {id: each.right / each.tries for id, each in feats.items() if each.right >= 3},
        BEST_HAND: {id: each.hand for id, each in feats.items()},
        MOST_IMPROVED: {id: _rise(each.course) for id, each in feats.items() if id not in winners},
    }
    found = dict[str, list[str]]()
    for name, values in measures.items():
        best = max(values.values(), default=0)
        holders = [id for id, value in values.items() if value == best > 0]
        if 0 < len(holders) <= _MOST_SHARING and (name != SHARPEST_EYE or holders != found.get(BEST_PINNER)):
            found[name] = holders
    return [Award(*each) for each in found.items()]
