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


def pytest_collection_modifyitems(items):
    """The fault tests are the longest, and begun last they would run on while the other cores stood idle."""
    items.sort(key=lambda item: item.path.name != "test_faults.py")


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
