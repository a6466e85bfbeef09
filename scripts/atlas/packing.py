"""Writes the files. atlas/features.py, shapes.py and gazetteer.py read them."""

import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import cos, log10, radians, sqrt
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
import shapely

from cosmopolis_app.atlas.bare import bare, bare_forms, bare_words
from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.atlas.features import DATA
from cosmopolis_app.atlas.gazetteer import CORE, GRADES, LISTED, PLAIN, RIGHT, SHORT
from cosmopolis_app.atlas.generics import without_generics
from cosmopolis_app.atlas.places import COUNTRY, PEAK, RIVER, SEA, STATE
from cosmopolis_app.atlas.projection import wrapped
from cosmopolis_app.atlas.shapes import COARSE, KM, STEPS
from cosmopolis_app.language.aliases import ALIASES
from cosmopolis_app.language.catalogue import SOURCE, languages
from scripts.atlas.sources import Found, table
from scripts.atlas.towns import Town

_FINE, _ROUGH, _COARSE = 0.002, 0.012, 0.025  # degrees by which a line may stray
_BESIDE = {RIVER: 0.03, PEAK: 0.07}  # degrees, within which a border may be meant to follow it
_ESTUARY = 7  # degrees, as long as the Ob's
_MOSTLY = 0.97  # of a place that lies in one country
_BEFORE_A_RIVER = re.compile(
    r"(?i)[ -](de|del|da|do|upon|on|an der|am|im|ob|sur|en|aan|op|nad|na)[ -].*| \(.*"
)


def write_archive(name: str, members: Mapping[str, bytes]) -> None:
    with ZipFile(Path(str(DATA / name)), "w") as file:
        for member, content in members.items():
            file.writestr(ZipInfo(member), content, ZIP_DEFLATED, 9)


def _parts(shape: Any) -> Any:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return parts[shapely.get_dimensions(parts) == shapely.get_dimensions(shape)]


def _mended(shape: Any) -> Any:
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def _turned(shape: Any, east: float) -> Any:
    return shapely.transform(shape, lambda at: at + np.array([east, 0]))


def whole(shape: Any) -> Any:
    """Natural Earth cuts what crosses the date line."""
    west, _, east, _ = shape.bounds
    if east - west < 300:
        return shape
    side = np.sign(max(_parts(shape), key=shapely.area).centroid.x)
    parts = [_turned(each, 360 * side) if side * each.centroid.x < -30 else each for each in _parts(shape)]
    joined = shapely.union_all(shapely.set_precision(parts, 1e-4))
    return joined if joined.bounds[2] - joined.bounds[0] < 300 else shape


def _packed(shape: Any, stray: float) -> bytes:
    parts = _parts(shapely.set_precision(_mended(shape.simplify(stray)), 1 / STEPS))
    parts = parts if len(parts) and not parts[0].is_empty else [shape.centroid.buffer(0.004, 2)]
    together = (shapely.multipolygons if parts[0].area else shapely.multilinestrings)(parts)
    _, points, offsets = shapely.to_ragged_array([together])
    steps = np.diff(np.round(points * STEPS), axis=0, prepend=0).T.ravel()
    numbers = np.concatenate([[*map(len, offsets), 0][:3], *offsets, steps]).astype("<i4")
    return numbers.view(np.uint8).reshape(-1, 4).T.tobytes()


def write_shapes(shapes: Mapping[str, Any], rough: set[str]) -> None:
    members = {name: _packed(shape, _ROUGH if name in rough else _FINE) for name, shape in shapes.items()}
    for name, shape in shapes.items():
        if len(members[name]) > 4000 and (name[2:3] != "-" or shape.area > 5):
            large = [each for each in _parts(shape) if each.length > 6 * _COARSE]
            members[name + COARSE] = _packed(shapely.union_all(large) if large else shape, _COARSE)
    edges = shapely.bounds([*shapes.values()]).astype("<f4").tobytes()
    write_archive("shapes.zip", members | {"boxes": " ".join(shapes).encode() + b"\n" + edges})


def _size(shape: Any) -> float:
    return sum(
        (each.area or each.length) * cos(radians(each.centroid.y)) ** (1 if each.area else 0.5)
        for each in _parts(shape)
    )


def _heart(shape: Any) -> Any:
    """Its largest part, with those that are large too or that lie close by."""
    first, *rest = sorted(_parts(shape), key=lambda each: -_size(each))[:300]
    kept = [first.simplify(0.01), *(each for each in rest if _size(each) > _size(first) / 4)]
    rest = [each.convex_hull for each in rest]
    while near := [each for each in rest if shapely.distance(kept, each).min() < 2.5]:
        kept, rest = kept + near, [each for each in rest if all(each is not one for one in near)]
    return shapely.geometrycollections(kept)


def _label(one: Found) -> tuple[float, float]:
    part = max(
        _parts(shapely.line_merge(one.core) if one.core and one.kind == RIVER else one.core or one.shape),
        key=_size,
    )
    if one.label and one.shape.buffer(-0.02).contains(shapely.Point(one.label[::-1])):
        return one.label
    if one.kind == RIVER:
        spot = part.interpolate(0.5, normalized=True)
    else:
        spot = (
            part
            if one.kind == PEAK
            else shapely.get_point(shapely.maximum_inscribed_circle(part.simplify(sqrt(part.area) / 200)), 0)
        )
    return spot.y, spot.x


def _rounded(north: float, east: float) -> list[float]:
    return [round(north, 3), round(wrapped(east), 3)]


def _fame(one: Found, km: float, people: int) -> float:
    """On the scale of the towns'. Natural Earth's rank of a feature runs from 0 for the chief ones to 12."""
    if one.kind in (COUNTRY, PEAK):
        return 9.5 if one.kind == PEAK else one.fame
    if one.kind == STATE or (one.id.startswith("region-") and one.country):
        return 3.3 + 0.9 * log10(people + 20_000) + 0.5 * (not people)
    return min(11.5, 4.2 + 1.5 * log10(km + 30) + (one.fame + 5) / 5 + len(one.names) / 60)


class _Surroundings:
    def __init__(self, found: list[Found]) -> None:
        self._of = {kind: [one for one in found if one.kind == kind] for kind in (COUNTRY, STATE)}
        self._trees = {kind: shapely.STRtree([one.shape for one in each]) for kind, each in self._of.items()}

    def touching(self, kind: str, shape: Any, reach: float) -> list[Found]:
        turned = [_turned(shape, east) for east in (0, 360, -360)]
        return [self._of[kind][n] for n in sorted(set(self._trees[kind].query(turned, "dwithin", reach)[1]))]

    def holder(self, one: Found, around: list[Found]) -> str:
        """Of those around it, the one in which nearly all of it lies. What runs along a border has none."""
        if one.kind == SEA or not around[1:]:
            return around[0].id if around and one.kind != SEA else ""
        near = one.shape.buffer(_BESIDE[one.kind], 2) if one.kind in _BESIDE else one.shape
        near = shapely.union_all([_turned(near, east) for east in (0, 360, -360)])
        shares = Counter({each.id: (each.shape & near).area for each in around})
        ((id, share),) = shares.most_common(1)
        return id if share > _MOSTLY * sum(shares.values()) else ""


def name_them(found: list[Found]) -> None:
    """Of namesakes, the largest has the plain id."""
    taken = Counter[str]()
    for one in sorted(found, key=lambda one: -one.shape.length):
        if not one.id:
            slug = "-".join([one.kind, *filter(str.isascii, bare_words(one.name))])[:60]
            taken[slug] += 1
            one.id = slug if taken[slug] == 1 else f"{slug}-{taken[slug]}"


def _mouths(found: list[Found]) -> dict[str, str]:
    """Of rivers that share a name, the one nearest to the sea is meant."""
    mouths = {}
    for (line,) in table("mouths.txt"):
        sea = next(one for one in found if one.kind == SEA and line.startswith(f"{one.name}:"))
        for name in line.partition(": ")[2].split(", "):
            alike = (one for one in found if one.kind == RIVER and one.name == name)
            away, id = min(
                (
                    (min(_turned(one.shape, east).distance(sea.shape) for east in (0, 360, -360)), one.id)
                    for one in alike
                ),
                default=(99, ""),
            )
            if away > _ESTUARY:
                raise SystemExit(f"mouths.txt: no {name} comes near the {sea.name}.")
            mouths[id] = sea.id
    return mouths


def _rows(found: list[Found], towns: list[Town]) -> Iterator[list[Any]]:
    around, people, seats = (
        _Surroundings(found),
        Counter[str](),
        defaultdict[tuple[str, str], list[str]](list),
    )
    mouths = _mouths(found)
    for town in towns:
        people[town["state"]] += town["population"] * (not town["is_district"])
        seats[town["state"], town["code"]].append(town["id"])
    for one in found:
        rough, size = one.shape.simplify(0.01), _size(one.shape) * KM ** (1 if one.kind == RIVER else 2)
        lands = [] if one.country else around.touching(COUNTRY, rough, _BESIDE.get(one.kind, 0.03))
        country = one.country or around.holder(one, lands).replace("ZZ", "")
        states = around.touching(STATE, rough, 0.01) if country and one.kind not in (COUNTRY, STATE) else []
        states = [each for each in states if each.is_current]
        state = one.id if one.kind == STATE else around.holder(one, states) if len(states) < 12 else ""
        corners = shapely.get_coordinates(_heart(one.shape))
        rim = {
            tuple(_rounded(*corners[np.argmax(corners @ way)][::-1]))
            for way in [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        }
        named = (town["id"] for town in towns if (town["name"], town["state"]) == (one.capital, one.id))
        capitals = (
            [next(named, None) or sys.exit(f"divisions.txt: {one.id} has no {one.capital}.")]
            if one.capital
            else (seats[one.id, "PPLA"] or seats[one.id, "PPLC"])
            if one.kind == STATE
            else []
        )
        yield [
            one.id,
            one.kind,
            one.name[:LONGEST_NAME],
            country,
            state,
            _rounded(*_label(one)),
            round(_fame(one, size if one.kind == RIVER else 1.5 * sqrt(size), people[one.id]), 1),
            0 if one.kind == RIVER else round(size),
            [each.id for each in lands if each.id != "ZZ"] or [country] * bool(country),
            [[round(north, 2), round(east, 2)] for north, east in sorted(rim)],
            capitals[0] if len(capitals) == 1 else "",
            mouths.get(one.id, ""),
            sorted(one.codes),
            one.is_current,
        ]


def write_features(found: list[Found], towns: list[Town]) -> None:
    text = json.dumps([*_rows(found, towns)], separators=(",", ":"), ensure_ascii=False)
    Path(str(DATA / "features.json.gz")).write_bytes(gzip.compress(text.encode(), mtime=0))


def _town_names(town: Town) -> Iterator[tuple[str, int]]:
    translated = [
        each.names.place(CITIES[town["id"]]) for each in languages().values() if town["id"] in CITIES
    ]
    for name in (town["name"], *translated, *town["names"].values(), *town["others"]):
        yield name, RIGHT
        yield without_generics(bare_words(name))[0] if name[-1] >= "\u3000" else "", SHORT
    yield from (
        (name, SHORT)
        for name in (_BEFORE_A_RIVER.sub("", town["name"]), *ALIASES.get(town["id"], "").split(", "))
        if name not in ("San", "Santa", "Villa", "Ciudad", "Puerto", "Saint", "Vila", "Port", "São", "Bad")
    )
    # Not the airports' codes, nor the machine-made spellings, which are in small letters.
    yield from (
        (name, LISTED)
        for name in town["alternatenames"]
        if not (name.isupper() or name[:1].islower())
        and len(name) < 40
        and (len(name) > 2 or not name.isascii())
    )


def _feature_names(one: Found) -> Iterator[tuple[str, int]]:
    right, short = (
        {one.name, *one.names.values(), *one.others},
        {*one.short, *ALIASES.get(one.id, "").split(", ")},
    )
    yield from ((name, RIGHT) for name in right)
    yield from ((name, SHORT) for name in short)
    for name in filter(None, right | short):
        core, kinds = without_generics(bare_words(re.sub(r"\(.*?\)", "", name)))
        yield core, CORE if kinds and one.kind not in (RIVER, STATE) else SHORT


def write_gazetteer(found: list[Found], towns: list[Town]) -> None:
    grades = defaultdict[tuple[str, int], int](int)
    for index, names in enumerate([*map(_town_names, towns), *map(_feature_names, found)]):
        for name, grade in names:
            for form in bare_forms(name):  # what is typed for want of umlauts is not for a card
                grades[form, index] = max(
                    grades[form, index],
                    min(grade, SHORT)
                    if form != bare(name)
                    else PLAIN
                    if grade == RIGHT and name.isascii()
                    else grade,
                )
    rows = (
        (
            *(town[key] for key in ("geonameid", "name", "countrycode", "state")),
            *(f"{town[key]:.3f}" for key in ("latitude", "longitude")),
            town["timezone"],
            town["population"],
            f"{town['fame']:.1f}",
            "d" * town["is_district"],
        )
        for town in towns
    )
    keys = sorted(grades)
    members = {
        "towns.tsv": "\n".join("\t".join(map(str, row)) for row in rows).encode(),
        "names.txt": " ".join(name for name, _ in keys).encode(),
        "owners": np.array([key[1] * len(GRADES) + grades[key] for key in keys], "<i4").tobytes(),
    }
    write_archive("gazetteer.zip", members)


def write_translations(found: list[Found], towns: list[Town]) -> None:
    """The catalogues have the built-in cities."""
    named = [
        *((t["id"], t["name"], t["names"]) for t in towns if t["id"] not in CITIES),
        *((one.id, one.name, one.names) for one in found),
    ]
    members = {}
    for code in sorted(languages().keys() - {SOURCE}):
        own = ((f"{id} {name}", name, names.get(code, name)) for id, name, names in named)
        table = {
            key: theirs[0].upper() + theirs[1:]
            for key, name, theirs in own
            if theirs != name and len(theirs) <= LONGEST_NAME
        }
        members[f"{code}.json"] = json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode()
    write_archive("translations.zip", members)
