"""Whose flag is this?"""

from random import Random

from cosmopolis_app.atlas.areas import COUNTRIES
from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.places import COUNTRY
from cosmopolis_app.language.aliases import areas_by_name
from cosmopolis_app.learning.kinds.kind import CHOICES, Marked, distinct
from cosmopolis_app.learning.kinds.name import Naming

FLAG = "flag"
# Model-labelled. The first differ only by a shade or their shape, and Afghanistan's is contested.
_ALIKE = ({"RO", "TD"}, {"ID", "MC"}, {"NL", "LU"})
_UNASKED = {"AF"}


def _look_alike(one: str, other: str) -> bool:
    return {one, other} in _ALIKE


class WhoseFlag(Naming):
    def can_ask(self, deck: Deck, city: str) -> bool:
        is_clear = deck.places[city].kind == COUNTRY and city in COUNTRIES - _UNASKED
        return (
            is_clear
            and len(self.choices(deck, city, [each.id for each in self.pool(deck, city)], Random(0)))
            == CHOICES
        )

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        return distinct(city, (each for each in near if not _look_alike(city, each)), lambda *_: True)

    def mark_free(self, deck: Deck, city: str, response: object) -> Marked | None:
        marked = super().mark_free(deck, city, response)
        twin = next((code for alike in _ALIKE if city in alike for code in alike - {city}), "")
        is_twin = marked and twin in areas_by_name().get(bare(marked.typed), ())
        return marked._replace(right=True, given=city) if marked and is_twin else marked
