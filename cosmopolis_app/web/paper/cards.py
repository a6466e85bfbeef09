"""The 42 cards and any linking cards, nine to a sheet, with each page of fronts followed by its backs."""

from html import escape
from random import Random
from typing import Any

from cosmopolis_app.atlas.cities import LINKS
from cosmopolis_app.engine.cards import paired
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.web.paper.land import is_inland, small_map, window
from cosmopolis_app.web.ui.deck_facts import deck_facts

_ACROSS, _ON_A_SHEET = 3, 9
_TOKENS = ("●", "■", "▲", "◆", "★", "✚")


def _side(language: Language, facts: dict[str, Any], city: str, row: int, column: int) -> str:
    place = f'style="grid-area: {row + 1} / {column + 1}"'
    if city in _TOKENS:
        return f'<div class="tokens" {place}>{f"<i>{city}</i>" * 12}</div>'
    deck, own = language.deck, facts["cities"][city]
    regions, spot = [facts["regions"][each] for each in own["links"] or [own["region"]]], deck.spots[city]
    bands = "".join(
        f'<p class="band" data-region="{region["look"]}"><svg aria-hidden="true">'
        f'<use href="/symbols.svg#{region["look"]}"/></svg><span>{escape(region["name"])}</span></p>'
        for region in regions
    )
    around = list(deck.spots.values()) if is_inland(deck) else [spot]
    shape = 1.6 if own["links"] else 1.25
    locator = small_map(deck.frame, window(deck.frame, around, 760, shape, 1.2), [(spot, "")], own["area"])
    name = f"<u>{escape(own['name'])}</u>" if own["focus"] else escape(own["name"])
    return (
        f'<article data-region="{LINKS if own["links"] else regions[0]["look"]}" '
        f'{place}>{bands}<h2 class="{own["fit"]}">{name}</h2>'
        f"<p>{'★ ' * own['capital']}{escape(own['country'])}</p>"
        f"{locator}</article>"
    )


def cards(language: Language) -> str:
    """A sheet is turned on its long edge, so the backs run from right to left. A deck always pairs alike."""
    links, facts, pages = list(language.deck.links), deck_facts(language), []
    far_apart = zip(links[: len(links) // 2], links[len(links) // 2 :], strict=True)
    tokens = [(shape, shape) for shape in _TOKENS if links]  # the last sheet has room for them
    stack = (*paired(language.deck, Random(0)), *far_apart, *tokens)
    for start in range(0, len(stack), _ON_A_SHEET):
        sheet = [(divmod(n, _ACROSS), card) for n, card in enumerate(stack[start : start + _ON_A_SHEET])]
        pages.append("".join(_side(language, facts, card[0], row, n) for (row, n), card in sheet))
        pages.append(
            "".join(_side(language, facts, card[1], row, _ACROSS - 1 - n) for (row, n), card in sheet)
        )
    return "".join(
        f'<section class="page cards{" backs" * (n % 2)}">{page}</section>' for n, page in enumerate(pages)
    )
