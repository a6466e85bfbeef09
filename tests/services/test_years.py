"""Archiving a class, moving it up, moving a pupil, reteaching, and what goes home to parents."""

import json

import pytest

from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import joining, pupils, years
from cosmopolis_app.services.learning import beginning, studying
from cosmopolis_app.services.progress import glance, markbook, parents, reteaching, summary
from cosmopolis_app.store.rows import Row
from cosmopolis_app.web.progress.exports import personal_file
from cosmopolis_app.web.progress.page import parents_page, progress_page
from tests.services.learning import doing, reply, sit
from tests.services.school import Teacher
from tests.services.test_term import ENGLISH, at_home, practise, set_homework, set_test
from tests.services.test_term import teacher as teacher
from tests.services.world import Visitor


def marks(teacher):
    book = teacher.do(markbook.markbook)
    return {p.name: [(c.marks[p.id].state, c.marks[p.id].score) for c in book.columns] for p in book.pupils}


def test_an_archived_class_can_be_read_but_nothing_changes_its_marks(teacher):
    homework, world, ana = set_homework(teacher), teacher.world, teacher.children[0].id
    practise(home := at_home(teacher, 0), homework, [True] * 3)
    before = marks(teacher)
    teacher.do(years.archive)
    world.run_for(60)
    assert marks(teacher) == before and "Ana" in progress_page(ENGLISH, teacher.do(summary.progress))
    for visitor, *refused in (
        (teacher, assigning.type_mark, homework, ana, "5"),
        (teacher, giving.start_test),
        (home, beginning.homework, homework),
        (home, joining.use_personal_code, teacher.slips[0].code),
    ):
        assert visitor.refusal(*refused) == ("archived" if visitor is teacher else "class_archived")
    teacher.do(years.bring_back)
    assert at_home(teacher, 0).do(studying.look).passport


def test_a_class_is_not_archived_in_the_middle_of_a_round(teacher):
    teacher.deal()
    assert teacher.refusal(years.archive) == teacher.refusal(years.move_up, "6b") == "round_running"


def test_a_round_that_was_left_unfinished_does_not_stop_a_new_year(world):
    teacher = left_in_mid_round(world, days=2)
    assert teacher.lesson.stage == "playing"
    teacher.do(years.archive)
    assert [len(each.scores) for each in teacher.do(markbook.markbook).columns] == [5]


@pytest.mark.parametrize("game", ["fish", "rummy", "connections"])
def test_after_a_summer_the_console_opens_on_a_new_lesson_and_the_old_one_keeps_its_marks(world, game):
    teacher = left_in_mid_round(world, days=70, games=[game])
    assert teacher.lesson.stage == "joining"
    assert [len(each.scores) for each in teacher.do(markbook.markbook).columns] == [5]


def test_a_clock_that_leaps_by_decades_ends_no_round(world):
    teacher = left_in_mid_round(world, days=20_000)
    assert teacher.lesson.stage == "playing"


def left_in_mid_round(world, days, **settings):
    teacher = Teacher(world, 5, **settings)
    teacher.deal(ready=days < 10)
    for visitor in (*teacher.children, teacher):
        visitor.close()
    world.run_for(days)
    return teacher.enter()


def test_a_class_moves_up_with_its_passports_and_codes_and_leaves_its_marks_behind(teacher):
    homework, world = set_homework(teacher), teacher.world
    practise(home := at_home(teacher, 0), homework, [True] * 3)
    teacher.do(pupils.set_removed, teacher.children[3].id, True)
    before, passport = marks(teacher), home.do(studying.look).passport
    new = Visitor(world, teacher.do(years.move_up, "6b"), teacher.cookie)
    assert (marks(teacher), marks(new)) == (before, dict.fromkeys(before, []))  # noqa: RUF024
    assert home.do(joining.use_personal_code, teacher.slips[0].code) == new.code
    assert Visitor(world, f"/c/{new.code}/work", home.cookie).do(studying.look).passport == passport
    assert [each[1:] for each in new.do(pupils.slips, None)[1]] == [each[1:] for each in teacher.slips[:3]]
    teacher.do(years.bring_back)
    assert not {each.code for each in teacher.do(pupils.slips, None)[1]} & {
        each.code for each in teacher.slips[:3]
    }


def test_a_pupil_who_moves_keeps_her_marks_here_and_gets_no_more(teacher):
    world, (ana, bo, *_) = teacher.world, (each.id for each in teacher.children)
    other = Teacher(world, cookie=teacher.cookie, name="5c")
    practise(home := at_home(teacher, 0), set_homework(teacher), [True] * 3)
    passport = home.do(studying.look).passport
    assert teacher.refusal(years.move_pupil, ana, Teacher(world).code) == "teacher_only"
    for each in (ana, bo):
        teacher.do(years.move_pupil, each, other.code)
    world.wait(2)
    set_test(teacher)
    world.run_for(30)
    found = [sorted(each) for each in marks(teacher).values()]
    assert found[:3] == [
        [("done", 100), ("left", None)],
        [("left", None)] * 2,
        [("not sat", None), ("unfinished", 0)],
    ]
    assert [each.pupil.name for each in teacher.do(summary.progress).needs] == ["Cy Cole", "Di Dunn"]
    assert home.do(joining.use_personal_code, teacher.slips[0].code) == other.code
    assert Visitor(world, f"/c/{other.code}/work", home.cookie).do(studying.look).passport == passport
    assert teacher.refusal(pupils.set_removed, ana, False) == "pupil_moved"
    new = other.do(markbook.markbook).pupils[0].id
    assert [each["class"] for each in other.do(parents.all_about, new)] == ["5c", teacher.code]
    other.do(pupils.delete_pupil, new)
    assert "Ana" not in "".join(world.dump())


def test_the_hardest_places_are_those_missed_in_any_answers_and_one_tap_sets_them(teacher):
    assert teacher.refusal(reteaching.set_hardest, "world", "Hard", "UTC") == "nothing_missed"
    missed, home = set(), at_home(teacher, 0)
    home.do(beginning.practise, [], False)
    missed.add(doing(home).question.city)
    reply(home, False)
    teacher.do(giving.start_test)
    sit(teacher.children[1], 11, 11)
    missed.add(doing(teacher.children[1]).question.city)
    reply(teacher.children[1], False)
    teacher.do(giving.end_test)
    found = teacher.do(summary.progress)
    assert set(reteaching.hardest(found.deck, found.results)) == missed == {each[1] for each in found.mix_ups}
    assert "(1×)" in progress_page(ENGLISH, found)
    made = teacher.do(reteaching.set_hardest, found.deck.id, "Hard", "UTC")
    (homework,) = (each.of for each in teacher.do(markbook.markbook).columns if each.of.id == made)
    assert (set(homework.cities), homework.day) == (missed, "1970-01-19")


def test_a_month_of_mostly_wrong_answers_is_a_reason_for_help(teacher):
    home = at_home(teacher, 1)
    for right in [False] * 11 + [True] * 9:
        home.do(beginning.practise, [], False)
        assert not teacher.desk.do(glance.glance).classes[0].needs
        reply(home, right)
    (need,) = teacher.desk.do(glance.glance).classes[0].needs
    assert (need.pupil.name, need.answers) == ("Bo Berg", (9, 20))


def test_a_parents_page_has_their_childs_marks_and_comment_and_no_other(teacher):
    (ana, bo, *_), test = (each.id for each in teacher.children), set_test(teacher)
    for pupil, mark, words in ((ana, "5.25", "<b>Keen</b>"), (bo, "1.75", "Chatty")):
        teacher.do(assigning.type_mark, test, pupil, mark)
        teacher.do(parents.comment, pupil, words)
    teacher.do(parents.comment, "", "Happy holidays")
    page = parents_page(ENGLISH, teacher.do(parents.portraits, "", ana), True)
    assert all(each in page for each in ("5.25", "&lt;b&gt;Keen", "Happy holidays"))
    assert not any(each in page for each in ("1.75 of", "Chatty", "Berg"))
    assert teacher.refusal(parents.comment, ana, "a" * 501) == "long_comment"


def test_a_pupils_file_has_every_row_about_them_and_nothing_of_others_or_of_an_open_test(teacher):
    ana, *others = (each.id for each in teacher.children)
    teacher.do(pupils.keep_apart, ana, others[0], True)
    practise(at_home(teacher, 0), set_homework(teacher), [True] * 3)
    teacher.play_round()
    teacher.finish_round() if teacher.lesson.stage == "playing" else None
    teacher.do(giving.start_test)
    text = personal_file(teacher.do(parents.all_about, ana)).decode()
    (found,) = json.loads(text)["classes"]
    with teacher.world.backend.database.engine.connect() as link:
        for table in Row.metadata.sorted_tables:
            own = [row for row in link.execute(table.select()) if ana in row and table.name != "sign_ins"]
            assert len(found.get(table.name, ())) >= len(own), table.name
    assert (
        len(found["answers"]) >= 3 and found["moves"] and found["answers"][0]["at"].startswith("1970-01-12T")
    )
    assert teacher.slips[0].code in text
    assert not [
        each for each in (*others, "Berg", '"questions"', "used_at", teacher.slips[1].code) if each in text
    ]
