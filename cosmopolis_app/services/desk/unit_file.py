"""A unit as a file, which holds nothing about any class or pupil. docs/term.md has the format."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from cosmopolis_app.atlas import deck_file
from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.decoding import decode
from cosmopolis_app.learning.units import MOST_STEPS, Step
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments.assigning import LONGEST_NAME
from cosmopolis_app.services.desk.courses import made_from
from cosmopolis_app.services.people.names import read_name

FORMAT, MOST_MEGABYTES = "cosmopolis-unit/1", 2
MOST_BYTES = MOST_MEGABYTES * 2**20


class UnitFile(NamedTuple):
    name: str
    deck: Deck
    steps: Sequence[Step]


class _Written(BaseModel):
    format: Literal["cosmopolis-unit/1"]
    name: str = Field(pattern=r"\w")
    deck: Any
    steps: list[Step] = Field(min_length=1, max_length=MOST_STEPS)


def write_unit(file: UnitFile) -> str:
    deck = file.deck.id if file.deck is DECKS.get(file.deck.id) else deck_file.as_file(file.deck)
    steps = [each.model_dump(exclude={"id"}) for each in file.steps]
    return json.dumps(
        {"format": FORMAT, "name": file.name, "deck": deck, "steps": steps}, indent=1, ensure_ascii=False
    )


def _written(content: bytes) -> _Written:
    try:
        data = json.loads(decode(content, older="cp1252").text)
    except json.JSONDecodeError as error:
        raise Refusal("unit_not_json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("unit_format", format=FORMAT)
    try:
        return _Written.model_validate(data)
    except ValidationError as error:
        key, *inner = error.errors()[0]["loc"]
        if inner:  # the step's number, its kind, and its key
            raise Refusal(
                "unit_step_key", n=int(inner[0]) + 1, key=str(inner[2] if inner[2:] else "kind")
            ) from None
        raise Refusal("unit_key", key=str(key), most=MOST_STEPS) from None


def read_unit(content: bytes) -> UnitFile:
    written, steps = _written(content), list[Step]()
    if isinstance(written.deck, str) and written.deck not in DECKS:
        raise Refusal("unit_deck_unknown", deck=written.deck[:LONGEST_NAME])
    try:
        deck = DECKS[written.deck] if isinstance(written.deck, str) else deck_file.from_file(written.deck)
    except Refusal as fault:
        raise Refusal("unit_deck", fault=fault) from None
    for n, step in enumerate(written.steps, 1):
        try:
            steps.append(step.model_copy(update={"name": made_from(deck, step, Random(0)).name}))
        except Refusal as fault:
            raise Refusal("unit_step", n=n, fault=fault) from None
    return UnitFile(read_name(written.name[:LONGEST_NAME], LONGEST_NAME), deck, steps)
