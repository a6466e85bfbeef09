"""Today's divisions, made from Natural Earth's older ones as redrawn.txt says."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from cosmopolis_app.atlas.places import STATE
from scripts.atlas.sources import Found, districts_in, division_names, geonames, table

Unit = tuple[dict[str, Any], Any]  # a row of Natural Earth's, and its shape
_STEP = 0.008  # degrees between the points from which a new border is drawn


def _is_meant(row: dict[str, Any], word: str) -> bool:
    code, theirs = row["iso_3166_2"][3:], "@" + row["gn_a1_code"][3:]
    return word in ("*", code, theirs, row["name"], row["name_en"], row["region"])


def _whose(districts: list[tuple[str, Any]], towns: list[dict[str, Any]]) -> Iterator[tuple[str, Any]]:
    """A district goes with its towns. One that has none goes with the nearest town of a division that its
    source puts it in: that alone is no guide, since it is old, and often names a neighbour."""
    spots = shapely.points([(town["longitude"], town["latitude"]) for town in towns])
    codes = [town["admin1code"] for town in towns]
    inside, parents = defaultdict[int, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    for district, town in shapely.STRtree(spots).query([shape for _, shape in districts], "contains").T:
        inside[district][codes[town]] += 1
        parents[codes[town]][districts[district][0]] += 1
    homes = {code: each.most_common(1)[0][0] for code, each in parents.items()}
    for n, (parent, shape) in enumerate(districts):
        if n in inside:
            yield inside[n].most_common(1)[0][0], shape
        else:
            away = shapely.distance(spots, shape.centroid)
            is_apt = [homes.get(town["admin1code"]) == parent or not town["name"] for town in towns]
            nearest = min(range(len(towns)), key=lambda k: (not is_apt[k], away[k]))
            yield codes[nearest], shape


def _shared_out(whole: Any, towns: list[dict[str, Any]]) -> dict[str, Any]:
    """By GeoNames' code. Districts leave gaps and overlap, so each spot goes to the nearest division."""
    parts, owners = defaultdict[str, list[Any]](list), dict[tuple[float, float], str]()
    for code, shape in _whose(districts_in(whole), towns):
        parts[code].append(shape)
    joined = {code: shapely.union_all(shapely.buffer(each, _STEP)) for code, each in parts.items()}
    for code, shape in joined.items():
        own = shape - shapely.union_all([each for each in joined.values() if each is not shape])
        edge = shapely.get_coordinates(own.buffer(-1e-3).segmentize(_STEP)).round(3)
        owners |= dict.fromkeys(map(tuple, edge), code)
    # Points in a straight line make cells that are not valid.
    spots = np.array([*owners]) + np.random.default_rng(0).uniform(-2e-4, 2e-4, (len(owners), 2))
    cells = shapely.get_parts(
        shapely.voronoi_polygons(shapely.multipoints(spots), extend_to=whole, ordered=True)
    )
    codes = sorted(set(owners.values()))
    areas = [
        shapely.union_all([cell for cell, own in zip(cells, owners.values(), strict=True) if own == code])
        for code in codes
    ]
    smooth = shapely.coverage_simplify(areas, _STEP, simplify_boundary=False)
    return {code: shapely.make_valid(area) & whole for code, area in zip(codes, smooth, strict=True)}


def _division(id: str, shape: Any, codes: set[str]) -> Found:
    names = dict(division_names()[id])
    return Found(STATE, names.get("en", ""), shape, names, id=id, country=id[:2], geonames_codes=codes)


def _split(country: str, whole: Any, targets: list[str]) -> Iterator[Found]:
    towns, ids = [town for town in geonames() if town["countrycode"] == country], dict[str, str]()
    for target in targets:
        id, _, given = target.partition("=")
        code, *named = given.split("+")
        ids[code] = f"{country}-{id}"
        for town in (each for each in towns if each["name"] in named):
            town["admin1code"] = code
        for north, east in (map(float, each.split("/")) for each in named if "/" in each):
            towns.append({"name": "", "latitude": north, "longitude": east, "admin1code": code})
    shapes = _shared_out(whole, [town for town in towns if town["admin1code"] in ids])
    if lacking := [id for code, id in ids.items() if code not in shapes]:
        raise SystemExit(f"redrawn.txt: no district goes to {lacking}.")
    return (_division(id, shapes[code], {f"{country}.{code}"}) for code, id in ids.items())


def redraw(units: list[Unit], lands: dict[str, Found]) -> list[Found]:
    """The row of each unit that is used up gets the key `redrawn`."""
    found = list[Found]()
    for country, words, targets in table("redrawn.txt"):
        own, land = [each for each in units if each[0]["iso_3166_2"][:2] == country], lands[country].shape
        shapes = list[Any]()
        for word in words.split(", "):
            if word == "?":
                uncovered = land - shapely.union_all([shape for _, shape in own])
                shapes += [each for each in shapely.get_parts(uncovered) if each.area > 1e-3]
                continue
            if not (meant := [each for each in own if "redrawn" not in each[0] and _is_meant(each[0], word)]):
                raise SystemExit(f"redrawn.txt: {country} has no {word}.")
            for row, shape in meant:
                row["redrawn"] = True
                shapes.append(shape)
        whole = shapely.union_all(shapes) & land
        is_split = "=" in targets
        found += (
            _split(country, whole, targets.split(", "))
            if is_split
            else [_division(f"{country}-{targets}", whole, set())]
        )
    return found
