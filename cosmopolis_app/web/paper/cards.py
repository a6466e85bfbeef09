"""The 42 cards and any linking cards, nine to a sheet, with each page of fronts followed by its backs."""

from random import Random
from typing import Any

from cosmopolis_app.engine.cards import paired
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.assignments.printing import Originals
from cosmopolis_app.web.paper.land import is_inland, small_map, window
from cosmopolis_app.web.ui.deck_facts import deck_facts

_ACROSS, _ON_A_SHEET = 3, 9
_TOKENS = ("●", "■", "▲", "◆", "★", "✚")


def _side(language: Language, facts: dict[str, Any], city: str, row: int, column: int) -> tuple[Any, ...]:
    deck, place = language.deck, f"{row + 1} / {column + 1}"
    if city in _TOKENS:
        return place, city, (), None
    own, spot = facts["cities"][city], deck.spots[city]
    regions = [facts["regions"][each] for each in own["links"] or [own["region"]]]
    box = window(
        deck.frame,
        [*deck.spots.values()] if is_inland(deck) else [spot],
        760,
        1.6 if own["links"] else 1.25,
        1.2,
    )
    return place, own, regions, small_map(deck.frame, box, [(spot, "")], own["area"])


def cards(language: Language, _: Originals) -> dict[str, Any]:
    """A sheet is turned on its long edge, so the backs run from right to left. A deck always pairs alike."""
    links, facts, pages = list(language.deck.links), deck_facts(language), []
    far_apart = zip(links[: len(links) // 2], links[len(links) // 2 :], strict=True)
    tokens = [(shape, shape) for shape in _TOKENS if links]  # the last sheet has room for them
    stack = (*paired(language.deck, Random(0)), *far_apart, *tokens)
    for start in range(0, len(stack), _ON_A_SHEET):
        sheet = [(divmod(n, _ACROSS), card) for n, card in enumerate(stack[start : start + _ON_A_SHEET])]
        pages.append([_side(language, facts, card[0], row, n) for (row, n), card in sheet])
        pages.append([_side(language, facts, card[1], row, _ACROSS - 1 - n) for (row, n), card in sheet])
    return {"pages": pages}
