"""The fullest tables, at every size and in the wordiest languages."""

from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import DECKS, FEATURED
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.language.made_up import ANIMALS, MOODS, translated
from cosmopolis_app.services.rooms import members
from cosmopolis_app.syllabus.drafts import from_country
from cosmopolis_app.web.ui.deck_facts import deck_facts
from scripts.autoplay import hand
from tests.browser import scenes
from tests.browser.checks import expect_accessible, expect_fit, layout_faults
from tests.cities import CITIES, REGION_OF
from tests.forked_server import ForkedServer
from tests.services.world import World

SIZES = [(360, 640), (640, 360), (768, 1024), (1024, 768), (1366, 650), (1920, 1080)]
SCENES = {
    "a dozen cards": scenes.dozen_cards,
    "a dozen and a drawn card": lambda world: scenes.dozen_cards(world, drawing=True),
    "six players late in a round": scenes.late_round,
    "an offer at a table of five": lambda world: scenes.trade_offer(world, 5),
    "nine cards and a waiting offer": lambda world: scenes.trade_offer(world, drawing=True),
    "a dozen networks": scenes.dozen_networks,
}


def sizes(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield


@pytest.fixture(scope="module")
def full_tables(tmp_path_factory):
    world = World(tmp_path_factory.mktemp("layouts"))
    viewers = {name: scene(world)[1] for name, scene in SCENES.items()}
    with ForkedServer(world.folder) as server:
        yield server, viewers


@pytest.mark.parametrize("locale", languages())
def test_nothing_overflows_or_overlaps_and_the_hand_stays_in_view(full_tables, person, locale):
    server, viewers = full_tables
    faults = []
    for name, viewer in viewers.items():
        page = person(f"{server.url}/r/{viewer.code}", viewer.cookie, locale=locale)
        expect(hand(page).first).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", locale)
        if hand(page).first.is_enabled():
            hand(page).first.click()
        for _ in sizes(page):
            faults += [f"{name}, {fault}" for fault in layout_faults(page)]
        if locale == "de" and not faults:
            page.set_viewport_size({"width": 360, "height": 640} if "drawn" in name else page.viewport_size)
            expect_accessible(page)
        page.close()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("locale", languages())
def test_every_name_fits_a_card_of_any_size(server, person, locale):
    language = language_for(locale)
    own = [from_country(language, code).deck for code in ("IN", "DE")]  # whose regions may end in an ellipsis
    page = person(f"{server.url}/rules/rummy", phone=True, locale=locale)
    expect(page.locator(".figure .other").first).to_be_visible()
    page.evaluate(
        """(cards) => {
          const model = document.querySelector(".figure .card"), shelf = document.querySelector("main");
          shelf.style.cssText = "display:flex;flex-wrap:wrap;--w:84px;--h:124px";
          shelf.replaceChildren(...cards.map(([name, fit, region]) => {
            const card = model.cloneNode(true), [city, other] = card.querySelectorAll(".city, .other");
            [city.textContent, other.lastChild.data] = [name, name];
            [city.className, other.className] = [`city ${fit}`, `other ${fit}`];
            card.querySelector(".short").textContent = region;
            return card;
          }));
        }""",
        [
            (city["name"], city.get("fit", ""), region["short"] * (city["region"] not in deck.unnamed))
            for deck in (*(DECKS[id] for id in FEATURED), *own)
            for facts in [deck_facts(language.on(deck))]
            for city in facts["cities"].values()
            for region in [facts["regions"].get(city["region"], {"short": ""})]  # a link has only symbols
        ],
    )
    for width in (84, 106, 146):
        page.locator("main").evaluate("(shelf, n) => shelf.style.setProperty('--w', `${n}px`)", width)
        expect_fit(page)


_PLACE = """async (orders) => {
  const {arrangeLabels, overlaps} = await import("/js/labels.js");
  const {arrangeWithEnlargements} = await import("/js/crowds.js");
  const covered = [[800, 0, 1014, 56], [0, 200, 215, 438], [0, 380, 690, 438]];
  const chart = {width: 1014, height: 438, head: 11, covered};
  const mark = id => {
    const {x, y, name} = catalogue.world.cities[id];
    return {id, x: 5 + x * .252, y: y * .252 - 15, label: 10 + 7 * name.length};
  };
  chart.coming = Object.keys(catalogue.world.cities).map(mark);
  return orders.map(order => {
    let pins = [], moved = 0;
    for (let n = 1; n <= order.length; n++) {
      const next = arrangeLabels(chart, order.slice(0, n).map(mark), pins);
      moved += pins.filter((pin, i) => pin.box && pin.box !== next[i].box).length;
      pins = next;
    }
    const boxes = [...chart.covered, ...pins.map(pin => pin.box).filter(Boolean)];
    const dotsBut = own => pins.filter(pin => pin !== own).map(({x, y}) => [x - 2, y - 2, x + 2, y + 2]);
    const covers = own => [...boxes, ...dotsBut(own)].some(box => box !== own.box && overlaps(own.box, box));
    const piled = pins.filter(pin => pin.box && covers(pin));
    const {labels, enlargements} = arrangeWithEnlargements(chart, order.map(mark), {most: 3});
    const all = [...labels, ...enlargements.flatMap(each => each.labels)];
    const named = all.filter(pin => pin.box && pin.label);
    return {unlabelled: order.length - named.length, piled: piled.length, moved};
  });
}"""


def test_labels_never_pile_up_with_all_of_europe_and_its_neighbours_on_the_map(server, person):
    crowded = (
        "western-europe",
        "eastern-europe",
        "mediterranea",
        "western-asia",
        "africa",
        "atlantic-north-america",
    )
    cities = [city for city in CITIES if REGION_OF[city] in crowded]
    placed = person(server.url).evaluate(_PLACE, [Random(seed).sample(cities, 42) for seed in range(20)])
    assert {(each["unlabelled"], each["piled"]) for each in placed} == {(0, 0)}
    assert max(each["moved"] for each in placed) < 21


_CUT = """all => all
  .filter(each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 3)
  .map(each => each.textContent)"""


@pytest.mark.parametrize("locale", languages())
def test_a_phone_shows_the_longest_names_of_bots_and_whose_move_it_is_whole(
    person, own_server, tmp_path, monkeypatch, locale
):
    language = language_for(locale)
    names = sorted(
        map(" ".join, product(MOODS, ANIMALS)), key=lambda name: len(translated(name, language.text))
    )
    monkeypatch.setattr(members, "friendly_name", lambda *_: names.pop())
    world = World(tmp_path)
    viewers = [world.game("fish", 1, bots=bots)[0] for bots in (2, 3, 5)]
    server = own_server()
    for viewer in viewers:
        page = person(f"{server.url}/r/{viewer.code}", viewer.cookie, phone=True, locale=locale)
        for control, shown in ((".actions .main", ".me.on-turn"), (".hand .card", ".seat.askable")):
            expect(hand(page).first).to_be_visible()
            expect_fit(page)
            assert page.locator(".seat:not(.me) .name bdi, .whose > *").evaluate_all(_CUT) == []
            page.locator(control).first.tap()
            expect(page.locator(shown).first).to_be_attached()
        assert page.locator(".seat:not(.me) .name bdi, .whose > *").evaluate_all(_CUT) == []


@pytest.mark.world_deck
def test_a_phone_shows_the_count_of_each_of_your_networks(tmp_path, person):
    viewer, tokens = scenes.many_networks(World(tmp_path))
    with ForkedServer(tmp_path) as server:
        page = person(f"{server.url}/r/{viewer.code}", viewer.cookie, phone=True)
        counts = page.locator(".seat.me .set .count")
        expect(counts).to_have_text([*map(str, tokens)])
        for each in counts.all():
            expect(each).to_be_in_viewport(ratio=1)
        expect_fit(page)
        page.close()
