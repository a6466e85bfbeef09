"""Homework, tests, the markbook and colleagues."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest
from openpyxl import load_workbook

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import visits
from cosmopolis_app.services.assignments import assigning, own_work
from cosmopolis_app.services.classes import decks, joining, keys, pupils, teaching
from cosmopolis_app.services.core.expiry import expire_some
from cosmopolis_app.services.learning import practice, races
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import markbook, overviews, reports
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.assignments import presenter
from cosmopolis_app.web.progress import markbook as files
from cosmopolis_app.web.progress.exports import as_csv
from tests.services.learning import answer_one, sit
from tests.services.school import Teacher
from tests.services.world import Visitor

DAY, ENGLISH = 24 * 3600, language_for()
EUROPE = DECKS["europe"]
CITIES = EUROPE.focus[:7]


@pytest.fixture
def teacher(world):
    teacher = Teacher(world)
    teacher.slips = teacher.add_list("Name,ID\nAna Abel,001\nBo Berg,002\nCy Cole,003\nDi Dunn,")
    teacher.do(decks.use_deck, "europe")
    teacher.children = [teacher.child().sign_in(slip.code) for slip in teacher.slips]
    return teacher


def set_homework(teacher, goal="cities", amount=3, days=1, zone="UTC", name="Week 1"):
    day = datetime.fromtimestamp(teacher.world.now, UTC).date() + timedelta(days)
    return teacher.do(assigning.set_homework, name, CITIES, goal, amount, day.isoformat(), zone)


def set_test(teacher, length=8, minutes=5, name="Test"):
    return teacher.do(assigning.set_test, name, CITIES, ["spot", "name"], length, minutes)


def at_home(teacher, n):
    home = Visitor(teacher.world, f"/c/{teacher.code}/work")
    joining.use_personal_code(teacher.world.backend, home.actor, teacher.slips[n].code)
    return home


def pass_time(world, seconds):
    world.now += seconds
    visits.beat(world.backend)


def practise(home, homework, rights, seconds=5):
    home.do(own_work.begin_homework, homework)
    for right in rights:
        sitting = home.do(practice.look).sitting
        home.world.now += seconds
        choice = sitting.question.choices.index(sitting.question.city)
        home.do(practice.answer, len(sitting.asked), (choice + (not right)) % 4)
        study = home.do(practice.go_on, len(sitting.asked))
    return study


def sit_alone(home, test, right, questions=8):
    home.do(own_work.begin_paper, test)
    for n in range(questions):
        paper = home.do(own_work.tasks).paper
        choice = paper.question.choices.index(paper.question.city)
        home.do(own_work.answer, test, paper.number, (choice + (n >= right)) % 4)


def marks(teacher, column=-1):
    book = teacher.do(markbook.markbook)
    return [book.columns[column].marks[pupil.id][:2] for pupil in book.pupils]


def test_homework_is_done_late_overdue_or_excused_and_nothing_is_a_zero_before_its_day(teacher):
    homework, world = set_homework(teacher), teacher.world
    study = practise(at_home(teacher, 0), homework, [True, False, True, True])
    assert study.sitting.question is None  # the goal ends the sitting
    practise(at_home(teacher, 2), homework, [True])
    assert marks(teacher) == [("done", 100), ("not due", None), ("not due", None), ("not due", None)]
    pass_time(world, 2 * DAY)
    assert marks(teacher)[1:] == [("not done", None), ("unfinished", 33), ("not done", None)]
    practise(at_home(teacher, 1), homework, [True] * 3)
    book = teacher.do(markbook.markbook)
    teacher.do(assigning.excuse, homework, book.pupils[3].id, True)
    assert marks(teacher) == [("done", 100), ("late", 100), ("unfinished", 33), ("excused", None)]
    assert at_home(teacher, 3).do(own_work.tasks).homework == []

    found, origin = teacher.do(overviews.unit), Origin("http://192.168.1.5:8000", True)
    shown = presenter.shown_task(
        ENGLISH, found, homework, teacher.do(overviews.task_results, homework), origin
    )
    assert shown.summary == "Done: 2 of 3 · Done late: 1 · Overdue: 1"
    assert (shown.cities[0].percent < 100, shown.cities[-1].percent) == (True, 100)
    assert [each.name for each in presenter.shown_unit(ENGLISH, found, origin).needing_help] == ["Cy Cole"]
    assert len(teacher.do(overviews.passport_of, book.pupils[0].id).states) >= 3
    teacher.add_list("Ed Eden")
    assert marks(teacher)[-1] == ("not in class", None)


def test_homework_is_due_when_its_day_ends_where_the_teacher_is(teacher):
    ids = [set_homework(teacher, zone=zone, name=zone) for zone in ("Pacific/Auckland", "America/Denver")]
    found = teacher.do(overviews.unit).tasks
    ends = [datetime.fromtimestamp(found[each].deadline, UTC).isoformat() for each in ids]
    assert ends == ["1970-01-13T12:00:00+00:00", "1970-01-14T07:00:00+00:00"]


@pytest.mark.parametrize(
    ("url", "from_home"),
    [
        ("https://cities.example.org", True),
        ("http://192.168.1.5:8000", False),
        ("http://localhost:8000", False),
        ("http://room-12.local", False),
        ("http://geography", False),
    ],
)
def test_an_address_says_whether_pupils_can_reach_it_from_home(url, from_home):
    assert Origin(url, True).is_on_the_internet == from_home


def test_minutes_count_only_while_a_pupil_answers_and_a_race_only_when_it_is_finished(teacher):
    minutes, race = set_homework(teacher, "minutes", 1), set_homework(teacher, "race", name="Race", days=2)
    home = at_home(teacher, 0)
    practise(home, minutes, [False], seconds=100)
    assert [each.progress for each in home.do(own_work.tasks).homework] == [0.5, 0]
    home.do(own_work.begin_homework, race)
    home.do(races.start_clock, races.attempt_of(home.do(races.look).race))
    while (racing := home.do(races.look)).question:
        assert not home.do(own_work.tasks).homework[1].done
        teacher.world.now += 5
        home.do(
            races.answer, races.attempt_of(racing.race), racing.question.choices.index(racing.question.city)
        )
    assert [each.done for each in home.do(own_work.tasks).homework] == [True, True]


@pytest.mark.parametrize(
    ("use_case", "terms", "reason"),
    [
        (assigning.set_homework, ("A", CITIES, "cities", 8, "1970-01-20", "UTC"), "goal_range"),
        (assigning.set_homework, ("A", CITIES, "cities", 3, "1970-01-01", "UTC"), "no_such_day"),
        (assigning.set_homework, ("A", CITIES, "cities", 3, "9999-12-31", "UTC"), "no_such_day"),
        (assigning.set_homework, ("A", CITIES, "cities", 3, "1970-01-20", "../etc"), "no_such_day"),
        (assigning.set_homework, ("A", ["lima"], "race", 0, "1970-01-20", "UTC"), "no_such_city"),
        (assigning.set_test, ("A", [], ["spot"], 61, 0), "test_length"),
        (assigning.set_test, ("A", [], [], 6, 0), "no_kinds"),
        (assigning.set_test, ("A", CITIES, ["spot"], 8, 0), "too_few_questions"),
    ],
)
def test_work_that_cannot_be_set_is_refused_with_its_cause(teacher, use_case, terms, reason):
    assert teacher.refusal(use_case, *terms) == reason


def test_an_absent_pupil_sits_the_same_test_later_and_corrections_wait_for_the_teacher(teacher):
    ana, bo, cy, di = teacher.children
    test, world = set_test(teacher), teacher.world
    assert ana.do(own_work.tasks).checks == []
    assert ana.refusal(own_work.begin_paper, test) == "check_closed"
    di.close()
    teacher.do(reports.start_check, test)
    orders = [[tuple(q[:2]) for q in paper.questions] for paper in teacher.snapshot.papers.values()]
    assert (len({frozenset(each) for each in orders}), len(set(map(tuple, orders)))) == (1, 3)
    assert {city for _, city in orders[0]} == set(CITIES)
    sit(ana, 8, 8), sit(bo, 3, 8), sit(cy, 2, 2)
    teacher.do(reports.end_check)
    assert marks(teacher) == [("done", 8), ("done", 3), ("unfinished", 2), ("absent", None)]

    pass_time(world, 3 * DAY)
    bo, cy, di = (at_home(teacher, n) for n in (1, 2, 3))
    assert [bo.refusal(each, test) for each in (own_work.begin_paper, own_work.practise_misses)] == [
        "check_closed",
        "not_released",
    ]
    assert bo.do(own_work.tasks).checks[0].score is None
    di.do(own_work.begin_paper, test)
    assert di.refusal(practice.look) == "paper_open"
    sit_alone(di, test, 5)
    teacher.do(assigning.let_finish, test, teacher.do(markbook.markbook).pupils[2].id)
    assert marks(teacher)[2] == ("may finish", 2)
    sit_alone(cy, test, 4, 6)
    assert marks(teacher) == [("done", 8), ("done", 3), ("done", 6), ("done", 5)]
    assert len(teacher.do(markbook.markbook).columns) == 1

    teacher.do(assigning.release, test, True)
    missed = {each.city for each in bo.do(own_work.corrections, test).answers if not each.right}
    bo.do(own_work.practise_misses, test)
    assert set(bo.do(practice.look).sitting.cities) == missed


def test_a_pupils_own_clock_ends_their_sitting_and_a_test_without_one_waits(teacher):
    timed, untimed = set_test(teacher, minutes=1), set_test(teacher, minutes=0, name="Other")
    for each in (timed, untimed):
        teacher.do(assigning.set_open, each, True)
    ana, bo, *_ = teacher.children
    sit_alone(ana, timed, 2, 2), sit_alone(bo, untimed, 2, 2)
    pass_time(teacher.world, 61)
    assert (ana.refusal(own_work.answer, timed, 3, 0), ana.refusal(own_work.begin_paper, timed)) == (
        "check_over",
        "check_closed",
    )
    assert (marks(teacher, 0)[0], marks(teacher, 1)[1]) == (("unfinished", 2), ("not due", None))
    assert bo.do(own_work.tasks).paper.number == 3


def test_a_check_is_started_again_for_those_who_missed_it_and_the_teacher_picks_two_to_compare(teacher):
    ana, *others = teacher.children
    for child in others:
        child.close()
    for right in (2, 5, 11):
        teacher.do(reports.start_check)
        sit(ana, right)
        teacher.world.wait(1)
    first, second, _ = teacher.do(reports.report).check_ids
    assert teacher.refusal(reports.start_check, first) == "all_have_sat"
    others[0].enter()
    teacher.do(reports.start_check, first)
    assert ana.visible.paper.question is None
    assert len(teacher.do(reports.report).dates) == 3
    sit(others[0], 4)
    teacher.world.wait(1)
    teacher.do(assigning.change_task, first, "Before", "")
    report = teacher.do(reports.report, "", f"{second},{first}")
    assert (report.names[0], report.pupils[1].scores, report.gain.mean) == ("Before", [4, None, None], 3)
    assert (report.picked, teacher.do(reports.report).gain.mean) == ([1, 0], 9)


def test_the_markbooks_files_keep_text_as_text_and_make_no_zero_of_an_absence(teacher):
    ana, bo, cy, _ = teacher.children
    test = set_test(teacher, name="=Test (2)")
    teacher.do(assigning.set_open, test, True)
    sit_alone(ana, test, 6)
    teacher.do(assigning.excuse, test, bo.id, True)
    teacher.world.now += 2
    cy.close()
    teacher.world.wait(21)
    teacher.children.remove(cy)
    teacher.play_round()
    teacher.press(rounds.finish_now, True)
    set_homework(teacher, name="Tournament 1")
    book, played = teacher.do(markbook.markbook), [child.visible.standing.score for child in (ana, bo)]

    def read(rows):
        return list(csv.reader(io.StringIO(as_csv(rows(ENGLISH, book), "en").decode("utf-8-sig"))))

    names = ["'=Test [2]", "Tournament 1", "Tournament 1 2"]
    assert read(files.canvas_rows) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *names],
        ["Points Possible", "", "", "", "", "8", "100", "100"],
        ["Ana Abel", "", "001", "", "", "6", str(played[0]), ""],
        ["Bo Berg", "", "002", "", "", "EX", str(played[1]), ""],
        ["Cy Cole", "", "003", "", "", "", "", ""],
    ]
    assert read(files.moodle_rows)[1::2] == [
        ["001", "Ana Abel", "75.0", f"{played[0]}.0", "-"],
        ["003", "Cy Cole", "-", "-", "-"],
    ]
    rows = list(load_workbook(io.BytesIO(files.workbook(ENGLISH, book))).worksheets[0].values)
    assert rows[0][2] == "=Test [2]"
    assert rows[4] == ("003", "Cy Cole", "absent", "absent", "not yet due")
    teacher.do(teaching.name_class, "<b>5b")
    assert "<b>5b" not in files.markbook_page(ENGLISH, teacher.do(markbook.markbook))


def test_a_colleague_teaches_and_reads_but_deletes_nothing_and_is_withdrawn_alone(teacher):
    world, homework, test = teacher.world, set_homework(teacher), set_test(teacher)
    for name in ("Ms Cover", "Mr Stay"):
        teacher.do(keys.add_colleague, name)
    stay, cover = Visitor(world, teacher.code), Visitor(world, teacher.code)
    for visitor, each in zip((stay, cover), found := teacher.do(keys.colleagues), strict=True):
        assert keys.use_key(world.backend, visitor.actor, each.key) == teacher.code
    keys.use_key(world.backend, teacher.actor, found[0].key)
    ana, bo = (child.id for child in teacher.children[:2])
    for refused in (
        (keys.show_key,),
        (keys.replace_key,),
        (keys.colleagues,),
        (keys.add_colleague, "Another"),
        (keys.withdraw_key, found[0].id),
        (teaching.delete_class,),
        (pupils.delete_pupil, ana),
        (pupils.merge, ana, bo),
        (pupils.move_to_new_device, ana, True),
        (reports.discard_check, test),
        (assigning.delete_homework, homework),
        (decks.delete_deck, "any"),
    ):
        assert cover.refusal(*refused) == "owner_only"
    cover.do(rounds.next_round, teacher.visible.moment)
    assert (teacher.lesson.stage, len(cover.do(markbook.markbook).columns)) == ("playing", 3)
    teacher.do(keys.withdraw_key, found[1].id)
    assert cover.refusal(markbook.markbook) == "teacher_only"
    assert cover.refusal(keys.use_key, found[1].key) == "no_such_key"
    assert stay.do(overviews.unit).is_owner is False
    teacher.do(keys.replace_key)
    assert (stay.refusal(overviews.unit), teacher.do(keys.colleagues)) == ("teacher_only", [])


def test_pupils_and_other_teachers_are_refused(teacher):
    homework, test, ana = set_homework(teacher), set_test(teacher), teacher.children[0]
    other = Teacher(teacher.world, 1)
    for asked in (
        (overviews.task_results, test),
        (overviews.passport_of, ana.id),
        (assigning.release, test, True),
        (assigning.set_open, test, True),
        (assigning.change_task, homework, "Mine", ""),
        (assigning.delete_homework, homework),
        (assigning.excuse, homework, ana.id, True),
        (reports.start_check, test),
    ):
        assert other.refusal(*asked) in ("no_such_task", "no_such_pupil")
        for outsider in (ana, Visitor(teacher.world, teacher.code, other.cookie)):
            assert outsider.refusal(*asked) == outsider.refusal(markbook.markbook) == "teacher_only"
    assert (
        Visitor(teacher.world, f"/c/{other.code}", other.children[0].cookie).refusal(
            own_work.begin_homework, homework
        )
        == "no_such_task"
    )


def test_work_follows_a_merge_and_goes_with_its_pupil_and_its_class(teacher):
    homework, world = set_homework(teacher), teacher.world
    ana, bo, cy, _ = (child.id for child in teacher.children)
    teacher.do(keys.add_colleague, "Ms Cover")
    practise(at_home(teacher, 1), homework, [True] * 3)
    answer_one(at_home(teacher, 2))
    practise(at_home(teacher, 2), homework, [True])
    teacher.do(pupils.merge, ana, bo)
    teacher.do(pupils.delete_pupil, cy)
    assert marks(teacher) == [("done", 100), ("not due", None)]
    assert [each for each in (bo, cy) if each in str(world.dump())] == []
    for visitor in (teacher, *teacher.children):
        visitor.close()
    world.run_for(400)
    while expire_some(world.backend):
        pass
    assert [each for each in (homework, ana, "Ms Cover") if each in str(world.dump())] == []
