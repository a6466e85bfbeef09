"""Asking a question of any kind, and marking the response."""

from collections.abc import Hashable
from functools import lru_cache
from random import Random

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.rivals import known, nearest_first
from cosmopolis_app.learning.kinds.capital import CAPITAL, WhichCapital
from cosmopolis_app.learning.kinds.country import COUNTRY, WhichCountry
from cosmopolis_app.learning.kinds.flag import FLAG, WhoseFlag
from cosmopolis_app.learning.kinds.kind import CHOICES, Kind, Marked, Question
from cosmopolis_app.learning.kinds.name import NAME, WhichPlace
from cosmopolis_app.learning.kinds.region import REGION, WhichRegion
from cosmopolis_app.learning.kinds.spot import SPOT, WhereIsIt
from cosmopolis_app.learning.kinds.water import WATER, WhichWater
from cosmopolis_app.refusal import Refusal

KINDS: dict[str, Kind] = {
    REGION: WhichRegion(),
    SPOT: WhereIsIt(),
    NAME: WhichPlace(),
    COUNTRY: WhichCountry(),
    CAPITAL: WhichCapital(),
    FLAG: WhoseFlag(),
    WATER: WhichWater(),
}

# What a test can be made of: each kind with choices, and without them if it can be.
WAYS = {id: (id, False) for id in KINDS} | {
    f"{id}-{kind.free}": (id, True) for id, kind in KINDS.items() if kind.free
}


@lru_cache(maxsize=4096)
def can_ask(deck: Deck, kind: str, city: str) -> bool:
    return KINDS[kind].can_ask(deck, city)


def is_typed(question: Question) -> bool:
    return question.free and KINDS[question.kind].free == "type"


@lru_cache(maxsize=4096)
def _around(deck: Deck, kind: str, city: str, centre: str) -> list[str]:
    return nearest_first([deck.places[city], *KINDS[kind].pool(deck, city)], known(deck, centre))


def ask(deck: Deck, kind: str, city: str, rng: Random, *, free: bool = False) -> Question:
    """The wrong choices lie around a neighbour, or the right one would be the one in the middle."""
    nearest = [each for each in _around(deck, kind, city, city) if each != city]
    near = _around(deck, kind, city, rng.choice(nearest[: KINDS[kind].scatter] or [city]))
    choices = KINDS[kind].choices(deck, city, [*rng.sample(near[:8], len(near[:8])), *near[8:]], rng)
    rng.shuffle(choices)
    return Question(kind, city, choices, free and bool(KINDS[kind].free))


@lru_cache(maxsize=2048)
def spot_question(deck: Deck, city: str, seed: Hashable) -> Question:
    """To be tapped on the map. Its list of choices is the same for the same seed, so needs no storing."""
    return ask(deck, SPOT, city, Random(f"{seed} {city}"), free=True)


def mark(deck: Deck, question: Question, response: object) -> Marked:
    """A response is a choice's index, a typed name, or a tap: {"x": …, "y": …}."""
    if type(response) is int and 0 <= response < CHOICES and not is_typed(question):
        return Marked(question.choices[response] == question.city, question.choices[response])
    if question.free and (marked := KINDS[question.kind].mark_free(deck, question.city, response)):
        return marked
    raise Refusal("malformed_request")
