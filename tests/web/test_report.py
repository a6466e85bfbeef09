import io

from openpyxl import load_workbook

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.kinds.kind import Marked
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.assignments import giving
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.progress import reports, results
from cosmopolis_app.services.progress.markbook import Column
from cosmopolis_app.services.progress.reports import PupilReport, Report
from cosmopolis_app.services.progress.summary import progress
from cosmopolis_app.store.asking import Test
from cosmopolis_app.web.lessons.console_presenter import console_fields
from cosmopolis_app.web.progress.exports import as_csv, as_xlsx
from cosmopolis_app.web.progress.page import progress_page
from cosmopolis_app.web.progress.report import findings, summary_rows
from tests.cities import CITIES_OF
from tests.services.learning import sit
from tests.services.school import Teacher
from tests.services.world import World


def report_of(*scores):
    checks = [Test(id=str(n), name="", number=n, amount=12, created_at=n) for n in (1, 2)]
    pupils = [
        PupilReport(str(n), "", f"Pupil {n}", [Mark(State.DONE, score, 12) for score in each], [0, 1])
        for n, each in enumerate(scores)
    ]
    latest = [Reply("spot", each[0], Marked(False, each[1])) for each in CITIES_OF.values()]
    columns = [Column(check, {p.id: p.marks[n] for p in pupils}) for n, check in enumerate(checks)]
    return Report("CODE", "", columns, pupils, [WORLD] * 2, WORLD, [0, 1], False, latest)


def test_the_gain_is_the_difference_of_the_means_as_they_are_shown():
    headline, line, *_ = findings(language_for(), report_of((5, 5), (5, 6), (6, 6), (6, 6)))
    assert headline == "Mean gain: +0.3 questions"
    assert "from 5.5 to 5.8" in line


def test_equal_gains_get_no_interval():
    _, *lines = findings(language_for(), report_of((3, 5), (6, 8)))
    assert lines[1] == "Everyone’s score changed by the same, so chance cannot be judged."
    assert not any("interval" in line for line in lines)


def test_no_soft_hyphen_reaches_a_spreadsheet():
    rows = [row for language in languages().values() for row in summary_rows(language, report_of((3, 5)))]
    assert any("\N{SOFT HYPHEN}" in str(row[0]) for row in rows)
    cells = [cell for row in load_workbook(io.BytesIO(as_xlsx(rows))).active.values for cell in row]
    assert "\N{SOFT HYPHEN}" not in "".join(map(str, cells)) + as_csv(rows, "").decode()


def test_names_with_accents_stand_with_their_letter_in_every_list(tmp_path):
    names = ["Adam Fox", "Ána Ruiz", "de Vries", "Élodie Roy", "Łukasz Maj", "Øyvind Dahl", "Zoe Hill"]
    teacher = Teacher(World(tmp_path))
    teacher.children = [
        teacher.child().sign_in(slip.code) for slip in teacher.add_list("\n".join(names[::-1]))
    ]
    teacher.do(giving.start_test)
    sit(teacher.children[0], 1)
    teacher.do(giving.end_test)
    teacher.deal()
    register = console_fields(language_for(), teacher.visible)["register"]
    for rows in (register, teacher.do(reports.report).pupils, teacher.do(results.results, 1).pupils):
        assert [row.name for row in rows] == names


def test_a_half_is_rounded_upward(tmp_path):
    found = Teacher(World(tmp_path)).do(progress)._replace(report=report_of((6, 6), (6, 6), (6, 6), (7, 7)))
    assert "<td>6.3<td>6.3" in progress_page(language_for(), found)
    assert [half_up(each, 2) for each in (6.125, 1.005, -0.125, 14.2857)] == [6.13, 1.01, -0.12, 14.29]
