"""The labelled map, and the blank one. assets/js/printed.js finds room for their labels."""

from html import escape

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.web.paper.land import Box, is_inland, land, window
from cosmopolis_app.web.ui.deck_facts import deck_facts

_LYING, _UPRIGHT = (1000, 660), (740, 900)  # in quarters of a millimetre, which fit both sizes of paper
_FEW = 30  # cities


def _view(language: Language) -> tuple[Box, tuple[int, int]]:
    """Around the cities to learn, on a page that is turned to suit them."""
    deck = language.deck
    left, top, right, bottom = deck_facts(language)["bounds"]
    spots = [deck.spots[city] for city in (deck.cities if is_inland(deck) else deck.focus)]
    size = _LYING if right - left > bottom - top else _UPRIGHT
    return window(deck.frame, spots, (right - left) / 2, size[0] / size[1], 1.15), size


def is_lying(language: Language) -> bool:
    return _view(language)[1] == _LYING


def _map(language: Language, labels: dict[str, str]) -> str:
    deck, (box, (wide, high)) = language.deck, _view(language)
    scale, dots, names = wide / (box[2] - box[0]), "", ""
    for city, text in labels.items():
        x, y = (round((at - edge) * scale) for at, edge in zip(deck.spots[city], box, strict=False))
        dots += f'<circle cx="{x}" cy="{y}" r="3"/>'
        names += f'<path class="leader"/><text x="{x}" y="{y}">{escape(text)}</text>'
    return (
        f'<svg class="labelled" viewBox="0 0 {wide} {high}" font-size="{15 if len(labels) <= _FEW else 11}">'
        f'<g transform="scale({scale:.4f}) translate({-box[0]:.0f} {-box[1]:.0f})">'
        f"{land(deck.frame, box)}</g>{dots}{names}</svg>"
    )


def _from_the_north(language: Language) -> list[str]:
    return sorted(language.deck.focus, key=lambda city: language.deck.spots[city][::-1])


def labelled_map(language: Language) -> str:
    names = {city: language.names.cities[city] for city in _from_the_north(language)}
    return f'<section class="page"><h2>{escape(language.names.deck)}</h2>{_map(language, names)}</section>'


def blank_map(language: Language) -> str:
    """With a page of lines for the names."""
    numbers = {city: str(n) for n, city in enumerate(_from_the_north(language), 1)}
    title, lines = escape(language.names.deck), "<li></li>" * len(numbers)
    return (
        f'<section class="page"><h2>{title}</h2>{_map(language, numbers)}</section>'
        f'<section class="page"><h2>{title}</h2><p class="fill-in">{escape(language.text("Name"))}</p>'
        f'<ol class="blanks">{lines}</ol></section>'
    )
