"""Placing each of some cities, against the clock."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.learning.marking import Marked

PENALTY = 3  # seconds for a miss, so that tapping at random is no way to win
LONGEST_TRY = 30  # seconds, after which the clock stands still: the racer has gone away
_COMES_BACK_AFTER = 3  # other cities


class Race(NamedTuple):
    id: str
    left: list[str]  # the first is being asked
    placed: list[str]
    missed: list[str]  # once for each miss
    seconds: float  # up to `since`
    since: float | None  # None until the racer's map is drawn
    last: str = ""  # the city that was tried last
    marked: Marked | None = None
    is_best: bool = False

    @property
    def tries(self) -> int:
        return len(self.placed) + len(self.missed)

    def waited(self, now: float) -> float:
        return 0 if self.since is None else min(max(now - self.since, 0), LONGEST_TRY)


def begun(id: str, cities: Sequence[str], rng: Random) -> Race:
    return Race(id, rng.sample(cities, len(cities)), [], [], 0, None)


def tried(race: Race, marked: Marked, now: float) -> Race:
    city, *left = race.left
    race = race._replace(seconds=race.seconds + race.waited(now), since=now, last=city, marked=marked)
    if marked.right:
        return race._replace(left=left, placed=[*race.placed, city])
    left.insert(_COMES_BACK_AFTER, city)
    return race._replace(left=left, missed=[*race.missed, city], seconds=race.seconds + PENALTY)


def places_in(races: Mapping[str, Race]) -> dict[str, int]:
    """Of the racers who have placed a city, the best first: by how many, and then by their time."""
    marks = {racer: (len(race.left), race.seconds) for racer, race in races.items() if race.placed}
    in_order = sorted(marks.values())
    return {racer: in_order.index(marks[racer]) + 1 for racer in sorted(marks, key=marks.__getitem__)}


def region_raced(deck: Deck, cities: Iterable[str]) -> list[str]:
    """All cities of the one region that these are in, if they are, for the map to be framed around."""
    regions = {deck.region_of[city] for city in cities}
    return deck.cities_of[regions.pop()] if len(regions) == 1 else []


def stored_race(stored: dict[str, Any]) -> Race | None:
    race = Race(**stored) if stored else None
    return race and race._replace(marked=race.marked and Marked(*race.marked))
