"""What Moodle and Canvas make of a file, by the rules in their sources, written afresh.

Moodle's are in grade/import/csv/classes/load_data.php and lib/csvlib.class.php, and Canvas's in
lib/gradebook_importer.rb. Each function returns the grades by the pupil's id and the column's title, and
fails where the importer would refuse the file or lose a column.
"""

import csv
import io
import re

CANVAS_OWN = {"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Section"}
CANVAS_OWN |= {"Integration ID", "Root Account"}
CANVAS_TOTALS = [f"{when} {what}" for when in ("Current", "Final") for what in ("Score", "Points", "Grade")]
CANVAS_TOTALS += ["Override Score", "Override Grade", "Override Status"]


def _table(file):
    heads, *rows = csv.reader(io.StringIO(file.decode("utf-8-sig")))
    assert all(len(row) == len(heads) for row in rows), "Each row needs a cell for each heading."
    return [head.strip() for head in heads], rows


def _number(cell):
    assert re.fullmatch(r"\d+(\.\d+)?", cell), f"{cell!r} is not a number."
    return float(cell)


def into_moodle(file):
    """The teacher matches pupils by "ID number", ignores "Name", and makes each other column a new item."""
    heads, rows = _table(file)
    assert heads[:2] == ["ID number", "Name"] and len(set(heads)) == len(heads) and all(heads)
    assert "Last downloaded from this course" not in heads, "Moodle takes that for its export's date."
    assert all(row[0] for row in rows), "One pupil without an id stops the whole import."
    grades = {
        (row[0], head): None if cell in ("", "-") else _number(cell)
        for row in rows
        for head, cell in zip(heads[2:], row[2:], strict=True)
    }
    assert all((grade or 0) <= 100 for grade in grades.values()), "A new item is out of 100."
    return grades


def into_canvas(file):
    """The row of points is returned as if it were a pupil's, under "out of"."""
    heads, (points, *rows) = _table(file)
    assert (
        "Student" in heads[0]
        and "ID" in heads[1]
        and heads[2:5] == ["SIS User ID", "SIS Login ID", "Section"]
    )
    assert "Points Possible" in points[0] and all(row[2] for row in rows)
    for n, head in enumerate(heads[5:], 5):
        assert head and heads.index(head) == n, "A column is found by the first of its title."
        assert head not in CANVAS_OWN and not any(total in head for total in CANVAS_TOTALS), "It is dropped."
        assert not re.search(r"\(\d+\)", head), "That number is read as the id of an assignment."
    grades = {("out of", head): _number(cell) for head, cell in zip(heads[5:], points[5:], strict=True)}
    return grades | {
        (row[2], head): "excused" if cell.upper() == "EX" else _number(cell) if cell else None
        for row in rows
        for head, cell in zip(heads[5:], row[5:], strict=True)
    }
