"""A place that the atlas lacks, which a teacher marks or draws."""

import re
from hashlib import sha256

import shapely

from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.deck_file import MOST_POINTS, fewest_points
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.places import CITY, COUNTRY, PLACE_KINDS, POINTS, RIVER, SEA, Degrees, Place
from cosmopolis_app.atlas.projection import wrapped
from cosmopolis_app.atlas.shapes import places_near, shape_of
from cosmopolis_app.refusal import Refusal

DRAWN_KINDS = tuple(kind for kind in PLACE_KINDS if kind != COUNTRY)
_DEGREES = re.compile(r"(-?\d+(?:[.,]\d+)?)[°\s]*([NSEW]?)")
_IN_TOWN = 5  # km, within which a town's country is surer than a drawn border


def own_id(place: Place) -> str:
    """The same in every deck that has the place at this spot."""
    key = f"{bare(place.name)} {place.latitude:.2f} {place.longitude:.2f}" + f" {place.kind}" * (
        place.kind != CITY
    )
    return f"own-{sha256(key.encode()).hexdigest()[:12]}"


def typed_points(typed: str) -> list[Degrees]:
    """As maps show them: "50.94, 6.96", "50,94 6,96" or "33.9° S, 18.4° E", and then the next point."""
    found = _DEGREES.findall(typed[: 30 * MOST_POINTS].upper().replace("−", "-"))
    values = [float(number.replace(",", ".")) * (-1 if side in ("S", "W") else 1) for number, side in found]
    points = [
        (round(north, 3), round(east, 3)) for north, east in zip(values[::2], values[1::2], strict=False)
    ]
    if len(values) % 2 or any(abs(north) > 90 or abs(east) > 180 for north, east in points):
        raise Refusal("not_a_place")
    return points


def _country_at(place: Place) -> str:
    town = gazetteer().nearest(place)
    lands = (
        []
        if kilometres(position(place), position(town)) < _IN_TOWN
        else places_near(place.degrees, COUNTRY, 0)
    )
    return lands[0].id if lands else town.country


def own_place(name: str, kind: str, points: list[Degrees]) -> Place:
    if kind not in DRAWN_KINDS or not points or (kind in POINTS and points[1:]):
        raise Refusal("not_a_place")
    place = Place("", name, "", "", *points[0], kind=kind, outline=() if kind in POINTS else tuple(points))
    if place.outline:
        if (
            not fewest_points(kind) <= len(set(points))
            or len(points) > MOST_POINTS
            or not (shape := shape_of(place)).length
            or (kind != RIVER and not shape.area)
        ):
            raise Refusal("too_few_points", least=fewest_points(kind), most=MOST_POINTS)
        label = shape.interpolate(0.5, normalized=True) if kind == RIVER else shapely.point_on_surface(shape)
        place = place._replace(latitude=round(label.y, 3), longitude=round(wrapped(label.x), 3))
    spots = [
        place._replace(latitude=north, longitude=east) for north, east in points[:: len(points) // 12 + 1]
    ]
    countries, town = set(map(_country_at, spots)), gazetteer().nearest(place)
    country = countries.pop() if len(countries) == 1 and kind != SEA else ""
    is_there = country == town.country and kind in POINTS
    return place._replace(
        id=own_id(place),
        country=country,
        state=town.state * is_there,
        timezone=town.timezone * (kind == CITY),
    )
