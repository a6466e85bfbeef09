"""Rivers, lakes, seas, ranges and the like: Natural Earth's, and those of nature.txt."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any, NoReturn

import shapely

from cosmopolis_app.atlas.bare import bare_words
from cosmopolis_app.atlas.generics import kinds_in
from cosmopolis_app.atlas.places import DESERT, ISLAND, LAKE, PEAK, RANGE, REGION, RIVER, SEA
from scripts.atlas.sources import OWN_LANGUAGES, Found, geonames, names_in, natural_earth, table

_LAYERS = {
    "rivers_lake_centerlines": RIVER,
    "lakes": LAKE,
    "geography_marine_polys": SEA,
    "geography_regions_polys": REGION,
}
_CLASSES = {"Island": ISLAND, "Island group": ISLAND, "Range/mtn": RANGE, "Desert": DESERT, "reef": REGION}
_LEFT_OUT = ("river", "Dragons-be-here")  # the first is an estuary
_RENAMED = {"Massif Central": RANGE, "Lake Maracaibo": LAKE, "Peloponnese": REGION, "Vatnajökull": REGION}
_GAP = 1.6  # degrees, across which pieces with one name are one feature
_SAYS_LAKE = re.compile(r"(?i)lake|loch|lough|\bsea\b|\bbay\b|lagoo?[nua]|lagoa|reservoir|embalse|meer$|see$")


def _english(kind: str, row: dict[str, Any]) -> str:
    name, own = row["name_en"] or row["name"].title(), row["name"]
    if kind == LAKE and not _SAYS_LAKE.search(name):
        is_said = name in own and _SAYS_LAKE.search(own)
        return own if is_said else f"{name} Reservoir" if row["featurecla"] == "Reservoir" else f"Lake {name}"
    if kind == RIVER and name == "Grande":
        return "Rio Grande"
    return (
        re.sub(r"(?<=\w) River$", "", name)
        if kind == RIVER
        else re.sub(r"\b(mountains|peninsula|basin)$|^\w", lambda m: m[0].title(), name)
    )


def _pieces() -> Iterator[Found]:
    for layer, usual in _LAYERS.items():
        for row, shape in natural_earth(layer):
            if row["featurecla"] in _LEFT_OUT or (usual == REGION and row["featurecla"] == "Lake"):
                continue
            kind = _CLASSES.get(row["featurecla"], usual)
            name = _english(kind, row) if row["name"] else ""
            one = Found(_RENAMED.get(name, kind), name, shape, names_in(row), fame=-row["scalerank"])
            one.short = {row["name"].title(), row.get("name_alt") or row.get("namealt") or ""}
            yield one


def _joined(pieces: Iterable[Found]) -> list[Found]:
    """Those of one kind and name that lie together."""
    named = defaultdict[tuple[str, str], list[Found]](list)
    for piece in sorted(pieces, key=lambda each: -each.shape.length):
        group = named[piece.kind, piece.name]
        near = [
            each
            for each in group
            if piece.name
            and (
                piece.kind == SEA
                or piece.name == "Great Rift Valley"
                or each.shape.distance(piece.shape) < _GAP
            )
        ]
        group.append(piece)
        for other in [*near[1:], piece] if near else ():
            _swallow(near[0], other)
            group[:] = [each for each in group if each is not other]
    return [each for group in named.values() for each in group]


def _swallow(one: Found, other: Found) -> None:
    one.shape, one.fame = one.shape | other.shape, max(one.fame, other.fame)
    one.names, one.short = other.names | one.names, one.short | other.short | {*other.names.values()}


def _unbroken(line: Any) -> Any:
    """A river's pieces stop short of lakes, and of each other."""
    parts = list(shapely.get_parts(shapely.line_merge(line)))
    group, bridges = list(range(len(parts))), []
    for away, a, b in sorted((parts[a].distance(parts[b]), a, b) for a, b in combinations(group, 2)):
        if group[a] != group[b] and away < 2 * _GAP:
            bridges += [shapely.shortest_line(parts[a], parts[b])] * (away > 0)
            group = [group[a] if each == group[b] else each for each in group]
    return shapely.line_merge(shapely.union_all([*parts, *bridges]))


class _Amending:
    def __init__(self, found: list[Found], politics: Iterable[Found], land: Any) -> None:
        self.found, self._by_id, self._land = found, {one.id: one for one in politics}, land
        self._towns: dict[tuple[str, str], tuple[float, float]] = {}
        for names in (lambda place: [place["name"]], lambda place: place["alternatenames"]):
            for place in geonames():
                for name in names(place):
                    self._towns.setdefault(
                        (place["countrycode"], name), (place["longitude"], place["latitude"])
                    )

    def _named(self, kind: str, name: str) -> list[Found]:
        return sorted(
            (each for each in self.found if (each.kind, each.name) == (kind, name)),
            key=lambda each: -each.shape.length,
        )

    def _lacking(self, name: str) -> NoReturn:
        raise SystemExit(f"nature.txt: Natural Earth has no {name}.")

    def _drawn(self, kind: str, steps: list[str]) -> Any:
        spots, country = [], ""
        for step in steps:
            if re.fullmatch(r"@?[-\d.]+ [-\d.]+", step):
                spots.append(tuple(map(float, step.lstrip("@").split()))[::-1])
            else:
                country, town = step.split(":") if ":" in step else (country, step)
                spots.append(self._towns[country, town])
        if steps[0].startswith("@"):
            return min(shapely.get_parts(self._land), key=shapely.Point(spots[0]).distance)
        if kind in (PEAK, RIVER):
            return shapely.Point(spots[0]) if kind == PEAK else shapely.LineString(spots)
        return shapely.make_valid(shapely.Polygon(spots), method="structure")

    def amend(self, kind: str, name: str, names: str, where: str) -> None:
        old, _, new = name.partition(" > ")
        there, steps = (
            self._named(kind, old),
            where.split(", ") if where not in ("", "forget", "none") else [],
        )
        is_drawn = bool(steps) and not re.match(r"[+-]\D", steps[0])
        drawn = self._drawn(kind, steps) if is_drawn else None
        if is_drawn:  # a namesake elsewhere is another place
            there = [each for each in there if each.shape.distance(drawn) < _GAP]
        elif not (there or steps):
            self._lacking(old)
        one = there[0] if there else Found(kind, old, shapely.Polygon(), fame=-5)
        self.found += [one] * (not there)
        if is_drawn:
            one.shape = one.shape if there and kind != REGION else drawn
        for step in () if is_drawn else steps:
            for other in (
                [self._by_id[step[1:]]]
                if step[1:] in self._by_id
                else self._named(kind, step[1:])[:1] or self._lacking(step)
            ):
                one.core = one.core or (one.shape if step[0] == "+" else None)
                one.shape |= other.shape
                if step[0] == "-":
                    self.found = [each for each in self.found if each is not other]
        if where in ("none", "forget"):
            one.names, one.short = {}, set()
            self.found = [each for each in self.found if each is not one or where == "forget"]
        given = names.split(";")
        one.others |= {*given[5:], *one.names.values()}
        one.short |= {old} if where != "forget" else set()
        one.name = new or old
        one.names = (
            dict.fromkeys(OWN_LANGUAGES[:3], one.name)
            | one.names
            | {each: own for each, own in zip(OWN_LANGUAGES, given, strict=False) if own}
        )


def _tidied(one: Found, language: str) -> str:
    name = one.names[language] if "(" in one.name else re.sub(r"\s*\(.*", "", one.names[language])
    name, word = (
        name.title() if name.isupper() and name[2:] else name,
        {"es": "Lago", "fr": "Lac"}.get(language),
    )
    is_said = any(kinds_in(each) for each in bare_words(name)) or not one.name.startswith("Lake")
    return f"{word} {name}" if word and not is_said else name


def nature(politics: list[Found], land: Any) -> list[Found]:
    """Lakes without names are among them, since maps show them."""
    amending = _Amending(
        _joined(each for each in _pieces() if each.name or each.kind == LAKE), politics, land
    )
    for row in table("nature.txt"):
        amending.amend(*row)
    found, pieces_of_land = _joined(amending.found), shapely.STRtree(shapely.get_parts(land))
    for one in found:
        if one.kind == RIVER:
            one.shape = _unbroken(one.shape)
        elif one.kind not in (PEAK, LAKE) and one.name != "Great Barrier Reef":
            near = shapely.union_all(
                shapely.intersection(
                    pieces_of_land.geometries[pieces_of_land.query(one.shape)], one.shape.buffer(0.02)
                )
            )
            fitted = one.shape - near if one.kind == SEA else near
            one.shape = one.shape if fitted.area < one.shape.area / 20 else fitted
        one.names = {each: _tidied(one, each) for each in one.names}
    return found
