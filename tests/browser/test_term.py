"""A unit on Europe, from a class list to the markbook, and a lesson on paper."""

import csv
import io
import json
import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.services.classes import decks
from scripts.autoplay import button, hand
from tests.browser.checks import expect_accessible
from tests.browser.steps import fetch, new_class, tap_on
from tests.services.school import Teacher
from tests.services.world import World

EUROPE = DECKS["europe"]
NAMES = ["Ana Abel", "Bo Berg", "Cy Cole", "Di Dunn"]


def stored(world, query, name):
    with world.backend.database.engine.connect() as link:
        return json.loads(link.exec_driver_sql(query, (name,)).scalar_one())


def sign_in(page, code, box="Your personal code"):
    page.get_by_label(box).fill(code)
    page.get_by_label(box).press("Enter")


def do_homework(page, world, name):
    button(page, "Start").click()
    for n in (1, 2):
        expect(page.locator(".quiz")).to_have_attribute("data-number", str(n))
        sitting = stored(world, "SELECT sitting FROM learners JOIN pupils USING (id) WHERE given = ?", name)
        tap_on(page, Question(*sitting["question"]).city, EUROPE, touch=True)
        expect(page.locator(".goal")).to_contain_text("1 of 2 placed" if n == 1 else "Done!")
        if n == 1:
            page.reload()
            expect(page.locator(".goal")).to_contain_text("1 of 2 placed")
        button(page, "Next").click()
    expect(page.locator(".task")).to_contain_text("Done! Your teacher can see it.")


def sit(page, world, name, right):
    """By keyboard."""
    for n in range(6):
        expect(page.locator(".quiz .top")).to_contain_text(f"Question {n + 1} of 6")
        query = "SELECT questions FROM papers JOIN pupils ON pupils.id = pupil_id WHERE pupils.given = ?"
        _, city, choices, _ = stored(world, query, name)[n]
        page.locator(".option").nth((choices.index(city) + (n >= right)) % 4).press("Enter")


def test_a_unit_from_the_class_list_to_the_markbook(person, own_server, set_clock, tmp_path):
    world, server = World(tmp_path, clock=time.time), own_server()
    teacher, code = new_class(lambda url: person(url, timezone_id="UTC"), server)
    button(teacher, "Add a class list").click()
    listed = "\n".join(f"{name},00{n}" for n, name in enumerate(NAMES, 1))
    teacher.locator(".sheet textarea").fill(f"Name,ID\n{listed}")
    button(teacher, "Preview").click()
    button(teacher, "Save the list").click()
    expect(teacher.locator(".register .pupil")).to_have_count(len(NAMES))
    teacher.get_by_role("combobox", name="Cities").select_option('"europe"')
    slips = teacher.request.get(f"{server.url}/host/{code}/slips").text()
    ana, bo, cy, di = re.findall("<b>([A-Z ]+)</b>", slips)
    button(teacher, "Menu").click()
    button(teacher, "Colleagues’ keys").click()
    sign_in(teacher, "Ms Cover", "Colleague’s name")
    key = teacher.locator(".secret .link").inner_text()
    expect_accessible(teacher)
    teacher.keyboard.press("Escape")

    # Homework is set. Ana does it at home on the next day, and Bo after it was due.
    teacher.get_by_role("link", name="Homework and tests").click()
    button(teacher, "Set homework").click()
    expect(teacher.locator(".sheet")).to_contain_text("Pupils can’t do this at home")
    teacher.get_by_label("Name", exact=True).fill("Week <1>")
    button(teacher, "Iberia").click()  # Lisbon is in the corner that has the zoom buttons
    teacher.get_by_label("Cities placed right").fill("2")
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
    expect(teacher.locator(".by-pupil .mark")).to_have_text(["Done", "Done late", "Overdue", "Overdue"])
    button(teacher.locator(".by-pupil li").last, "Excuse").click()
    expect(teacher.locator(".by-pupil .mark").last).to_have_text("excused")
    expect_accessible(teacher)
    teacher.get_by_role("link", name="Ana Abel").click()
    expect(teacher.locator(".legend")).to_contain_text("Learning2")
    teacher.get_by_role("link", name="Homework and tests").click()
    expect(teacher.locator(".lines").last).to_have_text("Cy ColeWeek <1>: Overdue")
    button(teacher, "Set a test").click()
    teacher.get_by_label("Name", exact=True).fill("Capitals")
    teacher.get_by_label("Questions", exact=True).fill("6")
    expect_accessible(teacher)
    button(teacher, "Make the test").click()
    expect(teacher.locator("h1")).to_have_text("Capitals")

    # A colleague covers the lesson. Ana and Bo share a device, and Di is absent.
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
    expect(button(cover, "Settings")).to_be_visible()
    expect(cover.get_by_role("button", name=re.compile("Delete|key"))).to_have_count(0)
    cover.keyboard.press("Escape")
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
    button(cover, "Check").click()
    cover.get_by_role("button", name="Capitals").click()
    expect(homes["Bo"].get_by_role("alert")).to_contain_text("Your class is taking a check or a test.")
    sit(third, world, "Cy", 2)
    sit(pair, world, "Ana", 6)
    button(pair, "Switch to Bo").tap()
    sit(pair, world, "Bo", 4)
    expect(button(cover, "Deal round 2")).to_be_visible()
    for page in (cover, pair, third):
        page.context.close()

    # Di sits the same test a day later, and then the corrections are released.
    set_clock(120)
    late = person(f"{server.url}/p/{di}")
    late.get_by_role("button", name="My work").click()
    button(late, "Start").click()
    sit(late, world, "Di", 5)
    expect(late.locator(".task")).to_contain_text("Handed in")
    teacher.reload()
    expect(teacher.locator(".by-pupil .mark")).to_have_text(["6 of 6", "4 of 6", "2 of 6", "5 of 6"])
    button(teacher.locator(".by-pupil li").nth(2), "Answers").click()
    expect(teacher.locator(".answers li:not(.right)")).to_have_count(4)
    teacher.keyboard.press("Escape")
    button(teacher.locator(".by-city li").first, "Answers").click()
    expect(teacher.locator(".answers li")).to_have_count(4)
    teacher.keyboard.press("Escape")
    button(teacher, "Pupils see their corrections").click()
    expect(button(teacher, "Pupils see their corrections")).to_have_attribute("aria-pressed", "true")
    home = homes["Bo"]
    home.reload()
    button(home, "Yes, that’s me").tap()
    button(home, "Corrections").tap()
    expect(home.locator(".answers li:not(.right)")).to_have_count(2)
    expect_accessible(home)
    button(home, "Practise my misses").tap()
    expect(home.locator(".quiz")).to_be_visible()

    teacher.goto(f"{server.url}/host/{code}/markbook")
    expect(teacher.locator("tbody tr").nth(1).locator("td")).to_have_text(["100late", "4", played["Bo Berg"]])
    assert list(csv.reader(io.StringIO(fetch(teacher, "CSV for Canvas").decode("utf-8-sig")))) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week <1>", "Capitals", "Tournament 1"],
        ["Points Possible", "", "", "", "", "100", "6", "100"],
        ["Ana Abel", "", "001", "", "", "100", "6", played["Ana Abel"]],
        ["Bo Berg", "", "002", "", "", "100", "4", played["Bo Berg"]],
        ["Cy Cole", "", "003", "", "", "", "2", played["Cy Cole"]],
        ["Di Dunn", "", "004", "", "", "EX", "5", ""],
    ]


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
        "test": 3,
        "seating": 2,
    }.items():
        page.goto(address.format(what))
        expect(page.locator(".labelled:not(.placed)")).to_have_count(0)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == pages, what
