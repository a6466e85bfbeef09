"""Joining, personal codes, the key, and who may do what."""

from concurrent.futures import ThreadPoolExecutor
from inspect import isfunction, signature

import pytest

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import visits
from cosmopolis_app.services.assignments import assigning, giving, printing
from cosmopolis_app.services.classes import joining, pupils, teaching, years
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.core.work import Lengthy, UseCase
from cosmopolis_app.services.desk import keys
from cosmopolis_app.services.lessons import activities, rounds
from cosmopolis_app.services.progress import (
    history,
    markbook,
    overviews,
    parents,
    reports,
    results,
    reteaching,
    summary,
)
from tests.services.school import Child, Teacher
from tests.services.world import Visitor, World

LIST = "ID,Name\n0071,Zoë Müller\n0072,Sam Okafor\n0073,Sam Olsen"
WEEK = 7 * 24 * 3600


def test_35_pupils_join_at_once_though_some_mistype(world):
    teacher = Teacher(world)

    def join(number):
        child = teacher.child()
        for wrong in [teacher.code[:4], "GGGGG", teacher.code + "1"][: number % 4]:
            with pytest.raises(Refusal):
                visits.knock(world.backend, child.actor, wrong)
        assert visits.knock(world.backend, child.actor, f" {teacher.code.lower()}") == f"/c/{teacher.code}"
        return child.enter()

    with ThreadPoolExecutor(4) as pool:
        children = list(pool.map(join, range(35)))
    assert len({child.visible.name for child in children}) == 35
    assert [entry.here for entry in teacher.visible.entries.values()] == [True] * 35


def test_names_are_typed_only_if_the_teacher_allows(world):
    teacher = Teacher(world, 1)
    (child,) = teacher.children
    assert child.refusal(joining.type_name, "Sam") == "no_typed_names"
    teacher.do(teaching.choose, "typed_names", True)
    child.do(joining.type_name, "Sam")
    assert child.visible.name == "Sam"


def test_a_typed_name_or_an_id_cannot_be_a_classmates(world):
    teacher = Teacher(world, 1, typed_names=True)
    teacher.add_list(LIST)
    (child,) = teacher.children
    assert (
        child.refusal(joining.type_name, "sam ok.") == child.refusal(joining.type_name, "Zoë") == "name_taken"
    )
    assert teacher.refusal(pupils.rename, child.id, "Bo Li", "0071") == "id_taken"


def test_a_personal_code_works_next_week_on_another_device(world):
    teacher = Teacher(world)
    slip = teacher.add_list(LIST)[1]
    world.now += WEEK
    world.start()
    child = teacher.child().enter()
    assert child.visible.name == ""
    assert visits.knock(world.backend, child.actor, " ".join(slip.code.lower())) == f"/p/{slip.code}"
    assert child.sign_in(slip.code).visible.name == "Sam Ok."
    with pytest.raises(Refusal, match="no_such_pupil_code"):
        child.sign_in("G" * 12)


def test_on_a_new_day_a_device_asks_and_can_change_hands(world):
    teacher = Teacher(world, 3)
    teacher.deal()
    teacher.do(rounds.pause, True)
    same, other, _ = teacher.children
    hand, code = None, other.do(joining.own_code)
    world.now += WEEK
    world.start()
    teacher.enter().do(rounds.pause, False)
    for child in (same, other):
        assert (child.enter().visible.confirmed, child.table) == (False, hand)
    assert other.refusal(joining.own_code) == "say_who_first"
    assert not any(entry.here for entry in teacher.visible.entries.values())
    same.do(joining.still_me, same.id)
    other.do(joining.still_me, "")
    teacher.do(rounds.carry_on)
    assert (len(same.table.view.hand), other.enter().visible.name) == (5, "")
    assert len(teacher.child().sign_in(code).table.view.hand) == 5


def test_a_name_that_was_never_used_goes_when_its_device_says_not_me(world):
    teacher = Teacher(world, 1)
    teacher.children[0].do(joining.still_me, "")
    assert teacher.visible.entries == {}


@pytest.mark.parametrize("trace", ["printed", "written down", "id", "double time", "typed name"])
def test_not_me_keeps_a_pupil_whom_anyone_could_miss(tmp_path, trace):
    teacher = Teacher(World(tmp_path), 1, typed_names=True)
    (child,), ((pupil, stored),) = teacher.children, teacher.snapshot.pupils.items()
    with teacher.world.backend.database.transaction() as store:
        code = store.people.secrets([pupil])[pupil]
    {
        "printed": lambda: teacher.do(pupils.slips, None),
        "written down": lambda: child.do(joining.own_code),
        "id": lambda: teacher.do(pupils.rename, pupil, stored.name, "0071"),
        "double time": lambda: teacher.do(pupils.double_time, pupil, True),
        "typed name": lambda: child.do(joining.type_name, "Sam"),
    }[trace]()
    child.do(joining.still_me, "")
    assert teacher.child().sign_in(code).id == pupil


def test_after_merges_every_code_works_until_the_teacher_replaces_it(world):
    teacher = Teacher(world, 3)
    first, second, third = (child.id for child in teacher.children)
    codes = [slip.code for slip in teacher.do(pupils.slips, None)[1]]
    teacher.do(pupils.merge, second, third)
    teacher.do(pupils.merge, first, second)
    for code in codes:
        address = visits.knock(world.backend, Actor(digest("a new device")), code)
        assert teacher.child().sign_in(address).id == first
    teacher.do(pupils.move_to_new_device, first, True)
    for code in codes:
        with pytest.raises(Refusal, match="no_such_pupil_code"):
            teacher.child().sign_in(code)


@pytest.mark.parametrize("order", [1, -1])
def test_two_who_shared_a_table_are_merged_into_the_seat_that_the_child_played(world, order):
    teacher = Teacher(world, 4, games=["rummy"])
    teacher.deal(ready=True)
    player, idler = (next(c for c in teacher.children if c.table.view.seat == seat) for seat in (1, 2))
    player.take_turn()
    teacher.finish_round()
    before = player.visible
    pair = [player.id, idler.id][::order]
    assert teacher.do(pupils.merge_losses, *pair) == [
        (1, 1, before.name, before.result.earned, idler.visible.result.earned)
    ]
    teacher.do(pupils.merge, *pair)
    for child in (player, idler):
        assert (child.table.view.seat, child.visible.result) == (1, before.result)
        assert [each.name for each in child.table.players].count(child.visible.name) == 1


def test_locking_stops_new_pupils_but_not_personal_codes(world):
    teacher = Teacher(world, 1)
    code = teacher.children[0].do(joining.own_code)
    teacher.do(teaching.lock, True)
    child = teacher.child().enter()
    assert (child.visible.name, child.refusal(joining.join_as_new)) == ("", "class_locked")
    assert child.sign_in(code).visible.name


def test_importing_again_makes_no_doubles_and_keeps_codes(world):
    teacher = Teacher(world)
    first = teacher.add_list(LIST)
    again = teacher.add_list(LIST.replace("Sam Olsen", "Samuel Olsen") + "\n0074,Sam Okafor")
    assert [slip.code for slip in again[:3]] == [slip.code for slip in first]
    assert [slip.name for slip in again] == ["Zoë Müller", "Sam Okafor", "Samuel Olsen", "Sam Okafor"]


def test_outside_the_console_nobody_sees_a_family_name_or_an_id(world):
    teacher = Teacher(world)
    teacher.children = [teacher.child().sign_in(slip.code) for slip in teacher.add_list(LIST)]
    teacher.deal()
    seen = repr([teacher.projector(), teacher.children[0].visible])
    assert "Sam Ol." in seen
    assert not any(secret in seen for secret in ("Müller", "Okafor", "Olsen", "'0071'"))


def test_a_double_is_merged_into_the_listed_pupil_with_its_seat_and_results(world):
    teacher = Teacher(world, 3, rounds=3)
    teacher.play_round()
    teacher.deal()
    double = teacher.children[0]
    before = double.visible
    teacher.add_list(LIST)
    zoe = next(entry.id for entry in teacher.visible.entries.values() if entry.school_id == "0071")
    assert teacher.refusal(pupils.merge, double.id, teacher.children[1].id) == "both_playing"
    teacher.do(pupils.merge, double.id, zoe)
    after = double.visible
    assert (double.id, after.name, len(teacher.visible.entries)) == (zoe, "Zoë", 5)
    assert (after.table.view, after.standing[1:]) == (before.table.view, before.standing[1:])
    double.move("ready")


def test_a_pupil_is_renamed_removed_readmitted_and_moved_to_a_new_device(world):
    teacher = Teacher(world, 3)
    teacher.deal()
    child, mate, _ = teacher.children
    pupil, view = child.id, child.table.view
    teacher.do(pupils.rename, pupil, "Müller, Zoë", "0071")
    assert (teacher.visible.entries[pupil].name, mate.table.players[view.seat].name) == ("Zoë Müller", "Zoë")
    teacher.do(pupils.set_removed, pupil, True)
    assert (child.visible.removed, child.table, mate.table.players[view.seat].stand_in) == (
        True,
        None,
        "away",
    )
    teacher.do(pupils.set_removed, pupil, False)
    assert (child.table.view, mate.table.players[view.seat].stand_in) == (view, None)
    old = child.do(joining.own_code)
    teacher.do(pupils.move_to_new_device, pupil, True)
    assert child.enter().visible.name == ""
    new = teacher.do(pupils.slips, pupil)[1][0].code
    assert (new != old, teacher.child().sign_in(new).table.view) == (True, view)


def stored_bytes(world):
    """PostgreSQL's files are not ours, so there it is the rows."""
    if world.url:
        return "".join(world.dump()).encode()
    return b"".join(path.read_bytes() for path in world.folder.iterdir())


def test_deleting_a_pupil_or_the_class_leaves_nothing_of_them_on_disk(world):
    teacher = Teacher(world)
    teacher.children = [teacher.child().sign_in(slip.code) for slip in teacher.add_list(LIST)]
    teacher.do(pupils.keep_apart, teacher.children[0].id, teacher.children[1].id, True)
    teacher.play_round()
    teacher.deal()
    standing = teacher.children[1].visible.standing.score
    teacher.do(pupils.delete_pupil, teacher.children[0].id)
    assert ("Müller".encode() in stored_bytes(world), b"Okafor" in stored_bytes(world)) == (False, True)
    assert teacher.children[1].visible.standing.score == standing
    teacher.finish_round()
    teacher.do(teaching.delete_class)
    assert b"Okafor" not in stored_bytes(world)
    kept = {line.split('"')[1] for line in world.dump() if line.startswith("INSERT")}
    assert kept == {"alembic_version", "workers", "desks", "sign_ins"}
    assert (
        sum('"desks"' in line or '"sign_ins"' in line for line in world.dump() if "INSERT" in line) == 2
    )  # her own
    world.wait(10)


def test_the_key_resumes_control_anywhere_until_it_is_replaced(world):
    teacher = Teacher(world)
    key = teacher.do(keys.show_key)
    assert key not in repr(teacher.visible)
    thief = Visitor(world, teacher.code)
    assert keys.use_key(world.backend, thief.actor, f"http://host/k/{key.lower()}/") == teacher.code
    thief.do(teaching.lock, True)
    link = teacher.visible.school_class.projector
    teacher.do(keys.replace_key)
    assert (thief.refusal(teaching.lock, False), teacher.visible.teacher.key_saved) == (
        "teacher_only",
        False,
    )
    for use_case, *args in ((keys.use_key, key), (visits.open_projector, link, "tab")):
        with pytest.raises(Refusal):
            use_case(world.backend, thief.actor, *args)


def test_a_teacher_can_try_the_pupils_side_in_another_tab(world):
    teacher = Teacher(world)
    assert Child(world, teacher.code, teacher.cookie).enter().visible.name
    teacher.deal()
    assert teacher.lesson.round == 1


def takes_backend(function, module):
    """Then it is made of use cases."""
    own = isfunction(function) and function.__module__ == module.__name__
    return own and "backend" in signature(function).parameters


def test_a_pupil_a_projector_and_another_teacher_are_refused_every_action_of_the_teacher(world):
    teacher, other = Teacher(world, 3), Teacher(world, 1)
    teacher.deal()
    one, two, now = teacher.children[0].id, teacher.children[1].id, teacher.visible.moment
    actions = {
        keys: {
            "show_key": [], "key_is_saved": [], "replace_key": [], "put_on_desk": [teacher.code],
        },
        assigning: {
            "set_homework": ["A", [], "race", 0, "1970-01-20", "UTC"], "set_test": ["A", [], ["spot"], 6, 0],
            "change": ["", "A", ""], "delete": [""], "excuse": ["", one, True], "type_mark": ["", one, "1"],
        },
        giving: {
            "start_test": [], "end_test": [], "open_to_all": ["", True], "open_to": ["", one, False],
            "release": [""],
        },
        overviews: {"overview": [], "responses": [""]},
        parents: {"portraits": [], "comment": [one, "Good"], "all_about": [one]},
        summary: {"progress": []},
        reteaching: {"set_practice": [True], "set_hardest": ["world", "Hard", "UTC"]},
        years: {"archive": [], "bring_back": [], "move_up": ["8B"], "move_pupil": [one, other.code]},
        markbook: {"markbook": []},
        printing: {"originals": [""]},
        teaching: {
            "choose": ["rounds", 2], "name_class": ["7B"], "lock": [True], "delete_class": [],
        },
        rounds: {
            "next_round": [now], "pause": [True], "add_time": [now, 360], "ring_bell": [now],
            "finish_now": [now, True], "new_tournament": [now], "feature": [1], "carry_on": [],
            "make_last_round": [1],
        },
        pupils: {
            "already_listed": [[]], "import_list": [[]], "slips": [None], "rename": [one, "Bo", ""],
            "set_removed": [one, True], "move_to_new_device": [one, True], "double_time": [one, True],
            "keep_apart": [one, two, True], "excuse": [one, 1, True], "delete_pupil": [one],
            "merge": [one, two], "merge_losses": [one, two], "note_slips_address": ["http://a"],
        },
        results: {"results": [1], "record_names": [1], "table_record": ["table"]},
        reports: {"report": []},
        history: {"standings_of": [1], "places_in_race": [1]},
        activities: {"start_race": [""], "end_race": [], "put_result_away": []}
        | {"send_to_guide": [None], "show_step": [0]},
    }  # fmt: skip
    open_to_others = {
        "own_history",
        "own_races",
        "make_class",
        "known_classes",
        "use_key",
        "has_a_key",  # these three act on the caller's own desk
        "sign_out",
        "sign_out_device",
        "reissue_key",
        "all_classes",
        "move_class_on",
    }
    wall = Visitor(world, teacher.code)
    Visitor(world, teacher.visible.school_class.projector, wall.cookie).do(visits.open_projector, wall.tab)
    for caller in (teacher.children[0], wall, Visitor(world, teacher.code, other.cookie)):
        assert caller.refusal(visits.open_console, "tab") == "teacher_only"
    for module, calls in actions.items():
        use_cases = {
            name
            for name, each in vars(module).items()
            if not name.startswith("_")
            and (isinstance(each, UseCase | Lengthy) or takes_backend(each, module))
        }
        assert use_cases - open_to_others == set(calls)
        for name, args in calls.items():
            for caller in (teacher.children[0], wall, Visitor(world, teacher.code, other.cookie)):
                assert caller.refusal(getattr(module, name), *args) == "teacher_only"
            if args and args[0] == one:  # nor through the other teacher's own class
                assert other.refusal(getattr(module, name), *args) == "no_such_pupil"
    with pytest.raises(Refusal):
        keys.use_key(world.backend, wall.actor, teacher.visible.school_class.projector)
