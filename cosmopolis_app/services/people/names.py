"""What people are called."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from random import Random

from cosmopolis_app.language.made_up import ANIMALS, MOODS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.names import Name, short_names
from cosmopolis_app.store.people import Pupil

LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts


def friendly_name(rng: Random, taken: Iterable[str] = ()) -> str:
    """While words last it shares none with a taken name, so that names are easy to tell apart."""
    used = {word for name in taken for word in name.split()}
    return " ".join(rng.choice([w for w in words if w not in used] or words) for words in (MOODS, ANIMALS))


def read_name(typed: str, longest: int = LONGEST_NAME) -> str:
    text = unicodedata.normalize("NFC", " ".join(typed[:1000].split()))
    name = " ".join("".join(c for c in text if c.isprintable() or c in _JOINERS).split())
    if not any(character.isalnum() for character in name):
        raise Refusal("empty_name")
    if len(name) > longest:
        raise Refusal("long_name", most=longest)
    return name


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def unlike(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone has it already."""
    used = {other.casefold() for other in taken}
    return next(each for n in count(1) if (each := f"{name} {n}" if n > 1 else name).casefold() not in used)


def full_name(pupil: Pupil) -> str:
    return str(Name(pupil.given, pupil.family)) or pupil.name


def public_names(pupils: Sequence[Pupil]) -> dict[str, str]:
    return short_names({p.id: Name(p.given, p.family) if p.given else Name(p.name) for p in pupils})
