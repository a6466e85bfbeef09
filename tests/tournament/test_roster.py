import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.tournament.columns import Columns
from cosmopolis_app.tournament.names import Name, short_names
from cosmopolis_app.tournament.roster import Listed, match_pupils, read_roster

ROSTERS = Path(__file__).parents[1] / "rosters"
EXPECTED = json.loads((ROSTERS / "expected.json").read_text(encoding="utf-8"))
THREE = ["Zoë Müller", "José María de la Cruz", "Aoife O'Neill"]
PARTS = [("Zoë", "Müller"), ("José María", "de la Cruz"), ("Aoife", "O'Neill")]


def names(content, **how):
    return [
        str(p.name)
        for p in read_roster(content.encode() if isinstance(content, str) else content, **how).pupils
    ]


def listing(pattern, head="", foot=""):
    rows = [pattern.format(g=g, f=f, G=g.upper(), F=f.upper(), n=n) for n, (g, f) in enumerate(PARTS, 1)]
    return "\n".join([head, *rows, foot])


def refusal(content):
    with pytest.raises(Refusal) as refused:
        read_roster(content)
    return refused.value.reason


@pytest.mark.parametrize("name", EXPECTED)
def test_the_example_lists(name):
    assert names((ROSTERS / name).read_bytes()) == EXPECTED[name]


@pytest.mark.parametrize("name", ["canvas.csv", "oneroster.csv", "score-template.csv"])
def test_only_names_and_school_ids_come_out(name):
    roster = read_roster((ROSTERS / name).read_bytes())
    assert [pupil.school_id for pupil in roster.pupils] == ["0071", "0072", "0073", "0074", "0075"]
    assert roster.skipped
    assert "not-to-be-kept" not in repr(roster)


@pytest.mark.parametrize(
    ("pattern", "head", "foot"),
    [
        ("{n}. {g} {f}", "", ""),
        ("{n}) {f}, {g}", "Geography", ""),
        ("{n}\t{g} {f}", "", ""),
        ("• {g} {f}", "Mrs Varga's class\n", "Total: 3"),
        ("{g} {f}", "Year 5 Geography\n2026-09-01", "3 pupils"),
        ("{f}, {g}", "Geography 7B", ""),
        ("{f}, {g}", "Name", ""),
        ("{f}, {g}", "Last name, First name", ""),
        ("{F} {g}", "", ""),
        ("{F}, {G}", "", ""),
        ("{g} {f} <p{n}@example.org>", "", ""),
        ("{n}. {f}, {g} (5a)", "", ""),
        ("{f}, {g} 01.02.2015", "Schuljahr 2026/27", ""),
        ("{g} {f} - new", "Sunshine Elementary\nMs. Johnson\nGirls", "Printed 12/09/2026"),
        ("{g} {f} *", "Year 5 - Autumn 2026", "Name"),
        ("50{n};{f};{g}", "N° élève;Nom de famille;Prénom usuel", ""),
        ("abc{n}\t{f}\t{g}", "name\tlongName\tforeName", ""),
        ("{f},{g}", "Stu Last Name,Stu First Name", ""),
        ("{g}\t{f}", "", ""),
        ("{f};{g};7B", "", ""),
        ("100{n},{g} {f},7B", "", ""),
        ("{g}|{f}", "FIRST_NAME|LAST_NAME", ""),
        ("| {g} | {f} |", "| Forename | Surname |\n|---|---|", ""),
        ("{g}    {f}", "Given name    Family name", ""),
        ("{n};{F};{g}", "Liste des élèves\nN°;NOM;Prénom", "Effectif : 3"),
        ("{f};{g}", "sep=;\nName;Vorname", ";\nName;Vorname"),
        ("{g},{f}", "Nombre,Apellidos", ""),
        ('"{f}, {g}",5A', "Alumno/a,Curso", ""),
        ("{F} {g};6e", "Élève;Classe", ""),
        ("{g} {f},Ann Other", "Student's name,Parent name", ""),
        ("{g},{f},Schüler", "Vorname,Nachname,Rolle\nInes,Varga,Lehrerin", ""),
    ],
)
def test_lists_as_schools_have_them(pattern, head, foot):
    assert names(listing(pattern, head, foot)) == THREE


def test_names_on_one_line_and_two_spanish_family_names():
    assert names(", ".join(THREE)) == THREE
    assert names("Primer apellido;Segundo apellido;Nombre\nRey;Sol;Ana") == ["Ana Rey Sol"]


@pytest.mark.parametrize(
    "text",
    [
        "No,Name,,No,Name\n1,Ann Lee,,3,Bo Wu\n2,Cy Young,,4,Di Ross",
        "Girls,Boys\nAnn Lee,Bo Wu\nCy Young,Di Ross",
        "Ann Lee\tBo Wu\tCy Young\nDi Ross",
        "Ann Lee\nBo Wu\nCy Young\nName\nDi Ross",
    ],
)
def test_blocks_and_grids_lose_nobody(text):
    assert names(text) == ["Ann Lee", "Bo Wu", "Cy Young", "Di Ross"]


def test_two_family_names_come_first_without_a_comma():
    listed = "APELLIDOS Y NOMBRES\nRODRÍGUEZ GÓMEZ JUAN PABLO\nde la Cruz Rey Ana\nSol Eva"
    assert names(listed) == ["Juan Pablo Rodríguez Gómez", "Ana de la Cruz Rey", "Eva Sol"]


def test_a_short_file_from_dos_and_a_missing_id():
    assert read_roster("ID;Name\nN/A;Björn Groß".encode("cp850")).pupils == [
        Listed(Name("Björn", "Groß"), None)
    ]


def test_one_id_with_a_wholly_different_name_is_another_child():
    assert match_pupils([Listed(Name("Other", "Child"), "0111")], [Listed(Name("Lu", "Jones"), "0111")]) == [
        None
    ]


def test_pupils_whose_names_look_like_headings_or_titles_are_kept():
    pupils = ["Page Turner", "Mark Grade", "Anna List", "Sam Okafor 2", "Bo Kind", "Nom Nguyen", "Li"]
    assert names("\n".join(pupils)) == pupils


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_usual_encoding(encoding, line_end):
    assert names(listing("{f};{g}", "Nom;Prénom").replace("\n", line_end).encode(encoding)) == THREE


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        ("utf-8", ["王 小明", "محمد علي", "प्रिया नायर", "Νίκος Παππάς", "김민준"]),
        ("cp1250", ["Łucja Wójcik", "Michał Dąbrowski"]),
        ("cp1251", ["Иван Петров", "Мария Смирнова", "Алексей Кузнецов", "Ольга Попова"]),
        ("cp932", ["山田 さくら", "佐藤 ひなた", "鈴木 太郎", "高橋 ゆい"]),
    ],
)
def test_any_script(encoding, pupils):
    assert names("\n".join(pupils).encode(encoding)) == pupils


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        sheet["A3"].number_format = "0000"
    book.save(file)
    return file.getvalue()


def test_a_workbook_is_read_from_its_sheet_of_names_and_keeps_the_zeros_that_it_shows():
    content = workbook([["Read me"]], [["7B"], ["Student ID", "Surname", "Forename"], [71, "Müller", "Zoë"]])
    assert read_roster(content).pupils == [Listed(Name("Zoë", "Müller"), "0071")]


def test_columns_can_be_corrected():
    assert names("Müller\tZoë\nNg\tSam", columns=Columns(1, 0)) == ["Zoë Müller", "Sam Ng"]


def test_a_row_that_repeats_an_id_and_a_name_is_one_pupil():
    roster = read_roster(b"ID,Name\n101,Sam Ng\n102,Sam Ng\n101,Sam Ng")
    assert (len(roster.pupils), [(row.line, row.reason) for row in roster.skipped]) == (2, [(4, "repeat")])


def test_limits():
    def pupils(n):
        return "\n".join(f"Pupil {i}" for i in range(n)).encode()

    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (20 * 1024 * 1024 + 1))
    assert len(read_roster(pupils(1000)).pupils) == 1000
    assert refusal(pupils(1001)) == refusal(pupils(100_000)) == "list_too_long"
    assert refusal(b"a" * (2 * 1024 * 1024 + 1)) == "list_too_big"
    assert refusal(bomb.getvalue()) == "list_unpacks_too_big"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b" \n;;\n", "list_empty"),
        (b"%PDF-1.7", "list_not_text"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "list_not_text"),
        (b"\xd0\xcf\x11\xe0", "list_old_workbook"),
        (b"PK\x03\x04 cut short", "list_not_workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_is_refused_by_name(content, reason):
    assert refusal(content) == reason


@settings(max_examples=500)
@given(
    st.binary()
    | st.lists(
        st.sampled_from([*'\t\n\n,;|" 1.-', "Name", "ID", "Zoë", "Jr", "Vorname", "sep=", "1234"])
    ).map(lambda parts: "".join(parts).encode())
)
def test_anything_gives_a_list_or_a_named_refusal(content):
    try:
        assert all(str(pupil.name) for pupil in read_roster(content).pupils)
    except Refusal as refused:
        assert refused.reason.startswith("list_")


def test_importing_again_finds_pupils_by_id_and_then_by_name():
    sam, zoe = Name("Sam", "Okafor"), Name("Zoë", "Müller")
    known = [Listed(sam, "0072"), Listed(sam, "0073"), Listed(zoe, None)]
    again = [
        Listed(Name("Samuel", "Okafor"), "73"),
        Listed(sam, "0099"),
        Listed(sam, None),
        Listed(Name("zoe", "muller"), "1"),
    ]
    assert match_pupils(again, known) == [1, None, 0, 2]


def test_namesakes_get_only_as_much_more_as_tells_them_apart():
    pupils = ["Zoë Müller", "Sam Okafor", "Sam Olsen", "Sam Ng", "Ana Rey", "Ana Rey", "Bo Li", "Bo Lind"]
    short = short_names({str(n): Name(*name.split()) for n, name in enumerate(pupils)})
    assert list(short.values()) == [
        "Zoë",
        "Sam Ok.",
        "Sam Ol.",
        "Sam N.",
        "Ana 1",
        "Ana 2",
        "Bo Li",
        "Bo Lin.",
    ]
