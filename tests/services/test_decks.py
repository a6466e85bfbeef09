"""A class's decks, and what becomes of them."""

from functools import partial

import pytest
from sqlalchemy import select

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import decks, teaching
from cosmopolis_app.services.learning import studying
from cosmopolis_app.services.progress import overviews, reports
from cosmopolis_app.services.rooms import hosting, visiting
from cosmopolis_app.store.models import StoredDeck
from cosmopolis_app.syllabus import editing
from cosmopolis_app.syllabus.drafts import from_list
from tests.services.learning import answer_one, sit
from tests.services.school import Teacher
from tests.services.test_upkeep import kept_after
from tests.services.world import Visitor


def give_deck(teacher, text="Madrid\nLisbon\nParis"):
    made = teacher.do(decks.add_decks, lambda: from_list(language_for(), text.encode()))
    teacher.do(decks.use_deck, made)
    return made


def take_check(teacher, right):
    teacher.do(giving.start_test)
    for child in teacher.children:
        sit(child, right)
    teacher.world.wait(1)


def test_a_game_keeps_its_deck_through_an_edit_a_deletion_a_sweep_and_a_restart(world):
    teacher = Teacher(world, 3, rounds=3)
    made, child = give_deck(teacher), teacher.children[0]
    teacher.deal(ready=True)
    dealt = child.table.view.deck.cities
    teacher.do(decks.change_deck, made, partial(editing.drop, city="madrid"))
    assert "madrid" not in teacher.lesson.deck.cities
    teacher.do(decks.delete_deck, made)
    kept_after(world, 0)
    world.start()
    for visitor in (teacher, *teacher.children):
        visitor.enter()
    assert child.table.view.deck.cities == dealt
    assert "madrid" in dealt
    teacher.finish_round()
    teacher.deal()
    assert child.table.view.deck is WORLD


def test_a_check_keeps_its_deck_and_a_report_compares_only_checks_on_one_deck(world):
    teacher = Teacher(world, 2)
    take_check(teacher, 12)
    made = give_deck(teacher)
    teacher.do(giving.start_test)
    teacher.do(decks.change_deck, made, partial(editing.drop, city="madrid"))
    for child in teacher.children:
        sit(child, 3)
    world.wait(1)
    take_check(teacher, 8)
    report = teacher.do(reports.report)
    assert ([mark.score for mark in report.pupils[0].marks], report.gain.mean) == ([12, 3, 8], 5)
    assert {
        each.city
        for each in teacher.do(overviews.responses, report.checks[1].id).replies[report.pupils[0].id]
    } == {"madrid", "lisbon", "paris"}
    assert teacher.do(reports.report, WORLD.id).gain is None


def test_pupils_practise_the_classs_cities_and_a_passport_carries_over_to_another_deck(world):
    teacher = Teacher(world, 1)
    give_deck(teacher, "Paris")
    learner = Visitor(world, f"/c/{teacher.code}", teacher.children[0].cookie)
    assert answer_one(learner).passport == {"paris": "learning"}
    teacher.do(decks.use_deck, "europe")
    study = learner.do(studying.look)
    assert (study.deck, study.passport) == (DECKS["europe"], {"paris": "learning"})


def test_a_teacher_has_their_decks_in_other_classes_and_rooms_and_nobody_else_has(world):
    teacher, stranger = Teacher(world), Teacher(world)
    made = give_deck(teacher)
    world.wait(10)
    other = Visitor(world, teaching.make_class(world.backend, teacher.actor), teacher.cookie)
    assert list(other.do(decks.shelf).own) == [made]
    other.do(decks.use_deck, made)
    other.do(decks.change_deck, made, partial(editing.drop, city="madrid"))
    assert "madrid" not in teacher.lesson.deck.focus
    assert other.do(decks.shelf).current is teacher.lesson.deck
    host = Visitor(
        world, visiting.play_now(world.backend, teacher.actor, "fish", "easy", made), teacher.cookie
    )
    assert host.enter().table.view.deck.focus == teacher.lesson.deck.focus
    for use_case in (decks.shelf, decks.use_deck, decks.delete_deck):
        assert stranger.refusal(use_case, made) == "no_such_deck"
    assert world.room(1)[0].refusal(hosting.choose, "deck", made) == "no_such_deck"


def test_a_change_made_meanwhile_on_another_device_is_not_overwritten(world):
    teacher = Teacher(world)
    made = give_deck(teacher)

    def slow(draft):
        teacher.do(decks.change_deck, made, partial(editing.rename, name="First"))
        return editing.rename(draft, "Second")

    with pytest.raises(Refusal, match="deck_changed"):
        teacher.do(decks.change_deck, made, slow)
    assert teacher.do(decks.shelf).own == {made: "First"}


def test_decks_go_with_their_class(world):
    teacher = Teacher(world)
    give_deck(teacher)
    teacher.close()
    assert kept_after(world, 396) >= {"decks", "class_decks"}
    assert kept_after(world, 2) == {"workers"}


def stored_keys(world):
    with world.backend.database.engine.connect() as connection:
        return set(connection.scalars(select(StoredDeck.key)))


def rename(teacher, made, name):
    teacher.do(decks.change_deck, made, partial(editing.rename, name=name))
    return teacher.do(decks.shelf, made).draft.deck.key


def test_a_deck_is_stored_once_however_often_it_is_edited_and_not_at_all_once_it_is_deleted(world):
    teacher = Teacher(world)
    made = give_deck(teacher)
    for name in ("One", "Two", "Two", "One"):
        latest = rename(teacher, made, name)
        assert stored_keys(world) == {latest}
    teacher.do(decks.delete_deck, made)
    assert stored_keys(world) == set()


def play_in_a_room(teacher, made):
    host = Visitor(teacher.world, visiting.make_room(teacher.world.backend, teacher.actor), teacher.cookie)
    host.enter().do(hosting.choose, "deck", made)


USES = {
    "game": lambda teacher, _: teacher.deal(),
    "check": lambda teacher, _: teacher.do(giving.start_test),
    "homework": lambda teacher, _: teacher.do(
        assigning.set_homework, "A", [], "race", 0, "1970-01-20", "UTC"
    ),
    "practice": lambda t, _: answer_one(Visitor(t.world, f"/c/{t.code}", t.children[0].cookie)),
    "room": play_in_a_room,
}


@pytest.mark.parametrize("use", USES)
def test_a_version_that_is_in_use_outlasts_edits_and_deletion(world, use):
    teacher = Teacher(world, 3)
    made = give_deck(teacher)
    used = teacher.lesson.deck.key
    USES[use](teacher, made)
    rename(teacher, made, "One")
    latest = rename(teacher, made, "Two")
    assert stored_keys(world) == {used, latest}
    teacher.do(decks.delete_deck, made)
    assert stored_keys(world) == {used}
