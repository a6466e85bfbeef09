"""The cities and regions. Ids are stored in records, so they never change."""

import csv
from importlib.resources import files
from typing import NamedTuple


class City(NamedTuple):
    id: str
    name: str
    region: str
    country: str
    latitude: float
    longitude: float
    timezone: str


def _rows(name: str) -> list[dict[str, str]]:
    text = files("cosmopolis_app.atlas").joinpath(name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


REGIONS: dict[str, str] = {row["id"]: row["name"] for row in _rows("regions.csv")}
CITIES: dict[str, City] = {
    row["id"]: City(
        row["id"],
        row["name"],
        row["region"],
        row["country"],
        float(row["latitude"]),
        float(row["longitude"]),
        row["timezone"],
    )
    for row in _rows("cities.csv")
}
REGION_OF: dict[str, str] = {city.id: city.region for city in CITIES.values()}
CITIES_OF: dict[str, list[str]] = {
    region: [city for city in CITIES if REGION_OF[city] == region] for region in REGIONS
}
