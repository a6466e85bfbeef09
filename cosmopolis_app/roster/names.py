"""Pupils' names: how they are read, and how little of them the class needs to see."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

PARTICLES = frozenset(
    {"de", "del", "la", "las", "los", "da", "dos", "du", "van", "von", "der", "den", "y", "zu"}
)
SUFFIXES = frozenset({"jr", "jr.", "sr", "sr.", "ii", "iii", "iv"})


class Name(NamedTuple):
    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


def without_notes(text: str) -> str:
    """Drops what teachers jot beside a name: "(absent)", a birthday, " - new", a star."""
    notes = r" \([^)]*\)| \[[^]]*\]| \d\d?[./]\d\d?[./]\d{2,4}| \d{4}-\d\d-\d\d| [-–—] [a-z].*| ?\*+$"
    return re.sub(notes, "", text).strip(" ,")


def _recased(part: str, *, family: bool) -> str:
    """Mends a name written all in one case. Any mixture is the owner's own spelling."""
    if not (part.isupper() or part.islower()) or not re.fullmatch(r"(?:[^\W\d_]|[ '’.-])+", part):
        return part
    words = part.split()
    for index, word in enumerate(words):
        if word.lower() in PARTICLES and index < len(words) - 1 and (family or index):
            words[index] = word.lower()
        elif not re.fullmatch(r"[B-DF-HJ-NP-TV-XZ]{2}|[AE]J|III?|IV", word) or word == "NG":  # initials stay
            words[index] = re.sub(r"^Mc(\w)", lambda found: f"Mc{found[1].upper()}", word.title())
    return " ".join(words)


def from_parts(given: str, family: str) -> Name:
    whole = f"{given} {family}"
    if whole.islower() or given.isupper():
        given = _recased(given, family=False)
    if whole.islower() or family.isupper():
        family = _recased(family, family=True)
    return Name(given, family)


def from_whole(text: str, *, family_first: bool = False) -> Name:
    """Reads "Given Family", "Family, Given", and the French "FAMILY Given"."""
    parts = [part.strip() for part in re.split("[,，،]", text) if part.strip()] or [text]
    suffixes = [part for part in parts[1:] if part.lower() in SUFFIXES]
    parts = [part for part in parts if part not in suffixes] or parts[:1]
    words = parts[0].split()
    capitals = next((index for index, word in enumerate(words) if not word.isupper()), 0)
    if len(parts) > 1:
        given, family = " ".join(parts[1:]), parts[0]
    elif capitals and (family_first or len("".join(words[:capitals]).replace(".", "")) > 2):
        given, family = " ".join(words[capitals:]), " ".join(words[:capitals])
    elif family_first and len(words) > 1:
        # Of three words or more, two are family names, as in Spanish; particles go with the next word.
        ends = [index + 1 for index, word in enumerate(words) if word.lower() not in PARTICLES]
        cut = ends[1] if len(ends) > 2 else len(words) - 1
        given, family = " ".join(words[cut:]), " ".join(words[:cut])
    else:
        given, family = "".join(words[:1]), " ".join(words[1:])
    return from_parts(given, " ".join([family, *suffixes]).strip())


def short_names(names: Mapping[str, Name]) -> dict[str, str]:
    """Given names, with only as much more as tells namesakes apart. Those wholly alike get numbers."""
    namesakes: dict[str, set[str]] = {}
    for name in names.values():
        namesakes.setdefault(name.given.casefold(), set()).add(name.family.casefold())
    short = {}
    for key, (given, family) in names.items():
        others = namesakes[given.casefold()] - {family.casefold()}
        size = 1 if others else 0
        while size < len(family) and any(other.startswith(family[:size].casefold()) for other in others):
            size += 1
        short[key] = f"{given} {family[:size]}{'.' if 0 < size < len(family) else ''}".strip()
    counts, seen = Counter(name.casefold() for name in short.values()), Counter[str]()
    for key, name in short.items():
        if counts[name.casefold()] > 1:
            seen[name.casefold()] += 1
            short[key] = f"{name} {seen[name.casefold()]}"
    return short
