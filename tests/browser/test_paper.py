"""A lesson on paper."""

import re
import time

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.services.classes import decks
from tests.services.school import Teacher
from tests.services.world import World

_BOXES = """(pages) => pages.map((page) => [...page.children].map((card) => {
  const [own, all] = [card.getBoundingClientRect(), page.getBoundingClientRect()];
  return [own.left - all.left, all.right - own.right, own.top - all.top].map(Math.round);
}))"""


@pytest.mark.parametrize(("size", "deck"), [("a4", "world"), ("letter", "americas")])
def test_cards_line_up_on_both_sides_and_each_printout_keeps_to_its_pages(
    person, own_server, tmp_path, size, deck
):
    school = Teacher(World(tmp_path, clock=time.time), 9, rounds=2)
    school.do(decks.use_deck, deck)
    address = f"{own_server().url}/host/{school.code}/paper/{{}}?size={size}"
    page = person(address.format("cards"), school.cookie)
    page.emulate_media(media="print")
    assert sorted(page.locator("article h2").all_inner_texts()) == sorted(
        c.name for c in DECKS[deck].places.values()
    )
    sides = page.locator(".cards").evaluate_all(_BOXES)
    assert [[[right, left, top] for left, right, top in back] for back in sides[1::2]] == sides[::2]
    sheets = 7 if deck == "world" else 5
    for what, pages in {
        "cards": 2 * sheets,
        "rules": 1,
        "map": 1,
        "blank": 2,
        "blank-key": 1,
        "test": 2,
        "key": 1,
        "seating": 2,
    }.items():
        page.goto(address.format(what))
        expect(page.locator(".labelled:not(.placed)")).to_have_count(0)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == pages, what
