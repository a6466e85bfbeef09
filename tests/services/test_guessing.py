"""Everyone guesses, and crews, in a class and in a room."""

import pytest

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.learning.guessing import PLACES, weighed
from cosmopolis_app.learning.questions import mark, spot_question
from cosmopolis_app.services.answers.passports import memories_of
from cosmopolis_app.services.classes import decks, joining, pupils
from cosmopolis_app.services.core.work import query
from cosmopolis_app.services.lessons import crews, guessing, rounds
from cosmopolis_app.services.lessons.spectacle import voyage
from cosmopolis_app.services.rooms import devices, hosting
from cosmopolis_app.services.rooms import guessing as in_a_room
from cosmopolis_app.services.rooms.visible import room_snapshot
from cosmopolis_app.web.lessons.presenter import pupil_fields
from cosmopolis_app.web.live.changes import encode
from tests.services.school import Teacher


@pytest.fixture
def teacher(world):
    teacher = Teacher(world, 4)
    teacher.do(guessing.start, False)
    return teacher


def tap(city, deck=WORLD):
    return dict(zip("xy", deck.spots[city], strict=True))


def guess(teacher, child, city=None):
    round = teacher.lesson.guessing
    child.do(guessing.guess, round.moment, child.id, tap(city or round.city, teacher.lesson.deck))


def go_on(teacher, to_the_end=False):
    teacher.do(guessing.go_on, teacher.lesson.guessing.moment, to_the_end)


def test_nearer_earns_more_and_every_guess_earns_something():
    question = spot_question(WORLD, "paris", 0)
    taps = ("paris", "london", "rome", "moscow", "new-york", "sydney")
    points = [weighed(WORLD, "paris", mark(WORLD, question, tap(city))).points for city in taps]
    assert (points, points[0], points[-1]) == (sorted(set(points), reverse=True), 100, 1)


@pytest.mark.parametrize("id", ["physical-europe", "countries-africa", "country-mt", "country-us"])
def test_a_tap_on_any_kind_of_place_earns_nearly_all_and_names_no_mistake(id):
    deck = DECKS[id]
    for city in deck.focus:
        made = weighed(deck, city, mark(deck, spot_question(deck, city, 0), tap(city, deck)))
        assert (city, made.right, made.points >= 95, made.mistaken) == (city, True, True, "")


def test_no_guess_and_no_point_is_on_the_wall_until_the_last_is_in(teacher):
    teacher.do(crews.make_crews, 2)
    *first, last = teacher.children
    before = teacher.wall()
    for child in first:
        guess(teacher, child)
    now = teacher.wall()
    assert (now["guessing"].tally, now["guessing"].question, now["crews"]) == (
        "3 of 4 have guessed",
        before["guessing"].question,
        before["crews"],
    )
    guess(teacher, last)
    shown = teacher.wall()
    assert shown["guessing"].question.sketch.dots == [[*WORLD.spots[teacher.lesson.guessing.city], 4]]
    assert not any(name in encode(shown) for name in teacher.snapshot.names.values())


def test_the_first_tap_counts_and_a_late_one_is_refused(teacher):
    (one, two, *_), round = teacher.children, teacher.lesson.guessing
    guess(teacher, one)
    guess(teacher, one, next(each for each in WORLD.focus if each != round.city))
    go_on(teacher)
    teacher.do(guessing.go_on, round.moment, False)  # a double tap
    assert [each.right for each in teacher.snapshot.guesses.at(round.city).values()] == [True]
    assert two.refusal(guessing.guess, round.moment, two.id, tap(round.city)) == "guesses_are_in"
    go_on(teacher)
    assert two.refusal(guessing.guess, round.moment, two.id, tap(round.city)) == "guesses_are_in"
    assert two.refusal(guessing.guess, teacher.lesson.guessing.moment, one.id, 0) == "say_who_first"
    assert query(memories_of)(teacher.world.backend, one.id)[round.city].run == 1


def test_a_whole_round_ends_on_a_podium_through_a_restart_a_pause_and_a_deletion(teacher, world):
    best, good, gone, idle = teacher.children
    for number in range(PLACES):
        for child in (best, gone, *[good] * (number > 3)):
            guess(teacher, child)
        if number == 2:
            teacher.do(rounds.pause, True)
            assert idle.refusal(guessing.guess, teacher.lesson.guessing.moment, idle.id, 0) == "paused"
            assert teacher.refusal(decks.use_deck, "europe") == "guessing_running"
            teacher.do(rounds.pause, False)
            world.start(alone=False)
        go_on(teacher)
        go_on(teacher)
    teacher.do(pupils.delete_pupil, gone.id)
    steps = teacher.wall()["ending"].steps
    assert [(each.names, each.rank) for each in steps] == [([best.visible.name], 1), ([good.visible.name], 2)]
    go_on(teacher)
    assert (teacher.lesson.guessing, pupil_fields(language_for(), best.visible)["screen"]) == (None, "wait")


def test_a_pair_guess_one_after_the_other(world):
    teacher = Teacher(world)
    slips = teacher.add_list("Ana Ruiz\nBo Chen")
    device = teacher.child().sign_in(slips[0].code)
    device.do(joining.pair_up, slips[1].code)
    teacher.do(guessing.start, False)
    for pupil in device.visible.guessers:
        round = teacher.lesson.guessing
        assert not round.is_shown
        device.do(guessing.guess, round.moment, pupil, tap(round.city))
    assert teacher.wall()["guessing"].tally == "2 of 2 found it"


def test_the_hardest_places_are_those_that_the_class_has_missed(teacher):
    missed = teacher.lesson.guessing.city
    for child in teacher.children:
        guess(teacher, child, "lima" if missed in WORLD.cities_of["australasia"] else "sydney")
    go_on(teacher, True)
    teacher.do(guessing.start, True)
    assert teacher.lesson.guessing.city == missed


def test_crews_outlast_a_tournament_and_a_latecomer_joins_the_smallest(world):
    teacher = Teacher(world, 5, rounds=1)
    teacher.do(crews.make_crews, 3)
    before = {id: pupil.crew for id, pupil in teacher.snapshot.pupils.items()}
    teacher.play_round()
    assert len(voyage(teacher.snapshot).kilometres) == 3
    teacher.press(rounds.new_tournament)
    late = teacher.child().enter()
    after = {id: pupil.crew for id, pupil in teacher.snapshot.pupils.items()}
    assert (sorted(after.values()), before.items() <= after.items()) == ([0, 0, 1, 1, 2, 2], True)
    assert teacher.refusal(crews.move_to_crew, late.id, 3) == "no_such_setting"
    assert late.refusal(crews.make_crews, 2) == "teacher_only"
    teacher.do(crews.make_crews, 0)
    assert (late.visible.crew, teacher.wall()["crews"]) == (None, [])


def test_in_a_room_everyone_at_a_shared_device_guesses_and_only_the_host_goes_on(world):
    host, guest = world.room(2)
    host.do(devices.add_companion, 1)
    host.do(in_a_room.start)

    def round():
        return room_snapshot(world.backend, host.visit.venue_id).room.guessing

    assert guest.refusal(in_a_room.go_on, round().moment, False) == "host_only"
    assert host.refusal(hosting.choose, "deck", "europe") == "guessing_running"
    assert guest.refusal(in_a_room.guess, round().moment, host.visible.you.id, 0) == "no_such_member"
    for visitor in (host, guest):
        for member in (each for each in visitor.visible.seated if each.is_you or each.at_your_device):
            assert not round().is_shown
            visitor.do(in_a_room.guess, round().moment, member.id, 0)
    assert round().is_shown
