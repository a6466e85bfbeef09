"""A pasted list or a file, as lines that are cut into parts. Nothing here knows a place."""

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cosmopolis_app.atlas.bare import bare_words
from cosmopolis_app.decoding import tidy
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.rows import MOST_BYTES, MOST_MEGABYTES, WORKBOOK_SIGNS, plain_text
from cosmopolis_app.roster.workbooks import read_workbook

MOST_PLACES = 500
_MOST_LINES, _MOST_LETTERS = 2 * MOST_PLACES, 200 * MOST_PLACES
# Tags, footnote marks, files' names, web addresses, and the letter that numbers a line.
_LITTER = re.compile(
    r"</?[a-zA-Z][^<>]{0,200}>|\[(?:\w|\d+|(?:note|sound)[^\]]{0,80})\]|https?://\S+"
    r"|(?<![\w.-])[\w.-]{1,80}\.(?i:png|jpe?g|svg|gif|mp3)\b|^\W*(?:[a-z]|[ivx]+)[.)]\s|[¹²³⁰⁴-⁹†‡]"
)
_LETTERED = re.compile(r"^\W*([A-Z])[.)]\s+")
_SHORTENED = {
    r"\bL\. ?(?=[A-Z][a-z])": "Lake ",
    r"\bR\. ?(?=[A-Z][a-z])": "River ",
    "【(.{1,20}?)】": r"\1: ",
}
_CELL = r"\t|[;|،؛、，；]|,(?!\d{3}\b)| {2,}|\s[-–—]+\s|\s?(?:[—=→]|-+>)+\s?"
_BREAK = re.compile(
    rf"(?P<cell>{_CELL})|(?P<colon>[:：])|(?P<open>[(\[（])|(?P<close>[)\]）])"
    r"""|[–/\\•·▪◦●○■►✓☐*#_~+"“”„«»<>!?。…]|(?<=\w{4})\.(?:\s|$)|(?<!\w)\d[\d.,%°]*(?:st|nd|rd|th)?(?![^\W\d])|(?<!\w)\d+[.)]"""
)
_WORD = re.compile(r"[^\s\-‐・]+")
_OWN_REFUSALS = {"list_not_text": "cities_not_text", "list_too_big": "cities_too_big"}


class Word(NamedTuple):
    start: int  # in its part
    end: int
    text: str
    bare: tuple[str, ...]  # "l'Oise" has two


class Part(NamedTuple):
    """A stretch of a line with no punctuation in it."""

    text: str
    words: list[Word]
    column: int
    is_aside: bool  # in brackets
    after: str  # the marks that follow it

    @property
    def is_label(self) -> bool:
        return ":" in self.after or "：" in self.after

    def stretch(self, words: list[Word]) -> str:
        return tidy(self.text[words[0].start : words[-1].end]).rstrip(".")


class Line(NamedTuple):
    number: int
    text: str
    parts: list[Part]


def _texts(content: bytes) -> list[tuple[int, str]]:
    if len(content) > MOST_BYTES:
        raise Refusal("list_too_big", most=MOST_MEGABYTES)
    if content.startswith(WORKBOOK_SIGNS):
        return [(row.line, "\t".join(row.cells)) for row in read_workbook(content, None).rows]
    lines = enumerate(plain_text(content).text.replace("\0", "").splitlines(), 1)
    return [(number, line) for number, line in lines if line.strip('\t ;|,"')]


def _parts(text: str) -> Iterator[Part]:
    start, column, depth, last = 0, 0, 0, None
    for mark in (*_BREAK.finditer(text), None):
        own = text[start : mark.start() if mark else None]
        found = (
            (*each.span(), each[0], tuple(bare_words(each[0].replace("&", "and"))))
            for each in _WORD.finditer(own)
        )
        if words := [Word(*each) for each in found if each[3]]:
            yield from [last] if last else []
            last = Part(own, words, column, depth > 0, "")
        if mark:
            start, last = mark.end(), last and last._replace(after=last.after + (mark[0].strip(" ") or "\t"))
            depth = max(depth + bool(mark["open"]) - bool(mark["close"]), 0)
            column += bool(mark["cell"] or mark["colon"]) and not depth
    yield from [last] if last else []


def _written_out(texts: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """ "L." numbers its line only in a list that has come to "K."."""
    letter = ""
    for number, text in texts:
        if (found := _LETTERED.match(text)) and found[1] in ("A", letter):
            text, letter = text[found.end() :], chr(ord(found[1]) + 1)
        for short, whole in _SHORTENED.items():
            text = re.sub(short, whole, text)
        yield number, text


def lines_of(content: bytes) -> list[Line]:
    try:
        texts = _texts(content)
    except Refusal as refusal:
        raise Refusal(_OWN_REFUSALS.get(refusal.reason, refusal.reason), **refusal.details) from None
    if not texts:
        raise Refusal("list_empty")
    if len(texts) > _MOST_LINES or sum(len(text) for _, text in texts) > _MOST_LETTERS:
        raise Refusal("too_many_cities", most=MOST_PLACES)
    clean = (
        (n, unicodedata.normalize("NFC", html.unescape(_LITTER.sub("", text))).strip(" "))
        for n, text in _written_out(texts)
    )
    if lines := [Line(number, text, parts) for number, text in clean if (parts := [*_parts(text)])]:
        return lines
    raise Refusal("no_cities")
