"""For those who can't read English, can't read well, can't see colours, or can't use a mouse."""

import base64
import re
import time
from itertools import combinations

import pytest
from playwright.sync_api import expect

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.assignments import assigning, giving
from scripts.autoplay import button, game_button, hand, make_step, play_until
from scripts.chromium import launch
from tests.browser.checks import expect_accessible, expect_fit
from tests.browser.steps import expect_heard, new_class, with_voices
from tests.cities import CITIES_OF, REGIONS
from tests.services.school import Teacher
from tests.services.world import World


def test_prompts_cities_and_questions_are_read_aloud_by_a_local_voice_or_not_at_all(person, server):
    page = person(server.url, phone=True, prepare=with_voices)
    game_button(page, "Region Rummy").click()
    button(page, "Read aloud").click()
    expect_heard(page, "Press Ready when you like your fronts.")
    expect_accessible(page)
    button(page, "Menu").click()
    button(page, "Read everything aloud").click()
    page.keyboard.press("Escape")
    hand(page).first.click()
    expect_heard(page, hand(page).first.locator(".city").inner_text())
    page.goto(f"{server.url}/learn")
    button(page, "Practise them all").click()
    expect_heard(page, page.locator(".asking h2").inner_text()[:12])
    expect_accessible(page)

    german = person(server.url, locale="de", prepare=with_voices)
    game_button(german, "Region Rummy").click()
    expect(german.locator(".me .name")).not_to_be_empty()
    expect(german.locator(".speaker")).to_have_count(0)


def expect_no_english(page):
    words = re.findall(r"[A-Za-z]{3,}", page.locator("main").inner_text())
    titles = {"Cosmopolis", "Cosmople", "Fish", "Region", "Rummy", "Connections"}
    assert {word for word in words if not word.isupper()} <= titles


def play_step(page):
    """Of Fish, in any language."""
    if page.locator(".keep").count():
        target = page.locator(".keep .card")
    elif page.locator(".hand .playable").count():
        while not page.locator(".actions .play").count():
            page.locator(".hand .playable").first.click()
        target = page.locator(".actions .play")
    else:
        if hand(page).count():
            hand(page).last.click()
        target = page.locator(".seat.askable").or_(page.locator(".actions .main"))
    expect_fit(page)
    make_step(page, target.first)


@pytest.mark.parametrize(
    ("code", "direction", "font"), [("ar", "rtl", "vazirmatn"), ("uk", "ltr", "cyrillic")]
)
@pytest.mark.world_deck
def test_a_round_and_a_test_on_a_phone(person, own_server, tmp_path, code, direction, font):
    school = Teacher(World(tmp_path, clock=time.time), 1)
    task = school.do(assigning.set_test, "1", CITIES_OF["africa"], ["spot", "name", "country"], 6, 0)
    school.do(giving.open_to_all, task, True)
    server, text, fonts = own_server(), language_for(code).text, []

    def note_fonts(page):
        page.on("request", lambda request: fonts.append(request.url))

    expect(person(server.url, prepare=note_fonts).locator(".fan")).to_be_visible()
    assert not any(font in url for url in fonts)
    page = person(server.url, phone=True, locale=code, prepare=note_fonts)
    expect(page.locator(".fan")).to_be_attached()
    expect(page.locator("html")).to_have_attribute("dir", direction)
    expect_accessible(page)
    game_button(page, "Cosmople-Fish").click()
    button(page, text("Ready")).click()
    turns = 0
    while not page.locator(".results").count():
        expect(page.locator(".me.on-turn, .results").first).to_be_attached()
        if page.locator(".me.on-turn").count():
            if (turns := turns + 1) in (1, 6):
                expect_accessible(page)
                expect_no_english(page)
            play_step(page)
    expect_accessible(page)
    expect_no_english(page)
    assert any(font in url for url in fonts)

    page = person(f"{server.url}/c/{school.code}/work", school.children[0].cookie, phone=True, locale=code)
    button(page, text("Start")).click()
    for number in range(1, 7):
        expect(page.locator(".quiz")).to_have_attribute("data-number", str(number))
        expect_accessible(page)
        expect_no_english(page)
        page.locator(".option").first.press("Enter")
    expect(page.locator(".quiz")).to_have_count(0)
    expect_accessible(page)


def test_made_up_names_come_in_the_readers_language(person, own_server, tmp_path):
    school = Teacher(World(tmp_path, clock=time.time), 1)
    (pupil,) = school.snapshot.pupils.values()
    url, german = own_server().url, language_for("de").person(pupil.name)
    page = person(f"{url}/c/{school.code}", school.children[0].cookie, locale="de")
    expect(page.locator("main")).to_contain_text(german)
    console = person(f"{url}/host/{school.code}", school.cookie, locale="de")
    expect(console.locator(".register")).to_contain_text(german)
    assert german != pupil.name and pupil.name not in page.content() + console.content()


def test_practice_takes_one_tab_an_answer_in_the_class_as_it_does_on_its_own_page(person, server):
    _, code = new_class(person, server)
    in_class, alone = person(f"{server.url}/c/{code}"), person(f"{server.url}/learn")
    button(in_class, "Learn the places").press("Enter")
    for page in (in_class, alone):
        button(page, "Practise them all").press("Enter")
        for _ in range(3):
            expect(page.locator(".asking h2")).to_be_focused()
            page.keyboard.press("Tab")
            expect(page.locator(".option").first).to_be_focused()
            page.keyboard.press("Enter")
            expect(button(page, "Next")).to_be_focused()
            page.keyboard.press("Enter")


_INK = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), c => c.charCodeAt(0))]));
  const pen = new OffscreenCanvas(16, 16).getContext("2d");
  pen.drawImage(picture, 0, 0, 16, 16);
  return [...pen.getImageData(0, 0, 16, 16).data].filter((_, n) => n % 4 === 0);
}"""


def test_in_greyscale_a_round_shows_twelve_regions_that_differ_in_shape(playwright, server):
    """By the pixels of each region's symbol, as it first appears on a card."""
    browser = launch(playwright)
    page, shapes = browser.new_page(reduced_motion="reduce"), {}
    page.goto(server.url)

    def look():
        if not page.locator(".me.on-turn").count():
            return page.locator(".results").count()
        for region in REGIONS.keys() - shapes.keys():
            for symbol in page.locator(f'.table :is(.band, .back) .sym[data-region="{region}"]').all()[:1]:
                greys = page.evaluate(_INK, base64.b64encode(symbol.screenshot()).decode())
                assert max(greys) - min(greys) > 90, region
                middle = (max(greys) + min(greys)) / 2
                shapes[region] = [grey > middle for grey in greys]
        return False

    game_button(page, "Cosmople-Fish").click()
    page.wait_for_url("**/r/*")
    page.add_style_tag(content="html { filter: grayscale(1) } .ghost, .flag, .bubble { visibility: hidden }")
    play_until([page], look)
    while len(shapes) < len(REGIONS):
        button(page, "Rematch").click()
        expect(hand(page).first).to_be_visible()
        play_until([page], look)
    browser.close()
    for (one, a), (other, b) in combinations(shapes.items(), 2):
        apart = sum(x != y for x, y in zip(a, b, strict=True))
        assert 30 < apart < 256 - 30, (one, other)  # nor is one the other's negative
