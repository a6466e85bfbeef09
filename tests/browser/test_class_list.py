"""The preview of a class list."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from scripts.autoplay import button
from tests.browser.checks import expect_accessible
from tests.browser.conftest import PHONE
from tests.browser.steps import new_class, open_part
from tests.roster.test_roster import ROSTERS
from tests.roster.test_workbooks import workbook


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_a_list_is_previewed_corrected_and_imported_twice_without_doubles(person, server, tmp_path):
    teacher, code = new_class(person, server)
    open_part(teacher, "Pupils")
    upload, rows = teacher.locator("input[type=file]"), teacher.locator(".list-rows li")
    button(teacher, "Add a class list").click()
    upload.set_input_files({"name": "big.csv", "mimeType": "text/csv", "buffer": b"a" * 3_000_000})
    expect(teacher.get_by_role("alert")).to_contain_text("larger than 2 MB")
    upload.set_input_files(ROSTERS / "canvas.csv")
    expect(rows.first).to_have_text("Zoë Müller0071new")
    expect(teacher.locator(".work h2")).to_contain_text("Nobody is here yet")
    teacher.get_by_label("School id").select_option(label="ID")
    expect(rows.first).to_have_text("Zoë Müller410new")
    expect_accessible(teacher)
    button(teacher, "Save the list").click()
    button(teacher, "Add a class list").click()
    upload.set_input_files(edited := Path(shutil.copy(ROSTERS / "excel-unicode.txt", tmp_path)))
    expect(teacher.get_by_role("dialog")).to_contain_text("1 new, 5 in the class already")
    edited.write_text("What was previewed is saved, whatever becomes of the file.")
    button(teacher, "Save the list").click()
    expect(teacher.locator(".work h2")).to_contain_text("0 of 6 here")

    # On a phone: the encoding, and ticks that outlast both its change and a lost request.
    teacher.set_viewport_size(PHONE)
    warnings, sheet = teacher.locator(".list-warnings"), teacher.get_by_role("dialog")
    button(teacher, "Add a class list").click()
    upload.set_input_files(file("7c.txt", "Michał Dąbrowski\nAnn Lee\nHugo Klasse".encode("cp1250")))
    expect(warnings).to_contain_text("choose another encoding")
    expect(warnings).to_contain_text("“Hugo Klasse”")
    teacher.route("**/list?*", lambda route: route.abort(), times=1)
    teacher.get_by_role("checkbox", name="Hugo Klasse").check()
    expect(sheet.get_by_role("alert")).to_contain_text("could not be sent")
    teacher.get_by_role("checkbox", name="Ann Lee").press("Space")
    teacher.get_by_label("Encoding").select_option(label="Central European (Windows)")
    expect(rows).to_have_text(["Michał Dąbrowskinew", "Ann Leeline 2: left out", "Hugo Klassenew"])
    expect(warnings).not_to_contain_text("encoding")
    expect(button(teacher, "Save the list")).to_be_in_viewport()
    expect_accessible(teacher)
    button(teacher, "Save the list").click()
    expect(teacher.locator(".work h2")).to_contain_text("0 of 8 here")

    # Another sheet starts with its own ticks, and one that is refused leaves the choice open.
    button(teacher, "Add a class list").click()
    book = workbook(A=[["Name"], ["Bo Wu"]], B=[["Name"], ["Cy Young"]], All=[["Di Ross"]] * 1001)
    upload.set_input_files(file("year.xlsx", book))
    expect(warnings).to_contain_text("Only the sheet “A” was read")
    expect(teacher.get_by_label("Encoding")).to_have_count(0)
    teacher.get_by_role("checkbox", name="Bo Wu").uncheck()
    expect(sheet.get_by_role("alert")).to_contain_text("No pupils")
    teacher.get_by_label("Sheet").select_option("All")
    expect(sheet.get_by_role("alert")).to_contain_text("more than 1000 pupils")
    teacher.get_by_label("Sheet").select_option("B")
    expect(teacher.get_by_role("checkbox", name="Cy Young")).to_be_checked()
    button(teacher, "Save the list").click()
    expect(teacher.locator(".register")).to_contain_text("Cy")
    expect(teacher.locator(".work h2")).to_contain_text("0 of 9 here")

    def ask(query):
        address = f"{server.url}/host/{code}/list?{query}"
        return teacher.request.post(address, data="Lee\tAl\nTotal: 1", headers={"X-Cosmopolis": "1"}).json()

    answer = ask("columns=1,0,-1")
    assert [(row["name"], row["about"], row["ticked"]) for row in answer["rows"]] == [
        ("Al Lee", "new", True),
        ("Total: 1", "line 2: a title or a note", False),
    ]
    for query in ("ticked=x", "columns=1,2,3,4", "encoding=zlib"):
        assert "didn’t make sense" in ask(query)["problem"]
