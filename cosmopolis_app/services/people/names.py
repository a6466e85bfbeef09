"""A cookie is a browser, and points to a person, who has a name."""

import hashlib
import unicodedata
from collections.abc import Iterable
from itertools import count
from random import Random

from cosmopolis_app.language.made_up import ANIMALS, MOODS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.core.work import Work, new_id
from cosmopolis_app.store.models import Browser, Device, Person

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


def hashed(cookie: str) -> str:
    if not cookie:
        raise Refusal("no_cookie")
    return hashlib.sha256(cookie.encode()).hexdigest()


def is_confirmed(device: Device, timing: Timing, now: float) -> bool:
    """Whether a device in a class has said lately who is using it."""
    return device.confirmed_at is not None and now - device.confirmed_at < timing.day


def known_person(work: Work, cookie: str) -> Person | None:
    return work.store.person(hashed(cookie))


def person_for(work: Work, cookie: str) -> Person:
    """A browser becomes a person when it first makes or enters a room."""
    person = known_person(work, cookie)
    if person is None:
        person = Person(id=new_id(), name=friendly_name(work.backend.rng), created_at=work.now)
        work.store.add(Browser(cookie_hash=hashed(cookie), person=person))
    return person
