"""A unit on Europe, from a class list to the markbook."""

import csv
import io
import re
import time
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.learning.questions import is_typed
from scripts.autoplay import button, hand
from tests.browser.checks import expect_accessible, expect_sound
from tests.browser.steps import (
    add_class_list,
    expect_question,
    fetch,
    new_class,
    open_part,
    open_question,
    tap_on,
)
from tests.services.world import World

EUROPE = DECKS["europe"]
NAMES = ["Ana Abel", "Bo Berg", "Cy Cole", "Di Dunn"]


def question_for(world, name):
    with world.backend.database.engine.connect() as link:
        pupil = link.exec_driver_sql("SELECT id FROM memberships WHERE given = ?", (name,)).scalar_one()
    return open_question(world, person_id=pupil)


def rows_of(file):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"))))


def row_of(teacher, name):
    return teacher.locator(".by-pupil li", has_text=name)


def sign_in(page, code, box="Your personal code"):
    page.get_by_label(box).fill(code)
    page.get_by_label(box).press("Enter")


def do_homework(page, world, name):
    button(page, "Start").click()
    for n in (1, 2):
        expect(page.locator(".quiz")).to_have_attribute("data-number", str(n))
        tap_on(page, question_for(world, name).city, EUROPE, touch=True)
        expect(page.locator(".goal")).to_contain_text("1 of 2 placed" if n == 1 else "Done!")
        if n == 1:
            page.reload()
            button(page, "Yes, that’s me").tap()
            expect(page.locator(".goal")).to_contain_text("1 of 2 placed")
        button(page, "Next").click()
    expect(page.locator(".task")).to_contain_text("Done! Your teacher can see it.")


def sit(page, world, name, right, out_of=6, numbers=None):
    """By keyboard, but for taps on the map. The first so many are right. Returns the questions."""
    asked = []
    for number in numbers or range(1, out_of + 1):
        expect_question(page, number, out_of)
        asked.append(question := question_for(world, name))
        is_right = number <= right
        if is_typed(question):
            page.get_by_label("Type its name").fill(EUROPE.cities[question.city].name if is_right else "=1+1")
            page.keyboard.press("Enter")
        elif question.free:
            tap_on(page, question.city if is_right else "moscow", EUROPE)
        else:
            page.locator(".option").nth((question.choices.index(question.city) + (not is_right)) % 4).press(
                "Enter"
            )
    return asked


def start_check(teacher):
    button(teacher, "Test").click()
    button(teacher, "Start the check").click()


def test_a_term_from_the_class_list_to_the_markbook(person, own_server, set_clock, tmp_path):
    world, server = World(tmp_path, clock=time.time), own_server()
    teacher, code = new_class(lambda url: person(url, timezone_id="UTC"), server)
    add_class_list(teacher, "Name,ID\n" + "\n".join(f"{name},00{n}" for n, name in enumerate(NAMES, 1)))
    expect(teacher.locator(".register .pupil")).to_have_count(len(NAMES))
    open_part(teacher, "Lesson")
    teacher.get_by_role("combobox", name="Places").select_option("europe")
    slips = teacher.request.get(f"{server.url}/host/{code}/slips").text()
    ana, bo, cy, di = re.findall("<b>([A-Z ]+)</b>", slips)
    teacher.get_by_role("link", name="My desk").click()
    button(teacher, "Colleagues").click()
    teacher.get_by_role("checkbox").check()
    sign_in(teacher, "Ms Cover", "Colleague’s name")
    key = teacher.locator(".secret .link").inner_text()
    expect_accessible(teacher)
    teacher.keyboard.press("Escape")

    # Homework is set. Ana does it at home on the next day, and Bo after it was due.
    teacher.get_by_role("link", name="Open").click()
    open_part(teacher, "Work")
    button(teacher, "Set homework").click()
    expect(teacher.locator(".sheet")).to_contain_text("Pupils can’t do this at home")
    teacher.get_by_label("Name", exact=True).fill("Week <1>")
    button(teacher, "Iberia").click()  # Lisbon is in the corner that has the zoom buttons
    teacher.get_by_label("Places found").fill("2")
    teacher.get_by_label("Due on").fill(f"{datetime.now(UTC) + timedelta(2):%Y-%m-%d}")
    expect_accessible(teacher)
    button(teacher, "Set the homework").click()
    link = teacher.locator(".unit .link").inner_text()
    homes = {}
    for name, personal, hours in (("Ana", ana, 24), ("Bo", bo, 96)):
        set_clock(hours)
        homes[name] = home = person(link, phone=True)
        sign_in(home, personal)
        expect(home.locator(".task h2")).to_have_text("Week <1>")
        expect_accessible(home)
        do_homework(home, world, name)
    teacher.reload()
    expect(teacher.locator(".by-pupil .mark")).to_have_text(
        ["Done", "Done late", *["0 of 100 · not done"] * 2]
    )
    button(teacher.locator(".by-pupil li").last, "Excuse").click()
    expect(teacher.locator(".by-pupil .mark").last).to_have_text("excused")
    expect_accessible(teacher)
    teacher.get_by_role("link", name="Ana Abel").click()
    expect(teacher.locator(".legend")).to_contain_text("Learning: 2")
    teacher.get_by_role("link", name="Progress").click()
    expect(teacher.locator(".needs a")).to_have_text(["Cy ColeWeek <1>: 0 of 100 · not done"])
    teacher.get_by_role("link", name="Console").click()
    open_part(teacher, "Work")
    button(teacher, "Set a test").click()
    teacher.get_by_label("Name", exact=True).fill("Capitals")
    expect(teacher.locator(".choosing [role=status]")).to_contain_text("the whole deck")
    button(teacher, "Iberia").click()
    teacher.get_by_label("Where a place is, by a tap on the map").check()
    teacher.get_by_label("Which place is marked, typed").check()
    teacher.get_by_label("Questions", exact=True).fill("6")
    expect_accessible(teacher)
    button(teacher, "Make the test").click()
    expect(teacher.locator(".title")).to_have_text("Capitals")

    # A colleague covers the lesson: a check, a round, and the test. Ana and Bo share a device. Di is absent.
    cover, pair, third = (
        person(key),
        person(f"{server.url}/p/{ana}", phone=True),
        person(f"{server.url}/p/{cy}"),
    )
    button(pair, "Two on this device").click()
    sign_in(pair, bo, "Your partner’s personal code")
    expect(pair.get_by_text("You share this device, and your seat, with Bo.")).to_be_visible()
    expect_accessible(pair)
    button(cover, "Menu").click()
    expect(cover.get_by_role("dialog")).to_be_visible()
    expect(cover.get_by_role("button", name=re.compile("Delete|key"))).to_have_count(0)
    cover.keyboard.press("Escape")
    start_check(cover)
    sit(third, world, "Cy", 3, 12)
    sit(pair, world, "Ana", 5, 12)
    button(pair, "Switch to Bo").tap()
    sit(pair, world, "Bo", 4, 12)
    button(pair, "Switch to Ana").tap()
    button(cover, "Deal for 3 pupils").click()
    expect(hand(pair).first).to_be_visible()
    expect(third.locator(".seat", has_text="Ana & Bo")).to_be_visible()
    button(cover, "Finish now").click()
    button(cover, "Yes, finish it").click()
    expect(cover.locator(".standings li")).to_have_count(3)
    played = {
        name: cover.locator(".standings li", has_text=name).locator("> b").last.inner_text()
        for name in NAMES[:3]
    }
    assert played["Ana Abel"] == played["Bo Berg"]
    button(cover, "Test").click()
    cover.get_by_role("button", name="Capitals").click()
    expect(homes["Bo"].get_by_role("alert")).to_contain_text("Your class is sitting a test.")
    first_go = sit(third, world, "Cy", 2)
    sit(pair, world, "Ana", 6)
    button(pair, "Switch to Bo").tap()
    sit(pair, world, "Bo", 4)
    expect(button(cover, "Deal round 2")).to_be_visible()
    for page in (pair, third):
        page.context.close()

    # Di sits it at home a day later. The server is down for 20 of her 10 minutes, which costs her none.
    set_clock(120)
    teacher.reload()
    expect(teacher.locator(".by-pupil .mark")).to_have_text(["6 of 6", "4 of 6", "2 of 6", "absent"])
    button(teacher, "Open it to the 1 who missed it").click()
    late = person(teacher.locator(".unit .link").inner_text())
    sign_in(late, di)
    button(late.locator(".task", has_text="Capitals"), "Start").click()
    sit(late, world, "Di", 5, numbers=(1, 2, 3))
    expect_question(late, 4, 6)
    server.kill()
    set_clock(120 + 1 / 3)
    server.start()
    expect(late.locator(".offline")).to_have_count(0)
    late.reload()
    button(late, "Yes, that’s me").click()
    expect(late.get_by_role("timer")).to_have_text(re.compile(r"^(8|9|10):"))
    sit(late, world, "Di", 5, numbers=(4, 5, 6))
    expect(late.locator(".task", has_text="Capitals")).to_contain_text("Handed in")
    teacher.reload()
    expect(teacher.locator(".by-pupil .mark")).to_have_text(["6 of 6", "4 of 6", "2 of 6", "5 of 6"])
    expect(row_of(teacher, "Di Dunn")).to_contain_text("out of class")
    button(teacher.locator(".by-pupil li").nth(2), "Answers").click()
    expect(teacher.locator(".answers li:not(.right)")).to_have_count(4)
    teacher.keyboard.press("Escape")
    button(teacher.locator(".by-city li").first, "Answers").click()
    expect(teacher.locator(".answers li small").last).to_contain_text("Di Dunn")
    teacher.keyboard.press("Escape")
    button(teacher, "Release the corrections").click()
    button(teacher, "Yes, release them").click()
    expect(teacher.get_by_text("The corrections are out.")).to_be_visible()
    home = homes["Bo"]
    home.reload()
    button(home, "Yes, that’s me").tap()
    button(home, "Corrections").tap()
    expect(home.locator(".answers li:not(.right)")).to_have_count(2)
    expect_accessible(home)
    button(home, "Practise my misses").tap()
    expect(home.locator(".quiz")).to_be_visible()

    # Cy resits it, on the same cities. Her homework was done on paper.
    button(row_of(teacher, "Cy Cole"), "Give a resit").click()
    resit = person(teacher.locator(".unit .link").inner_text(), phone=True)
    sign_in(resit, cy)
    expect(resit.locator(".task").first).to_contain_text("lets you sit it again")
    set_clock(121)  # so long after her code was typed, she must type it again
    resit.reload()
    expect(resit.get_by_label("To start, type your personal code")).to_be_visible()
    expect_accessible(resit)
    sign_in(resit, cy, "To start, type your personal code")
    expect(row_of(teacher, "Cy Cole").locator(".mark")).to_have_text("2 of 6 · sitting it")
    again = sit(resit, world, "Cy", 5)
    assert sorted(each.city for each in again) == sorted(each.city for each in first_go)
    expect(row_of(teacher, "Cy Cole").locator(".mark")).to_have_text("5 of 6 · resit, was 2")
    expect_accessible(teacher)
    teacher.get_by_role("link", name="All work").click()
    teacher.locator(".lines a", has_text="Week <1>").first.click()
    sign_in(teacher, "101", "Type a mark: Bo Berg")
    sign_in(teacher, "62.5", "Type a mark: Cy Cole")
    expect(row_of(teacher, "Cy Cole").locator(".mark")).to_have_text("62.5 of 100 · typed")
    expect(row_of(teacher, "Bo Berg").get_by_role("alert")).to_contain_text("from 0 to 100")

    # Cy and Di sit the second check in class, and only then does Di sit the first.
    cover.reload()
    for page in (resit, late):
        page.get_by_role("link", name="Go to the lesson").click()
    expect(cover.get_by_text("2 of 4 here")).to_be_visible()
    start_check(cover)
    sit(resit, world, "Cy", 9, 12)
    sit(late, world, "Di", 4, 12)
    button(cover, "Test").click()
    expect(cover.get_by_role("button", name="Check 2")).to_be_visible()
    cover.get_by_role("button", name="Check 1").click()
    sit(late, world, "Di", 11, 12)
    expect(button(cover, "Deal round 2")).to_be_visible()
    teacher.goto(f"{server.url}/host/{code}/report")
    expect(teacher.locator("h2", has_text="Mean")).to_have_text("Mean gain: +6.0 questions")
    expect(teacher.locator("main")).to_contain_text("is left out of the gain: Di Dunn.")
    expect_accessible(teacher)

    teacher.goto(f"{server.url}/host/{code}/markbook")
    expect(teacher.locator(".marks tbody tr").nth(1).locator("td")).to_have_text(
        ["100late", "4", "4", played["Bo Berg"], "absent"]
    )
    expect_sound(teacher)
    assert rows_of(fetch(teacher, "CSV for Canvas", "button")) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week <1>", "Capitals"],
        ["Points Possible", "", "", "", "", "100", "6"],
        ["Ana Abel", "", "001", "", "", "100", "6"],
        ["Bo Berg", "", "002", "", "", "100", "4"],
        ["Cy Cole", "", "003", "", "", "62.5", "5"],
        ["Di Dunn", "", "004", "", "", "EX", "5"],
    ]
    teacher.get_by_role("checkbox", name="Check 1").check()
    teacher.get_by_role("checkbox", name="Week <1>").uncheck()
    assert rows_of(fetch(teacher, "CSV for Moodle", "button")) == [
        ["ID number", "Name", "Capitals", "Check 1"],
        ["001", "Ana Abel", "100.0", "41.67"],
        ["002", "Bo Berg", "66.67", "33.33"],
        ["003", "Cy Cole", "83.33", "25.0"],
        ["004", "Di Dunn", "83.33", "91.67"],
    ]
