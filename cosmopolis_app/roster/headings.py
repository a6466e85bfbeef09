"""Recognises the headings of a class list, in English, Spanish, French and German."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PUPIL = _set(
    "student students pupil pupils learner learners child children participant participants alumno alumna "
    "alumnos alumnas alumnado estudiante estudiantes eleve eleves etudiant etudiants apprenant schuler "
    "schueler schulerin schuelerin schulerinnen kind teilnehmer stu"
)
_SURNAMES = _set("child kind schuler last given")
_FILLER = _set("s of the and legal de del la el l d du des der y et e und a in innen required")
# Without filler, accents and spaces. Earlier roles and earlier spellings win.
_ROLES = {
    "given": "preferredfirstname preferredforename preferredgivenname rufname prenomusuel firstname "
    "givenname forename firstnames givennames forenames first given fname christianname vorname vornamen "
    "prenom prenoms nombrepila primernombre имя",
    "preferred": "preferredname chosenname knownas nombrepreferido",  # a given name, or a whole one
    "family": "preferredlastname preferredsurname lastname surname familyname lastnames surnames last "
    "family lname nachname familienname zuname apellidos apellido primerapellido apellido1 1erapellido "
    "apellidopaterno nomfamille nomusage longname langname фамилия",
    "second_family": "segundoapellido apellido2 2oapellido apellidomaterno",
    "family_first": "lastfirst lastnamefirstname namelastfirst surnameforename surnamefirstname "
    "surnamename apellidosnombre apellidosnombres apellidonombre nomprenom nomsprenoms "
    "namevorname nachnamevorname sortablename фио",
    "whole": "fullname displayname firstlast firstlastname firstnamelastname firstnamesurname "
    "nombrecompleto nombreapellidos nombresapellidos nombreapellido nomcomplet prenomnom "
    "vollstandigername vornachname vornamenachname vornamename schulername schuelername "
    "studentname pupilname 姓名 氏名",
    "name": "name names nom noms namen",  # the whole name, or the family name beside a given one
    "nombre": "nombre nombres",  # the whole name, or the given name beside a family one
    "id": "sisuserid sisid studentid studentnumber pupilid schoolid localid idnumber identifier "
    "admissionnumber admissionno admno upn rollnumber rollno matricula numeromatricula "
    "nomatricula nia nie expediente noexpediente numeroid identificacion identificador "
    "ine matricule identifiant numeroidentification schulernummer schuelernummer "
    "schulerid schulernr matrikelnummer idnummer kennung noidescolar idescolar codigo "
    "curp rut codepermanent fiche interneidnummer schulerkennzahl otherid 学号 orgdefinedid id userid "
    "sourcedid",
    "number": "no nr num number numero nummer n lfdnr",
    "role": "role roles rol rolle usertype",
    "status": "status estado statut estadomatricula enrolmentstatus enrollmentstatus",
    "enabled": "enableduser",
    "other": "email useremail emailaddress mail correo courriel class klasse classe clase group groups grupo "
    "section gender",
}
_KEYS = {key: (role, rank) for role, keys in _ROLES.items() for rank, key in enumerate(keys.split())}
NAME_ROLES = frozenset({"given", "family", "family_first", "whole", "name", "nombre", "pupil"})
Roles = dict[str, list[int]]  # the columns of each role, the likeliest first


def plain_words(text: str) -> list[str]:
    bare = "".join(filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", text)))
    return re.findall(r"[^\W_]+", bare.casefold())


@lru_cache(maxsize=1024)
def role_of(heading: str) -> tuple[str, int] | None:
    if len(heading) > 50:
        return None
    words = [w for w in plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)) if w not in _FILLER]
    rest = "".join(word for word in words if word not in _PUPIL)
    of_pupil = any(word in _PUPIL for word in words)
    if of_pupil and not rest:
        return "pupil", 0
    found = _KEYS.get("".join(words)) or _KEYS.get(rest) or _KEYS.get("".join(plain_words(heading)))
    found = found or _KEYS.get(re.sub("^(student|pupil)", "", rest))
    if not found and len(words) > 1 and words[-1] == "id":  # as in "Arbor Student ID" and "Campus ID"
        return ("id" if words[-2] in _PUPIL else "number"), len(_KEYS)
    if not found and heading.casefold().startswith("name ("):  # as in "Name (Original Name)"
        return _KEYS["name"]
    return _KEYS["studentnumber"] if of_pupil and found and found[0] == "number" else found


def roles_of(cells: Sequence[str]) -> Roles:
    roles: Roles = {}
    for (role, _), column in sorted((found, c) for c, cell in enumerate(cells) if (found := role_of(cell))):
        roles.setdefault(role, []).append(column)
    return roles if NAME_ROLES & roles.keys() else {}


def find_headings(rows: Sequence[Sequence[str]]) -> tuple[int, Roles]:
    """How many rows the titles and headings take, and what the headings say."""
    start, best = 0, {}
    for index, cells in enumerate(rows[:60]):
        roles = roles_of(cells)
        # One word that looks like a heading, below what look like names, is no heading.
        after_titles = index <= 2 or any(re.search(r"[\d:]", "".join(above)) for above in rows[:3])
        early = after_titles and index <= (len(rows) + 1) / 2 and index < max(len(rows) - 1, 1)
        wider = len(roles) == len(best) and index == start and len(cells) > len(rows[start - 1])
        surname = len(cells) > 1 and not _SURNAMES.isdisjoint(map(str.lower, cells))
        if (len(roles) > 1 or (roles and early and not surname)) and (len(roles) > len(best) or wider):
            start, best = index + 1, roles
    return start, best
