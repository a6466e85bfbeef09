import secrets
from contextlib import contextmanager
from itertools import product

import pytest

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.reading import read_roster
from cosmopolis_app.services import visits
from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import pupils, teaching
from cosmopolis_app.services.core import limits
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.core.limits import CALLER, WRONG_CODES_AN_HOUR, Caller, Limits
from cosmopolis_app.services.desk import keys
from cosmopolis_app.services.rooms import devices, hosting, members, visiting
from tests.services.learning import sit
from tests.services.school import Teacher
from tests.services.world import Visitor, World

SCHOOL = "192.0.2.1"


def wrong_codes():
    """No real code has a Z."""
    return ("Z" + "".join(letters) for letters in product("BCDFHJKM", repeat=4))


@contextmanager
def calling(cookie, address=SCHOOL):
    token = CALLER.set(Caller(address, digest(cookie), may_make=True))
    yield
    CALLER.reset(token)


def knock(world, cookie, code, address=SCHOOL):
    with calling(cookie, address):
        try:
            return visits.knock(world.backend, Actor(digest(cookie)), code)
        except Refusal as refusal:
            return refusal.reason


def test_300_pupils_behind_one_address_get_in_with_three_typos_each_and_a_guesser_gets_only_the_rest(
    tmp_path,
):
    world = World(tmp_path)
    teacher, typos = Teacher(world), wrong_codes()
    for _ in range(300):
        cookie = secrets.token_urlsafe(32)
        assert [knock(world, cookie, next(typos)) for _ in range(3)] == ["no_such_room"] * 3
        assert knock(world, cookie, teacher.code) == f"/c/{teacher.code}"
    answers = [knock(world, secrets.token_urlsafe(32), next(typos)) for _ in range(150)]
    assert answers == ["no_such_room"] * (WRONG_CODES_AN_HOUR - 900) + ["too_many_guesses"] * 50


def test_a_browser_that_guesses_is_stopped_long_before_its_address_is(world):
    (host,), guesses = world.room(1), wrong_codes()
    assert {knock(world, "guesser", next(guesses)) for _ in range(10)} == {"no_such_room"}
    assert knock(world, "guesser", host.code) == "too_many_guesses"
    assert knock(world, "classmate", host.code) == f"/r/{host.code}"


def test_right_codes_misspelt_ones_and_the_same_old_link_do_not_add_up(world):
    (host,) = world.room(1)
    for code, answer in (("ZZZZZ", "no_such_room"), ("HELLO", "not_a_code"), (host.code, f"/r/{host.code}")):
        assert {knock(world, "pupil", code) for _ in range(12)} == {answer}


def test_once_an_address_is_stopped_games_go_on_and_personal_codes_still_work(world):
    world.backend.limits = Limits(wrong_codes_an_hour=1)
    ana, *_ = world.game("fish")
    teacher = Teacher(world, 1)
    (slip,) = (slip for slip in teacher.add_list("Zoë Müller") if "Zoë" in slip.name)
    knock(world, "prankster", "ZZZZZ")
    latecomer = teacher.child()
    with calling(latecomer.cookie):
        assert latecomer.refusal(visits.enter_class, "tab") == "too_many_guesses"
        assert Visitor(world, ana.code, latecomer.cookie).refusal(visiting.take_chair) == "too_many_guesses"
        assert latecomer.sign_in(slip.code).visible.name
    with calling(ana.cookie):
        ana.move("ready")
    for known in (teacher, *teacher.children):
        assert knock(world, known.cookie, teacher.code) == f"/c/{teacher.code}"
    assert knock(world, "relative", ana.code, "192.0.2.2") == f"/r/{ana.code}"


@pytest.mark.parametrize(
    ("make", "module", "limit", "reason"),
    [
        (visiting.make_room, visiting, "MOST_ROOMS_A_DAY", "too_many_rooms"),
        (teaching.make_class, teaching, "MOST_CLASSES", "too_many_classes"),
    ],
    ids=["rooms", "classes"],
)
def test_one_browser_makes_only_so_many(world, monkeypatch, make, module, limit, reason):
    monkeypatch.setattr(module, limit, 2)
    for _ in range(2):
        make(world.backend, Actor(digest("keen")))
        world.now += 10
    with pytest.raises(Refusal, match=reason):
        make(world.backend, Actor(digest("keen")))
    assert make(world.backend, Actor(digest("another")))


def test_a_crowded_room_turns_newcomers_and_public_views_away_but_not_its_players(world, monkeypatch):
    for module in (members, visits):
        monkeypatch.setattr(module, "MOST_VISITORS", 3)
    ana, *_ = world.game("fish")
    assert Visitor(world, ana.code).refusal(visits.enter, "tab", False) == "too_many_visitors"
    for _ in range(3):
        ana.second_tab(public=True)
    assert ana.refusal(visits.enter, "tab", True) == "too_many_visitors"
    assert ana.second_tab().table.view.seat == 0


def test_those_who_share_a_device_count_toward_a_crowded_room(world, monkeypatch):
    monkeypatch.setattr(members, "MOST_VISITORS", 3)
    (host,) = world.room(1)
    for _ in range(2):
        host.do(devices.add_companion, 1)
        with world.backend.database.transaction(reading=True) as store:
            (seated,) = (m for m in store.room_with_code(host.code).members if m.beside and not m.removed)
        host.do(hosting.remove, seated.id)
    assert host.refusal(devices.add_companion, 1) == "too_many_visitors"


def test_a_teachers_limits_hold_on_every_device_and_worker_and_for_her_alone(world, monkeypatch):
    monkeypatch.setattr(teaching, "MOST_CLASSES", 1)
    monkeypatch.setattr(limits, "MOST_PUPILS", 2)
    teacher, tablet = Teacher(world), Visitor(world, "/host")
    tablet.do(keys.use_key, teacher.do(keys.show_key))
    teacher.add_list("Ana Abel\nBo Berg")
    world.now += 2
    world.start(alone=False)
    assert tablet.refusal(teaching.make_class) == "too_many_classes"
    assert teacher.refusal(pupils.import_list, read_roster(b"Cy Cole").pupils) == "too_many_pupils_in_all"
    assert len(Teacher(world).add_list("Cy Cole\nDi Dahl")) == 2


def test_checks_and_tests_share_one_limit_and_homework_has_its_own(world, monkeypatch):
    assert limits.MOST_TASKS == 300
    monkeypatch.setattr(limits, "MOST_TASKS", 2)
    teacher, test, homework = Teacher(world, 1), ([], ["spot"], 6, 0), ([], "race", 0, "1970-01-20", "UTC")
    earlier = teacher.do(assigning.set_test, "Rivers", *test)
    teacher.do(giving.start_test)
    sit(teacher.children[0], 12)
    world.wait(2)
    assert teacher.refusal(giving.start_test) == "too_many_tasks"
    assert teacher.refusal(assigning.set_test, "Ports", *test) == "too_many_tasks"
    teacher.do(giving.start_test, earlier)
    for name in ("One", "Two"):
        teacher.do(assigning.set_homework, name, *homework)
    assert teacher.refusal(assigning.set_homework, "Three", *homework) == "too_many_tasks"
