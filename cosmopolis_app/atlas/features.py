"""Every place that is no city: countries, states, rivers and the rest. They are read when first needed."""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from cosmopolis_app.atlas.places import Degrees, Place

DATA = files("cosmopolis_app.atlas") / "data"


class Feature(NamedTuple):
    place: Place
    fame: float  # 5 for a village, 9 for a large city and 12 for a country
    area: float  # km²
    countries: list[str]  # all that it touches
    rim: list[Degrees]  # its outermost points, leaving out parts that lie far off
    capital: str  # of a state, if it has exactly one
    mouth: str  # the sea into which a river flows
    codes: list[str]  # that stand for a country or a state: "NSW"
    is_current: bool  # and not a state that has since been redrawn


def unpacked(name: str) -> bytes:
    return gzip.decompress((DATA / name).read_bytes())


@cache
def archive(name: str) -> ZipFile:
    """In memory, since workers that were forked would share an open file's position."""
    return ZipFile(BytesIO((DATA / name).read_bytes()))


@cache
def features() -> Mapping[str, Feature]:
    def feature(id: str, kind: str, name: str, country: str, state: str, at: Degrees, *rest: Any) -> Feature:
        return Feature(Place(id, name, "", country, *at, state=state, kind=kind), *rest)

    return {row[0]: feature(*row) for row in json.loads(unpacked("features.json.gz"))}


def feature_of(place: Place) -> Feature | None:
    """None for a city, and for what only a deck's file knows."""
    found = features().get(place.id) if place.kind != "city" and not place.outline else None
    return found if found and found.place.kind == place.kind else None


@cache
def translations(language: str) -> Mapping[str, str]:
    """By a place's id, a space and its English name, so that a name which a teacher gave finds none."""
    packed, name = archive("translations.zip"), f"{language}.json"
    return json.loads(packed.read(name)) if name in packed.namelist() else {}
