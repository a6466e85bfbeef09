import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.columns import Columns
from cosmopolis_app.roster.names import Name, short_names
from cosmopolis_app.roster.reading import Choices, Listed, match_pupils, read_roster

ROSTERS = Path(__file__).parents[1] / "rosters"
EXPECTED = json.loads((ROSTERS / "expected.json").read_text(encoding="utf-8"))
HARDER = json.loads((ROSTERS / "harder" / "expected.json").read_text(encoding="utf-8"))
THREE = ["Zoë Müller", "José María de la Cruz", "Aoife O'Neill"]
PARTS = [("Zoë", "Müller"), ("José María", "de la Cruz"), ("Aoife", "O'Neill")]


def read(content, **choices):
    return read_roster(content.encode() if isinstance(content, str) else content, Choices(**choices))


def names(content, **choices):
    return [str(pupil.name) for pupil in read(content, **choices).pupils]


def ids(content):
    return [pupil.school_id for pupil in read(content).pupils]


def skipped(content):
    return [(row.line, row.reason) for row in read(content).rows if row.reason]


def harder(name):
    return (ROSTERS / "harder" / name).read_bytes()


def listing(pattern, head="", foot=""):
    rows = [pattern.format(g=g, f=f, G=g.upper(), F=f.upper(), n=n) for n, (g, f) in enumerate(PARTS, 1)]
    return "\n".join([head, *rows, foot])


def refusal(content, **choices):
    with pytest.raises(Refusal) as refused:
        read(content, **choices)
    return refused.value.reason


@pytest.mark.parametrize("name", EXPECTED)
def test_the_example_lists(name):
    assert names((ROSTERS / name).read_bytes()) == EXPECTED[name]


@pytest.mark.parametrize(
    "name",
    [
        "pasted.txt",
        "pasted-surname-first.txt",
        "moodle.csv",
        "oneroster.csv",
        "score-template.csv",
        "excel-unicode.txt",
    ],
)
def test_a_clean_list_gets_no_warning(name):
    assert read((ROSTERS / name).read_bytes()).warnings == {}


@pytest.mark.parametrize(
    ("name", "warnings"),
    [
        ("google-classroom.csv", {"skipped": ["Date", "Points", "Class average"]}),
        ("teams-attendance.csv", {"skipped": ["3. In-Meeting Activities", "Name"]}),
        ("seneca-left-pupils.csv", {"encoding": ["cp1252"]}),
        ("suffix-pasted.txt", {}),
        ("preferred-first-name.csv", {}),
        ("school-id-powerschool.csv", {"shared_id": ["SchoolID"]}),
        ("names-like-titles.txt", {"kept": ["Hugo Klasse"]}),
    ],
)
def test_the_harder_lists(name, warnings):
    assert (names(harder(name)), read(harder(name)).warnings) == (HARDER[name], warnings)


@pytest.mark.parametrize(
    ("name", "columns"), [("untis-gpu010.txt", Columns(7, 1, 8)), ("two-columns-pasted.txt", Columns(0, 1))]
)
def test_columns_without_headings_are_a_guess_until_they_are_chosen(name, columns):
    assert "no_headings" in read(harder(name)).warnings
    assert "no_headings" not in read(harder(name), columns=columns).warnings
    assert names(harder(name), columns=columns) == HARDER[name]


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name,Role\nAl Host,Host\nBo Wu,Co-host\nCy Young,Moderator\nAnn Lee,Attendee", ["Ann Lee"]),
        ("Bo Wu (Host)\nAnn Lee (absent)\nCy Young (left)\nDi Ross (teacher)", ["Ann Lee"]),
        ("Name (Original Name),User Email,Guest\nBo Wu (Host),b@x.org,No\nAnn Lee,,Yes", ["Ann Lee"]),
        ("Name,Score\nAnn Lee,4\nMax Roy,5\nMean,4.5\nMinimum,4", ["Ann Lee", "Max Roy"]),
        ("Red table\nAnn Lee\nBlue table\nBo Wu", ["Ann Lee", "Bo Wu"]),
        ('Name,Preferred Name\nAnnabel Lee,Ann\n"Wu, Bob",Bo Wu\nCy Roy,', ["Ann Lee", "Bo Wu", "Cy Roy"]),
        ("First Name,Last Name,Preferred Last Name\nAnn,Smith,Lee\nBo,Wu,", ["Ann Lee", "Bo Wu"]),
        ("Name,Preferred Name\nAnn Lee,N/A\nBo Wu,-\nCyril Roy,Cy", ["Ann Lee", "Bo Wu", "Cy Roy"]),
        ('To: "Lee, Ann" <a@x.org>; "Wu, Bo" <b@x.org>; cy@x.org', ["Ann Lee", "Bo Wu"]),
        ("Ann Lee <a@x.org>; Bo Wu <b@x.org>", ["Ann Lee", "Bo Wu"]),
        ("Ann Lee <a@x.org>, Bo Wu <b@x.org>, Cy Roy <c@x.org>", ["Ann Lee", "Bo Wu", "Cy Roy"]),
    ],
)
def test_hosts_summaries_preferred_names_and_addresses(text, pupils):
    assert names(text) == pupils


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("Name,ID\nAnn Lee,71\nBo Wu,72\nPass rate,", {"kept": ["Pass rate"]}),
        ("Name,ID\nAnn Lee,75\nBo Wu,75\nCy Roy,76\nDi Ross,77", {"twice": ["75"]}),
        ("Name,Preferred Name\nMary Jane Watson,MJ", {"preferred": ["Preferred Name"]}),
        ("Name,Score\nAnn Lee,4\nBo Wu,5\nMean,4.5\nMax,5", {"skipped": ["Mean"], "kept": ["Max"]}),
        ("Name,ID\nAnn Lee,1.23457E+11\nBo Wu,72", {"spoilt_ids": ["1.23457E+11"]}),
    ],
)
def test_what_cannot_be_settled_is_pointed_out(text, warnings):
    assert read(text).warnings == warnings


def test_an_encoding_that_was_chosen_wrongly_is_pointed_out():
    assert "encoding" in read("Zoë Müller".encode("mac-roman"), encoding="utf-8").warnings


def test_the_legal_name_can_be_chosen_over_the_preferred_one():
    assert names(harder("preferred-first-name.csv"), columns=Columns(1, 3))[0] == "Eleanor Farrowby"
    assert names("Forename,Surname,Preferred name\nEleanor,Rey,Nell Rey\nBo,Wu,") == ["Nell Rey", "Bo Wu"]
    assert names("Name,Preferred name\nEleanor Rey,Nell", columns=Columns(0)) == ["Eleanor Rey"]


def test_a_number_that_pupils_share_is_not_their_id():
    assert ids(harder("school-id-powerschool.csv")) == ["4400", "4401", "4402", "4403"]
    assert ids("School ID,Name\n120,Ann Lee\n120,Bo Wu") == [None, None]
    assert ids("ID,Name\n" + "101,Ann Lee\n102,Bo Wu\n" * 3) == ["101", "102"]


@pytest.mark.parametrize(
    ("heading", "warnings"),
    [("Arbor Student ID", {}), ("OrgDefinedId", {}), ("Campus ID", {"unsure_id": ["Campus ID"]})],
)
def test_headings_of_ids(heading, warnings):
    text = listing("{f},{g},070{n}", f"Last Name,First Name,{heading}")
    assert (ids(text), read(text).warnings) == (["0701", "0702", "0703"], warnings)


def test_any_row_with_a_name_can_be_ticked_or_unticked():
    text = "Name,Role\nInes Varga,Teacher\n\nAnn Lee,Pupil\n,Pupil\nBo Wu,Pupil"
    assert skipped(text) == [(1, "heading"), (2, "staff"), (5, "no_name")]
    assert names(text, ticked=frozenset({1, 3, 99}), unticked=frozenset({2})) == ["Ines Varga", "Bo Wu"]
    assert names("Ann Lee, Bo Wu, Cy Young", unticked=frozenset({1})) == ["Ann Lee", "Cy Young"]


def test_a_last_name_that_could_be_a_title_is_skipped_with_a_warning():
    text = "Ann Lee\nBo Wu\nHugo Klasse"
    assert read(text).warnings == {"skipped": ["Hugo Klasse"]}
    assert names(text, ticked=frozenset({2})) == text.splitlines()


def test_half_a_name_is_kept_with_a_warning():
    text = "Surname,Forename\nPunteggio,\nLee,Ann"
    assert (names(text), read(text).warnings) == (["Punteggio", "Ann Lee"], {"kept": ["Punteggio"]})


@pytest.mark.parametrize("surname", ["Kind", "Child", "Last", "Klasse"])
def test_a_surname_is_no_heading(surname):
    assert names(f"Adams, Cy\n{surname}, Bo\nWu, Di\nYoung, Al") == [
        "Cy Adams",
        f"Bo {surname}",
        "Di Wu",
        "Al Young",
    ]


@pytest.mark.parametrize("empty", [",,", "", '"","",""'])
def test_empty_rows_count_for_nothing(empty):
    text = "ID,First name,Surname\n" + "".join(f"{n},Ann,Lee\n" for n in range(28)) + f"{empty}\n" * 40_000
    assert len(names(text)) == 28
    assert read(text + "99,Bo,Wu").rows[-1][:2] == (40_030, Listed(Name("Bo", "Wu"), "99"))


@pytest.mark.parametrize("name", ["canvas.csv", "oneroster.csv", "score-template.csv"])
def test_only_names_and_school_ids_come_out(name):
    roster = read_roster((ROSTERS / name).read_bytes())
    assert [pupil.school_id for pupil in roster.pupils] == ["0071", "0072", "0073", "0074", "0075"]
    assert len(roster.rows) > len(roster.pupils) + 1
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
        ("{f}, {g}\t7B, Choir, Chess\t1,5", "Year 5, Autumn\nStudent\tGroups\tMark", "3 children"),
        ("{f}, {g}", "BMS Year 5\nPrinted Monday, 3/5/2026", ""),
        ("{g}, {f}, nuts; milk", "First name, Surname, Notes", ""),
        ("{f};{g};1,5;2,0", "", ""),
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
    assert read_roster("ID;Name\nN/A;Björn Groß".encode("cp850"), Choices(encoding="cp850")).pupils == [
        Listed(Name("Björn", "Groß"), None)
    ]


def test_one_id_with_a_wholly_different_name_is_another_child():
    assert match_pupils([Listed(Name("Other", "Child"), "0111")], [Listed(Name("Lu", "Jones"), "0111")]) == [
        None
    ]


def test_pupils_whose_names_look_like_headings_or_titles_are_kept():
    pupils = ["Page Turner", "Mark Grade", "Anna List", "Sam Okafor 2", "Bo Kind", "Nom Nguyen", "Li"]
    assert names("\n".join(pupils)) == pupils


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_usual_encoding(encoding, line_end):
    assert names(listing("{f};{g}", "Nom;Prénom").replace("\n", line_end).encode(encoding)) == THREE


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        ("utf-8", ["王 小明", "محمد علي", "प्रिया नायर", "Νίκος Παππάς", "김민준"]),
        ("mac-roman", ["Jürgen Müller", "Björn Groß", "Käthe Schröder", "Günther Böhm"]),
        ("cp1251", ["Иван Петров", "Мария Смирнова", "Алексей Кузнецов", "Ольга Попова"]),
        ("cp932", ["山田 さくら", "佐藤 ひなた", "鈴木 太郎", "高橋 ゆい"]),
    ],
)
def test_any_script(encoding, pupils):
    assert names("\n".join(pupils).encode(encoding)) == pupils


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        ("mac-roman", THREE),
        ("cp850", THREE),
        ("cp1250", ["Łucja Wójcik", "Michał Dąbrowski"]),
        ("cp1253", ["Νίκος Παππάς", "Ελένη Δήμου"]),
        ("cp1254", ["Çağla Yılmaz", "Barış Şahin"]),
    ],
)
def test_an_older_encoding_is_a_guess_until_it_is_chosen(encoding, pupils):
    content = "\n".join(pupils).encode(encoding)
    assert "encoding" in read(content).warnings
    assert (names(content, encoding=encoding), read(content, encoding=encoding).warnings) == (pupils, {})


def test_an_accent_far_into_a_file_counts():
    assert names("\n" * 500_000 + "Zoë Müller") == ["Zoë Müller"]


def test_columns_can_be_corrected():
    assert names("Müller\tZoë\nNg\tSam", columns=Columns(1, 0)) == ["Zoë Müller", "Sam Ng"]


def test_a_row_that_repeats_an_id_and_a_name_is_one_pupil():
    text = "ID,Name\n101,Sam Ng\n102,Sam Ng\n101,Sam Ng"
    assert (ids(text), skipped(text)) == (["101", "102"], [(1, "heading"), (4, "repeat")])


def test_limits():
    def pupils(n):
        return "\n".join(f"Pupil {i}" for i in range(n)).encode()

    assert len(read_roster(pupils(1000)).pupils) == 1000
    assert refusal(pupils(1001)) == refusal(pupils(100_000)) == "list_too_long"
    assert refusal(b"a" * (2 * 1024 * 1024 + 1)) == "list_too_big"
    assert refusal(("A Lee," * 100 + "\n") * 3000) == "list_too_long"
    assert refusal("\n" * 2 * 1024 * 1024) == "list_empty"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b" \n;;\n", "list_empty"),
        (b"%PDF-1.7", "list_not_text"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "list_not_text"),
        (b"\xd0\xcf\x11\xe0", "list_not_workbook"),
        (harder("web-page-as.xls"), "list_web_page"),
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
