"""A syllabus with every kind of place, from the pasted list to a replay elsewhere, on a small phone."""

import io
import json
import time
import zipfile

import pytest
from playwright.sync_api import Locator, expect

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.atlas.cartography import key_of
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.geography import whereabouts
from cosmopolis_app.learning.questions import WAYS, is_typed
from cosmopolis_app.services.assignments import assigning
from cosmopolis_app.services.classes import decks
from cosmopolis_app.web.ui.drawings import titled
from scripts.autoplay import button, fronts, game_button, hand, on_turn, play_until, take_step
from tests.browser.checks import expect_accessible, expect_fit, settle
from tests.browser.steps import expect_question, fetch, open_question, tap_on, tap_spot
from tests.browser.test_pins import by_keyboard
from tests.services.learning import doing
from tests.services.school import Teacher
from tests.services.test_pins import pins_left
from tests.services.world import Visitor, World

SYLLABUS = """Map test: Central Europe
Countries: Poland, Slovenia, Luxembourg
Rivers: Danube, Vistula, Our Brook
Alps, Baltic Sea, Lake Balaton, Sicily, Mount Etna
Bayern – München
Viena Xq
Qqqq
Zzzz
"""


def answer(page, deck, question, press):
    """Rightly: by touch on the map, or by keyboard from the list."""
    if press is by_keyboard:
        press(button(page, whereabouts(language_for().on(deck), question.city, question.choices)))
    else:
        tap_on(page, question.city, deck, touch=True)


def mend(teacher, press, deck):
    unfound, summary = teacher.locator(".unfound > li"), teacher.locator(".deck-title [role=status]")
    expect(unfound).to_contain_text(["Our Brook", "Qqqq", "Zzzz"])
    expect(teacher.locator(".kind-counts")).to_contain_text("Country: 3")
    expect_accessible(teacher)
    press(button(unfound.first, "Place it on the map"))
    sheet = teacher.get_by_role("dialog")
    sheet.get_by_label("Kind of place").select_option("river")
    expect(sheet).to_contain_text("from its source to its mouth")
    course = [(52.5, 16.0), (52.7, 16.4), (52.9, 16.9)]
    if press is by_keyboard:
        sheet.get_by_label("Latitude, longitude").fill(
            "; ".join(f"{north}, {east}" for north, east in course)
        )
    for n, spot in enumerate(course if press is not by_keyboard else (), 1):
        tap_spot(teacher, deck().frame.spot(*spot), touch=True)
        expect(sheet.locator(".state.met")).to_have_count(n)
    expect_accessible(teacher)
    press(button(sheet, "Add it"))
    expect(unfound).to_have_count(2)
    press(button(teacher, "Leave out all that were not found"))
    expect(unfound).to_have_count(0)
    tick = teacher.get_by_role("checkbox", name="Learn these too: Bayern")
    tick.press("Space") if press is by_keyboard else tick.tap()
    expect(summary).to_have_text("14 places to learn. 70 more fill the deck up.")
    expect_accessible(teacher)
    press(button(teacher, "Use it with the class"))


def play(page, rivals, child, deck, press):
    """Returns the places that they pinned."""
    pinned, over = [], page.locator(".results").count
    press(button(page, "Ready"))
    while not over():
        play_until(rivals, lambda: over() or on_turn(page))
        while on_turn(page):
            take_step(page, press)
        while pins_left(child):
            question, before = child.table.quest.question, child.table.answer
            expect(page.locator(".prompt .asked")).to_have_text(
                f"Pin {titled(language_for().on(deck), question.city)}"
            )
            if press is by_keyboard:
                press(button(page, "Choose from a list"))
            answer(page, deck, question, press)
            expect(page.locator(".prompt .asked")).to_have_count(0)
            assert child.table.answer != before
            pinned.append(question.city)
    return pinned


def race(page, racer, deck, press):
    expect(page.locator(".race .asking h2")).to_be_visible()
    if press is by_keyboard:
        press(page.locator(".race summary"))
    while question := doing(racer).question:
        shown = page.locator(".race").get_attribute("data-attempt")
        answer(page, deck, question, press)
        expect(page.locator(".race")).not_to_have_attribute("data-attempt", shown)
    assert doing(racer).attempt.answered == len(deck.focus)
    expect_accessible(page)


def sit(page, world, child, deck, press):
    """Rightly. Returns the kinds of question."""
    kinds = set()
    for number in range(1, 25):
        expect_question(page, number, 24)
        question = open_question(world, person_id=child.id)
        expect_fit(page) if question.kind in kinds else expect_accessible(page)
        kinds.add(question.kind)
        if is_typed(question):
            page.get_by_label("Type its name").fill(deck.cities[question.city].name)
            page.keyboard.press("Enter")
        elif question.free:
            if press is by_keyboard:
                press(page.locator(".quiz summary"))
            answer(page, deck, question, press)
        else:
            press(page.locator(".option").nth(question.choices.index(question.city)))
    return kinds


@pytest.mark.parametrize("press", [Locator.tap, by_keyboard], ids=["touch", "keyboard"])
def test_a_mixed_list_is_mended_played_raced_tested_printed_and_replayed(person, own_server, tmp_path, press):
    world = World(tmp_path, clock=time.time)
    school = Teacher(world, 3, rounds=1, minutes=0, turn_seconds=120, arrange_seconds=120)
    (child, *others), server = school.children, own_server(away_seconds=600)
    teacher = person(f"{server.url}/host/{school.code}/decks", school.cookie, phone=True)
    page = person(f"{server.url}/c/{school.code}", child.cookie, phone=True)
    teacher.get_by_role("textbox", name="Places").fill(SYLLABUS)
    press(button(teacher, "Make the deck"))
    expect(teacher.locator("h1")).to_have_text("Map test: Central Europe")
    mend(teacher, press, lambda: school.do(decks.shelf, teacher.url.partition("=")[2]).draft.deck)

    rivals = [person(f"{server.url}/c/{school.code}", each.cookie) for each in others]
    press(button(teacher, "Deal for 3 pupils"))
    expect(hand(page).first).to_be_visible()
    deck = school.lesson.deck
    assert len({deck.cities[id].kind for id in deck.focus}) == 9
    pinned = play(page, rivals, child, deck, press)
    assert set(pinned) <= set(deck.focus)
    assert child.table.pins.right(0, child.table.view.seat) == len(pinned)
    expect_accessible(page)

    press(button(teacher, "Race"))
    press(teacher.get_by_role("button", name="Race through all 14 places"))
    race(page, Visitor(world, f"/c/{school.code}", child.cookie), deck, press)
    press(button(teacher, "End the race"))
    expect(page.locator(".race")).to_have_count(0)

    test = school.do(assigning.set_test, "Week 9", [], [*WAYS], 24, 0)
    teacher.reload()
    press(button(teacher, "Test"))
    press(teacher.get_by_role("button", name="Week 9"))
    assert sit(page, world, child, deck, press) >= {"spot", "name", "country", "flag", "water"}
    expect(page.locator("main")).to_contain_text("Your answers are saved.")
    with world.backend.database.transaction(reading=True) as store:
        assert [each.score for each in store.asking.attempts(assignment_id=test, person_id=child.id)] == [24]

    printer = person(f"{server.url}/host/{school.code}/paper/cards", school.cookie)
    expect(printer.locator("article", has_text="Our Brook").locator(".kind-sign, .lit.course")).to_have_count(
        2
    )
    printer.goto(f"{server.url}/host/{school.code}/paper/test?task={test}")
    expect(printer.locator(".questions > li")).to_have_count(24)
    flags = school.do(assigning.set_test, "Flags", ["PL", "SI", "LU"], ["flag", "name"], 6, 0)
    printer.goto(f"{server.url}/host/{school.code}/paper/test?task={flags}")
    expect(printer.locator(".asked-flag:visible")).to_have_count(3)
    printer.goto(f"{server.url}/host/{school.code}/paper/map")
    expect(printer.locator(".labelled.placed > g text")).to_have_count(14)

    press(button(teacher, "Menu"))
    press(button(teacher, "Past results"))
    archive = zipfile.ZipFile(io.BytesIO(fetch(teacher, "Records")))
    record = archive.read(archive.namelist()[0])
    assert json.loads(record)["cities"]["format"] == "cosmopolis-deck/2"
    (elsewhere := tmp_path / "elsewhere").mkdir()
    stranger = person(f"{own_server(elsewhere).url}/replay", phone=True)
    with stranger.expect_response("**/maps/uploaded.json") as drawn:
        stranger.locator("input[type=file]").set_input_files(
            {"name": "game.json", "mimeType": "application/json", "buffer": record}
        )
    assert {key_of(id) for id in deck.focus if deck.cities[id].kind == "river"} < set(
        drawn.value.json()["layers"]["river"]
    )
    names = language_for().on(deck).names.cities
    expect(hand(stranger).locator(".city")).to_have_text([names[city] for city in fronts(stranger)])


@pytest.mark.parametrize("press", [Locator.tap, by_keyboard], ids=["touch", "keyboard"])
def test_any_countrys_deck_is_found_by_a_search_and_dealt(person, server, press):
    page = person(server.url, phone=True, locale="de")
    press(page.locator(".choices"))
    menu = page.get_by_role("combobox", name="Orte")
    expect(menu.locator("option")).to_have_count(15)
    menu.select_option(index=0)
    page.get_by_role("searchbox").fill("OSTERR")
    expect(page.locator(".deck-search li")).to_have_text(["Österreich"])
    expect_accessible(page)
    press(page.get_by_role("searchbox") if press is by_keyboard else button(page, "Österreich"))
    expect(menu.locator(":checked")).to_have_text("Österreich")
    press(button(page, "OK"))
    expect(page.locator(".choices")).to_contain_text("Österreich")
    press(game_button(page, "Cosmople-Fish"))
    expect(hand(page).first).to_be_visible()
    assert set(fronts(page)) < set(DECKS["country-at"].cities)


def test_a_zoomed_map_gets_finer_coasts(person, server):
    page = person(f"{server.url}/learn")
    button(page, "Passport").click()
    coasts = page.locator(".outlines")
    expect(coasts.locator("path").first).to_be_attached()
    rough = len(coasts.inner_html())
    with page.expect_response("**/maps/*.json?fine"):
        for _ in range(3):
            button(page, "Zoom in").click()
            settle(page)
    page.wait_for_function(
        "rough => document.querySelector('.outlines').innerHTML.length > 3 * rough", arg=rough
    )
