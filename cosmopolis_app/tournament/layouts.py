"""Unfolds the lists that don't have one pupil in each row."""

import re
from collections.abc import Sequence

from cosmopolis_app.tournament.headings import NAME_ROLES, role_of
from cosmopolis_app.tournament.sheets import Row
from cosmopolis_app.tournament.titles import is_group_label


def _block_width(labels: Sequence[str]) -> int:
    """If a heading of names comes twice, the list is printed in blocks side by side."""
    for first, label in enumerate(labels):
        if (role := role_of(label)) and role[0] in NAME_ROLES and label in labels[first + 1 :]:
            return labels.index(label, first + 1) - first
    return 0


def _is_grid(rows: Sequence[Row]) -> bool:
    """Whether every cell is a pupil: on one line, under group labels, or whole names three abreast."""
    cells = [cell for row in rows for cell in row.cells if cell]
    if not cells or any(re.search(r"[\d@]", cell) for cell in cells if not is_group_label(cell)):
        return False
    if len(rows[0].cells) > 1 and all(map(is_group_label, filter(None, rows[0].cells))):
        return True
    whole_names = sum(" " in cell for cell in cells) > 0.8 * len(cells)
    return len(rows[0].cells) > 2 and (len(rows) == 1 or whole_names)


def one_pupil_a_row(rows: Sequence[Row], labels: Sequence[str], separator: str) -> list[Row]:
    if len(labels) == 1 and separator == ",":  # its commas were part of the names
        return [Row(row.line, [", ".join(filter(None, row.cells))]) for row in rows]
    width = _block_width(labels) if labels else int(_is_grid(rows))
    if not width:
        return list(rows)
    blocks = (
        Row(row.line, row.cells[at : at + width]) for row in rows for at in range(0, len(row.cells), width)
    )
    return [block for block in blocks if any(block.cells)]
