"""What a teacher can do to a draft. Each change returns a new one, whose deck is whole again."""

from collections.abc import Iterable, Sequence
from math import dist

from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.decks import CITIES_IN_A_DECK, Deck
from cosmopolis_app.atlas.distances import position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.places import Place
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus.choosing import Doubt, as_typed
from cosmopolis_app.syllabus.drafts import Draft, read_list
from cosmopolis_app.syllabus.filling import Fillers, assembled, filled
from cosmopolis_app.syllabus.finding import matches
from cosmopolis_app.syllabus.grouping import middle
from cosmopolis_app.syllabus.lists import MOST_PLACES
from cosmopolis_app.syllabus.own_places import own_place, typed_points

NONE_OF_THESE = "none"


def _deck(draft: Draft, *cities: str) -> Deck:
    if draft.deck is None or not all(city in draft.deck.cities for city in cities):
        raise Refusal("no_such_city")
    return draft.deck


def _focus(draft: Draft) -> list[Place]:
    return [draft.deck.cities[city] for city in draft.deck.focus] if draft.deck else []


def _with_cities(draft: Draft, cities: Iterable[Place]) -> Draft:
    deck = _deck(draft)
    return draft._replace(deck=assembled(deck.id, draft.name, dict(deck.regions), cities, deck.unnamed))


def _replaced(draft: Draft, changes: dict[str, Place]) -> Draft:
    """Each new city takes an old one's place in its region."""
    cities = _deck(draft, *changes).cities.values()
    return _with_cities(draft, (changes.get(c.id, c)._replace(region=c.region) for c in cities))


def _without(draft: Draft, city: str) -> Draft:
    deck = _deck(draft, city)
    fillers = Fillers(list(deck.cities.values()), draft.dropped)
    region = [deck.cities[each] for each in deck.cities_of[deck.region_of[city]] if each != city]
    return _replaced(draft, {city: fillers.take(fillers.around(middle(region)))})


def _with(draft: Draft, city: Place) -> Draft:
    """It takes the place of the nearest city that only fills the deck up."""
    deck = _deck(draft)
    spare = (
        [deck.cities[city.id]] if city.id in deck.cities else [c for c in deck.cities.values() if not c.focus]
    )
    return _replaced(draft, {min(spare, key=lambda each: dist(position(each), position(city))).id: city})


def _refocused(draft: Draft, added: Sequence[Place], *gone: str) -> Draft:
    focus = {city.id: city for city in (*_focus(draft), *added) if city.id not in gone}
    if not 0 < len(focus) <= CITIES_IN_A_DECK:
        raise Refusal("deck_full" if focus else "last_focus")
    draft = draft._replace(
        doubts=tuple(doubt for doubt in draft.doubts if not doubt.taken or doubt.taken not in gone)
    )
    if not draft.arranged:
        return draft._replace(deck=filled(list(focus.values()), draft.name, draft.dropped))
    for city in gone:
        draft = _without(draft, city) if city in _deck(draft).cities else draft
    for city in added:
        draft = _with(draft, city)
    return draft


def _answered(draft: Draft, text: str) -> tuple[Doubt, Draft]:
    for doubt in draft.doubts:
        if doubt.text == text:
            return doubt, draft._replace(doubts=tuple(each for each in draft.doubts if each.text != text))
    raise Refusal("deck_changed")


def settle(draft: Draft, language: Language, text: str, meant: str) -> Draft:
    """Says which place a doubtful name meant. With nothing, the deck stays as it is."""
    doubt, draft = _answered(draft, text)
    if meant == NONE_OF_THESE and doubt.taken:
        is_last = [city.id for city in _focus(draft)] == [doubt.taken]
        draft = draft._replace(deck=None, arranged=False) if is_last else _refocused(draft, [], doubt.taken)
        return draft._replace(doubts=(doubt._replace(taken="", candidates=[], far=False), *draft.doubts))
    if meant not in doubt.candidates or meant not in gazetteer().by_id:
        return draft
    exact = [
        as_typed(language, sense, doubt.name) for sense in matches(doubt.name) if sense.place.id == meant
    ]
    draft = _refocused(draft, exact or [gazetteer().by_id[meant]], doubt.taken)
    if doubt.taken:  # so that the choice can be taken back
        others = [doubt.taken, *(each for each in doubt.candidates if each != meant)]
        doubts = (*draft.doubts, doubt._replace(taken=meant, candidates=others))
        draft = draft._replace(doubts=tuple(sorted(doubts, key=lambda each: each.line)))
    return draft


def leave_out_the_rest(draft: Draft) -> Draft:
    return draft._replace(doubts=tuple(doubt for doubt in draft.doubts if doubt.taken))


def has_larger(draft: Draft) -> bool:
    return bool(draft.deck) and {place.id for place in draft.larger} <= {city.id for city in _focus(draft)}


def has_room_for_larger(draft: Draft) -> bool:
    return len({place.id for place in (*_focus(draft), *draft.larger)}) <= CITIES_IN_A_DECK


def set_larger(draft: Draft, wanted: bool) -> Draft:
    """Adds the places that only said where others lie, or takes them out again."""
    return (
        _refocused(draft, draft.larger)
        if wanted
        else _refocused(draft, [], *(each.id for each in draft.larger))
    )


def place(draft: Draft, text: str, name: str, kind: str, degrees: str) -> Draft:
    """Puts a doubtful name on the map by hand."""
    doubt, draft = _answered(draft, text)
    return _refocused(draft, [own_place(name, kind, typed_points(degrees))], doubt.taken)


def add(draft: Draft, language: Language, typed: str) -> Draft:
    """What is typed is read as a list is."""
    places, found, _ = read_list(language, typed.encode(), _focus(draft))[1]
    if places and draft.deck and all(city.id in draft.deck.focus for city in places):
        raise Refusal("in_deck_already", name=language.names.place(places[0]))
    if places:
        draft = _refocused(draft, places)
    earlier = (each for each in draft.doubts if all(each.text != doubt.text for doubt in found))
    if len(doubts := (*(each._replace(line=0) for each in found), *earlier)) > MOST_PLACES:
        raise Refusal("too_many_cities", most=MOST_PLACES)
    return draft._replace(doubts=doubts)


def retype(draft: Draft, language: Language, text: str, typed: str) -> Draft:
    return add(_answered(draft, text)[1], language, typed)


def regroup(draft: Draft) -> Draft:
    """Keeps only the cities to be learnt, and makes the rest anew."""
    return _refocused(draft._replace(arranged=False), [])


def drop(draft: Draft, city: str) -> Draft:
    deck, draft = _deck(draft, city), draft._replace(dropped=(*draft.dropped, city)[-MOST_PLACES:])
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
