"""Chooses the reading of a whole list that hangs together, and says which names are still in doubt."""

from collections import Counter
from collections.abc import Collection, Sequence, Set
from math import sqrt
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA

from cosmopolis_app.atlas.bare import bare, bare_words
from cosmopolis_app.atlas.built_in import CAPITALS, capital_of
from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.atlas.distances import EARTH_RADIUS, kilometres, position
from cosmopolis_app.atlas.features import feature_of
from cosmopolis_app.atlas.gazetteer import CORE, LISTED, PLAIN, RIGHT, SHORT, gazetteer
from cosmopolis_app.atlas.generics import without_generics
from cosmopolis_app.atlas.places import CITY, COUNTRY, ISLAND, REGION, RIVER, SEA, STATE, Place
from cosmopolis_app.language.catalogue import Language, languages
from cosmopolis_app.syllabus.finding import (
    FAMOUS,
    KNOWN,
    Sense,
    best_first,
    is_of,
    lies_in,
    near_matches,
    within,
)
from cosmopolis_app.syllabus.pairing import Entry
from cosmopolis_app.syllabus.scanning import kinds_of
from cosmopolis_app.syllabus.vocabulary import COMPASS

MOST_SHOWN = 6
_MOST_WEIGHED, _MOST_CORRECTED = (
    12,
    100,
)  # of a name's senses; and of a list's names, since each takes a search
_CLOSE_CALL = 1.5  # in weight
_AT_HOME, _ENOUGH = 0.75, 8  # the share of a list that makes it one country's, and the fewest places
_FAR = 1500  # km
_LANDMARKS, _BESIDE = 40, 4  # of a list's places, to which distances are measured; and names to either side
_CAPITALS = frozenset(CAPITALS.values())


class Doubt(NamedTuple):
    """A name that was not found, or one that has namesakes."""

    line: int
    text: str
    name: str
    candidates: list[str]  # ids in the gazetteer
    taken: str = ""
    far: bool = False  # it was found, but does not fit the list well enough to be believed


class Reading(NamedTuple):
    places: list[Place]
    doubts: list[Doubt]
    larger: list[Place]  # that only said where others lie


def _radius(place: Place) -> float:
    feature = feature_of(place)
    return (
        max(
            sqrt(feature.area),
            kilometres(
                position(place),
                position(place._replace(latitude=feature.rim[0][0], longitude=feature.rim[0][1])),
            ),
        )
        / 2
        if feature
        else 0
    )


def _countries(place: Place) -> Collection[str]:
    return feature.countries if (feature := feature_of(place)) else [place.country]


def _could_be(sense: Sense) -> bool:
    return sense.is_solid(KNOWN if sense.place.kind == CITY else KNOWN - 1.5)


class Company:
    """What the list's names are taken for so far. A place is likelier near those, and if it is like them."""

    def __init__(self, places: Sequence[Place | None], kinds: Sequence[Set[str]] = ()) -> None:
        """`kinds` are those that each name could well have."""
        self._kinds, self._times = kinds, Counter(kind for each in kinds for kind in each)
        self._places, known = places, [(n, place) for n, place in enumerate(places) if place]
        self._count = len(known)
        self._countries = Counter(place.country for _, place in known)
        lands = [_countries(place) for _, place in known if place.kind != SEA]
        ((home, times),) = Counter(code for each in lands for code in each).most_common(1) or [("", 0)]
        self._home = home if times >= max(_AT_HOME * len(lands), _ENOUGH) else ""
        self._capitals = sum(place.id in _CAPITALS for _, place in known)
        landmarks = known[:: len(known) // _LANDMARKS + 1]
        self._numbers = np.array([n for n, _ in landmarks])
        self._spots = np.array([position(place) for _, place in landmarks]).reshape(-1, 3)
        apart = np.linalg.norm(self._spots[:, None] - self._spots, axis=2)
        self._usual = EARTH_RADIUS * float(np.median(np.median(apart, axis=1))) if known else 0

    def _distances(self, n: int, place: Place) -> np.ndarray:
        chords = np.linalg.norm(self._spots[self._numbers != n] - position(place), axis=1)
        return np.sort(np.maximum(EARTH_RADIUS * chords - _radius(place), 0))

    def compatriots(self, n: int, place: Place) -> float:
        own = self._places[n]
        found = sum(self._countries[code] - bool(own and own.country == code) for code in _countries(place))
        return found / max(self._count - bool(own), 1)

    def _alike(self, n: int, kind: str) -> float:
        """The share of the other names that could be of this kind, or of those beside it if that is more."""
        beside = [
            each
            for each in (*self._kinds[max(n - _BESIDE, 0) : n], *self._kinds[n + 1 : n + 1 + _BESIDE])
            if each
        ]
        overall = (self._times[kind] - (kind in self._kinds[n])) / max(self._count - 1, 1)
        return min(max(overall, sum(kind in each for each in beside) / max(len(beside), 2)), 1)

    def fit(self, n: int, sense: Sense) -> float:
        """For the list's `n`th name, which does not vote for itself."""
        own, place, away = self._places[n], sense.place, self._distances(n, sense.place)
        if not len(away):
            return 0
        others = self._count - bool(own)
        capitals = (self._capitals - bool(own and own.id in _CAPITALS)) / others * (place.id in _CAPITALS)
        far = float(np.log10(200 + away[[len(away) // 8, len(away) // 2]]).mean())
        alike = self._alike(n, place.kind) ** 2 * (5.5 if _could_be(sense) else 1.5)
        return others / (others + 1) * (alike + 2.5 * self.compatriots(n, place) + 2 * capitals - 3 * far)

    def is_abroad(self, place: Place) -> bool:
        """From the one country that nearly all of the list is about."""
        return bool(self._home) and self._home not in _countries(place)

    def is_stranger(self, n: int, place: Place) -> bool:
        """Far from a list that keeps together."""
        away = self._distances(n, place) if self.compatriots(n, place) < 0.3 else ()
        return len(away) > 2 and away[0] > _FAR / 2 and away[len(away) // 2] > max(_FAR, 3.5 * self._usual)


def _told(entry: Entry, senses: Sequence[Sense]) -> list[Sense]:
    """Weighed by what its labels and headings say."""
    said, senses = entry.mention.kinds or entry.kinds, senses[: _MOST_WEIGHED * 3]
    inside = {sense.place.id for sense, _ in within(senses, entry.areas)} if senses[1:] else ()

    # Nearly every name has a town. A lake or a mountain of that name is no such accident.
    is_plausible = any(
        s.is_solid(FAMOUS) if s.place.kind == CITY else s.grade >= CORE and s.fame >= KNOWN
        for s in senses
        if is_of(s.place, said)
    )
    trust = 7 if entry.mention.kinds or is_plausible else 4

    def more(sense: Sense) -> float:
        is_said = is_of(sense.place, said)
        by_kind = trust * (is_said or is_of(sense.place, said, loosely=True) / 2)
        twins = (
            s.weight + 0.5
            for s in senses
            if s.place.kind in (STATE, REGION) and _are_twins(s.place, sense.place)
        )
        as_island = max(max(twins, default=0) - sense.weight, 0) if sense.place.kind == ISLAND else 0
        is_there = sense.place.id in inside or (
            bool(inside) and sense is senses[0] and sense.place.kind == SEA
        )
        return as_island + by_kind + 2 * (is_said and sense.grade == CORE) + 6 * is_there

    return best_first(sense._replace(weight=sense.weight + more(sense)) for sense in senses)[:_MOST_WEIGHED]


def _ranked(company: Company, n: int, senses: Sequence[Sense]) -> list[Sense]:
    """A stranger gives way to a place that fits, but Paris does not to a village."""
    if not senses[1:]:
        return [*senses]
    strangers = {sense.place.id for sense in senses if company.is_stranger(n, sense.place)}
    nearer = max((s.fame for s in senses if s.place.id not in strangers and s.grade >= SHORT), default=0)

    def weight(sense: Sense) -> float:
        gives_way = sense.place.id in strangers and (nearer > FAMOUS - 0.5 or nearer > sense.fame - 3)
        return sense.weight + company.fit(n, sense) - 3 * gives_way

    return best_first(sense._replace(weight=weight(sense)) for sense in senses)


def _are_twins(one: Place, other: Place) -> bool:
    """As the island of Sicily and the region are, or a city and its own district."""
    a, b, apart = feature_of(one), feature_of(other), kilometres(position(one), position(other))
    if a and b:
        return 0.6 < (a.area + 1) / (b.area + 1) < 1.6 and apart < sqrt(a.area) + 20
    return not (a or b) and apart < 20


def _is_doubtful(entry: Entry, told: list[Sense], ranked: list[Sense], is_backed: bool) -> bool:
    best, *rest = ranked
    rivals, before = (
        [
            s
            for s in rest
            if not (
                _are_twins(s.place, best.place)
                or (best.place.kind == CITY and lies_in(best.place, s.place) and s.place.kind != COUNTRY)
            )
        ],
        {s.place.id: s.weight for s in told},
    )
    if (
        entry.mention.is_partial
        or entry.is_belied
        or (rivals and rivals[0].weight > best.weight - _CLOSE_CALL * (0.5 if entry.larger else 1))
    ):
        return True
    if entry.larger:
        return False
    is_weak = best.fame < (FAMOUS if best.grade == LISTED else KNOWN - 1) or (
        best.grade == LISTED and best.place.kind != CITY
    )
    is_overruled = any(
        s.is_solid(FAMOUS)
        and s.place.kind == best.place.kind
        and before[s.place.id] > before[best.place.id] - 1.8
        for s in rivals
    )
    is_misfit = (
        bool(said := entry.mention.kinds)
        and not is_of(best.place, said, loosely=True)
        and best.words == (0, 0)
        and len(entry.mention.words) == 1
    )
    return (is_weak and not is_backed) or is_overruled or is_misfit


def _is_refused(entry: Entry, best: Sense, is_stranger: bool) -> bool:
    """A wrong guess that was taken would be taught, so it is only offered."""
    mention, said = entry.mention, entry.mention.kinds or entry.kinds
    is_famous = best.is_solid(FAMOUS - 0.5) or (
        best.grade >= SHORT and best.place.kind in kinds_of(mention.words) - {CITY}
    )
    if mention.is_partial:
        return not best.is_solid(FAMOUS) or bool(mention.kinds and not is_of(best.place, mention.kinds))
    is_misfit = bool(said) and not is_of(best.place, said, loosely=True) and best.place.kind == CITY
    is_bare_core = best.grade == CORE and not is_of(best.place, said) and bare(mention.text) in COMPASS
    return is_bare_core or (
        not is_famous and not entry.larger and (is_stranger or is_misfit or entry.is_belied)
    )


def as_typed(language: Language, sense: Sense, typed: str, keeps_near_ones: bool = True) -> Place:
    """A teacher who wrote "Parijs" wants it on the card. The name in her own language is translated for each
    reader. A name that is a slip away from that one may be right in some language only by chance.
    """
    place, (before, after) = sense.place, sense.words
    words = typed.replace("'", "' ").replace("’", "’ ").split()
    if (before or after) and len(words) == len(bare_words(typed)):
        typed = " ".join(words[before : len(words) - after])
    name, usual = bare(typed), (place.name, language.names.place(place))
    is_accented = keeps_near_ones and not typed.isascii() and typed.casefold() not in map(str.casefold, usual)
    is_usual = any(name in (bare(each), without_generics(bare_words(each))[0]) for each in usual)
    spelt = [each.names.place(place) for each in languages().values()]
    is_a_slip_away = not keeps_near_ones and typed not in spelt and OSA.distance(name, bare(usual[1])) < 3
    if (
        sense.grade < RIGHT
        or (is_usual and not is_accented)
        or is_a_slip_away
        or (typed.isupper() and typed.isascii() and len(typed) < 5)
    ):
        return place
    if typed.isascii() and sense.grade != PLAIN:  # its accents are missing
        return place._replace(name=next((each for each in spelt if bare(each) == name), place.name))
    own = typed.title() if typed.islower() or typed.isupper() else typed[0].upper() + typed[1:]
    return place._replace(name=own[:LONGEST_NAME])


def _offers(entry: Entry, company: Company, n: int, correct: bool) -> list[str]:
    said = entry.mention.kinds or entry.kinds
    near = [
        s
        for s in (near_matches(entry.mention.text) if correct else ())
        if not said or is_of(s.place, said, loosely=True)
    ][:30]
    inside = {sense.place.id for holder in entry.holders for sense, _ in within(near, holder.senses)}
    senses = [*entry.senses, *(s._replace(weight=s.weight + 6 * (s.place.id in inside)) for s in near)]
    return [sense.place.id for sense in _ranked(company, n, _told(entry, best_first(senses)))[:MOST_SHOWN]]


def _unclaimed(entries: list[Entry], told: list[list[Sense]]) -> list[list[Sense]]:
    """Beside "Congo River", "Congo" is something else. So is a second "Chad", under another heading."""
    is_plain = [
        not (kinds_of(entry.mention.words) or entry.mention.kinds or entry.kinds) for entry in entries
    ]
    claimed = {
        senses[0].place.id for senses, plain in zip(told, is_plain, strict=True) if senses and not plain
    }
    rest = ([s for s in senses if s.place.id not in claimed] for senses in told)
    return [
        (others if others and others[0].is_solid(FAMOUS) else senses)
        if plain
        else best_first([*senses[:1], *others])
        for senses, others, plain in zip(told, rest, is_plain, strict=True)
    ]


def choose(language: Language, entries: list[Entry], beside: Sequence[Place] = ()) -> Reading:
    told = ranked = _unclaimed(entries, [_told(entry, entry.senses) for entry in entries])
    company, kinds = (
        Company([]),
        [
            {s.place.kind for s in each if s is each[0] or (_could_be(s) and s.weight > each[0].weight - 4.5)}
            for each in told
        ],
    )
    for _ in range(3):
        firsts = (
            each[0].place if each and not e.mention.is_partial else None
            for e, each in zip(entries, ranked, strict=True)
        )
        company = Company([*firsts, *beside], [*kinds, *({each.kind} for each in beside)])
        ranked = [_ranked(company, n, each) for n, each in enumerate(told)]
    taken, doubts, larger, searches = (
        dict[str, tuple[Sense, str]](),
        dict[str, Doubt](),
        dict[str, Place](),
        0,
    )
    for n, (entry, senses) in enumerate(zip(entries, ranked, strict=True)):
        doubt, best = (
            Doubt(entry.mention.line, entry.text, entry.mention.text, []),
            senses[0] if senses else None,
        )
        is_stranger = bool(best) and not entry.larger and company.is_stranger(n, senses[0].place)
        if not best or _is_refused(entry, best, is_stranger):
            offers = _offers(entry, company, n, (searches := searches + 1) <= _MOST_CORRECTED)
            doubts.setdefault(
                doubt.text, doubt._replace(candidates=offers, far=bool(best) and not entry.mention.is_partial)
            )
            continue
        if best.place.id in taken:
            continue
        taken[best.place.id] = (
            best._replace(grade=SHORT) if entry.mention.is_partial else best,
            entry.mention.text,
        )
        if area := entry.larger.get(best.place.id):
            holder = next(s for each in entry.holders for s in each.senses if s.place.id == area.id)
            larger.setdefault(
                area.id,
                as_typed(language, holder, entry.holders[0].text)
                if holder in entry.holders[0].senses
                else area,
            )
        is_backed = bool(company.compatriots(n, best.place)) or bool(
            entry.mention.kinds and best.place.kind != CITY and best.grade
        )
        is_stranger &= not best.is_solid(FAMOUS + 0.5) and best.place.kind == CITY
        # The atlas lacks most small rivers, so the Don of a British list may well not be Russia's.
        is_foreign = (
            company.is_abroad(best.place)
            and not entry.larger
            and (
                best.place.kind in (RIVER, STATE)
                or any(s.grade >= SHORT and not company.is_abroad(s.place) for s in senses)
            )
        )
        if is_stranger or is_foreign or _is_doubtful(entry, told[n], senses, is_backed):
            others = (
                _offers(entry, company, n, True)
                if is_stranger
                else [s.place.id for s in senses if s.grade or s.weight > best.weight - 4]
            )
            seat = [capital_of(best.place.id)] * (CITY in entry.mention.kinds)
            offers = [
                id
                for id in dict.fromkeys([*seat, *others])
                if id != best.place.id and id in gazetteer().by_id
            ]
            doubts.setdefault(doubt.text, doubt._replace(candidates=offers[:MOST_SHOWN], taken=best.place.id))
    foreign = sum(as_typed(language, *each) != each[0].place for each in taken.values())
    places = [
        as_typed(language, *each, keeps_near_ones=foreign > 1 or len(taken) < 3) for each in taken.values()
    ]
    return Reading(places, [*doubts.values()], [place for id, place in larger.items() if id not in taken])
