"""One key for all of a teacher's classes, her colleagues and her devices."""

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes import decks, teaching
from cosmopolis_app.services.core.limits import CALLER, Caller
from cosmopolis_app.services.desk import colleagues, courses, keys, units
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import glance, markbook, summary
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.syllabus.drafts import from_list
from cosmopolis_app.web.desk.presenter import shown_desk
from tests.services.school import Teacher
from tests.services.world import Visitor

ENGLISH = language_for()
CHROMEBOOK = "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 Chrome/120.0.0.0 Safari/537.36"


def classes_of(world, *names):
    first = Teacher(world, name=names[0])
    return first, *(Teacher(world, cookie=first.cookie, name=name) for name in names[1:])


def opened(device):
    return sorted(each.school_class.name for each in device.do(glance.glance).classes)


def with_key(world, key, cookie=None):
    (device := Visitor(world, "/host", cookie)).do(keys.use_key, key)
    return device


def test_one_key_opens_all_her_classes_and_those_that_she_makes_later(world):
    a, _ = classes_of(world, "5a", "5b")
    tablet = with_key(world, a.do(keys.show_key))
    Teacher(world, cookie=a.cookie, name="6a")
    Teacher(world, name="Somebody else's")
    assert opened(tablet) == ["5a", "5b", "6a"]


def test_a_colleague_has_the_classes_that_are_ticked_and_nothing_else_of_hers(world):
    a, b, c = classes_of(world, "5a", "5b", "5c")
    private = b.do(decks.add_decks, lambda: from_list(ENGLISH, b"Paris"))
    unit = a.desk.do(units.plan, ENGLISH, "europe", 4)
    a.desk.do(units.set_for, unit, dict.fromkeys((a.code, b.code), "1970-01-12"), "UTC")
    cover = with_key(world, a.do(colleagues.invitation, id := a.invite("Ms Cover")))
    in_a, seen = Visitor(world, a.code, cover.cookie), cover.do(glance.glance)
    assert (opened(cover), seen.units, seen.own_decks, seen.devices) == (["5a"], [], {}, [])
    assert (in_a.refusal(decks.use_deck, private), cover.refusal(units.as_file, unit)) == (
        "no_such_deck",
        "no_such_unit",
    )
    assert (len(a.do(summary.progress).compared), in_a.do(summary.progress).compared) == (2, [])
    link = a.visible.school_class.projector
    a.do(colleagues.share, id, c.code, True)
    a.do(colleagues.share, id, a.code, False)
    assert (opened(cover), in_a.refusal(markbook.markbook)) == (["5c"], "teacher_only")
    assert a.visible.school_class.projector != link


def test_a_colleague_can_have_her_own_key_open_them_too(world):
    (a,), (own,) = classes_of(world, "5a"), classes_of(world, "Her own")
    invitation = a.do(colleagues.invitation, id := a.invite("Ms Cover"))
    tablet = with_key(world, own.do(keys.show_key))
    with_key(world, invitation, own.cookie)
    assert opened(tablet) == ["Her own"]
    own.desk.do(keys.put_on_desk, a.code)
    assert (opened(tablet), opened(with_key(world, invitation))) == (["5a", "Her own"], ["5a"])
    assert Visitor(world, a.code, tablet.cookie).refusal(teaching.delete_class) == "owner_only"
    unit = own.desk.do(units.plan, ENGLISH, "europe", 2)
    own.desk.do(units.set_for, unit, {a.code: "1970-02-02"}, "UTC")
    a.do(colleagues.withdraw, id)
    own.desk.do(units.rename, unit, "Too late")
    assert (opened(tablet), a.desk.do(glance.glance).classes[0].courses[0].name) == (
        ["Her own"],
        "Capitals of Europe",
    )


def test_a_class_that_was_made_without_her_key_is_not_lost_and_can_join_her_desk(world):
    (a,), (b,) = classes_of(world, "5a"), classes_of(world, "On the tablet")
    deck = b.do(decks.add_decks, lambda: from_list(ENGLISH, b"Paris"))
    world.wait(1)
    tablet = with_key(world, a.do(keys.show_key), b.cookie)
    assert (opened(tablet), opened(a.desk)) == (["5a", "On the tablet"], ["5a"])
    tablet.do(keys.put_on_desk, b.code)
    assert (opened(a.desk), [*a.do(decks.shelf).own]) == (["5a", "On the tablet"], [deck])


def test_she_sees_her_devices_and_signs_any_out(world):
    (a,), (other,) = classes_of(world, "5a"), classes_of(world, "Other")
    token = CALLER.set(Caller("", "", True, True, CHROMEBOOK))
    tablet = with_key(world, a.do(keys.show_key))
    CALLER.reset(token)
    console = Teacher.__new__(Teacher)
    Visitor.__init__(console, world, a.code, tablet.cookie)
    assert console.enter().lesson.code == a.code
    this, that = shown_desk(ENGLISH, a.desk.do(glance.glance), None).devices
    assert (this.about, that.name) == ("This device", "Chrome · Chrome OS")
    other.desk.do(keys.sign_out_device, that.id)
    assert opened(tablet) == ["5a"]
    a.desk.do(keys.sign_out_device, that.id)
    with pytest.raises(Refusal, match="teacher_only"):
        assert console.visible
    a.do(keys.sign_out)
    assert opened(tablet) == opened(a.desk) == []


def test_another_teacher_can_do_nothing_with_her_unit_or_her_colleague(world):
    (a,), (other,) = classes_of(world, "5a"), classes_of(world, "Other")
    unit, colleague = a.desk.do(units.plan, ENGLISH, "europe", 4), a.invite("Ms Cover")
    a.desk.do(units.set_for, unit, {a.code: "1970-02-02"}, "UTC")
    course, hers = (
        a.desk.do(glance.unit_glance, unit).courses[0].id,
        other.desk.do(units.plan, ENGLISH, "world", 2),
    )
    for refused in (
        (glance.unit_glance, unit),
        (units.as_file, unit),
        (units.rename, unit, "Mine"),
        (units.save_step, unit, "", {"kind": "check", "name": "Mine", "day": 1}),
        (units.drop_step, unit, ""),
        (units.set_for, unit, {other.code: "1970-02-02"}, "UTC"),
        (units.set_for, hers, {a.code: "1970-02-02"}, "UTC"),
        (units.delete, unit),
        (courses.add_holiday, [course], "1970-02-09", 1),
        (courses.drop_holiday, course, "1970-02-09"),
        (courses.stop, course),
        (colleagues.invite, "Me", [a.code]),
        (colleagues.invitation, colleague),
        (colleagues.share, colleague, other.code, True),
        (colleagues.withdraw, colleague),
        (keys.put_on_desk, a.code),
    ):
        assert other.desk.refusal(*refused) in (
            "no_such_unit",
            "teacher_only",
            "no_such_class",
            "no_such_colleague",
        )


def test_a_password_for_classes_leaves_games_against_bots_open(world):
    child, token = Visitor(world, "/"), CALLER.set(Caller("", "", may_make=True, may_host=False))
    assert child.do(visiting.play_now, "fish", "easy")
    assert (
        child.refusal(teaching.make_class)
        == child.refusal(units.plan, ENGLISH, "world", 2)
        == "class_password_needed"
    )
    CALLER.reset(token)


@pytest.mark.parametrize(
    ("days", "ended", "stage"),
    [(0.3, True, "podium"), (1, True, "joining"), (20, False, "between"), (200, False, "joining")],
)
def test_the_console_does_not_open_on_old_standings(world, days, ended, stage):
    teacher = Teacher(world, 3)
    teacher.deal()
    teacher.finish_round()
    if ended:
        teacher.press(rounds.finish_now, True)
    for each in (teacher, *teacher.children):
        each.close()
    world.run_for(days)
    assert teacher.enter().lesson.stage == stage
    assert len(teacher.do(markbook.markbook).columns[0].scores) == 3
