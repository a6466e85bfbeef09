"""A question about a city, as practice, Explorer mode and the check all show it."""

from dataclasses import dataclass, field, replace

from cosmopolis_app.atlas.projection import spot
from cosmopolis_app.language.catalogue import Language, Part, Sentence, city, later, region, who
from cosmopolis_app.language.geography import schoolbook_note, whereabouts
from cosmopolis_app.learning.questions import COUNTRY, NAME, REGION, SPOT, Marked, Question, is_rough

_PROMPTS = {
    REGION: later("In which region of the game is {city}?"),
    SPOT: later("Where is {city}?"),
    NAME: later("Which city is here?"),
    COUNTRY: later("In which country is {city}?"),
}


@dataclass(frozen=True)
class Option:
    label: str
    letter: str = ""
    region: str = ""
    right: bool = False
    wrong: bool = False


@dataclass(frozen=True)
class Sketch:
    """What is drawn on the map: see assets/js/quiz_map.js."""

    spots: list[list[int]] = field(default_factory=list)
    mystery: list[int] = field(default_factory=list)
    tapped: list[int] = field(default_factory=list)
    free: bool = False
    hit: bool = False


@dataclass(frozen=True)
class ShownQuestion:
    """Until it is marked, nothing in it tells the city's region or the right choice."""

    number: int = 0  # 0: there is none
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
    pinned: list[str] = field(default_factory=list)  # the right city, then one that was taken for it


def _option(language: Language, question: Question, n: int, marked: Marked | None) -> Option:
    deck, choice = language.deck, question.choices[n]
    option = Option(language.plain((city(choice),)))
    if question.kind == SPOT:
        option = Option(whereabouts(language, choice, question.choices), "" if question.free else "ABCD"[n])
    elif question.kind == REGION:
        option = Option(language.plain((region(deck.region_of[choice]),)), region=deck.region_of[choice])
    elif question.kind == COUNTRY:
        option = Option(language.text(deck.cities[choice].country))
    if marked:
        return replace(option, right=choice == question.city, wrong=choice == marked.given != question.city)
    return option


def shown_question(
    language: Language, number: int, question: Question, marked: Marked | None = None
) -> ShownQuestion:
    deck, kind, asked = language.deck, question.kind, question.city
    name = who(language.plain((city(asked),)))
    typed = question.free and kind == NAME
    shown = ShownQuestion(
        number=number,
        kind=kind,
        prompt=language.say(_PROMPTS[kind], city=name),
        about=whereabouts(language, asked, question.choices) if kind == NAME else "",
        options=[]
        if typed
        else [_option(language, question, n, marked) for n in range(len(question.choices))],
        free=question.free,
        around=sorted(question.choices) if kind == NAME or (kind == SPOT and not question.free) else [],
    )
    if marked is None:
        spots = (
            [list(spot(deck, choice)) for choice in question.choices]
            if kind == SPOT and not question.free
            else []
        )
        return replace(
            shown,
            sketch=Sketch(
                spots, list(spot(deck, asked)) if kind == NAME else [], [], question.free and kind == SPOT
            ),
        )
    mistaken = [marked.given] if marked.given and not marked.right and kind in (SPOT, NAME) else []
    praise = language.text("Close enough!") if is_rough(deck, question, marked) else language.text("Right!")
    return replace(
        shown,
        sketch=Sketch(tapped=marked.tapped, hit=marked.right),
        around=[*shown.around, *mistaken] if shown.around else [],
        verdict=praise if marked.right else language.text("Not quite."),
        right=marked.right,
        answer=(
            name,
            Part("", ", " + language.text(deck.cities[asked].country) + " "),
            region(deck.region_of[asked]),
        ),
        note=schoolbook_note(language, asked),
        pinned=[asked, *mistaken],
    )
