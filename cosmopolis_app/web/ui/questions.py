"""A question about a place, as practice, races, Explorer mode and tests all show it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from cosmopolis_app.atlas.places import POINTS
from cosmopolis_app.language.catalogue import Language, Part, Sentence, region, who
from cosmopolis_app.language.geography import note_on, rounded_km
from cosmopolis_app.learning.kinds.kind import Marked, Question
from cosmopolis_app.learning.kinds.spot import missed_by, nearest_spot
from cosmopolis_app.learning.kinds.water import WATER
from cosmopolis_app.learning.questions import is_typed
from cosmopolis_app.web.ui.drawings import DRAWINGS, Option, Sketch, corners, titled, with_area


@dataclass
class ShownQuestion:
    """Until it is marked, nothing in it tells the city's region or the right choice."""

    number: int = 0  # 0: there is none
    whose: int = 0  # the seat, at a table
    kind: str = ""
    prompt: Sentence = ()
    about: str = ""
    options: list[Option] = field(default_factory=list)
    free: bool = False
    sketch: Sketch = field(default_factory=Sketch)
    verdict: str = ""
    right: bool = False
    answer: Sentence = ()
    note: str = ""
    labelled: list[str] = field(default_factory=list)  # the right city, then one that was taken for it


def _open(language: Language, number: int, question: Question, marked: Marked | None) -> ShownQuestion:
    drawing, choices = DRAWINGS[question.kind], [] if is_typed(question) else question.choices
    options = [drawing.option(language, question, n) for n in range(len(choices))]
    for n, choice in enumerate(choices) if marked else ():
        is_right = choice == question.city
        options[n] = replace(
            options[n], right=is_right, wrong=choice == (marked and marked.given) and not is_right
        )
    return ShownQuestion(
        number=number,
        kind=question.kind,
        prompt=drawing.ask(language, question.city),
        about=drawing.spoken(language, question),
        options=options,
        free=question.free,
        sketch=replace(drawing.sketch(language.deck, question), wide=question.city in language.deck.links),
    )


def _verdict(language: Language, asked: str, marked: Marked) -> str:
    text = language.text
    verdict = text("Right!") if marked.right else text("Not quite.")
    if marked.tapped and (not marked.right or language.deck.places[asked].kind in POINTS):
        km = rounded_km(language, missed_by(language.deck, asked, marked.tapped))
        return f"{verdict} {text('You were {km} km away.', km=km)}"
    return f"{verdict} {text('It is spelt like this:')}" if marked.right and marked.slip else verdict


@lru_cache(maxsize=2048)
def _told(language: Language, asked: str, with_water: bool) -> tuple[Sentence, str]:
    """The answer, and a note on it."""
    deck, area = language.deck, with_area(language, asked)
    answer = (
        who(titled(language, asked)),
        Part("", f"{language.comma}{area} " if area else " "),
        *([Part("", f"· {DRAWINGS[WATER].words(language, asked)} ")] if with_water else []),
        *map(region, deck.links.get(asked, [deck.region_of[asked]])),
    )
    return answer, note_on(language, asked)


def marking(language: Language, shown: ShownQuestion, asked: str, marked: Marked) -> dict[str, Any]:
    """The fields that its mark changes, but for the options."""
    deck, (answer, note) = language.deck, _told(language, asked, shown.kind == WATER)
    is_mistaken = marked.given in deck.places and not marked.right and DRAWINGS[shown.kind].chooses_cities
    mistaken, is_shape = [marked.given] * is_mistaken, deck.places[asked].kind not in POINTS
    sketch = Sketch(
        tapped=list(marked.tapped),
        target=nearest_spot(deck, asked, marked.tapped) if marked.tapped else [],
        hit=marked.right,
        wide=asked in deck.links,
        around=shown.sketch.around
        and [
            *shown.sketch.around,
            *corners(deck, asked) * is_shape,
            *(list(deck.spots[each]) for each in mistaken),
        ],
    )
    return {
        "sketch": sketch,
        "verdict": _verdict(language, asked, marked),
        "right": marked.right,
        "answer": answer,
        "note": note,
        "labelled": [asked, *mistaken],
    }


def shown_question(
    language: Language, number: int, question: Question, marked: Marked | None = None
) -> ShownQuestion:
    shown = _open(language, number, question, marked)
    return shown if marked is None else replace(shown, **marking(language, shown, question.city, marked))
