"""A person's own records. None of them runs out, or asks for a visit each day."""

from collections.abc import Iterable, Mapping
from hashlib import sha256

Bests = Mapping[str, float]
PINS = "pins"  # the most that were right in one round. A game's id is the most points for its cards.
PLACED = "placed"  # right pins and right first tries in races, ever
FOR_A_STAMP = 12  # of those, which four rounds at a table of four usually offer twice over
_RACE = "race-"


def race_over(cities: Iterable[str]) -> str:
    """The name of the best time, which lasts through any edit to a deck that keeps these cities."""
    return _RACE + sha256(" ".join(sorted(cities)).encode()).hexdigest()[:12]


def stamp_for(deck_id: str, region: str) -> str:
    return f"stamp {deck_id} {region}"


def beats(bests: Bests, name: str, value: float) -> bool:
    return name in bests and (value < bests[name] if name.startswith(_RACE) else value > bests[name])


def with_results(bests: Bests, results: Bests) -> dict[str, float]:
    return {**results, **bests} | {name: n for name, n in results.items() if beats(bests, name, n)}


def with_one_placed(bests: Bests) -> dict[str, float]:
    return {**bests, PLACED: bests.get(PLACED, 0) + 1}
