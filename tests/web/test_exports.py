import csv
import io

import pytest
from openpyxl import load_workbook

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.classes.pupils import Slip
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.classes.routes import slips_page
from cosmopolis_app.web.progress.exports import as_csv, as_xlsx

NAMES = ["=1+1", "+1", "-1", "@A1", "x;=1+1", 'Zoë "Z", Müller', "#N/A"]


def test_in_a_workbook_names_and_ids_stay_text_and_scores_are_numbers():
    sheet = load_workbook(io.BytesIO(as_xlsx([["0071", name, -2.5] for name in NAMES]))).active
    assert [[cell.value for cell in row] for row in sheet.rows] == [["0071", name, -2.5] for name in NAMES]
    assert {tuple(cell.data_type for cell in row) for row in sheet.rows} == {("s", "s", "n")}


@pytest.mark.parametrize(
    ("browser", "separator", "score"), [("en-GB,en", ",", "-2.5"), ("de-DE", ";", "-2,5"), ("", ",", "-2.5")]
)
def test_a_csv_suits_the_teachers_excel_and_holds_no_formula(browser, separator, score):
    content = as_csv([[name, -2.5] for name in NAMES], browser)
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))
    assert [row[0] for row in rows] == ["'=1+1", "'+1", "'-1", "'@A1", "x;'=1+1", *NAMES[5:]]
    assert {row[1] for row in rows} == {score}


def test_names_stay_text_on_slips():
    page = slips_page(
        language_for(), Origin("http://school", True), "<i>7B", [Slip("<script>x", '"1', "B" * 12)]
    )
    assert "&lt;script&gt;x" in page
    assert "<i>" not in page
