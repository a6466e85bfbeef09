"""Real records, lists and workbooks with their bytes spoilt: a result or a named error, never a traceback."""

import io
import zipfile
from pathlib import Path

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmopolis_app.engine.record import IllegalMove, read_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.reading import read_roster

TESTS = Path(__file__).parent
RECORDS = [path.read_bytes() for path in sorted(TESTS.glob("records/*-*.json"))]
LISTS = [
    path.read_bytes() for path in sorted(TESTS.glob("rosters/**/*.*")) if path.suffix in (".csv", ".txt")
]
WORKBOOKS = [path.read_bytes() for path in sorted(TESTS.glob("rosters/workbook.*"))]
PIECES = [
    b"",
    b"\0",
    b"\xff\xfe",
    b'"',
    b"[" * 2000,
    b"9" * 5000,
    b"-1",
    b"1e999",
    b"\\ud800",
    b"<",
    b"&a;",
    b"\r",
]
damage = st.lists(
    st.tuples(st.integers(0, 9999), st.integers(0, 12), st.sampled_from(PIECES) | st.binary(max_size=4)),
    min_size=1,
    max_size=3,
)


def spoilt(content, edits):
    for place, cut, piece in edits:
        at = (
            place * 7919 % (len(content) + 1)
        )  # Hypothesis favours small numbers, and would stay at the start
        content = content[:at] + piece + content[at + cut :]
    return content


def workbook_parts():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (("Name", "ID"), ("Zoë Müller", 71), ("Sam Okafor", "0072")):
        book.active.append(row)
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}


PARTS = workbook_parts()


def packed(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def expect_pupils_or_a_sentence(content):
    try:
        assert all(str(pupil.name).encode() for pupil in read_roster(content).pupils)
    except Refusal as refusal:
        assert explain(language_for(), refusal).encode()


def test_the_workbook_is_sound_before_it_is_spoilt():
    assert len(read_roster(packed(PARTS)).pupils) == 2


@settings(max_examples=200)
@given(st.sampled_from(RECORDS), damage)
def test_a_spoilt_record(content, edits):
    try:
        assert read_record(spoilt(content, edits)).match.rounds
    except (Refusal, IllegalMove) as error:
        assert explain(language_for(), getattr(error, "refusal", error)).encode()


@settings(max_examples=200)
@given(st.sampled_from(LISTS), damage)
def test_a_spoilt_list(content, edits):
    expect_pupils_or_a_sentence(spoilt(content, edits))


@settings(max_examples=15)  # each starts a process
@given(st.sampled_from([packed(PARTS), *WORKBOOKS]), damage)
def test_a_spoilt_workbook(content, edits):
    expect_pupils_or_a_sentence(spoilt(content, edits))


@settings(max_examples=100)
@given(st.sampled_from(sorted(PARTS)), damage)
def test_a_workbook_with_a_spoilt_part(name, edits):
    expect_pupils_or_a_sentence(packed(PARTS | {name: spoilt(PARTS[name], edits)}))
