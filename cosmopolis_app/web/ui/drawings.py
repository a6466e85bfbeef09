"""How each kind of question is worded and drawn. The kinds themselves are in learning/kinds/."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.language.catalogue import Language, Sentence, later, who
from cosmopolis_app.language.geography import whereabouts
from cosmopolis_app.learning.kinds.capital import CAPITAL
from cosmopolis_app.learning.kinds.country import COUNTRY, area_chosen
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.region import REGION
from cosmopolis_app.learning.kinds.spot import SPOT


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
    around: list[list[int]] = field(default_factory=list)  # the spots that the map is framed around


class Drawing:
    prompt: ClassVar[str]
    names: ClassVar[tuple[str, ...]]  # in a test's form: with choices, and then without
    mix_up = later("{other} was chosen instead of {city} ({n}×)")
    chooses_cities = True  # so a wrong choice can be shown on the map

    def ask(self, language: Language, city: str) -> Sentence:
        names = language.names
        return language.say(
            self.prompt, city=who(names.cities[city]), area=who(names.area(language.deck.area_of(city)))
        )

    def words(self, language: Language, choice: str) -> str:
        return language.names.cities[choice]

    def option(self, language: Language, question: Question, n: int) -> Option:
        return Option(self.words(language, question.choices[n]))

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        return Sketch()

    def spoken(self, language: Language, question: Question) -> str:
        """What its sketch tells, for someone who cannot see it."""
        return ""


def _spots(deck: Deck, cities: Iterable[str]) -> list[list[int]]:
    return [list(deck.spots[city]) for city in cities]


class _Spot(Drawing):
    prompt = later("Where is {city}?")
    names = later("Where a city is"), later("Where a city is, by a tap on the map")
    mix_up = later("{city} was put where {other} is ({n}×)")

    def words(self, language: Language, choice: str) -> str:
        area = language.names.area(language.deck.area_of(choice))
        return language.text("The spot of {city} ({area})", city=language.names.cities[choice], area=area)

    def option(self, language: Language, question: Question, n: int) -> Option:
        return Option(
            whereabouts(language, question.choices[n], question.choices), "" if question.free else "ABCD"[n]
        )

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        spots = _spots(deck, question.choices)
        return Sketch(free=True) if question.free else Sketch(spots=spots, around=spots)


class _Name(Drawing):
    prompt = later("Which city is here?")
    names = later("Which city is at a spot"), later("Which city is at a spot, typed")

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        return Sketch(mystery=list(deck.spots[question.city]), around=sorted(_spots(deck, question.choices)))

    def spoken(self, language: Language, question: Question) -> str:
        return whereabouts(language, question.city, question.choices)


class _Country(Drawing):
    prompt, names = later("In which country is {city}?"), (later("A city’s country or state"),)
    mix_up, chooses_cities = later("{city} was put in {other} ({n}×)"), False

    def ask(self, language: Language, city: str) -> Sentence:
        state = language.say("In which state is {city}?", city=who(language.names.cities[city]))
        return state if language.deck.by_state else super().ask(language, city)

    def words(self, language: Language, choice: str) -> str:
        return language.names.area(area_chosen(language.deck, choice))


class _Capital(Drawing):
    prompt = later("{area}: which city is its capital?")
    names = later("Capitals"), later("Capitals, typed")

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        return Sketch(lit=deck.area_of(question.city))


class _Region(Drawing):
    prompt, names = later("In which region of the game is {city}?"), (later("A city’s region"),)
    chooses_cities = False

    def words(self, language: Language, choice: str) -> str:
        return language.names.regions[language.deck.region_of[choice]]

    def option(self, language: Language, question: Question, n: int) -> Option:
        return Option(
            self.words(language, question.choices[n]), region=language.deck.region_of[question.choices[n]]
        )


DRAWINGS = {SPOT: _Spot(), NAME: _Name(), COUNTRY: _Country(), CAPITAL: _Capital(), REGION: _Region()}
