import io
import zipfile

import pytest
from openpyxl import Workbook

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.names import Name
from cosmopolis_app.roster.reading import Listed
from tests.roster.test_roster import ROSTERS, THREE, names, read, refusal

CLASS = [["Name"], ["Ann Lee"], ["Bo Wu"]]


def workbook(prepare=None, **sheets):
    book, file = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if prepare:
        prepare(book)
    book.save(file)
    return file.getvalue()


def with_cell(place):
    return workbook(lambda book: book["Class"].__setitem__(place, "Cy Young"), Class=CLASS)


def test_a_workbook_is_read_from_its_sheet_of_names_and_keeps_the_zeros_that_it_shows():
    def pad(book):
        book["Class"]["A3"].number_format = "0000"

    rows = [["7B"], ["Student ID", "Surname", "Forename"], [71, "Müller", "Zoë"]]
    roster = read(workbook(pad, Notes=[["Read me"]], Class=rows))
    assert roster.pupils == [Listed(Name("Zoë", "Müller"), "0071")]
    assert roster.warnings == {"sheets": ["Class", "Notes"], "zeros": ["0071"]}


def test_one_filled_and_visible_sheet_needs_no_warning():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    roster = read(workbook(hide, Old=CLASS, Class=[["ID", "Name"], [74, "Cy Young"]], Spare=[]))
    assert (roster.pupils, roster.warnings) == ([Listed(Name("Cy", "Young"), "74")], {})


def test_any_sheet_can_be_chosen():
    content = workbook(School=[["Name"]] + [["Di Ross"]] * 1500, A=CLASS, B=[["Cy Young"]])
    assert names(content) == ["Ann Lee", "Bo Wu"]
    chosen = read(content, sheet="B")
    assert (chosen.pupils, chosen.warnings) == ([Listed(Name("Cy", "Young"), None)], {})
    assert (chosen.sheet.name, chosen.sheet.names) == ("B", ("School", "A", "B"))
    assert refusal(content, sheet="C") == "list_no_such_sheet"


@pytest.mark.parametrize("name", ["workbook.xls", "workbook.ods"])
def test_other_kinds_of_workbook(name):
    pupils = read((ROSTERS / name).read_bytes()).pupils
    assert [(str(p.name), p.school_id) for p in pupils] == [
        *zip(THREE, ["0071", "0072", "0073"], strict=True)
    ]


def test_a_pupil_after_many_blank_rows_is_kept():
    last = read(with_cell("A50000")).rows[-1]
    assert (last.line, last.text, last.reason) == (50_000, "Cy Young", None)


def test_a_far_cell_is_named_before_room_is_made_for_it():
    with pytest.raises(Refusal) as refused:
        read(with_cell("BZ1048576"))
    assert (refused.value.reason, refused.value.details) == (
        "list_far_cell",
        {"column": "BZ", "row": 1048576},
    )


def test_a_workbook_may_not_unpack_to_any_size():
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (20 * 1024 * 1024 + 1))
    assert refusal(bomb.getvalue()) == "list_unpacks_too_big"
