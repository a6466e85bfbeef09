"""Questions at the table, practice, and a lesson between two checks."""

import csv
import io
import re
import time

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import CITIES
from scripts.autoplay import button, hand
from tests.browser.checks import expect_accessible, expect_fit
from tests.browser.steps import fetch, open_part, open_question, take_check, tap_on
from tests.services.school import Child, Teacher
from tests.services.world import World

NAMED = {city.name: city.id for city in CITIES.values()}


def test_a_room_asks_yesterdays_pupil_who_they_are_and_files_the_answer_in_their_passport(seated):
    game = seated("rummy", people=2, bots=1, rounds=1, explorer="fun")
    school = Teacher(game.world)  # its clock stands long ago
    Child(game.world, school.code, game.visitors[0].cookie).sign_in(school.add_list("Ana Ruiz")[0].code)
    page, other = game.open(0, phone=True), game.open(1)
    for each in (page, other):
        button(each, "Ready").click()
    expect(page.locator(".aside.who")).to_contain_text("Are you Ana?")
    expect_accessible(page)
    expect_fit(page)
    button(page, "Yes").tap()
    expect(page.locator(".aside.who")).to_have_count(0)
    page.locator(".quest").tap()
    name = page.locator(".prompt .asked b").inner_text()
    tap_on(page, NAMED[name])
    expect(page.locator(".prompt .asked b")).not_to_have_text(name)
    page.goto(f"{game.server.url}/learn")
    button(page, "Passport").tap()
    expect(page.get_by_role("heading", name="Ana’s passport")).to_be_visible()
    expect(page.locator(".legend li").nth(1)).to_have_text("Learning1")


@pytest.mark.world_deck
def test_a_sitting_with_each_kind_of_question_at_both_levels_on_a_phone(person, own_server, tmp_path):
    world, missed = World(tmp_path), None
    page = person(own_server().url, phone=True)
    page.get_by_role("link", name="Learn the places").tap()
    expect(button(page, "Practise them all")).to_be_visible()
    for hard in (False, True):
        if hard:
            page.get_by_role("button", name="Harder").tap()
        expect_accessible(page)
        button(page, "Practise them all").tap()
        kinds = set()
        for number in range(1, 31):
            expect(page.locator(".quiz[data-number]")).to_have_attribute("data-number", str(number))
            kind, city, choices, free = open_question(world)
            first, miss = kind not in kinds, number == 1 and not hard
            kinds.add(kind)
            if first:
                expect_accessible(page)
            if number == 5 and not hard:
                assert city == missed
            if kind == "spot":
                tap_on(page, city)
            elif free:
                page.get_by_label("Type its name").fill(CITIES[city].name.upper() + "q")
                page.keyboard.press("Enter")
            else:
                page.locator(".option").nth((choices.index(city) + miss) % 4).tap()
            spelling = "It is spelt like this: " if free and kind != "spot" else ""
            distance = r"You were \d+ km away\. " if free and kind == "spot" else ""
            verdict = "Not quite. " if miss else f"Right! {spelling}{distance}"
            expect(page.locator(".marking")).to_contain_text(re.compile(verdict + CITIES[city].name))
            expect(page.locator(".pin.maybe")).to_have_text(CITIES[city].name)
            if miss:
                missed = city
                page.reload()
                expect(page.locator(".marking")).to_contain_text("Not quite.")
                expect_accessible(page)
            if len(kinds - {"capital"}) == 4 and number >= 5:
                break
            button(page, "Next").tap()
        assert len(kinds - {"capital"}) == 4  # which test_decks.py asks, since few cities here are
        button(page, "Stop").tap()

    button(page, "Atlas").tap()
    tap_on(page, "cairo")
    expect(page.locator(".gazetteer li")).to_have_count(7)
    expect(page.locator(".pin text")).to_have_count(7)
    expect(page.get_by_text("Cairo is in Africa; this game puts it in Mediterranea.")).to_be_visible()
    expect(page.locator(".gazetteer time").first).to_have_text(re.compile(r"\d:\d\d"))
    expect_accessible(page)
    button(page, "All regions").tap()
    width = page.locator(".chart").bounding_box()["width"]
    button(page, "Zoom in").tap()
    page.wait_for_function("width => document.querySelector('.chart').clientWidth > 1.5 * width", arg=width)
    button(page, "Passport").tap()
    expect(page.locator(".legend li").nth(1)).not_to_have_text("Learning")
    expect_accessible(page)
    page.locator(".stamps").get_by_role("button", name="Africa").tap()
    expect(page.locator(".gazetteer")).to_contain_text("Lagos")
    button(page, "Passport").tap()
    button(page, "Erase my passport").tap()
    button(page, "Yes, erase it").tap()
    expect(page.locator(".legend li").nth(1)).to_have_text("Learning")


def test_check_tournament_check_and_a_report_whose_figures_match_the_answers(person, own_server, tmp_path):
    world = World(tmp_path, clock=time.time)
    school = Teacher(world, rounds=1, turn_seconds=120, arrange_seconds=120)
    school.children = [
        school.child().sign_in(slip.code) for slip in school.add_list("Ana Ruiz\nBo Chen\nCy Diop")
    ]
    server = own_server()
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    pupils = [
        person(f"{server.url}/c/{school.code}", child.cookie, phone=not n)
        for n, child in enumerate(school.children)
    ]
    expect(teacher.locator(".taken")).to_contain_text("3 of 3 here")
    take_check(teacher, school, pupils, (3, 6, None))
    expect(teacher.locator(".at-work")).to_contain_text("2 of 3 have finished")
    expect_accessible(teacher)
    atlas = pupils[2].context.new_page()
    atlas.goto(f"{server.url}/learn")
    expect(atlas.locator(".study")).to_contain_text("Are you Cy?")
    expect(button(atlas, "Atlas")).to_have_count(0)
    button(teacher, "End the test now").click()
    button(teacher, "Yes, end it").click()
    expect(button(atlas, "Atlas")).to_be_visible()
    atlas.close()

    button(pupils[0], "Learn the places").tap()
    button(pupils[0], "Practise them all").tap()
    expect(pupils[0].locator(".asking")).to_be_visible()
    button(teacher, "Deal for 3 pupils").click()
    expect(hand(pupils[0])).to_have_count(5)
    expect(pupils[0].get_by_role("dialog")).to_be_hidden()
    button(teacher, "Finish now").click()
    button(teacher, "Yes, finish it").click()
    take_check(teacher, school, pupils, (8, 9, 4))

    (report := teacher.context.new_page()).goto(teacher.url)
    open_part(report, "Progress")
    expect(report.locator("#gain h2")).to_have_text("Mean gain: +4.0 questions")
    report.get_by_text("Each pupil, out of 12").click()
    for words in (
        "2 pupils went from 4.5 to 8.5",
        "between −8.7 and +12.0",
        "Guessing would get 3",
    ):
        expect(report.locator("main")).to_contain_text(words)
    expect(report.locator("#gain tbody td")).to_have_text(
        ["3", "8", "+5", "6", "9", "+3", "0 · unfinished", "4", "–", "3.0", "7.0", ""]
    )
    expect_accessible(report)
    button(report, "Practise the three weakest").click()
    regions = report.locator("section", has_text="the weakest first").locator(".share b")
    expect(report.locator(".practising b")).to_have_text(regions.all_text_contents()[:3])
    report.get_by_text("Each pupil, out of 12").click()
    button(pupils[1], "Learn the places").click()
    expect(pupils[1].locator('.region[aria-pressed="true"]')).to_have_count(3)

    wanted = [["3", "8", "5"], ["6", "9", "3"], ["0", "4", ""]]
    for page, role in ((teacher, "link"), (report, "button")):
        rows = list(csv.reader(io.StringIO(fetch(page, re.compile("^CSV$"), role).decode("utf-8-sig"))))
        first = rows[0].index("Check 1")
        assert [row[first : first + 3] for row in rows] == [["Check 1", "Check 2", "Gain"], *wanted]
    book = load_workbook(io.BytesIO(fetch(teacher, "Excel")))
    assert ["Gain", 5, 3, None] in [list(column) for column in zip(*book.active.values, strict=True)]
    assert book["Report"]["A2"].value == "Mean gain: +4.0 questions"
    report.locator("#gain").get_by_role("link", name="Check 1").click()
    button(report, "Delete").click()
    expect_accessible(report)
    button(report, "Yes, delete").click()
    expect(report.locator(".lines a", has_text="Check")).to_have_count(1)
    report.goto(f"{server.url}/host/{school.code}/report")
    expect(report.locator("h2", has_text="Mean")).to_have_text("Mean score: 7.0 out of 12")
    pupils[1].goto(report.url)
    expect(pupils[1].get_by_label("Or type or paste a teacher’s key")).to_be_visible()
    assert pupils[1].request.get(f"{report.url}.csv").status == 403
