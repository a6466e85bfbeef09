"""The built-in deck: 84 cities of the world, in 12 regions."""

import csv
from importlib.resources import files

from cosmopolis_app.atlas.cities import City, Deck


def _rows(name: str) -> list[dict[str, str]]:
    text = files("cosmopolis_app.atlas").joinpath(name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


def _city(row: dict[str, str]) -> City:
    latitude, longitude = float(row["latitude"]), float(row["longitude"])
    return City(row["id"], row["name"], row["region"], row["country"], latitude, longitude, row["timezone"])


WORLD = Deck({row["id"]: row["name"] for row in _rows("regions.csv")}, map(_city, _rows("cities.csv")))
