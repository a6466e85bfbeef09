"""The shape of a whole list: its title, headings and columns, and what they say of the rest."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from cosmopolis_app.atlas.generics import kinds_in
from cosmopolis_app.atlas.places import CITY, COUNTRY, REGION, STATE
from cosmopolis_app.decoding import tidy
from cosmopolis_app.syllabus.finding import FAMOUS, KNOWN, Sense, is_continent
from cosmopolis_app.syllabus.lists import Line
from cosmopolis_app.syllabus.pairing import Entry, entries_of, side_of_holders, without_glosses
from cosmopolis_app.syllabus.scanning import Kinds, Mention, Scanned, Scanner, bare_of, kinds_of
from cosmopolis_app.syllabus.vocabulary import JOINING_WORDS, NAME_WORDS

_MOST, _FEW = 0.6, 0.4  # of a table's lines
_LARGER = {COUNTRY, STATE, REGION}


class Sorted(NamedTuple):
    title: str
    skipped: list[str]  # the other lines in which there was nothing to learn
    entries: list[Entry]


def _rows(lines: list[Scanned]) -> list[Scanned]:
    """Those that are cut as most are. A sentence or a run of names below a table is none of its rows."""

    def cut(line: Line) -> str:
        return next((part.after[-1:] for part, then in pairwise(line.parts) if then.column > part.column), "")

    cuts = {each.line.number: cut(each.line) for each in lines}
    usual = Counter(filter(None, cuts.values())).most_common(1)
    return [each for each in lines if usual and cuts[each.line.number] == usual[0][0]]


def _read_by_headings(head: Scanned, body: list[Scanned]) -> bool:
    """A table's columns of names are read, its larger places say where those lie, and the rest is ignored."""
    kinds = {part.column: kinds_of(part.words) for part in head.line.parts if not part.is_aside}
    names = {part.column for part in head.line.parts if NAME_WORDS.intersection(bare_of(part.words))}
    wanted = {column for column, own in kinds.items() if own - _LARGER} | names
    rows = [each for each in _rows([head, *body]) if each.mentions and each is not head]
    if (
        len(kinds) < 2
        or (head.mentions and head.line.parts[0].is_label)
        or not any(kinds.values())
        or sum(any(m.part.column in wanted for m in each.mentions) for each in rows) <= _MOST * len(body)
    ):
        return False
    for row in rows:
        own = [m for m in row.mentions if m.part.column in wanted or kinds.get(m.part.column)]
        for mention in own:
            if mention.part.column in wanted:
                mention.kinds = mention.kinds or kinds[mention.part.column]
            else:
                mention.part = mention.part._replace(is_aside=True)
        row.mentions = own if any(m.part.column in wanted for m in own) else row.mentions
    return True


def _drop_notes(lines: list[Scanned]) -> None:
    """Of a table without telling headings: its columns of languages, currencies and remarks."""

    def is_name(mention: Mention) -> bool:
        least = (KNOWN - 1 if sense.place.kind == CITY else FAMOUS for sense in mention.senses)
        return mention.is_area or (mention.is_found and any(map(Sense.is_solid, mention.senses, least)))

    widths = Counter(each.line.parts[-1].column for each in lines)
    if widths.most_common(1)[0][1] < _MOST * len(lines) or not lines[2:]:
        return
    lines = [each for each in _rows(lines) if each.line.parts[-1].column <= widths.most_common(1)[0][0] + 1]
    cells = Counter(column for each in lines for column in {m.part.column for m in each.mentions})
    named = Counter(
        column for each in lines for column in {m.part.column for m in each.mentions if is_name(m)}
    )
    if any(named[column] > _MOST * times > 1 for column, times in cells.items()):
        notes = {
            column
            for column, times in cells.items()
            if times > 2
            and named[column] < _FEW * times
            and not any(
                m.kinds or (m.part.column == column == 0 and m.is_found)
                for each in lines
                for m in each.mentions
                if m.part.column == column
            )
        }
        for each in lines:
            each.mentions = [
                m for m in each.mentions if m.part.column not in notes or m.is_area
            ] or each.mentions


def _is_continent(mentions: list[Mention], or_ocean: bool = False) -> bool:
    places = [each.senses[0].place for each in mentions if each.is_found]
    return len(places) == 1 and (is_continent(places[0]) or (or_ocean and places[0].id.endswith("-ocean")))


def _is_heading(lines: list[Scanned], n: int, has_begun: bool) -> bool:
    own, mentions = lines[n], lines[n].mentions
    if not mentions or re.match(r"#\w+:", own.line.text):
        return True
    if not lines[n + 1 :]:
        return False
    is_told = mentions[0].is_found and mentions[0].kinds
    if not (has_begun or is_told or any(each.is_solid for each in mentions)) and (
        own.is_titled or own.line.parts[2:]
    ):
        return own.is_titled or not any(each.senses for each in mentions)
    if mentions[1:]:
        return False
    if mentions[0].part.is_label or own.line.text.startswith("#"):
        return True
    if _is_continent(mentions):  # "Africa" over African places, but not among the continents
        return not any(_is_continent(each.mentions, True) for each in (*lines[n - 1 : n], lines[n + 1]))
    is_city = mentions[0].is_solid and mentions[0].senses[0].place.kind == CITY
    return n == 0 and own.is_titled and not (is_city or mentions[0].kinds)


def _is_title(line: Line) -> bool:
    """And not a table's headings, or a flashcard program's setting."""
    words = bare_of([word for part in line.parts for word in part.words])
    kinds = {kinds_in(word) for word in words} - {frozenset()}
    is_table = "\t" in line.text or (len(kinds) > 1 and not JOINING_WORDS.intersection(words))
    is_bare = all(kinds_in(word) or word in NAME_WORDS or word == "category" for word in words)
    return not (is_table or is_bare or re.match(r"#\w+:\S", line.text))


def _scanned(lines: list[Line]) -> list[Scanned]:
    scanner = Scanner(has_capitals=sum(any(map(str.isupper, line.text)) for line in lines) > len(lines) / 2)
    found = [scanner.scanned(line, is_first=n == 0 and bool(lines[1:])) for n, line in enumerate(lines)]
    alone = [each for each in found if not each.line.parts[1:]]
    if any(each.kinds and not each.line.parts[0].is_label for each in alone if each is not found[0]):
        for each in alone:  # "Lagos", among "Ríos" and "Mares"
            if (words := bare_of(each.line.parts[0].words)) in (("lagos",), ("bergen",)):
                each.mentions, each.kinds = [], kinds_in(words[0])
    for each in found:
        each.mentions = without_glosses(each.mentions)
    heads = (
        n for n, each in enumerate(found[:5]) if each.is_titled and not any(m.is_solid for m in each.mentions)
    )
    if not any(_read_by_headings(found[n], found[n + 1 :]) for n in heads):
        _drop_notes(found)
    return found


def sort_out(lines: list[Line]) -> Sorted:
    found, entries, headings = _scanned(lines), list[Entry](), list[Line]()
    side, kinds, areas = side_of_holders([each.mentions for each in found]), Kinds(), list[Sense]()
    for n, each in enumerate(found):
        if _is_heading(found, n, bool(entries)):
            named = [*each.areas, *(s for mention in each.mentions for s in mention.areas if s.is_solid())]
            kinds, areas = each.kinds or (kinds if named or not each.is_titled else Kinds()), named or areas
            headings.append(each.line)
            continue
        for entry in entries_of(each.mentions, side):
            entry.kinds, entry.areas = Kinds() if each.is_titled else kinds, each.areas or areas
            entries.append(entry)
        if each.is_titled:
            kinds = each.kinds if each.line.parts[0].is_label else Kinds()
    texts = [tidy(line.text).strip("#:* ") for line in headings]
    return Sorted(texts.pop(0) if headings[:1] == lines[:1] and _is_title(lines[0]) else "", texts, entries)
