"""A teacher's year: one unit for two classes, a holiday, a colleague, reteaching, parents and a new year."""

import json
import re
import time
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from scripts.autoplay import button
from tests.browser.checks import expect_accessible, expect_sound
from tests.browser.conftest import LAPTOP, PATIENCE, PHONE
from tests.browser.steps import add_class_list, fetch, link, new_class, open_part, take_check
from tests.services.school import Teacher
from tests.services.world import World

HOURS = 24
COMMENT = "Ana knows <b>Iberia</b> & more."


def day(ahead):
    return f"{datetime.now(UTC) + timedelta(ahead):%Y-%m-%d}"


def card_of(page, name):
    return page.locator(".class-cards > li", has=page.get_by_role("heading", name=name, exact=True))


def due(page, name):
    expect(card_of(page, name)).to_be_visible()
    return card_of(page, name).locator(".lines b").all_inner_texts()


def expect_due(page, name, title):
    """Work appears by the server's own clock, which the test has just moved."""
    given_up = time.monotonic() + PATIENCE / 1000
    while title not in (shown := due(page, name)):
        assert time.monotonic() < given_up, shown
        page.reload()


def plan(page):
    button(page, "Plan a unit").click()
    page.get_by_role("combobox", name="Places").select_option("europe")
    page.get_by_label("Weeks").fill("5")
    expect_accessible(page)
    button(page, "Plan it").click()
    expect(page.locator(".planning .lines b")).to_have_text(
        ["Before", "Week 1", "Week 2", "Week 3", "Revision", "Final test", "After"]
    )
    button(page, "Add homework").click()
    page.get_by_label("Name", exact=True).fill("Extra")
    button(page, "Iberia").click()
    page.get_by_label("Appears on day").fill("25")
    expect_accessible(page)
    button(page, "Add it").click()
    expect(page.locator(".planning .lines li", has_text="Extra")).to_contain_text("Lisbon")
    page.get_by_role("button", name="Extra").click()
    expect(button(page, "Iberia")).to_have_attribute("aria-pressed", "true")
    button(page, "Scandinavia").click()
    page.get_by_text("Choose single places").focus()
    for key in ("Tab", "Tab", "Tab", "Tab", "4"):  # past the folded places and the goals
        page.keyboard.press(key)
    expect_accessible(page)
    button(page, "Save").click()
    expect(page.locator(".planning .lines li", has_text="Extra")).to_contain_text(
        "day 25 · due on day 31Find 4 places on the map · Iberia, Scandinavia"
    )
    page.get_by_role("button", name="Final test").click()
    page.get_by_label("Questions", exact=True).fill("10")
    button(page, "Save").click()
    expect(page.locator(".planning .lines li", has_text="Final test")).to_contain_text(
        "10 questions · 15 min"
    )
    page.get_by_label("First day: Oak").fill(day(0))
    page.get_by_label("First day: Elm").fill(day(3))
    button(page, "Set it for these classes").click()
    button(page, "Add a holiday").click()
    page.get_by_label("First day off").fill(day(6))
    page.get_by_role("checkbox", name="Elm").uncheck()
    expect_accessible(page)
    button(page, "Shift the work").click()
    expect(page.get_by_role("button", name="Remove the holiday")).to_have_count(1)
    expect_accessible(page)


def invite(page, person):
    button(page, "Colleagues").click()
    page.get_by_label("Colleague’s name").fill("Mr Cover")
    page.get_by_role("checkbox", name="Elm").check()
    button(page, "Invite").click()
    key = page.locator(".secret .link").inner_text()
    expect_accessible(page)
    page.keyboard.press("Escape")
    return person(key, phone=True)


def test_a_year_of_two_classes_on_one_unit(person, own_server, set_clock, tmp_path):
    world = World(tmp_path, clock=time.time)
    oak = Teacher(world, name="Oak")
    elm = Teacher(world, 1, cookie=oak.cookie, name="Elm")
    slips = oak.add_list("Ana Abel\nBo Berg\nCy Cole")
    oak.children = [oak.child().sign_in(slip.code) for slip in slips]
    server = own_server()
    page = person(f"{server.url}/host", oak.cookie, timezone_id="UTC")
    plan(page)
    unit = fetch(page, "File")
    assert b"Oak" not in unit and json.loads(unit)["format"] == "cosmopolis-unit/1"
    link(page, "My desk").click()
    expect(card_of(page, "Oak").locator(".lines b")).to_have_text(["Week 1", "Before"])
    assert due(page, "Elm") == []

    # A colleague has Elm alone.
    colleague = invite(page, person)
    expect(colleague.locator(".deskbar h1")).to_have_text("Elm")
    assert colleague.request.get(f"{server.url}/host/{oak.code}/progress").status == 403
    link(colleague, "My desk").tap()
    expect(colleague.locator(".class-cards h2")).to_have_text(["Elm"])
    expect_accessible(colleague)

    # Oak sits the unit's first check, and its hardest places become homework and a round of guessing.
    link(card_of(page, "Oak"), "Open").click()
    pupils = [person(f"{server.url}/c/{oak.code}", child.cookie) for child in oak.children]
    expect(page.locator(".taken")).to_contain_text("3 of 3 here")
    take_check(page, oak, pupils, (9, 2, 5), "Start it in class now: Before")
    expect(button(page, "Deal for 3 pupils")).to_be_visible()
    open_part(page, "Progress")
    expect(page.locator(".hardest .share").first).to_be_visible()
    expect_sound(page)
    button(page, "Set them as homework").click()
    expect(page.locator(".work h2").first).to_have_text("The hardest places")
    expect_accessible(page)
    open_part(page, "Progress")
    hardest = page.locator(".hardest .share b").all_inner_texts()
    button(page, "Play them in class").click()
    expect(pupils[0].locator("main")).to_contain_text(re.compile("|".join(hardest)))
    button(page, "End the guessing").click()
    for pupil in pupils:
        pupil.context.close()

    # Ten days on, Elm has its second week, and Oak has it only after its holiday.
    set_clock(10 * HOURS)
    page.goto(f"{server.url}/host")
    expect_due(page, "Elm", "Week 2")
    assert "Week 2" not in due(page, "Oak")
    set_clock(14 * HOURS)
    expect_due(page, "Oak", "Week 2")
    expect_accessible(page)

    link(card_of(page, "Oak"), "Progress").click()
    expect(page.locator(".needs b")).to_have_text(["Ana Abel", "Bo Berg", "Cy Cole"])  # who did no homework
    expect_sound(page)
    expect(page.locator(".compared thead a")).to_have_text(["Oak", "Elm"])
    link(page, "Pages for parents").click()
    page.get_by_label("A comment on Ana Abel").fill(COMMENT)
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.reload()
    expect_sound(page)
    page.emulate_media(media="print")
    expect(page.locator(".comment.own").first).to_have_text(COMMENT)
    printed = page.pdf(prefer_css_page_size=True, path=tmp_path / "parents.pdf")
    assert len(re.findall(rb"/Type /Page\b", printed)) == 3
    page.emulate_media(media="screen")

    # Cy goes to Elm, the others move up, and the colleague's phone is signed out.
    page.goto(f"{server.url}/host/{oak.code}/pupils")
    page.locator(".register .pupil", has_text="Cy Cole").click()
    assert json.loads(fetch(page, "All that is stored"))["format"] == "cosmopolis-pupil/1"
    page.get_by_label("Move to another class…").select_option(label="Elm")
    expect_accessible(page)
    button(page, "Yes, move them").click()
    expect(page.locator(".register .pupil")).to_have_count(2)
    for name in ("Menu", "New year"):
        button(page, name).click()
    page.get_by_label("Name of the new class").fill("Ash")
    expect_accessible(page)
    button(page, "Move up").click()
    expect(page.locator(".deskbar h1")).to_have_text("Ash")
    expect(page.locator(".taken")).to_contain_text("0 of 2 here")
    ana, cy = (person(f"{server.url}/p/{slip.code}") for slip in slips[::2])
    expect(ana).to_have_url(page.url.replace("/host/", "/c/"))
    expect(cy).to_have_url(f"{server.url}/c/{elm.code}")
    link(page, "My desk").click()
    page.get_by_text("Archived classes").click()
    link(card_of(page, "Oak"), "Open").click()
    page.locator(".register .pupil", has_text="Bo Berg").click()
    expect_accessible(page)
    for name in ("Delete for good", "Yes, delete"):
        button(page, name).click()
    expect(page.locator(".register .pupil", has_text="Bo Berg")).to_have_count(0)
    link(page, "Read its marks").click()
    expect(page.locator(".marks tbody tr", has_text="Ana Abel")).to_contain_text("9")
    link(page, "My desk").click()
    expect(card_of(page, "Ash")).to_contain_text("1 pupil ·")
    button(page, "Devices").click()
    expect_accessible(page)
    button(page.locator(".signed-in li", has_text="Mr Cover"), "Sign out").click()
    expect(page.locator(".signed-in li")).to_have_count(1)
    colleague.reload()
    expect(colleague.locator("h1")).to_have_text("Host a class")


def test_a_unit_passes_to_another_teacher_on_a_phone_and_a_bad_file_is_named(person, server):
    first, _ = new_class(person, server)
    link(first, "My desk").click()
    button(first, "Plan a unit").click()
    first.locator(".unsat").last.click()
    title, unit = first.locator(".planning h1").inner_text(), fetch(first, "File")
    second, _ = new_class(lambda url: person(url, phone=True), server)
    link(second, "My desk").tap()
    button(second, "Plan a unit").tap()
    upload = second.locator("input[type=file]")
    upload.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": unit[:200]})
    expect(second.get_by_role("alert")).to_contain_text("This file is not a unit")
    expect_accessible(second)
    upload.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": unit})
    expect(second.locator(".planning h1")).to_have_text(title)
    expect_accessible(second)


def test_the_next_thing_to_do_is_on_each_parts_first_screen(person, server):
    teacher, _ = new_class(person, server)
    add_class_list(teacher, "\n".join(f"Pupil {chr(65 + n)}name" for n in range(26)))
    for size in (LAPTOP, PHONE):
        teacher.set_viewport_size(size)
        for name, first in (("Work", "Set homework"), ("Pupils", "Add a class list"), ("Lesson", "Deal")):
            open_part(teacher, name)
            expect(teacher.get_by_role("button", name=first)).to_be_in_viewport(ratio=1)
            expect_accessible(teacher)


def test_a_password_guards_hosting_alone_and_every_page_says_who_runs_the_server(person, own_server):
    server = own_server(class_password="staff room", operator="Lake <District>", contact="it@school.example")
    child = person(server.url, phone=True)
    with child.context.expect_page() as opened:
        link(child, "Privacy and contact").tap()
    expect(opened.value.locator("main")).to_contain_text("Lake <District>")
    expect_accessible(opened.value)
    opened.value.close()
    child.get_by_role("button", name="Cosmople-Fish").first.tap()
    expect(child.locator(".dock .card").first).to_be_visible()
    expect(link(child, "Privacy and contact")).to_be_hidden()
    button(child, "Menu").tap()
    expect(link(child.get_by_role("dialog"), "Privacy and contact")).to_be_visible()

    teacher = person(server.url)
    teacher.get_by_role("button", name="Host a class").click()
    for typed in ("guess", "staff room"):
        expect(teacher.get_by_label("Password")).to_be_visible()
        expect_accessible(teacher)
        teacher.get_by_label("Password").fill(typed)
        teacher.get_by_label("Password").press("Enter")
        if typed == "guess":
            expect(teacher.get_by_role("alert")).to_be_visible()
    button(teacher, "Start a new class").click()
    expect(teacher.locator(".deskbar")).to_be_visible()
