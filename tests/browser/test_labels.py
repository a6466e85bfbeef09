"""A label is never nearer to another place than to its own, on any built-in deck's map.

layout.js holds every screen that any test looks at to the same rule.
"""

import time

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import DECKS, FEATURED
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.classes import decks
from cosmopolis_app.web.ui.deck_facts import deck_facts
from tests.services.school import Teacher
from tests.services.world import World

SHARES = 2
_ON_PAPER = """(map) => {
  const places = [...map.querySelectorAll(":scope > g")].map((place) => {
    const {e: x, f: y} = place.transform.baseVal[0].matrix, text = place.querySelector("text");
    if (!text) return {x, y};
    const {a, e, f} = text.transform.baseVal.consolidate().matrix;
    const size = Number(map.getAttribute("font-size"));
    const half = text.getComputedTextLength() / 2;
    const box = [x + e - a * half, y + f - 0.8 * a * size, x + e + a * half, y + f + 0.2 * a * size];
    return {x, y, name: text.textContent, box};
  });
  const gap = ([l, t, r, b], {x, y}) => Math.hypot(Math.max(l - x, 0, x - r), Math.max(t - y, 0, y - b));
  const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  const named = places.filter(({box}) => box);
  const names = (test) => named.filter(test).map(({name}) => name);
  return {
    named: named.length,
    astray: names((own) => places.some((other) => gap(own.box, other) < gap(own.box, own) - 0.5)),
    piled: names((own) => named.some((other) => other !== own && meet(own.box, other.box))),
    enlargements: map.querySelectorAll(".enlargement").length,
  };
}"""
_ON_SCREEN = """async (decks) => {
  const {arrangeWithEnlargements} = await import("/js/crowds.js");
  const {gap} = await import("/js/labels.js");
  return decks.flatMap(({id, bounds: [left, top, right, bottom], cities}) =>
    [[360, 420], [1014, 438]].flatMap(([width, height]) => {
      const scale = Math.min(width / (right - left), height / (bottom - top));
      const marks = Object.entries(cities).filter((_, n) => n % 2).map(([id, {x, y, name}]) =>
        ({id, x: (x - left) * scale, y: (y - top) * scale, label: 10 + 7 * name.length}));
      const room = {width, height, head: 11, covered: []};
      const {labels, enlargements} = arrangeWithEnlargements(room, marks, {most: 3});
      const all = [...labels, ...enlargements.flatMap((each) => each.labels)];
      const named = all.filter(({box}) => box);
      const lead = (own, box = own.box) => gap(box, own) - Math.min(...all.map((other) => gap(box, other)));
      const astray = named.filter((own) => lead(own) > 0 || lead(own, own.letters) > 1.5);
      return [...astray.map((own) => `${id} ${own.id}`), ...(named.length ? [] : [`${id} has no labels`])];
    }));
}"""


def printed(page, school, server, deck):
    school.do(decks.use_deck, deck)
    page.goto(f"{server.url}/host/{school.code}/paper/map")
    expect(page.locator(".labelled.placed")).to_be_visible()
    return page.locator(".labelled").evaluate(_ON_PAPER)


@pytest.mark.parametrize("share", range(SHARES))
def test_a_printed_map_names_every_place_beside_its_own_spot(person, own_server, tmp_path, share):
    school, server = Teacher(World(tmp_path, clock=time.time)), own_server()
    page = person(f"{server.url}/healthz", school.cookie)
    found = {id: printed(page, school, server, id) for id in [*DECKS][share::SHARES]}
    assert {id: each["named"] for id, each in found.items()} == {id: len(DECKS[id].focus) for id in found}
    assert {id: each["astray"] for id, each in found.items() if each["astray"]} == {}
    assert {id: each["piled"] for id, each in found.items() if each["piled"]} == {}


@pytest.mark.parametrize("locale", ["de", "uk", "ar"])
def test_so_does_one_in_another_language_and_the_worlds_enlarges_europe(person, own_server, tmp_path, locale):
    school, server = Teacher(World(tmp_path, clock=time.time)), own_server()
    page = person(f"{server.url}/healthz", school.cookie, locale=locale)
    found = {id: printed(page, school, server, id) for id in FEATURED}
    assert {
        id: each["astray"] + each["piled"] for id, each in found.items() if each["astray"] + each["piled"]
    } == {}
    assert found["world"]["enlargements"]


def test_on_a_phone_and_a_laptop_with_half_of_any_deck_laid_down(person, server):
    facts = [deck_facts(language_for().on(deck)) for deck in DECKS.values()]
    assert person(server.url).evaluate(_ON_SCREEN, facts) == []


def test_a_name_with_no_room_is_left_out_rather_than_written_on_another_citys_dot(person, server):
    is_named = person(server.url).evaluate(
        """async () => {
          const {squeezeIn} = await import("/js/labels.js");
          const ring = (far) => Array.from({length: 24}, (_, n) =>
            ({x: 100 + far * Math.cos(n * Math.PI / 12), y: 100 + far * Math.sin(n * Math.PI / 12)}));
          const [room, own] = [{width: 200, height: 200, head: 11, covered: []}, {x: 100, y: 100, label: 90}];
          return [8, 30].map((far) => Boolean(squeezeIn(room, [own, ...ring(far)], false)[0].box));
        }"""
    )
    assert is_named == [True, False]
