"""On a computer with no time zones of its own, as a slim image and Windows are."""

import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

from packaging.requirements import Requirement

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.atlas.deck_file import as_file, from_file
from cosmopolis_app.services.assignments import assigning
from cosmopolis_app.store.asking import Homework
from tests.services.school import Teacher
from tests.services.world import World

PROJECT = Path(__file__).parents[2]
# When 20 January 1970 ended there. Browsers still give the first two zones these older names.
MIDNIGHTS = {
    "Europe/Kiev": "1970-01-20T21:00Z",
    "Asia/Calcutta": "1970-01-20T18:30Z",
    "America/New_York": "1970-01-21T05:00Z",
}


def without_zone_files(function, *words):
    """In a process of its own, since a zone that has been read once is remembered."""
    script = f"import sys, {__name__} as module; module.{function.__name__}(*sys.argv[1:])"
    command, environment = [sys.executable, "-c", script, *words], os.environ | {"PYTHONTZPATH": ""}
    return subprocess.check_output(command, cwd=PROJECT, env=environment, text=True).split()


def print_deadlines(folder, *zones):
    world = World(Path(folder))
    teacher = Teacher(world)
    for zone in zones:
        teacher.do(assigning.set_homework, zone, [], "cities", 2, "1970-01-20", zone)
    school = teacher.visit.venue_id
    with world.backend.database.transaction(reading=True) as store:
        deadlines = {each.zone: each.deadline for each in store.asking.assignments(school, Homework)}
    print(*(deadlines[zone] for zone in zones))


def print_zones_of_a_decks_file():
    print(*(city.timezone for city in from_file(as_file(DECKS["europe"])).cities.values()))


def test_homework_is_due_at_midnight_in_the_zone_that_the_browser_names(tmp_path):
    deadlines = without_zone_files(print_deadlines, tmp_path, *MIDNIGHTS)
    assert [*map(float, deadlines)] == [datetime.fromisoformat(at).timestamp() for at in MIDNIGHTS.values()]


def test_a_decks_file_keeps_its_cities_zones():
    zones = without_zone_files(print_zones_of_a_decks_file)
    assert sorted(zones) == sorted(city.timezone for city in DECKS["europe"].cities.values())


def test_the_zones_are_installed_on_every_system():
    lines = (PROJECT / "requirements.txt").read_text("utf-8").splitlines()
    (zones,) = [Requirement(line) for line in lines if line.startswith("tzdata")]
    assert (zones.marker, [each.operator for each in zones.specifier]) == (None, ["=="])
