"""Races, alone and with the class."""

from cosmopolis_app.services.classes import checking, decks, racing, rounds
from cosmopolis_app.services.learning import practice, races
from tests.cities import CITIES_OF
from tests.services.school import Teacher
from tests.services.world import Visitor


def place(racer, seconds=1, right=True):
    now = racer.do(races.look)
    racer.world.wait(seconds)
    x, y = now.deck.spots[now.question.city] if right else (0, 0)
    return racer.do(races.answer, races.attempt_of(now.race), {"x": x, "y": y})


def run(racer, seconds):
    while (now := place(racer, seconds)).question:
        pass
    return now


def test_a_miss_costs_time_and_comes_back_and_only_a_quicker_race_is_a_best(world):
    racer = Visitor(world, "/learn")
    first = racer.do(races.begin, "africa")
    missed = place(racer, right=False)
    assert racer.do(races.answer, races.attempt_of(first.race), 0).race == missed.race
    assert (missed.race.seconds, missed.race.left[3]) == (4, first.question.city)
    world.start()
    done = run(racer, 2)
    assert (sorted(done.race.placed), done.best, done.race.is_best) == (
        sorted(CITIES_OF["africa"]),
        18,
        False,
    )
    for seconds, best, is_best in ((3, 18, False), (1, 7, True)):
        racer.do(races.begin, "africa")
        done = run(racer, seconds)
        assert (done.best, done.race.is_best) == (best, is_best)
    assert racer.do(practice.look).passport == dict.fromkeys(CITIES_OF["africa"], "learning")
    assert racer.do(practice.erase).bests == {}
    assert racer.refusal(races.begin, "atlantis") == "no_such_region"


def test_a_race_that_was_left_open_overnight_goes_on_and_has_lost_half_a_minute(world):
    racer = Visitor(world, "/learn")
    racer.do(races.begin, "")
    world.now += 86_400
    race = place(racer).race
    assert (race.seconds, len(race.left)) == (30, 83)


def test_the_wall_fills_up_and_names_only_the_top_three(world):
    teacher = Teacher(world, 5)
    racers = [Visitor(world, f"/c/{teacher.code}", child.cookie) for child in teacher.children]
    own = racers[0].do(races.begin, "caribbea").race
    teacher.do(racing.start_race, "africa")
    assert racers[0].do(races.look).with_class
    for n, racer in enumerate(racers[1:], 1):
        run(racer, 5 - n)
    wall = teacher.projector().race
    assert [name for name, _ in wall.leaders] == [child.visible.name for child in teacher.children[:1:-1]]
    assert (wall.placed, wall.racers) == (dict.fromkeys(CITIES_OF["africa"], 4), 5)
    assert teacher.refusal(decks.use_deck, "europe") == "race_running"

    teacher.do(rounds.pause, True)
    attempt = races.attempt_of(racers[0].do(races.look).race)
    assert racers[0].refusal(races.answer, attempt, 0) == "paused"
    world.wait(20)
    teacher.do(rounds.pause, False)
    assert place(racers[0], 2).race.seconds == 2

    teacher.do(racing.end_race)
    assert (racers[0].do(races.look).race, teacher.projector().race) == (own, None)


def test_a_race_gives_way_to_a_check_or_a_deal_and_waits_for_a_round_to_end(world):
    teacher = Teacher(world, 3)
    teacher.do(racing.start_race, "")
    teacher.do(checking.start_check)
    assert not teacher.lesson.race
    racer = Visitor(world, f"/c/{teacher.code}", teacher.children[0].cookie)
    assert racer.refusal(races.begin, "") == "check_running"
    teacher.do(checking.end_check)
    teacher.do(racing.start_race, "")
    teacher.deal()
    assert (teacher.lesson.race, teacher.refusal(racing.start_race, "")) == ("", "round_running")
