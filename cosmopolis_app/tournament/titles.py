"""Tells the titles, footers and group labels of a class list from its names."""

import re

from cosmopolis_app.tournament.headings import plain_words

_ANYWHERE = (
    "class|classlist|roster|register|pupils|students|teacher|totals?|average|points possible|test student|"
    "student test|school|elementary|primary|academy|printed|exported|generated|created|end of (list|report)|"
    "klasse|klassenliste|schulerliste|namensliste|lehrer(in)?|lehrkraft|summe|gesamt|anzahl|durchschnitt|"
    r"mittelwert|schuljahr|\w*schule|gymnasium|gedruckt|classe|liste|eleves|professeur|enseignante?|moyenne|"
    "effectif|scolaire|ecole|imprime|clase|lista|listado|alumnos|profesora?|promedio|colegio|escuela|impreso"
)
_NUMBERED = "year|grade|room|period|group|page|term|form|section|curso|grupo|seite|stand"
_HONORIFICS = "mr|mrs|ms|miss|herr|frau|mme|sra"
_TITLE = re.compile(rf"\b({_ANYWHERE}|({_NUMBERED}) \d\w*)\b|^({_HONORIFICS}) ")
_GROUP = re.compile(
    r"boys|girls|jungen|madchen|garcons|filles|chicos|chicas|ninos|ninas|(group|gruppe?|grupo|team) \w"
)


def is_group_label(text: str) -> bool:
    return bool(_GROUP.fullmatch(" ".join(plain_words(text))))


def is_title(text: str) -> bool:
    marked = re.search(r":( |$)|^(#\D|//)", text)
    return bool(marked or _TITLE.search(" ".join(plain_words(text)))) or is_group_label(text)
