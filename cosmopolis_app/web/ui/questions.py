"""A question about a city, as practice, Explorer mode and the check all show it."""

from dataclasses import dataclass, field, replace

from cosmopolis_app.language.catalogue import Language, Part, Sentence, later, region, who
from cosmopolis_app.language.geography import note_on, rounded_km, whereabouts
from cosmopolis_app.learning.marking import Marked, missed_by
from cosmopolis_app.learning.questions import CAPITAL, COUNTRY, NAME, REGION, SPOT, Question, area_chosen

_PROMPTS = {
    REGION: later("In which region of the game is {city}?"),
    SPOT: later("Where is {city}?"),
    NAME: later("Which city is here?"),
    COUNTRY: later("In which country is {city}?"),
    CAPITAL: later("{area}: which city is its capital?"),
}
_OF_STATES = _PROMPTS | {COUNTRY: later("In which state is {city}?")}


@dataclass(frozen=True)
class Option:
    label: str
    letter: str = ""  # of a spot on the map, whose label is then only for screen readers
    region: str = ""
    right: bool = False
    wrong: bool = False


@dataclass(frozen=True)
class Sketch:
    """What is drawn on the map: see assets/js/quiz_map.js."""

    spots: list[list[int]] = field(default_factory=list)
    mystery: list[int] = field(default_factory=list)
    tapped: list[int] = field(default_factory=list)
    target: list[int] = field(default_factory=list)  # that the tap was meant for
    lit: str = ""  # a country or a state
    free: bool = False
    hit: bool = False
    wide: bool = False  # the map takes in the linking cities


@dataclass(frozen=True)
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
    around: list[str] = field(default_factory=list)
    verdict: str = ""
    right: bool = False
    answer: Sentence = ()
    note: str = ""
    labelled: list[str] = field(default_factory=list)  # the right city, then one that was taken for it


def _option(language: Language, question: Question, n: int, marked: Marked | None) -> Option:
    deck, names, choice = language.deck, language.names, question.choices[n]
    if question.kind == SPOT:
        option = Option(whereabouts(language, choice, question.choices), "" if question.free else "ABCD"[n])
    elif question.kind == REGION:
        option = Option(names.regions[deck.region_of[choice]], region=deck.region_of[choice])
    else:
        option = Option(
            names.area(area_chosen(deck, choice)) if question.kind == COUNTRY else names.cities[choice]
        )
    if marked:
        return replace(option, right=choice == question.city, wrong=choice == marked.given != question.city)
    return option


def prompt_of(language: Language, kind: str, city: str) -> Sentence:
    deck, names = language.deck, language.names
    named = {"city": who(names.cities[city]), "area": who(names.area(deck.area_of(city)))}
    return language.say((_OF_STATES if deck.by_state else _PROMPTS)[kind], **named)


def _open(language: Language, number: int, question: Question, marked: Marked | None) -> ShownQuestion:
    deck, (kind, asked, choices, free) = language.deck, question
    lettered = kind == SPOT and not free
    return ShownQuestion(
        number=number,
        kind=kind,
        prompt=prompt_of(language, kind, asked),
        about=whereabouts(language, asked, choices) if kind == NAME else "",
        options=[]
        if question.is_typed
        else [_option(language, question, n, marked) for n in range(len(choices))],
        free=free,
        around=sorted(choices) if kind == NAME or lettered else [],
        sketch=Sketch(
            spots=[list(deck.spots[choice]) for choice in choices] if lettered else [],
            mystery=list(deck.spots[asked]) if kind == NAME else [],
            lit=deck.area_of(asked) if kind == CAPITAL else "",
            free=free and kind == SPOT,
            wide=asked in deck.links,
        ),
    )


def _verdict(language: Language, asked: str, marked: Marked) -> str:
    text = language.text
    verdict = text("Right!") if marked.right else text("Not quite.")
    if marked.tapped:
        km = rounded_km(language, missed_by(language.deck, asked, marked.tapped))
        return f"{verdict} {text('You were {km} km away.', km=km)}"
    return f"{verdict} {text('It is spelt like this:')}" if marked.right and marked.slip else verdict


def shown_question(
    language: Language, number: int, question: Question, marked: Marked | None = None
) -> ShownQuestion:
    shown = _open(language, number, question, marked)
    if marked is None:
        return shown
    deck, names, asked = language.deck, language.names, question.city
    mistaken = (
        [marked.given] if marked.given and not marked.right and question.kind not in (REGION, COUNTRY) else []
    )
    return replace(
        shown,
        sketch=Sketch(
            tapped=marked.tapped,
            target=list(deck.spots[asked]) if marked.tapped else [],
            hit=marked.right,
            wide=asked in deck.links,
        ),
        around=[*shown.around, *mistaken] if shown.around else [],
        verdict=_verdict(language, asked, marked),
        right=marked.right,
        answer=(
            who(names.cities[asked]),
            Part("", f"{language.comma}{names.area(deck.area_of(asked))} "),
            *map(region, deck.links.get(asked, [deck.region_of[asked]])),
        ),
        note=note_on(language, asked),
        labelled=[asked, *mistaken],
    )
