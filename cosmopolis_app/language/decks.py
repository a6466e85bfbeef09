"""A deck as a file in one language."""

from typing import Any

from cosmopolis_app.atlas.deck_file import as_file
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language.catalogue import Language


def translated_file(language: Language, deck: Deck) -> Any:
    def plain(name: str) -> str:
        return name.replace("\N{SOFT HYPHEN}", "")

    names = language.on(deck).names
    cities = {city.id: plain(names.place(city)) for city in deck.cities.values()}
    return as_file(deck, names.deck, cities, {region: plain(name) for region, name in names.regions.items()})
