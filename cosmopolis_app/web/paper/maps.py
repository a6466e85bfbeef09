"""The labelled map, the blank one and its key. assets/js/printed.js finds room for their labels."""

from typing import Any

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.web.paper.land import is_inland, land, window
from cosmopolis_app.web.ui.deck_facts import deck_facts

_LYING, _UPRIGHT = (1000, 660), (740, 900)  # in quarters of a millimetre, which fit both sizes of paper


def cities_on_a_map(language: Language, _: object = None) -> dict[str, Any]:
    """Those to learn, from the north, on a page that is turned to suit them."""
    deck, (left, top, right, bottom) = language.deck, deck_facts(language)["bounds"]
    spots = [deck.spots[city] for city in (deck.cities if is_inland(deck) else deck.focus)]
    wide, high = size = _LYING if right - left > bottom - top else _UPRIGHT
    box = window(deck.frame, spots, (right - left) / 2, wide / high, 1.15)
    scale = wide / (box[2] - box[0])
    cities = [
        (
            city,
            language.names.cities[city],
            *(round((at - edge) * scale) for at, edge in zip(deck.spots[city], box, strict=False)),
        )
        for city in sorted(deck.focus, key=lambda city: deck.spots[city][::-1])
    ]
    turned = "landscape" if size == _LYING else "portrait"
    return {
        "cities": cities,
        "extent": size,
        "box": box,
        "scale": scale,
        "paths": land(deck.frame, box),
        "turned": turned,
    }
