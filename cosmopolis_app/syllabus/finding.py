"""Which places a name may mean, and how likely each is before the rest of the list is known."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from cosmopolis_app.atlas.bare import bare, bare_forms, bare_words
from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.features import feature_of, features
from cosmopolis_app.atlas.gazetteer import CORE, LISTED, PLAIN, RIGHT, SHORT, gazetteer
from cosmopolis_app.atlas.generics import LITTLE_WORDS, begins_with_an_article, kinds_in, without_generics
from cosmopolis_app.atlas.places import (
    CITY,
    COUNTRY,
    DESERT,
    ISLAND,
    LAKE,
    PEAK,
    RANGE,
    REGION,
    SEA,
    STATE,
    Place,
)
from cosmopolis_app.atlas.projection import vector
from cosmopolis_app.atlas.shapes import away
from cosmopolis_app.language.catalogue import languages
from cosmopolis_app.syllabus.vocabulary import CAPITAL_WORDS

FAMOUS, KNOWN = 9, 7.5  # fame: a city of which the world has heard, and one of which its country has
AREAS = (COUNTRY, STATE, ISLAND, REGION)  # that can say where a smaller place lies
_BY_GRADE = {LISTED: -3, CORE: -3, SHORT: -0.7, RIGHT: 0, PLAIN: 0}
_ONE_CITY = 20  # km
_OFF_THE_EDGE, _OFF_A_CONTINENT = 5, 1000  # km, by which a place may miss a shape that holds it
_CONTINENTS = frozenset(
    f"region-{name}"
    for name in ("africa", "antarctica", "asia", "europe", "north-america", "south-america", "oceania")
)
# What teachers also list under a kind's word: Wales under "Countries", or the Caspian under "Lakes".
_ALSO = {
    SEA: {LAKE},
    LAKE: {SEA},
    REGION: {RANGE, DESERT, ISLAND},
    RANGE: {REGION, PEAK},
    PEAK: {RANGE},
    ISLAND: {COUNTRY},
}


class Sense(NamedTuple):
    place: Place
    grade: int
    weight: float  # its fame, less for a poor name. Two more is about ten times as likely.
    words: tuple[int, int] = (0, 0)  # how many of the typed words before it and after it are not of its name

    @property
    def fame(self) -> float:
        return gazetteer().fame[self.place.id]

    def is_solid(self, fame: float = KNOWN) -> bool:
        return self.grade >= SHORT and self.fame >= fame


def best_first(senses: Iterable[Sense]) -> list[Sense]:
    ranked = sorted(senses, key=lambda sense: (sense.weight, sense.place.id))
    return sorted({sense.place.id: sense for sense in ranked}.values(), key=lambda sense: -sense.weight)


def _sense(place: Place, grade: int, name: str = "") -> Sense:
    """Its name in English is likelier than one in our other languages, and that than one in any other.

    A country has a name in every language, and Morocco's is "Marrakesh" in some.
    """
    places, usual = gazetteer(), (bare(each.names.place(place)) for each in languages().values())
    rank = 0 if grade < RIGHT or not name else 2 if name == bare(place.name) else int(name in usual)
    more = ((-1.5, -0.2, 1) if place.kind == COUNTRY and name else (0, 0.8, 1))[rank]
    return Sense(
        place, grade, places.fame[place.id] + _BY_GRADE[grade] + more - 1.5 * (place.id in places.districts)
    )


def is_of(place: Place, kinds: frozenset[str], loosely: bool = False) -> bool:
    is_nation = COUNTRY in kinds and place.kind == STATE and place.country == "GB"
    return (
        place.kind in kinds
        or is_nation
        or (loosely and any(place.kind in _ALSO.get(kind, ()) for kind in kinds))
    )


def _exactly(words: tuple[str, ...], kinds: frozenset[str]) -> list[Sense]:
    """ "Red Sea" is sooner the sea than the province that is named after it. "New Delhi" is not Delhi."""
    name = "".join(words)
    senses = [_sense(*each, name) for each in gazetteer().named(name)]
    own = [
        s.place
        for s in senses
        if s.place.id in CITIES and name in (bare(e.names.place(s.place)) for e in languages().values())
    ]
    others = (
        s
        for s in senses
        if s.place in own
        or s.place.kind != CITY
        or all(kilometres(position(s.place), position(each)) > _ONE_CITY for each in own)
    )
    return [s._replace(weight=s.weight + 2 * (s.place.kind in kinds - {CITY})) for s in others]


def _by_core(words: tuple[str, ...], core: str, kinds: frozenset[str]) -> Iterator[Sense]:
    before = next((n for n in range(len(words)) if "".join(words[n:]).startswith(core)), 0)
    after = next((n for n in range(len(words)) if "".join(words[before : len(words) - n]) == core), 0)
    for place, grade in gazetteer().named(core):
        if is_of(place, kinds, loosely=place.kind in (LAKE, SEA, RANGE, PEAK)):
            yield _sense(place, SHORT if grade == CORE else grade, core)._replace(words=(before, after))


@lru_cache(maxsize=8192)
def senses_of(words: tuple[str, ...]) -> list[Sense]:
    """Of bare words: as they stand, without "the", and without "River". "Rivers of Jordan" names no river."""
    core, kinds = without_generics(words)
    exact = _exactly(words, kinds)
    if begins_with_an_article(words):
        rest = [
            s._replace(weight=s.weight - 0.5, words=(s.words[0] + 1, s.words[1]))
            for s in senses_of(words[1:])
            if s.grade > LISTED
        ]
    elif kinds and not (
        words[1:]
        and words[1] in LITTLE_WORDS
        and (words[0] in CAPITAL_WORDS or (words[0].endswith(("s", "en")) and kinds_in(words[0])))
    ):
        rest = [*_by_core(words, core, kinds)]
    else:
        rest = []
    right = {sense.place.id for sense in exact if sense.grade >= RIGHT}
    return best_first(
        [*exact, *(s._replace(weight=s.weight - 2 * bool(right)) for s in rest if s.place.id not in right)]
    )


def matches(typed: str) -> list[Sense]:
    return senses_of(tuple(bare_words(typed)))


@cache
def _by_code() -> dict[str, list[Sense]]:
    found = defaultdict[str, list[Sense]](list)
    for feature in features().values():
        for code in feature.codes:
            found[code].append(_sense(feature.place, LISTED))
    return found


def coded(typed: str) -> list[Sense]:
    """ "CA" is Canada and California, and "Calif." the state."""
    return _by_code().get(bare(typed).upper(), [])


def near_matches(typed: str) -> list[Sense]:
    """For a name that may be misspelt."""
    core, kinds = without_generics(bare_words(typed))
    found = (each for name in bare_forms(typed) | {core} if len(name) > 2 for each in gazetteer().like(name))
    senses = ((_sense(*named), slips) for named, slips in found)
    return best_first(
        s._replace(weight=s.weight - 2.5 * slips + 3 * is_of(s.place, kinds), grade=LISTED)
        for s, slips in senses
    )


def is_continent(place: Place) -> bool:
    return place.id in _CONTINENTS


def lies_in(small: Place, large: Place) -> bool:
    inner, outer = feature_of(small), feature_of(large)
    if not outer or large.kind not in AREAS or (inner and inner.area >= 0.8 * outer.area):
        return False
    if large.kind == COUNTRY:
        return small.kind != COUNTRY and (
            small.country == large.id or bool(inner and large.id in inner.countries)
        )
    if large.kind == STATE and (small.kind == COUNTRY or (small.state and outer.is_current)):
        return small.state == large.id
    reach = max(kilometres(position(large), vector(*point)) for point in outer.rim)
    slack = _OFF_A_CONTINENT if is_continent(large) else _OFF_THE_EDGE
    return (
        kilometres(position(small), position(large)) < 1.3 * reach + 300
        and away(large, small.degrees) < slack
    )


def within(senses: Sequence[Sense], holders: Sequence[Sense]) -> list[tuple[Sense, Place]]:
    """Those that lie in one of the holders, each with that holder. Its likeliest meanings go first."""
    areas = [each for each in holders if each.place.kind in AREAS and each.grade != CORE][:40]
    for _, alike in groupby(areas, lambda each: each.weight > areas[0].weight - 2):
        places = [each.place for each in alike]
        found = [
            (sense, area)
            for sense in senses[:60]
            for area in islice((p for p in places if lies_in(sense.place, p)), 1)
        ]
        if found:
            return found
    return []
