"""Half a term that release 0.2.0 itself stored, with tests, races and practice under way."""

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import visits
from cosmopolis_app.services.assignments import giving, own_work
from cosmopolis_app.services.classes import joining, teaching
from cosmopolis_app.services.desk import colleagues, keys, units
from cosmopolis_app.services.learning import beginning, studying
from cosmopolis_app.services.progress import glance, markbook, overviews, parents, reports
from cosmopolis_app.services.rooms import devices
from cosmopolis_app.web.progress import gradebooks
from tests.services.learning import doing, reply, sit
from tests.services.school import Child
from tests.services.world import Visitor, World
from tests.store.samples import restore


@pytest.fixture
def term(tmp_path, url):
    facts = restore("0.2.0-term", tmp_path, url)
    world = World(tmp_path, url, clock=lambda: facts["now"])
    yield world, facts, Visitor(world, facts["code"], facts["teacher"])
    world.close()


def at_home(world, facts, n):
    home = Visitor(world, f"/c/{facts['code']}/work")
    joining.use_personal_code(world.backend, home.actor, facts["codes"][n])
    return home


def columns(teacher):
    book = teacher.do(markbook.markbook)
    return {column.title: column for column in book.columns}, [pupil.id for pupil in book.pupils]


def asked(shown):
    return [shown.question.kind, shown.question.city, list(shown.question.choices)]


def test_every_mark_is_kept_but_for_those_that_the_changelog_names(term):
    _, facts, teacher = term
    titles, _, *rows = facts["canvas"]
    old = {title: [row[n] for row in rows] for n, title in enumerate(titles) if n >= 5}
    old["Name 2"], old["Final-Grade [1]"] = old.pop("Name"), old.pop("Final Grade [1]")
    old["Name 2"][4:] = 0, 0  # overdue, with nothing done
    titles, _, *rows = gradebooks.canvas_rows(teacher.do(markbook.markbook))
    assert {title: [row[n] for row in rows] for n, title in enumerate(titles) if n >= 5} == old
    found, pupils = columns(teacher)
    assert [found["Name 2"].marks[id].late for id in pupils[:3]] == [False, False, True]
    assert [found["Final-Grade [1]"].marks[id].state for id in pupils] == [
        *("done", "done", "cut off", "unfinished", "absent", "absent")
    ]
    assert teacher.do(reports.report).gain.mean == facts["gain"]
    replies = teacher.do(overviews.responses, found["Final-Grade [1]"].of.id).replies
    assert [[each.marked.right for each in replies[id]] for id in pupils[2:4]] == [
        [True] * 2,
        [True, False, False],
    ]
    assert all(each.marked.given for id in pupils for each in replies[id])


def test_every_key_code_and_link_opens_what_it_did(term):
    world, facts, teacher = term
    cover, code = Visitor(world, facts["code"], "cover"), facts["code"]
    assert teacher.do(keys.show_key) == facts["key"]
    laptop = Visitor(world, code)
    assert keys.use_key(world.backend, laptop.actor, facts["colleague"]) == code
    for colleague in (cover, laptop):
        assert colleague.do(markbook.markbook).code == code
        assert colleague.refusal(keys.show_key) == "owner_only"
    assert Visitor(world, facts["projector"]).do(visits.open_projector, "wall")
    pupils = columns(teacher)[1]
    assert [Child(world, code).sign_in(each).id for each in (*facts["codes"], facts["spare"])] == [
        *pupils,
        pupils[4],
    ]
    room, host, link, hand = facts["room"]
    phone = Visitor(world, room)
    devices.follow_seat_link(world.backend, phone.actor, link)
    assert [card.front for card in phone.enter().table.view.hand] == hand
    assert len(Visitor(world, room, host).enter().table.players) == 3


def test_on_her_desk_the_old_keys_open_their_class_and_no_other_until_she_withdraws_them(term):
    world, facts, teacher = term
    code, desk = facts["code"], Visitor(world, "/host", teacher.cookie)
    new = desk.do(teaching.make_class, "New class")
    assert [
        each.can_be_added for each in desk.do(glance.glance).classes if each.school_class.code == code
    ] == [True]
    desk.do(keys.put_on_desk, code)
    desk.do(units.plan, language_for(), "europe", 4)
    tablet, old, cover = (Visitor(world, "/host") for _ in range(3))
    for device, key in ((tablet, desk.do(keys.show_key)), (old, facts["key"]), (cover, facts["colleague"])):
        device.do(keys.use_key, key)
        device.do(keys.put_on_desk, code) if device is old else None
    opened = [{c.school_class.code for c in each.do(glance.glance).classes} for each in (tablet, old, cover)]
    assert opened == [{code, new}, {code}, {code}]
    assert (old.do(glance.glance).units, old.refusal(keys.show_key)) == ([], "no_desk")
    assert Visitor(world, code, old.cookie).do(keys.show_key) == facts["key"]
    guests = {each.name: each.id for each in desk.do(glance.glance).colleagues}
    assert desk.do(colleagues.invitation, guests["Ms Cover"]) == facts["colleague"]
    desk.do(colleagues.withdraw, guests[""])
    assert (old.do(glance.glance).classes, old.refusal(keys.use_key, facts["key"])) == ([], "no_such_key")


def test_every_passport_and_best_is_kept(term):
    world, facts, teacher = term
    passports = [teacher.do(parents.portraits, "", id).pupils[0].states for id in columns(teacher)[1]]
    assert passports == facts["passports"]
    assert at_home(world, facts, 3).do(studying.look).bests == facts["bests"][3]
    with world.backend.database.transaction(reading=True) as store:
        assert store.people.learner(columns(teacher)[1][0]).bests == facts["bests"][0]


def test_a_pair_goes_on_with_the_test_in_class_where_it_stood(term):
    world, facts, teacher = term
    teacher.do(visits.open_console, "console")
    device, (question, seconds) = Child(world, facts["code"], facts["pair"]).enter(), facts["in class"]
    shown, (ana, bo, *_) = doing(device), columns(teacher)[1]
    assert asked(shown) == question[:3] and seconds <= shown.ends_at - shown.now <= 600
    sit(device, 3, 3)
    device.do(joining.still_me, bo)
    world.wait(1)
    sit(device, 4, 6)
    marks = columns(teacher)[0]["In class"].marks
    assert (marks[ana].score, marks[bo].score) == (5, 4)


def test_a_test_at_home_goes_on_with_its_time(term):
    world, facts, teacher = term
    cookie, question, seconds = facts["at home"]
    shown = doing(home := Visitor(world, f"/c/{facts['code']}/work", cookie))
    assert asked(shown) == question[:3] and seconds <= shown.ends_at - shown.now <= 600
    sit(home, 4, 5)
    found, pupils = columns(teacher)
    assert found["At home"].marks[pupils[5]][:3] == ("done", 5, 6)
    assert found["At home"].marks[pupils[3]].is_open


def test_races_and_practice_go_on_and_count_toward_their_homework(term):
    world, facts, teacher = term
    cookie, question, seconds = facts["own race"]
    shown = doing(racer := Visitor(world, f"/c/{facts['code']}/work", cookie))
    assert (shown.question.city, shown.attempt.used, shown.attempt.score) == (question[1], seconds, 2)
    while doing(racer) and doing(racer).question:
        reply(racer)
    found, pupils = columns(teacher)
    assert found["Race"].marks[pupils[3]].score == 100

    cookie, question = facts["practice"]
    learner = Visitor(world, f"/c/{facts['code']}/work", cookie)
    assert asked(doing(learner)) == question[:3] and reply(learner).attempt.score == 2

    code, cookie, question, seconds = facts["class race"]
    shown = doing(racer := Child(world, code, cookie).enter())
    assert (shown.question.city, shown.attempt.used) == (question[1], seconds)
    assert reply(racer).attempt.score == 3


def test_released_corrections_are_still_there_and_a_paper_that_was_reopened_can_be_finished(term):
    world, facts, teacher = term
    test = columns(teacher)[0]["Final-Grade [1]"].of.id
    replies = at_home(world, facts, 3).do(own_work.corrections, test).replies
    assert [bool(each.marked.right) for each in replies] == [True] + [False] * 5
    teacher.do(giving.end_test)
    (cy := at_home(world, facts, 2)).do(beginning.sit, test)
    sit(cy, 4, 4)
    found, pupils = columns(teacher)
    assert found["Final-Grade [1]"].marks[pupils[2]].score == 6
