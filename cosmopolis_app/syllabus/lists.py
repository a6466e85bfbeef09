"""Reads a list of cities as teachers have them, on top of the class lists' reader."""

import re
from collections.abc import Iterator, Sequence, Set
from math import inf
from typing import NamedTuple

from cosmopolis_app.atlas.bare import bare, bare_words
from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.decoding import LONGEST_LINE
from cosmopolis_app.language.aliases import areas_by_name
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.reading import NUMBERING, read_sheet
from cosmopolis_app.roster.rows import MOST_COLUMNS, Sheet
from cosmopolis_app.syllabus.finding import WELL_KNOWN, matches

MOST_CITIES = 500
_ONE_TOWN, _SAME_LIST = 10, 1000  # km
_TOWN = 15_000  # people
_BREAK = re.compile(r"\s[-–]\s|[–—:,;/|→=]|\s\d{1,3}[.)]\s")
_ASIDE = re.compile(r"[(\[]([^)\]]*)[)\]]?")
_AND = re.compile(r"\s(?:and|und|et|y|&)\s")
_CITY_WORDS, _AREA_WORDS, _OTHER_HEADINGS, _TITLE_WORDS = map(
    frozenset[str],
    map(
        str.split,
        (
            "city cities town towns capital capitals stadt stadte hauptstadt hauptstadte ort ville villes "
            "capitale capitales ciudad ciudades",
            "country countries state land lander staat bundesstaat pays etat pais paises estado",
            "name nom nombre of de la du der",
            "cities towns capitals stadte hauptstadte villes capitales ciudades week woche semaine semana "
            "list liste lista homework hausaufgabe devoirs deberes year class klasse classe clase lesson "
            "unit test quiz geography geographie geografie erdkunde geografia europe europa africa afrika "
            "afrique asia asien asie america americas amerika amerique oceania ozeanien oceanie world welt "
            "monde mundo metropoles metropolen metropolis",
        ),
    ),
)
_HEADINGS = _CITY_WORDS | _AREA_WORDS | _OTHER_HEADINGS
_OWN_REFUSALS = {"list_too_big": "cities_too_big", "list_not_text": "cities_not_text"}


class Item(NamedTuple):
    line: int
    text: str  # with what was said of it
    name: str
    areas: frozenset[str] = frozenset()  # in one of which it lies, if the list says so
    unsure: bool = False  # where it lies was guessed from a title, or said in words that name no area


class CityList(NamedTuple):
    titles: list[str]  # and headings
    entries: list[Item]


def _areas(text: str) -> frozenset[str]:
    return frozenset(areas_by_name().get(bare(text), ()))


def is_area(text: str) -> bool:
    """There is a Peru in Illinois, but only a city as well known as Granada is meant by an area's name."""
    return bool(_areas(text)) and not any(
        (match.city.id in CITIES or match.city.population > 2 * WELL_KNOWN) and match.by_main_name
        for match in matches(text)
    )


def _is_well_known(name: str) -> bool:
    return any(match.by_main_name and match.city.population > WELL_KNOWN for match in matches(name))


def _apart(one: str, other: str) -> float:
    """In kilometres, between the likeliest places with these names."""
    places = [position(match.city) for name in (one, other) for match in matches(name)[:1]]
    return kilometres(*places) if len(places) == 2 else inf


def _is_title(text: str) -> bool:
    words = set(bare_words(text))
    if words <= _TITLE_WORDS | _HEADINGS or text.startswith("#"):
        return True
    first = _BREAK.split(_ASIDE.sub("", text))[0]
    return not matches(first) and (text.endswith(":") or bool(words & _TITLE_WORDS))


def _entry(line: int, text: str) -> Iterator[Item]:
    """From "Köln", "Valencia (Venezuela)", "Halle (Saale)", "Lima Peru" or "Rome and Paris"."""
    name, words = " ".join(_ASIDE.sub(" ", text).split()), text.split()
    if matches(text):
        yield Item(line, text, text)
    elif name != text:
        yield Item(line, text, name, frozenset().union(*map(_areas, _ASIDE.findall(text))))
    elif len(both := _AND.split(text)) == 2 and all(map(matches, both)):
        is_one = _apart(*both) < _ONE_TOWN  # as "Brighton and Hove" is
        yield from [Item(line, text, both[0])] if is_one else (Item(line, each, each) for each in both)
    else:
        cuts = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, min(len(words), 7))]
        pairs = [pair for one, other in cuts for pair in ((one, _areas(other)), (other, _areas(one)))]
        yield Item(
            line, text, *next((pair for pair in pairs if pair[1] and matches(*pair)), (text, frozenset()))
        )


def _qualifies(area: str, entry: Item, *, listing: bool = False) -> bool:
    """In "Paris, Luxembourg" there are two cities, and in "Olympia, Washington" one.

    In a `listing` of many, "San José, Panamá" are two as well, though a village there has the name.
    """
    there = matches(entry.name, _areas(area)) if _areas(area) else []
    if listing and matches(entry.name):
        return any(match.city.population > _TOWN or match.city.id in CITIES for match in there)
    return is_area(area) or bool(there)


def _is_county(text: str, of: Item) -> bool:
    """In "Canterbury, Kent", a town on another continent is not meant."""
    famous = any(match.city.id in CITIES and match.by_main_name for match in matches(text))
    return (
        bool(matches(of.name)) and not (famous or _is_title(of.text)) and _apart(of.name, text) > _SAME_LIST
    )


def _entries(line: int, cells: Sequence[str]) -> list[Item]:
    whole = ", ".join(cells)
    if len(cells) < 3 and matches(whole):  # "Washington, D.C.", "Biel/Bienne"
        return [Item(line, whole, whole)]
    unbroken = (_ASIDE.sub(lambda aside: _BREAK.sub(" ", aside[0]), cell) for cell in cells)
    parts = [
        NUMBERING.sub("", part.strip()).strip(' .*"') for cell in unbroken for part in _BREAK.split(cell)
    ]
    found = [entry for part in parts if any(map(str.isalpha, part)) for entry in _entry(line, part)]
    if len(found) > 1 and _qualifies(found[0].text, found[1]) and not _qualifies(found[1].text, found[0]):
        leading, *found = found  # "Spain: Madrid, Córdoba"
        found = [entry._replace(areas=entry.areas or _areas(leading.text)) for entry in found]
    entries: list[Item] = []
    for entry in found:
        last = entries[-1] if entries and not is_area(entries[-1].text) else None
        if last and _qualifies(entry.text, last, listing=len(found) > 3):
            within = last.areas if last.areas and matches(last.name, last.areas) else _areas(entry.text)
            entries[-1] = last._replace(text=f"{last.text}, {entry.text}", areas=within)
        elif last and len(found) == 2 and _is_county(entry.text, last):
            entries[-1] = last._replace(text=f"{last.text}, {entry.text}", unsure=True)
        elif not (len(found) > 1 and _is_title(entry.text)):
            entries.append(entry)
    return entries


def _columns(cells: list[str]) -> list[int]:
    """Of the cities, then of their countries, if the row is a table's headings."""
    words = [set(bare_words(cell)) for cell in cells]

    def headed(among: Set[str]) -> list[int]:
        return [n for n, each in enumerate(words) if each & among and each <= _HEADINGS]

    first = (headed(_CITY_WORDS) or headed({"name", "nom", "nombre"}))[:1] if cells[1:] else []
    return first and first + [n for n in headed(_AREA_WORDS) if n not in first]


def _sheet(content: bytes) -> Sheet:
    try:
        return read_sheet(content)
    except Refusal as refusal:
        if refusal.reason == "list_too_long":
            raise Refusal("too_many_cities", most=MOST_CITIES) from None
        raise Refusal(_OWN_REFUSALS.get(refusal.reason, refusal.reason), **refusal.details) from None


def _rows(sheet: Sheet, titles: list[str]) -> Iterator[list[Item]]:
    columns: list[int] = []
    for row in sheet.rows:
        if not columns and (found := _columns(row.cells)):
            columns = found
            continue
        cells = [row.cell(n) for n in columns] if columns and row.cell(columns[0]) else row.cells
        if len(cells) >= MOST_COLUMNS or any(
            len(c) >= LONGEST_LINE and len(_BREAK.findall(c)) > 5 for c in cells
        ):
            raise Refusal("line_too_long", line=row.line)
        text = NUMBERING.sub("", ", ".join(filter(None, cells)))
        entries = _entries(row.line, list(filter(None, cells)))
        is_alone = not any(matches(entry.name) and not _is_title(entry.text) for entry in entries)
        if row is sheet.rows[0] and sheet.rows[1:] and len(entries) == 1:
            is_alone = not _is_well_known(entries[0].name)  # in "Week 3: Iberia", Peru's is not meant
        if any(map(str.isalpha, text)) and (is_alone or text.endswith(":")) and _is_title(text):
            if not set(bare_words(text)) <= _HEADINGS:
                titles.append(text.strip("#:* ")[:LONGEST_NAME].strip())
        elif entries:
            yield entries


def _under(titles: list[str], entry: Item) -> Item:
    """Under "Les villes de France", Vienne is not Vienna."""
    words = " ".join(titles[-1:]).split()
    phrases = (" ".join(words[n : n + size]) for n in range(len(words)) for size in (1, 2))
    areas = frozenset[str]().union(*(_areas(phrase) for phrase in phrases if len(bare(phrase)) > 3))
    is_there = (
        areas
        and not entry.areas
        and any(
            match.by_main_name or match.city.population > WELL_KNOWN / 2
            for match in matches(entry.name, areas)
        )
    )
    return entry._replace(areas=areas, unsure=True) if is_there else entry


def read_list(content: bytes) -> CityList:
    """A country's name on a line of its own is a heading, if one of its cities follows."""
    sheet, titles, entries, heading = _sheet(content), list[str](), list[Item](), None
    if len(sheet.rows) > 2 * MOST_CITIES:
        raise Refusal("too_many_cities", most=MOST_CITIES)
    for found in _rows(sheet, titles):
        if heading and matches(found[0].name, _areas(heading.text)) and not is_area(found[0].text):
            if entries[-1] is heading:
                entries.pop()
            found = [
                entry._replace(areas=entry.areas or _areas(heading.text)) for entry in found[:1]
            ] + found[1:]
        else:
            heading = found[0] if len(found) == 1 and is_area(found[0].text) else None
        entries += [_under(titles, entry) for entry in found]
        if len(entries) > MOST_CITIES:
            raise Refusal("too_many_cities", most=MOST_CITIES)
    if not entries:
        raise Refusal("no_cities" if sheet.rows else "list_empty")
    return CityList(titles, entries)
