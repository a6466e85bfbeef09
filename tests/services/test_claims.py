"""A page is told its seat once. Whatever takes the seat away must make that claim worthless."""

import pytest
from sqlalchemy import event

from cosmopolis_app.services import playing
from cosmopolis_app.services.classes import joining, pupils, teaching
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.rooms import hosting, visiting
from tests.services.school import Teacher
from tests.services.world import Visitor


def lesson(world):
    teacher = Teacher(world, 8)
    teacher.deal()
    return teacher, teacher.children[0]


def at_another_table(teacher, child):
    return next(other for other in teacher.children if other.table.id != child.table.id)


TAKINGS = {
    "removal": (lambda teacher, child: teacher.do(pupils.set_removed, child.id, True), "pupil_removed"),
    "deletion": (lambda teacher, child: teacher.do(pupils.delete_pupil, child.id), "say_who_first"),
    "a new device": (
        lambda teacher, child: teacher.do(pupils.move_to_new_device, child.id, False),
        "say_who_first",
    ),
    "not me": (lambda teacher, child: child.do(joining.still_me, ""), "say_who_first"),
    "a pause": (lambda teacher, child: teacher.do(rounds.pause, True), "paused"),
    "the next day": (
        lambda teacher, child: setattr(child.world, "now", child.world.now + 11 * 3600),
        "say_who_first",
    ),
    "the class's deletion": (lambda teacher, child: teacher.do(teaching.delete_class), "no_such_room"),
}


@pytest.mark.parametrize("how", TAKINGS)
@pytest.mark.parametrize("worker", ["the same", "another"])
def test_a_pupils_claim_is_void_after(world, how, worker):
    teacher, child = lesson(world)
    click, first, (take, reason) = child.click("ready"), world.backend, TAKINGS[how]
    assert click[-1]
    if worker == "another":
        world.start(alone=False)
    take(teacher, child)
    world.backend = first
    assert child.refusal(*click) == reason


def test_a_claim_is_void_while_the_class_waits_for_those_who_have_gone(world):
    teacher, child = lesson(world)
    click = child.click("ready")
    for other in teacher.children[1:]:
        other.close()
    assert child.refusal(*click) == "waiting_for_class"


def test_a_merge_voids_the_claims_at_its_table_and_the_seat_goes_with_the_pupil(world):
    teacher, child = lesson(world)
    late, claim = teacher.child().enter(), child.table.claim
    teacher.do(pupils.merge, late.id, child.id)
    assert not claim.holds(teacher.snapshot.tables[claim.table_id].row, world.now)
    click = late.click("ready")
    teacher.do(pupils.move_to_new_device, late.id, False)
    assert child.refusal(*click[:-1], claim) == late.refusal(*click) == "say_who_first"


def test_a_device_that_has_changed_hands_cannot_play_its_former_pupils_seat(world):
    teacher, child = lesson(world)
    other = at_another_table(teacher, child)
    click = child.click("ready")
    child.sign_in(other.do(joining.own_code))
    assert child.refusal(*click) == "too_late"


def test_a_claim_in_a_room_is_void_after_removal_and_after_the_game(world):
    ana, bo, cy = world.game("fish")
    clicks = {each: each.click("ready") for each in (bo, cy)}
    ana.do(hosting.remove, bo.visible.you.id)
    assert bo.refusal(*clicks[bo]) == "removed"
    ana.do(hosting.back_to_lobby, ana.table.id)
    assert cy.refusal(*clicks[cy]) == "no_game"


def test_nobody_without_a_seat_is_given_a_claim(world):
    ana, *_ = world.game("fish")
    assert ana.table.claim
    assert world.visitor(ana.code).table.claim is ana.second_tab(public=True).table.claim is None


def test_a_claim_outlasts_what_takes_no_seat_away(world):
    ana, bo, _ = world.game("fish")
    claim = bo.table.claim
    ana.do(visiting.rename, "Anna")
    ana.close()
    Visitor(world, ana.code).enter()
    assert bo.table.claim == claim


@pytest.mark.parametrize("place", ["room", "class"])
def test_a_move_with_a_claim_asks_the_database_nothing_about_who_makes_it(world, place):
    player = world.game("fish")[0] if place == "room" else lesson(world)[1]
    click, statements = player.click("ready"), []
    event.listen(world.backend.database.engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    player.do(*click)
    assert [each for each in statements if "FROM" in each] == []
    assert player.table.view.seat in player.table.view.ready
    player.do(playing.hold_bots, "card")
    assert any("sign_ins" in each for each in statements)


def test_a_pin_counts_at_a_worker_that_has_not_heard_of_its_question(world):
    players, first = world.game("rummy", explorer="scored"), world.backend
    world.start(alone=False)
    for player in players:
        player.move("ready")
    waiting, second = next(each for each in players if each.table.quest), world.backend
    city, claim = waiting.table.quest.question.city, waiting.table.claim
    world.backend = first
    waiting.do(playing.explore, city, "pass", claim)
    world.backend = second
    assert waiting.table.answer.city == city
