"""Races, alone and with the class."""

import pytest

from cosmopolis_app.services.assignments import giving
from cosmopolis_app.services.classes import decks, pupils
from cosmopolis_app.services.learning import attempts, beginning, studying
from cosmopolis_app.services.lessons import activities, rounds
from cosmopolis_app.services.progress import history
from tests.cities import CITIES_OF
from tests.services.learning import doing, give, go_on
from tests.services.school import Teacher
from tests.services.world import Visitor


def drawn(racer):
    """As the page does when it has drawn its map."""
    return go_on(racer)


def racers_of(teacher):
    return [Visitor(teacher.world, f"/c/{teacher.code}", child.cookie) for child in teacher.children]


def place(racer, seconds=1, right=True):
    now = drawn(racer)
    racer.world.wait(seconds)
    x, y = now.deck.spots[now.question.city] if right else (0, 0)
    return give(racer, now, {"x": x, "y": y})


def run(racer, seconds):
    while (now := place(racer, seconds)).question:
        pass
    return now


def test_a_miss_costs_time_and_comes_back_and_only_a_quicker_race_is_a_best(world):
    racer = Visitor(world, "/learn")
    racer.do(beginning.race, "africa")
    first = drawn(racer)
    missed = place(racer, right=False)
    assert give(racer, first, 0).attempt.policy == missed.attempt.policy
    assert (missed.attempt.used, missed.attempt.policy.left[3]) == (4, first.question.city)
    world.start()
    done = run(racer, 2)
    assert (sorted(done.attempt.policy.placed), done.best, done.attempt.policy.is_best) == (
        sorted(CITIES_OF["africa"]),
        18,
        False,
    )
    for seconds, best, is_best in ((3, 18, False), (1, 7, True)):
        racer.do(beginning.race, "africa")
        done = run(racer, seconds)
        assert (done.best, done.attempt.policy.is_best) == (best, is_best)
    assert racer.do(studying.look).passport == dict.fromkeys(CITIES_OF["africa"], "learning")
    assert racer.do(studying.erase).bests == {}
    assert racer.refusal(beginning.race, "atlantis") == "no_such_region"


def test_a_race_that_was_left_open_overnight_goes_on_and_has_lost_half_a_minute(world):
    racer = Visitor(world, "/learn")
    racer.do(beginning.race, "")
    drawn(racer)
    world.now += 86_400
    race = place(racer).attempt
    assert (race.used, len(race.policy.left)) == (30, 83)


def test_the_wall_fills_up_and_names_only_the_top_three(world):
    teacher = Teacher(world, 5)
    racers = racers_of(teacher)
    own = racers[0].do(beginning.race, "caribbea").attempt.id
    teacher.do(activities.start_race, "africa")
    assert (joined := doing(racers[0]).attempt).assignment_id
    for n, racer in enumerate(racers[1:], 1):
        run(racer, 5 - n)
    wall = teacher.projector().race
    assert [each.name for each in wall.leaders] == [child.visible.name for child in teacher.children[:1:-1]]
    assert (wall.placed, wall.racers) == (dict.fromkeys(CITIES_OF["africa"], 4), 5)
    assert teacher.refusal(decks.use_deck, "europe") == "race_running"

    teacher.do(rounds.pause, True)
    assert racers[0].refusal(attempts.answer, joined.id, 1, 0) == "paused"
    world.wait(20)
    teacher.do(rounds.pause, False)
    assert place(racers[0], 2).attempt.used == 2

    teacher.do(activities.end_race)
    assert (doing(racers[0]).attempt.id, teacher.projector().race) == (own, None)


def test_a_race_gives_way_to_a_check_or_a_deal_and_waits_for_a_round_to_end(world):
    teacher = Teacher(world, 3)
    teacher.do(activities.start_race, "")
    teacher.do(giving.start_test)
    assert not teacher.lesson.race
    racer = Visitor(world, f"/c/{teacher.code}", teacher.children[0].cookie)
    assert racer.refusal(beginning.race, "") == "in_a_test"
    teacher.do(giving.end_test)
    teacher.do(activities.start_race, "")
    teacher.deal()
    assert (teacher.lesson.race, teacher.refusal(activities.start_race, "")) == ("", "round_running")


def test_the_clock_starts_when_the_map_is_drawn_and_no_city_is_asked_before(world):
    racer = Visitor(world, "/learn")
    waiting = racer.do(beginning.race, "africa")
    world.wait(9)
    assert waiting.question is None
    assert racer.refusal(attempts.answer, waiting.attempt.id, 1, 0) == "attempt_over"
    drawn(racer)
    world.wait(2)
    assert place(racer, 1).attempt.used == 3  # a second page that draws its map restarts nothing


@pytest.mark.parametrize("halt", ["pause", "outage"])
def test_a_halt_neither_costs_a_racer_time_nor_gives_any_back(world, halt):
    teacher = Teacher(world, 2)
    slower, quicker = racers_of(teacher)
    teacher.do(activities.start_race, "africa")
    drawn(slower), drawn(quicker)
    place(quicker, 4)
    world.wait(8)
    if halt == "pause":
        teacher.do(rounds.pause, True)
        world.wait(20)
        teacher.do(rounds.pause, False)
    else:
        world.now += 20
        world.start()
        teacher.enter()
    assert world.now - doing(slower).attempt.since == 12
    assert place(slower, 1).attempt.used == 13


def test_a_race_that_ends_keeps_its_result_and_tells_everyone(world):
    teacher = Teacher(world, 5)
    racers, children = racers_of(teacher), teacher.children
    teacher.do(activities.start_race, "africa")
    for racer, seconds in zip(racers, (3, 1, 2), strict=False):
        run(racer, seconds)
    place(racers[3])
    for _ in range(2):
        teacher.do(activities.end_race)
    own = [child.visible.raced and child.visible.raced[1:] for child in children]
    assert own == [(3, 7, 7, 21), (1, 7, 7, 7), (2, 7, 7, 14), (4, 1, 7, 1), None]
    assert [each.name for each in teacher.projector().raced] == [children[n].visible.name for n in (1, 2, 0)]
    assert [each.place for each in teacher.visible.raced] == [1, 2, 3, 4]

    teacher.do(activities.start_race, "")
    assert not teacher.lesson.race_over
    place(racers[4])
    teacher.do(giving.start_test)  # which ends it too
    teacher.do(giving.end_test)
    assert [(past.number, past.own and past.own.place) for past in children[4].do(history.own_races)] == [
        (2, 1),
        (1, None),
    ]
    teacher.do(pupils.merge, children[3].id, children[1].id)
    assert [each[1:3] for each in teacher.do(history.places_in_race, 1)] == [(1, 7), (2, 7), (3, 7)]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_merge_in_the_middle_of_a_race_keeps_the_better_run(world, order):
    teacher = Teacher(world, 3)
    racers, children = racers_of(teacher), teacher.children
    teacher.do(activities.start_race, "africa")
    run(racers[0], 1)
    place(racers[1])
    run(racers[2], 2)
    teacher.do(pupils.merge, *(children[n].id for n in order))
    teacher.do(activities.end_race)
    assert [child.visible.raced[1:] for child in children] == [(1, 7, 7, 7), (1, 7, 7, 7), (2, 7, 7, 14)]


def test_a_racer_who_was_out_of_the_class_at_the_end_keeps_her_run_and_takes_no_place(world):
    teacher = Teacher(world, 2)
    teacher.do(activities.start_race, "africa")
    for seconds, racer in enumerate(racers_of(teacher), 1):
        run(racer, seconds)
    teacher.do(pupils.set_removed, (child := teacher.children[0]).id, True)
    teacher.do(activities.end_race)
    teacher.do(pupils.set_removed, child.id, False)
    (past,) = child.do(history.own_races)
    assert (past.own[1:], [each[1:] for each in past.podium]) == ((0, 7, 7, 7), [(1, 7, 7, 14)])
    assert teacher.projector().raced == past.podium
