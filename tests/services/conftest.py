import pytest

from tests.services.world import World


@pytest.fixture
def world(tmp_path):
    world = World(tmp_path)
    yield world
    world.venue.database.close()
