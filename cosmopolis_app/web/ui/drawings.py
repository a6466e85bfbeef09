"""How each kind of question is worded and drawn. The kinds themselves are in learning/kinds/."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from cosmopolis_app.atlas import places
from cosmopolis_app.atlas.areas import COUNTRIES, is_state
from cosmopolis_app.atlas.cartography import key_of
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.features import archive
from cosmopolis_app.atlas.flattening import is_small
from cosmopolis_app.atlas.places import Place
from cosmopolis_app.atlas.rivals import known, ringed
from cosmopolis_app.language.catalogue import Language, Sentence, later, who
from cosmopolis_app.language.geography import whereabouts
from cosmopolis_app.learning.kinds.capital import CAPITAL
from cosmopolis_app.learning.kinds.country import COUNTRY, area_chosen
from cosmopolis_app.learning.kinds.flag import FLAG
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.region import REGION
from cosmopolis_app.learning.kinds.spot import SPOT, spot_of
from cosmopolis_app.learning.kinds.water import WATER, water_chosen

_CONTEXT = 360  # in the map's units


@dataclass(frozen=True)
class Option:
    label: str
    letter: str = ""  # of a spot on the map, whose label is then only for screen readers
    region: str = ""
    right: bool = False
    wrong: bool = False


@dataclass
class Sketch:
    """What is drawn on the map: see assets/js/quiz_map.js."""

    spots: list[list[int]] = field(default_factory=list)
    mystery: list[int] = field(default_factory=list)
    tapped: list[int] = field(default_factory=list)
    target: list[int] = field(default_factory=list)  # that the tap was meant for
    lit: str = ""  # the key of a shape
    rings: list[list[int]] = field(default_factory=list)  # round shapes that are too small for a finger
    flag: str = ""  # a picture, which stands in for the map
    dots: list[list[int]] = field(default_factory=list)  # nameless, each with how many it stands for
    own: list[list[int]] = field(default_factory=list)  # of those, the viewer's
    free: bool = False
    hit: bool = False
    wide: bool = False  # the map takes in the linking cities
    around: list[list[int]] = field(default_factory=list)  # the spots that the map is framed around


def name_of(language: Language, id: str) -> str:
    """Of a place in the deck, or of a wrong choice from outside it."""
    return language.names.cities.get(id) or language.names.place(known(language.deck, id))


def titled(language: Language, id: str) -> str:
    return language.names.with_kind(known(language.deck, id), name_of(language, id))


def with_area(language: Language, id: str) -> str:
    """Where it lies, unless it is a country or crosses borders."""
    deck, place = language.deck, known(language.deck, id)
    area = deck.area_of(id) if id in deck.places else place.country
    return language.names.area(place.country if area == id else area) if place.kind != places.COUNTRY else ""


class Drawing:
    prompt: ClassVar[str]
    names: ClassVar[tuple[str, ...]]  # in a test's form: with choices, and then without
    mix_up = later("{other} was chosen instead of {city} ({n}×)")
    chooses_cities = True  # so a wrong choice can be shown on the map

    def wording(self, deck: Deck, place: Place) -> str:
        return self.prompt

    def ask(self, language: Language, city: str) -> Sentence:
        deck, area = language.deck, language.names.area(language.deck.area_of(city))
        return language.say(
            self.wording(deck, deck.places[city]), city=who(titled(language, city)), area=who(area)
        )

    def words(self, language: Language, choice: str) -> str:
        return name_of(language, choice)

    def option(self, language: Language, question: Question, n: int) -> Option:
        return Option(self.words(language, question.choices[n]))

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        return Sketch()

    def spoken(self, language: Language, question: Question) -> str:
        """What its sketch tells, for someone who cannot see it."""
        return ""


def _spots(deck: Deck, cities: Iterable[str]) -> list[list[int]]:
    return [list(spot_of(deck, city)) for city in cities]


def corners(deck: Deck, city: str) -> list[list[int]]:
    left, top, right, bottom = map(round, deck.box_of(city))
    return [[left, top], [right, bottom]]


def _rings(deck: Deck, some: Iterable[Place]) -> list[list[int]]:
    return sorted(_spots(deck, (place.id for place in some if is_small(deck.frame, place))))


def lit(deck: Deck, city: str) -> Sketch:
    """A shape, with enough round it to tell where it is."""
    (left, top), (right, bottom) = corners(deck, city)
    around = [[left - _CONTEXT, top - _CONTEXT // 2], [right + _CONTEXT, bottom + _CONTEXT // 2]]
    return Sketch(lit=key_of(city), rings=_rings(deck, [deck.places[city]]), around=around)


class _Spot(Drawing):
    prompt = later("Where is {city}?")
    names = later("Where a place is"), later("Where a place is, by a tap on the map")
    mix_up = later("{city} was put where {other} is ({n}×)")

    def wording(self, deck: Deck, place: Place) -> str:
        """Many languages want an article before a river's name, and the atlas has none."""
        return self.prompt if place.kind == places.CITY else later("Find it on the map: {city}")

    def words(self, language: Language, choice: str) -> str:
        if known(language.deck, choice).kind != places.CITY:
            return titled(language, choice)
        return language.text(
            "The spot of {city} ({area})", city=name_of(language, choice), area=with_area(language, choice)
        )

    def option(self, language: Language, question: Question, n: int) -> Option:
        return Option(
            whereabouts(language, question.choices[n], question.choices), "" if question.free else "ABCD"[n]
        )

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        spots = _spots(deck, question.choices)
        alike = ringed(deck, deck.places[question.city].kind)
        return (
            Sketch(free=True, rings=_rings(deck, alike))
            if question.free
            else Sketch(spots=spots, around=spots)
        )


class _Name(Drawing):
    names = later("Which place is marked"), later("Which place is marked, typed")
    _PROMPTS: ClassVar = {
        places.CITY: later("Which city is here?"),
        places.PEAK: later("Which peak is here?"),
        places.COUNTRY: later("Which country is this?"),
        places.STATE: later("Which part of the country is this?"),
        places.RIVER: later("Which river is this?"),
        places.LAKE: later("Which lake is this?"),
        places.SEA: later("Which body of water is this?"),
        places.RANGE: later("Which mountains are these?"),
        places.ISLAND: later("Which island or group of islands is this?"),
        places.DESERT: later("Which desert is this?"),
        places.REGION: later("Which area is this?"),
    }

    def wording(self, deck: Deck, place: Place) -> str:
        is_territory = place.kind == places.COUNTRY and place.id not in COUNTRIES
        return self._PROMPTS[places.REGION if is_territory else place.kind]

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        if deck.places[question.city].kind not in places.POINTS:
            return lit(deck, question.city)
        shown = (each for each in question.choices if each in deck.places)
        return Sketch(mystery=list(deck.spots[question.city]), around=sorted(_spots(deck, shown)))

    def spoken(self, language: Language, question: Question) -> str:
        return whereabouts(language, question.city, question.choices)


class _Country(Drawing):
    prompt, names = later("In which country is {city}?"), (later("A place’s country or state"),)
    mix_up, chooses_cities = later("{city} was put in {other} ({n}×)"), False

    def wording(self, deck: Deck, place: Place) -> str:
        by_state = is_state(deck.area_of(place.id))
        if place.kind != places.CITY or (by_state and deck.home != "US"):
            return (
                later("{city}: in which part of the country?")
                if by_state
                else later("{city}: in which country?")
            )
        return later("In which state is {city}?") if by_state else self.prompt

    def words(self, language: Language, choice: str) -> str:
        return language.names.area(area_chosen(language.deck, choice))


class _Capital(Drawing):
    prompt = later("{area}: which city is its capital?")
    names = later("Capitals"), later("Capitals, typed")

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        return Sketch(lit=key_of(deck.area_of(question.city)))


class _Region(Drawing):
    prompt, names = later("In which region of the game is {city}?"), (later("A place’s region"),)
    chooses_cities = False

    def wording(self, deck: Deck, place: Place) -> str:
        return self.prompt if place.kind == places.CITY else later("{city}: in which region of the game?")

    def words(self, language: Language, choice: str) -> str:
        return language.names.regions[language.deck.region_of[choice]]

    def option(self, language: Language, question: Question, n: int) -> Option:
        return Option(
            self.words(language, question.choices[n]), region=language.deck.region_of[question.choices[n]]
        )


class _Flag(Drawing):
    prompt, names = later("Whose flag is this?"), (later("Flags"), later("Flags, typed"))

    def sketch(self, deck: Deck, question: Question) -> Sketch:
        """Its address would name the country."""
        return Sketch(
            flag=f"data:image/webp;base64,{b64encode(archive('flags.zip').read(question.city)).decode()}"
        )

    def spoken(self, language: Language, question: Question) -> str:
        return whereabouts(language, question.city, question.choices)


class _Water(Drawing):
    names, chooses_cities = (later("A city’s river, or a river’s sea"),), False
    mix_up = later("{city} was matched with {other} ({n}×)")

    def wording(self, deck: Deck, place: Place) -> str:
        return (
            later("On which river is {city}?")
            if place.kind == places.CITY
            else later("{city}: where does it flow to?")
        )

    def words(self, language: Language, choice: str) -> str:
        return language.names.place(water_chosen(language.deck, choice))


DRAWINGS = {
    SPOT: _Spot(),
    NAME: _Name(),
    COUNTRY: _Country(),
    CAPITAL: _Capital(),
    FLAG: _Flag(),
    WATER: _Water(),
    REGION: _Region(),
}
