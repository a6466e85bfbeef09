"""The markbook's files, as the programs that take them read them."""

import io

from openpyxl import load_workbook

from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress.markbook import markbook
from cosmopolis_app.services.progress.summary import progress
from cosmopolis_app.web.progress import gradebooks
from cosmopolis_app.web.progress.exports import as_csv
from cosmopolis_app.web.progress.page import progress_page
from tests.services.importers import CANVAS_OWN, CANVAS_TOTALS, into_canvas, into_moodle
from tests.services.learning import sit
from tests.services.test_term import DAY, ENGLISH, at_home, pass_time, set_homework, set_test, sit_alone
from tests.services.test_term import teacher as teacher


def imported(teacher, *ticks):
    book = gradebooks.ticked(teacher.do(markbook), ticks)
    files = (as_csv(rows(book), "en") for rows in (gradebooks.moodle_rows, gradebooks.canvas_rows))
    return into_moodle(next(files)), into_canvas(next(files))


def titles(teacher, *ticks):
    moodle, canvas = imported(teacher, *ticks)
    found = [title for pupil, title in moodle if pupil == "001"]
    assert found == [title for pupil, title in canvas if pupil == "001"]
    return found


def test_marks_arrive_as_they_are_and_no_zero_is_made_of_an_absence(teacher):
    ana, bo, *_ = teacher.children
    teacher.do(giving.open_to_all, test := set_test(teacher, length=8, name="=Test (2)"), True)
    sit_alone(at_home(teacher, 0), test, 1)
    teacher.do(assigning.excuse, test, bo.id, True)
    teacher.do(assigning.type_mark, homework := set_homework(teacher), ana.id, "62,5")
    teacher.do(assigning.excuse, homework, bo.id, True)
    pass_time(teacher.world, 2 * DAY)

    moodle, canvas = imported(teacher)  # Di has no id, and is left out
    pupils, title = ("001", "002", "003"), "'=Test [2]"
    assert [moodle[each, title] for each in pupils] == [12.5, None, None]
    assert [canvas[each, title] for each in ("out of", *pupils)] == [8, 1, "excused", None]
    assert [moodle[each, "Week 1"] for each in pupils] == [62.5, None, 0]
    assert [canvas[each, "Week 1"] for each in ("out of", *pupils)] == [100, 62.5, "excused", 0]
    assert len(moodle) == 6

    rows = list(
        load_workbook(io.BytesIO(gradebooks.workbook(ENGLISH, teacher.do(markbook)))).worksheets[0].values
    )
    assert (rows[0][2], rows[4]) == ("=Test [2]", ("003", "Cy Cole", "not yet sat", 0))
    teacher.do(teaching.name_class, "<b>5b")
    assert "<b>5b" not in progress_page(ENGLISH, teacher.do(progress))


def test_checks_and_tournaments_go_in_only_if_ticked_and_an_empty_column_never(teacher):
    teacher.do(giving.start_test)
    for child in teacher.children:
        sit(child, 6)
    teacher.world.wait(1)
    teacher.play_round()
    teacher.press(rounds.finish_now, True)
    draft, _ = set_test(teacher, name="Draft"), set_homework(teacher, name="Not due")
    teacher.do(assigning.type_mark, set_test(teacher, name="On paper"), teacher.children[0].id, "7")
    check = teacher.do(markbook).columns[0].of.id[:8]
    assert titles(teacher) == ["On paper"]
    assert titles(teacher, check, draft[:8]) == ["Check 1"]
    assert titles(teacher, "all") == ["Check 1", "Tournament 1", "On paper"]


def test_no_title_is_reserved_dropped_or_doubled_and_each_is_kept_when_another_is_deleted(teacher):
    names = [*sorted(CANVAS_OWN), *(f"My {total}" for total in CANVAS_TOTALS), "ID number", "Name", "name"]
    names += [
        "Last downloaded from this course",
        "Quiz (12)",
        "Quiz [12]",
        "Tournament 1",
        "Check 1",
        "Check 1",
    ]
    made = [set_homework(teacher, name=name) for name in names]
    for _ in range(2):
        teacher.do(giving.start_test)
        for child in teacher.children:
            sit(child, 6)
        teacher.world.wait(1)
    pass_time(teacher.world, 2 * DAY)
    before = titles(teacher, "all")
    assert len({title.casefold() for title in before}) == len(names) + 2
    teacher.do(assigning.delete, teacher.do(markbook).columns[0].of.id)
    teacher.do(assigning.delete, made[-2])
    assert titles(teacher, "all") == before[1:-2] + before[-1:]
