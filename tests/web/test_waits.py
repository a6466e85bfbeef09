import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.web.table.picture import Picture
from tests.services.world import World


@pytest.mark.parametrize(("people", "told"), [(1, []), (2, ["The others are waiting for you"])])
def test_a_slow_player_is_hurried_only_if_a_person_is_waiting(tmp_path, people, told):
    world, language = World(tmp_path), language_for()
    slow, *others = world.game("fish", people, bots=2)
    for other in others:
        other.move("ready")
    world.wait(25)
    assert [language.plain(wait.say).split(".")[0] for wait in Picture(language, slow.table).waits(0)] == told


def test_only_a_player_is_offered_the_stand_in(tmp_path):
    world = World(tmp_path)
    ana, bo, _ = world.game("rummy", ready=True)
    bo.close()
    world.wait(300)
    picture = Picture(language_for(), world.visitor(ana.code).table)
    assert [wait.moment for seat in (0, None) for wait in picture.waits(seat)] == [ana.table.moment, ""]
