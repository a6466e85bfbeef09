import pytest

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.replay import finished_game
from tests.services.school import Teacher


def refusal(world, cookie, table_id):
    with pytest.raises(Refusal) as refused:
        finished_game(world.backend, Actor(digest(cookie)), table_id)
    return refused.value.reason


def test_only_finished_rounds_are_replayed_and_only_to_the_room(world):
    everyone = world.game("fish", rounds=2)
    table_id, cookie = everyone[0].table.id, everyone[2].cookie
    assert refusal(world, cookie, table_id) == "no_finished_round"
    world.play_round(everyone)
    for visitor in everyone:
        visitor.do(playing.ready_for_next_round, visitor.table.moment)
    replay = finished_game(world.backend, Actor(digest(cookie)), table_id)
    assert (len(replay.record.match.rounds), replay.seat, everyone[0].table.view.step) == (1, 2, "arrange")
    assert (
        refusal(world, world.room(1)[0].cookie, table_id)
        == refusal(world, cookie, "nothing")
        == "no_such_game"
    )


def test_a_classs_game_is_replayed_to_the_class_under_the_names_that_pupils_see(world):
    teacher = Teacher(world)
    teacher.children = [
        teacher.child().sign_in(slip.code) for slip in teacher.add_list("Zoë Müller\nSam Olsen\nAna Ruiz")
    ]
    teacher.play_round(laps=0)
    table_id = teacher.children[0].table.id
    for visitor in (teacher, teacher.children[0]):
        assert set(finished_game(world.backend, visitor.actor, table_id).record.players) == {
            "Zoë",
            "Sam",
            "Ana",
        }
    assert refusal(world, Teacher(world, 1).children[0].cookie, table_id) == "no_such_game"
