import gc
import os

import pytest
from hypothesis import settings

from cosmopolis_app.web.built import OFFLINE
from tests import postgres
from tests.services.world import World

os.environ.update(OFFLINE)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


# What --quick leaves out: these folders and files, but for one journey in a browser.
_SLOW = {"browser", "cli", "hosting", "year", "test_damaged_files", "test_restoring_postgres"}
_SLOW |= {"test_every_door", "test_every_position", "test_following", "test_random_play", "test_bots"}
_SLOW |= {"test_tournament", "test_pins", "test_results_stand", "test_slow_games", "test_busy_routes"}
_SLOW |= {"test_coming_back", "test_history", "test_maps", "test_syllabuses", "test_drafts", "test_any_place"}
_SLOW |= {"test_controls", "test_conduct", "test_cookies", "test_home_page", "test_old_term", "test_run"}
_JOURNEY = "test_fish_turning_sorting_and_a_play_of_two_regions"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only what takes about two minutes together.")


def _is_quick(item):
    is_slow = _SLOW & {item.path.parent.name, item.path.stem} and item.name != _JOURNEY
    return not is_slow and "postgres" not in item.name


def pytest_collection_modifyitems(config, items):
    """The fault tests are the longest, and begun last they would run on while the other cores stood idle."""
    items.sort(key=lambda item: item.path.name != "test_faults.py")
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)


def pytest_collection_finish():
    """All that is imported stays for good, and the collector would search it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def postgres_url():
    with postgres.empty_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request):
    """Runs the test on each kind of database. It is None for SQLite."""
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else None


@pytest.fixture
def world(tmp_path, url):
    world = World(tmp_path, url)
    yield world
    world.close()
