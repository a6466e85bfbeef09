"""A teacher's own cities, from a pasted list to a replay elsewhere, and the built-in decks."""

import io
import json
import time
import zipfile

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.progress import reports
from scripts.autoplay import button, choose_at_home, fronts, game_button, hand, play_round
from tests.browser import scenes
from tests.browser.checks import expect_accessible, expect_fit, layout_faults, settle
from tests.browser.steps import downloaded, fetch, new_class, open_part, open_question, take_check, tap_on
from tests.cities import CITY_DECKS
from tests.services.school import Teacher
from tests.services.world import World

WEEK = """Week 3
1. Madrid
2. Barcelna
3. Sevilla
4. Córdoba
5. Valencia (Venezuela)
6. LISBOA
7. Oporto
8. Bilbao
9. Malaga
10. Zaragoza
11. Granada
12. Toledo
13. Salamanca
14. Coimbra
15. Faro
16. Braga
17. Vigo
18. Murcia
19. Santander
20. <b>Aldeanueva del Cole
"""
VILLAGE = "<b>Aldeanueva del Cole"


def own_cities(teacher, text):
    teacher.get_by_role("link", name="Own places").click()
    teacher.get_by_role("textbox", name="Places").fill(text)
    button(teacher, "Make the deck").click()


def test_a_pasted_list_is_mended_played_checked_and_replayed_on_another_server(person, own_server, tmp_path):
    school = Teacher(World(tmp_path, clock=time.time), rounds=1, turn_seconds=120, arrange_seconds=120)
    school.children = [school.child().sign_in(slip.code) for slip in school.add_list("Ana Ruiz\nBo Chen")]
    server = own_server()
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    pupils = [
        person(f"{server.url}/c/{school.code}", child.cookie, phone=not n)
        for n, child in enumerate(school.children)
    ]
    own_cities(teacher, WEEK)
    summary, unfound = teacher.locator(".deck-title [role=status]"), teacher.locator(".unfound > li")
    expect(teacher.locator("h1")).to_have_text("Week 3")
    expect(summary).to_have_text("18 places to learn. 66 more fill the deck up.")
    expect(unfound).to_contain_text(["“Barcelna” in line 3", "“Aldeanueva del Cole” in line 21"])
    expect_accessible(teacher)
    teacher.set_viewport_size({"width": 360, "height": 640})
    expect_fit(teacher)

    unfound.get_by_role("button", name="Barcelona, Catalonia, Spain").click()
    expect(unfound).to_have_count(1)
    cordoba = teacher.get_by_role("combobox", name="Córdoba")
    expect(cordoba.locator(":checked")).to_have_text("Córdoba, Andalusia, Spain")
    cordoba.select_option(label="Córdoba, Argentina")
    expect(cordoba.locator("option").first).to_have_text("Córdoba, Argentina")
    button(teacher, "Place it on the map").click()
    teacher.get_by_role("dialog").get_by_label("Name").fill(VILLAGE)
    teacher.get_by_label("Latitude, longitude").fill("40.13, -5.7")
    expect_accessible(teacher)
    teacher.get_by_role("dialog").get_by_role("button", name="Add it").click()
    expect(summary).to_have_text("20 places to learn. 64 more fill the deck up.")
    teacher.reload()
    teacher.locator(".panel .region").first.click()
    teacher.get_by_label("Name of the region").fill("=Up north")
    button(teacher, "Save").click()
    expect(teacher.locator(".panel h2")).to_have_text("=Up north")
    expect_accessible(teacher)
    teacher.set_viewport_size({"width": 1366, "height": 650})
    file = json.loads(fetch(teacher, "Download"))
    focus = {(c["name"], c["country"]) for r in file["regions"] for c in r["cities"] if c["focus"]}
    assert {("Barcelona", "ES"), ("Córdoba", "AR"), ("Valencia", "VE"), (VILLAGE, "ES")} < focus

    button(teacher, "Use it with the class").click()
    expect(teacher.get_by_label("Places").locator(":checked")).to_have_text("Week 3")
    deal = button(teacher, "Deal for 2 pupils")
    expect(deal).to_be_in_viewport(ratio=1)
    deal.click()
    expect(hand(pupils[0]).first).to_be_visible()
    deck = school.lesson.deck
    assert set(fronts(pupils[0])) < set(deck.cities)
    play_round(pupils)
    take_check(teacher, school, pupils, (12, 5))
    report = teacher.context.new_page()
    report.goto(teacher.url)
    open_part(report, "Progress")
    expect(report.locator("#gain h2")).to_have_text("Mean score: 8.5 out of 12")
    assert {answer.city for answer in school.do(reports.report).latest} < set(deck.focus)

    archive = zipfile.ZipFile(io.BytesIO(fetch(teacher, "Records")))
    record = archive.read(archive.namelist()[0])
    assert json.loads(record)["format"] == "cosmopolis-record/2"
    (elsewhere := tmp_path / "elsewhere").mkdir()
    stranger = person(f"{own_server(elsewhere).url}/replay", phone=True)
    stranger.locator("input[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": record}
    )
    expect(hand(stranger).first).to_be_visible()
    names = language_for().on(deck).names.cities
    expect(hand(stranger).locator(".city")).to_have_text([names[city] for city in fronts(stranger)])
    stranger.get_by_role("slider").press("End")
    expect(stranger.locator(".set").first).to_be_attached()


def test_a_decks_file_goes_to_another_teacher_and_a_bad_one_is_named(person, server):
    teacher, _ = new_class(person, server)
    teacher.get_by_role("link", name="Own places").click()
    teacher.get_by_label("Choose a country").select_option(label="New Zealand")
    button(teacher, "Make it").click()
    expect(teacher.locator("h1")).to_have_text("New Zealand")
    content = fetch(teacher, "Download")

    colleague, _ = new_class(person, server)
    colleague.get_by_role("link", name="Own places").click()
    upload = colleague.locator("input[type=file]")
    upload.set_input_files({"name": "cut.json", "mimeType": "application/json", "buffer": content[:900]})
    expect(colleague.get_by_role("alert")).to_contain_text("not a deck")
    expect_accessible(colleague)
    upload.set_input_files({"name": "nz.json", "mimeType": "application/json", "buffer": content})
    expect(colleague.locator("h1")).to_have_text("New Zealand")
    assert json.loads(fetch(colleague, "Download"))["regions"] == json.loads(content)["regions"]


@pytest.mark.parametrize(
    "deck", [id for id in (*CITY_DECKS, "physical-europe", "country-nl") if id != "world"]
)
def test_a_round_on_a_built_in_deck_whose_large_map_names_every_city(person, own_server, tmp_path, deck):
    viewer = scenes.half_a_round(World(tmp_path), deck)
    page = person(f"{own_server().url}/r/{viewer.code}", viewer.cookie)
    hand(page).first.click()
    expect(page.locator(".table .chart .lit")).to_be_attached()
    faults = layout_faults(page)
    page.set_viewport_size({"width": 360, "height": 640})
    faults += layout_faults(page)
    page.locator(".enlarge").click()
    large = page.get_by_role("dialog")
    expect(large.locator(".pin").first).to_be_attached()
    assert large.locator(".world").bounding_box()["height"] > 400
    assert large.locator(".pin").count() == large.locator(".pin text").count()
    faults += layout_faults(page)
    assert not faults, "\n".join(faults)
    page.keyboard.press("Escape")
    play_round([page])
    match = downloaded(page).match
    assert match.finished
    assert set(match.deck.cities) == set(DECKS[deck].cities)


def test_play_now_deals_the_chosen_deck(person, server):
    page = person(server.url, phone=True)
    choose_at_home(page, "americas")
    game_button(page, "Region Rummy").tap()
    expect(hand(page).first).to_be_visible()
    assert set(fronts(page)) < set(DECKS["americas"].cities)


def test_capitals_are_asked_for_and_a_phones_first_tap_only_zooms_in(person, own_server, tmp_path):
    world, deck = World(tmp_path), DECKS["united-states"]
    names = language_for().on(deck).names
    page = person(f"{own_server().url}/learn", phone=True)
    page.get_by_role("combobox", name="Places").select_option(label=names.deck)
    page.get_by_role("button", name="Harder").tap()
    button(page, "Practise them all").tap()
    kinds = set()
    for number in range(1, 31):
        expect(page.locator(".quiz[data-number]")).to_have_attribute("data-number", str(number))
        kind, city, choices, free = open_question(world)
        assert city in deck.focus
        if kind == "spot":
            page.locator(".tappable .scroller").tap()
            expect(page.locator(".tap-again")).to_be_visible()
            expect(page.locator(".marking")).to_be_empty()
            button(page, "Zoom out").tap()
            expect(page.locator(".tap-again")).to_have_count(0)
            settle(page)
            while button(
                page, "Zoom out"
            ).is_enabled():  # a press halves it, and the city may be out of sight
                button(page, "Zoom out").tap()
                settle(page)
            tap_on(page, city, deck)
        elif free:
            if kind == "capital":
                state = names.area(deck.area_of(city))
                expect(page.locator(".asking h2")).to_have_text(f"{state}: which city is its capital?")
            page.get_by_label("Type its name").fill(names.cities[city])
            page.keyboard.press("Enter")
        else:
            page.locator(".option").nth(choices.index(city)).tap()
        expect(page.locator(".verdict")).to_contain_text("Right!")
        kinds.add(kind)
        if {"capital", "spot"} <= kinds:
            break
        button(page, "Next").tap()
    assert {"capital", "spot"} <= kinds
