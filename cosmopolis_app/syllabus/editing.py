"""What a teacher can do to a draft. Each change returns a new one, whose deck is whole again."""

import re
from collections.abc import Iterable, Sequence
from math import dist

from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.cities import CITIES_IN_A_DECK, City, Deck
from cosmopolis_app.atlas.distances import position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus.drafts import Doubt, Draft, own_place, place_entries
from cosmopolis_app.syllabus.filling import Fillers, assembled, filled
from cosmopolis_app.syllabus.finding import as_typed, matches
from cosmopolis_app.syllabus.grouping import middle
from cosmopolis_app.syllabus.lists import MOST_CITIES, read_list

_DEGREES = re.compile(r"(-?\d+(?:[.,]\d+)?)[°\s]*([NSEW]?)")


def _deck(draft: Draft, *cities: str) -> Deck:
    if draft.deck is None or not all(city in draft.deck.cities for city in cities):
        raise Refusal("no_such_city")
    return draft.deck


def _focus(draft: Draft) -> list[City]:
    return [draft.deck.cities[city] for city in draft.deck.focus] if draft.deck else []


def _with_cities(draft: Draft, cities: Iterable[City]) -> Draft:
    deck = _deck(draft)
    return draft._replace(deck=assembled(deck.id, draft.name, dict(deck.regions), cities, deck.unnamed))


def _replaced(draft: Draft, changes: dict[str, City]) -> Draft:
    """Each new city takes an old one's place in its region."""
    cities = _deck(draft, *changes).cities.values()
    return _with_cities(draft, (changes.get(c.id, c)._replace(region=c.region) for c in cities))


def _without(draft: Draft, city: str) -> Draft:
    deck = _deck(draft, city)
    fillers = Fillers(list(deck.cities.values()), draft.dropped)
    region = [deck.cities[each] for each in deck.cities_of[deck.region_of[city]] if each != city]
    return _replaced(draft, {city: fillers.take(fillers.around(middle(region)))})


def _with(draft: Draft, city: City) -> Draft:
    """It takes the place of the nearest city that only fills the deck up."""
    deck = _deck(draft)
    spare = (
        [deck.cities[city.id]] if city.id in deck.cities else [c for c in deck.cities.values() if not c.focus]
    )
    return _replaced(draft, {min(spare, key=lambda each: dist(position(each), position(city))).id: city})


def _refocused(draft: Draft, added: Sequence[City], gone: str = "") -> Draft:
    focus = {city.id: city for city in (*_focus(draft), *added) if city.id != gone}
    if not 0 < len(focus) <= CITIES_IN_A_DECK:
        raise Refusal("deck_full" if focus else "last_focus")
    draft = draft._replace(doubts=tuple(doubt for doubt in draft.doubts if not gone or doubt.taken != gone))
    if not draft.arranged:
        return draft._replace(deck=filled(list(focus.values()), draft.name, draft.dropped))
    if gone and gone in _deck(draft).cities:
        draft = _without(draft, gone)
    for city in added:
        draft = _with(draft, city)
    return draft


def _answered(draft: Draft, text: str) -> tuple[Doubt, Draft]:
    for doubt in draft.doubts:
        if doubt.text == text:
            return doubt, draft._replace(doubts=tuple(each for each in draft.doubts if each.text != text))
    raise Refusal("deck_changed")


def settle(draft: Draft, text: str, meant: str) -> Draft:
    """Says which place a doubtful name meant. With none, the deck stays as it is."""
    doubt, draft = _answered(draft, text)
    if meant not in doubt.candidates:
        return draft
    exact = [as_typed(match, doubt.name) for match in matches(doubt.name) if match.city.id == meant]
    draft = _refocused(draft, exact or [gazetteer().by_id[meant]], doubt.taken)
    if doubt.taken:  # so that the choice can be taken back
        others = [doubt.taken, *(each for each in doubt.candidates if each != meant)]
        doubts = (*draft.doubts, doubt._replace(taken=meant, candidates=others))
        draft = draft._replace(doubts=tuple(sorted(doubts, key=lambda each: each.line)))
    return draft


def _degrees(typed: str) -> tuple[float, float]:
    """As maps show them: "50.94, 6.96", "50,94 6,96" or "33.9° S, 18.4° E"."""
    found = _DEGREES.findall(typed[:100].upper().replace("−", "-"))
    values = [float(number.replace(",", ".")) * (-1 if side in ("S", "W") else 1) for number, side in found]
    if len(values) != 2 or abs(values[0]) > 90 or abs(values[1]) > 180:
        raise Refusal("not_a_place")
    return values[0], values[1]


def place(draft: Draft, text: str, name: str, degrees: str) -> Draft:
    """Puts a doubtful name on the map by hand."""
    doubt, draft = _answered(draft, text)
    return _refocused(draft, [own_place(name, *_degrees(degrees))], doubt.taken)


def add(draft: Draft, typed: str) -> Draft:
    """What is typed is read as a list is."""
    entries = [entry._replace(line=0) for entry in read_list(typed.encode()).entries]
    cities, doubts = place_entries(entries, _focus(draft))
    if cities and draft.deck and all(city.id in draft.deck.focus for city in cities):
        raise Refusal("in_deck_already", name=entries[0].name)
    if cities:
        draft = _refocused(draft, cities)
    earlier = (each for each in draft.doubts if all(each.text != doubt.text for doubt in doubts))
    if len(all_doubts := (*doubts, *earlier)) > MOST_CITIES:
        raise Refusal("too_many_cities", most=MOST_CITIES)
    return draft._replace(doubts=all_doubts)


def retype(draft: Draft, text: str, typed: str) -> Draft:
    return add(_answered(draft, text)[1], typed)


def regroup(draft: Draft) -> Draft:
    """Keeps only the cities to be learnt, and makes the rest anew."""
    return _refocused(draft._replace(arranged=False), [])


def drop(draft: Draft, city: str) -> Draft:
    deck, draft = _deck(draft, city), draft._replace(dropped=(*draft.dropped, city)[-MOST_CITIES:])
    return _refocused(draft._replace(arranged=draft.arranged or city not in deck.focus), [], city)


def set_focus(draft: Draft, city: str, wanted: bool) -> Draft:
    deck = _deck(draft, city)
    if deck.focus == [city] and not wanted:
        raise Refusal("last_focus")
    return _replaced(draft._replace(arranged=True), {city: deck.cities[city]._replace(focus=wanted)})


def swap(draft: Draft, one: str, other: str) -> Draft:
    cities = _deck(draft, one, other).cities
    return _replaced(draft._replace(arranged=True), {one: cities[other], other: cities[one]})


def rename(draft: Draft, name: str) -> Draft:
    draft = draft._replace(name=name)
    return _with_cities(draft, draft.deck.cities.values()) if draft.deck else draft


def rename_region(draft: Draft, language: Language, region: str, name: str) -> Draft:
    deck = _deck(draft)
    names = language.on(deck).names.regions
    if region not in names:
        raise Refusal("no_such_region")
    if any(bare(own) == bare(name) for each, own in names.items() if each != region):
        raise Refusal("region_name_taken")
    regions, unnamed = {**deck.regions, region: name}, deck.unnamed - {region}
    return draft._replace(
        deck=assembled(deck.id, draft.name, regions, deck.cities.values(), unnamed), arranged=True
    )
