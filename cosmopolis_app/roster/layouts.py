"""Tells a class list's titles from its names, and unfolds a list that hasn't one pupil in each row."""

import re
from collections.abc import Iterator, Sequence

from cosmopolis_app.roster.headings import NAME_ROLES, plain_words, role_of
from cosmopolis_app.roster.names import SUFFIXES
from cosmopolis_app.roster.rows import Cells

_WORDS = (
    "class|classlist|roster|register|pupils|students|teacher|totals?|average|points possible|"
    "school|elementary|primary|academy|printed|exported|generated|created|end of (list|report)|"
    "klasse|klassenliste|schulerliste|namensliste|lehrer(in)?|lehrkraft|summe|gesamt|anzahl|durchschnitt|"
    r"mittelwert|schuljahr|\w*schule|gymnasium|gedruckt|classe|liste|eleves|professeur|enseignante?|moyenne|"
    "effectif|scolaire|ecole|imprime|clase|lista|listado|alumnos|profesora?|promedio|colegio|escuela|impreso"
)
_ALONE = (
    "date|points|median|datum|punkte|fecha|puntos|children|kinder|schuler|enfants|test student|student test|"
    "mean|minimum|maximum|standard deviation"
)
_NUMBERED = "year|grade|room|period|group|page|term|form|section|curso|grupo|seite|stand"
_GROUP = (
    r"boys|girls|jungen|madchen|garcons|filles|chicos|chicas|ninos|ninas|(group|gruppe?|grupo|team) \w|"
    r"\w+ table"
)
_TITLE = rf"^(({_WORDS})\b|(mr|mrs|ms|miss|herr|frau|mme|sra) |({_ALONE}|{_GROUP})$)|\b({_NUMBERED}) \d"


def is_title(text: str, *, possibly: bool = False) -> bool:
    """ "Sunshine Elementary" and "Hugo Klasse" only possibly are."""
    words = " ".join(plain_words(text[:60]))
    hinted = (possibly or re.search(r"\d", words)) and re.search(rf"\b({_WORDS})\b", words)
    return bool(hinted or re.search(r":( |$)|^(#\D|//)", text) or re.search(_TITLE, words))


def _block_width(labels: Sequence[str]) -> int:
    """If a heading of names comes twice, the list is printed in blocks side by side."""
    named = (at for at, label in enumerate(labels) if (role := role_of(label)) and role[0] in NAME_ROLES)
    return next((labels.index(labels[at], at + 1) - at for at in named if labels[at] in labels[at + 1 :]), 0)


def _is_grid(rows: Sequence[Cells]) -> bool:
    """Whether every cell is a pupil: on one line, under group labels, or whole names three abreast."""
    cells = [cell for row in rows[:60] for cell in row.cells if cell]
    groups = {cell for cell in cells if re.fullmatch(_GROUP, " ".join(plain_words(cell)))}
    if all("@" in cell for cell in cells) and any(
        cell.endswith(">") for cell in cells
    ):  # an e-mail's To line
        return True
    if not cells or any(re.search(r"[\d@]", cell) for cell in cells if cell not in groups):
        return False
    if len(rows[0].cells) > 1 and groups >= {*filter(None, rows[0].cells)}:
        return True
    return len(rows[0].cells) > 2 and (len(rows) == 1 or sum(" " in c for c in cells) > 0.8 * len(cells))


def one_pupil_a_row(rows: Sequence[Cells], labels: Sequence[str], separator: str) -> Iterator[Cells]:
    width = _block_width(labels) if labels else int(_is_grid(rows))
    for line, cells in rows:
        suffixes = [cell for cell in cells[1:3] if cell.lower() in SUFFIXES]
        if len(labels) == 1 and "," in separator:  # its commas were part of the names
            cells = [", ".join(filter(None, cells))]
        elif suffixes and separator == ", " and not labels:
            cells = [" ".join([cells[0], *suffixes]), *(cell for cell in cells[1:] if cell not in suffixes)]
        blocks = (cells[at : at + (width or len(cells))] for at in range(0, len(cells), width or len(cells)))
        yield from (Cells(line, block) for block in blocks if any(block))
