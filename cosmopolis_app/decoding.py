"""Turns the bytes of a record, a deck or a list into text."""

import codecs
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from chardet import detect_all

_UNICODE = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32"
# Not the other Latin sets or Greek, for which French and Spanish names would be mistaken.
_OLDER = "cp1252 mac-roman cp1251 koi8-r cp1255 cp1256 cp874 cp932 cp949 gb18030 big5hkscs"
LONGEST_LINE = 200


class Decoded(NamedTuple):
    text: str
    encoding: str
    guessed: bool  # or some bytes made no letter


def decode(content: bytes, encoding: str | None = None, older: str = _OLDER) -> Decoded:
    if encoding:
        text = content.decode(encoding, errors="replace").lstrip("\ufeff")
        return Decoded(text, encoding, "\ufffd" in text)
    among, size = f"{_UNICODE} {older}".split(), len(content) + 1
    found = detect_all(content, True, max_bytes=size, prefer_superset=True, include_encodings=among)
    # A few accents leave near ties, which go to the commonest.
    best = max(found, key=lambda one: one["confidence"] * (1.1 if one["encoding"] == "Windows-1252" else 1))
    text, encoding, spoilt = decode(content, codecs.lookup(best["encoding"] or "utf-8").name)
    return Decoded(text, encoding, spoilt or not (encoding.startswith("utf") or text.isascii()))


@lru_cache(maxsize=64)
def tidy(text: str) -> str:
    """One line, single spaces, and nothing invisible but the joiners that some scripts spell with."""
    line = " ".join(unicodedata.normalize("NFC", text[: 4 * LONGEST_LINE]).split())
    if not line.isprintable():
        line = " ".join("".join(c for c in line if c.isprintable() or c in "\u200c\u200d").split())
    return line[:LONGEST_LINE]
