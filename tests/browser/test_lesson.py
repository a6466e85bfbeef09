"""A teacher, a projector and pupils, each in a browser of their own."""

import csv
import io
import re
import zipfile

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from cosmopolis_app.engine.record import read_record
from cosmopolis_app.services.lessons import rounds
from scripts.autoplay import button, fronts, hand, play_round
from tests.browser.checks import expect_accessible
from tests.browser.steps import (
    add_class_list,
    choose,
    fetch,
    link,
    new_class,
    open_part,
    open_settings,
    type_code,
)
from tests.services.school import Teacher
from tests.services.world import World


def personal_codes(teacher):
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Print personal codes").click()
    slips = opened.value.locator("article")
    expect(slips.first.locator("img")).to_be_visible()
    expect_accessible(opened.value)
    codes = slips.locator("b").all_inner_texts()
    opened.value.close()
    return codes


def expect_round(pupils, number):
    for page in pupils:
        expect(page.locator(".table .round")).to_contain_text(f"Round {number} of 3")
        expect(hand(page).first).to_be_visible()


def last_lap(teacher, pupils):
    button(teacher, "Ring the bell").click()
    button(teacher, "Yes, ring it").click()
    for page in pupils:
        expect(page.locator(".round")).to_contain_text("last lap")
    play_round(pupils)


def check_export_against_records(teacher):
    """Works every score out again from the records alone."""
    rows = list(csv.DictReader(io.StringIO(fetch(teacher, "CSV").decode("utf-8-sig"))))
    workbook = list(load_workbook(io.BytesIO(fetch(teacher, "Excel"))).active.values)
    archive = zipfile.ZipFile(io.BytesIO(fetch(teacher, "Records")))
    assert len(archive.namelist()) == 6
    for row, cells in zip(rows, workbook[1:], strict=True):
        name, total = cells[1], 0
        assert [text.removeprefix("'") for text in row.values()] == [
            "" if c is None else str(c) for c in cells
        ]
        for n in (1, 2, 3):
            if row[f"Round {n} note"] == "missed":
                assert not any(
                    name in read_record(archive.read(f)).players
                    for f in archive.namelist()
                    if f"round-0{n}" in f
                )
                continue
            players, match, _ = read_record(archive.read(f"round-0{n}-table-0{row[f'Round {n} table']}.json"))
            seat, points = players.index(name), match.totals
            others = points[:seat] + points[seat + 1 :]
            score = (
                100
                * sum((points[seat] > other) + (points[seat] == other) / 2 for other in others)
                / len(others)
            )
            steps = [
                m.by for m in match.rounds[0].moves if m.seat == seat and m.do not in ("ready", "decline")
            ]
            assert ("stand-in" in row[f"Round {n} note"]) == ("stand-in" in steps)
            score = min(score, 50) if steps.count("stand-in") > len(steps) / 2 else score
            assert (int(row[f"Round {n} points"]), float(row[f"Round {n} score"])) == (
                points[seat],
                round(score, 2),
            )
            total += score
        assert float(row["Score"]) == pytest.approx(total, abs=0.01)
    return {cells[1]: row for row, cells in zip(rows, workbook[1:], strict=True)}


def test_a_lesson(person, own_server):
    server = own_server(away_seconds=15)
    teacher, code = new_class(person, server)
    open_settings(teacher)
    choose(teacher, "Game", "All in turn")
    choose(teacher, "Rounds", "3")
    for setting in ("Time for a turn", "Time to arrange"):  # so that a slow test machine isn't timed out
        teacher.get_by_role("group", name=setting).get_by_role("combobox").select_option("120")
        expect(teacher.get_by_role("group", name=setting).get_by_role("combobox")).to_have_class(
            re.compile("chosen")
        )
    expect_accessible(teacher)
    button(teacher, "Close").click()
    wall = person(server.url + teacher.get_by_role("link", name="Projector").get_attribute("href"))
    expect(wall.locator(".big-code .code")).to_have_text(code)

    # Three join by the class code, and three by their slips.
    pupils = [person(server.url, phone=phone) for phone in (True, False, False)]
    for page in pupils:
        type_code(page, code.lower())
        expect(page.get_by_text("You’re in!")).to_be_visible()
    add_class_list(teacher, "ID;Name\n0071;Zoë Müller\n0072;Sam Okafor\n0073;Sam Olsen\n0074;=1+1")
    *slips, late_slip = personal_codes(teacher)[3:]
    open_part(teacher, "Lesson")
    expect(teacher.locator(".taken")).to_contain_text("3 of 7 here")
    for slip, name in zip(slips, ("Zoë", "Sam Ok.", "Sam Ol."), strict=True):
        pupils.append(person(server.url))
        type_code(pupils[-1], slip)
        expect(pupils[-1].get_by_text(f"Hello, {name}!")).to_be_visible()
    expect(wall.locator(".here li")).to_have_count(6)

    # Round 1: a latecomer watches, and the teacher pauses.
    button(teacher, "Deal for 6 pupils").click()
    expect_round(pupils, 1)
    late = person(f"{server.url}/p/{late_slip.replace(' ', '')}")
    expect(late.get_by_text("You will get a seat in the next round.")).to_be_visible()
    assert late.url == f"{server.url}/c/{code}"
    expect(wall.locator(".seating li")).to_have_count(2)
    expect_accessible(wall)
    for page in pupils:
        button(page, "Ready").click()
    expect(teacher.locator(".timetable .on-turn-mark")).to_have_count(2)
    cards = fronts(pupils[0])
    button(teacher, "Pause all").click()
    for page in (*pupils, late):
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
        expect(page.locator(".card")).to_have_count(0)
    expect(wall.locator(".paused")).to_be_visible()
    for page in (teacher, wall, late):
        expect_accessible(page)
    button(teacher, "Resume").click()
    expect_round(pupils, 1)
    assert fronts(pupils[0]) == cards
    last_lap(teacher, pupils)
    expect(pupils[0].locator(".earned h2")).to_be_visible()
    expect(wall.locator(".podium li")).to_have_count(3)
    for page in (teacher, wall, pupils[0]):
        expect_accessible(page)

    # The teacher goes on from another device.
    assert "/k/" not in teacher.content()
    button(teacher, "Save the key").click()
    button(teacher, "Show the key").click()
    key = teacher.locator(".secret .link").inner_text()
    expect_accessible(teacher)
    teacher.context.close()
    teacher = person(key)
    expect(button(teacher, "Deal round 2")).to_be_visible()
    assert teacher.url == f"{server.url}/host/{code}"
    expect(button(teacher, "Save the key")).to_be_hidden()

    # Round 2: Sam Olsen leaves, and the server is killed.
    button(teacher, "Deal round 2").click()
    pupils.append(late)
    expect_round(pupils, 2)
    pupils.pop(5).context.close()
    expect(teacher.locator(".timetable .pupil", has_text="Sam Olsen")).to_contain_text("Away · Stand-in")
    hands = [fronts(page) for page in pupils]
    server.kill()
    for page in (teacher, wall, *pupils):
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
    server.start()
    for page in (teacher, wall, *pupils):
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    expect_round(pupils, 2)
    assert [fronts(page) for page in pupils] == hands
    button(teacher, "Watch").first.click()
    expect(teacher.locator(".prompt")).to_contain_text("You are watching")
    button(teacher, "Console").first.click()
    last_lap(teacher, pupils)

    # Round 3: the lesson is nearly over.
    button(teacher, "Deal round 3").click()
    expect_round(pupils, 3)
    expect(teacher.locator(".timetable .pupil")).to_have_count(6)
    button(teacher, "Finish now").click()
    button(teacher, "Yes, finish it").click()
    expect(wall.get_by_role("heading", level=1)).to_have_text("Final results")
    assert (wall.get_by_role("button").count(), wall.get_by_role("link").count()) == (0, 0)

    for page in (teacher, wall):
        expect_accessible(page)
    results = check_export_against_records(teacher)
    assert [row["School id"] for row in results.values()] == ["0071", "0072", "0073", "0074", "", "", ""]
    assert (results["=1+1"]["Name"], results["=1+1"]["Round 1 note"]) == ("'=1+1", "missed")
    assert results["Sam Olsen"]["Round 2 note"].startswith("mostly stand-in")
    assert results["Sam Olsen"]["Round 3 note"] == "missed"
    told = {
        page.locator(".ledger .you .serif").inner_text(): page.locator(".own-place").all_inner_texts()
        for page in pupils
        if page.locator(".ledger .you").count()
    }
    (zoe,) = (lines for name, lines in told.items() if name.startswith("Zoë"))
    row = results["Zoë Müller"]
    assert [re.search(r"\d+", line)[0] for line in zoe] == [row["Place"]] * bool(float(row["Score"]))
    assert "Traceback" not in server.log.read_text()


def test_the_teacher_looks_after_one_pupil_and_deletes_the_class(person, server):
    teacher, code = new_class(person, server)
    pupil, double = (person(f"{server.url}/c/{code}") for _ in range(2))
    name, other = (page.locator("h1").inner_text()[len("Hello, ") : -1] for page in (pupil, double))
    teacher.locator(".register .pupil", has_text=name).click()
    teacher.get_by_label("Name", exact=True).fill("Zoë Müller")
    button(teacher, "Save").click()
    expect(pupil.locator("h1")).to_have_text("Hello, Zoë!")
    teacher.get_by_role("button", name="Double time").click()
    teacher.get_by_label("Keep apart from…").select_option(label=f"{other} (Here)")
    expect(teacher.locator('.switch[aria-pressed="true"]')).to_have_count(2)
    expect_accessible(teacher)
    teacher.get_by_label("Merge with a double…").select_option(label=f"{other} (Here)")
    button(teacher, "Yes, merge").click()
    expect(double.locator("h1")).to_have_text("Hello, Zoë!")
    button(double, "Not you?").click()
    button(double, "No, I’m someone else").click()
    expect(double.locator("h1")).to_have_text("Who are you?")
    expect_accessible(double)
    button(teacher, "Move to a new device").click()
    expect(pupil.locator("h1")).to_have_text("Who are you?")
    double.get_by_label("Your personal code").fill(teacher.locator(".secret b").inner_text())
    button(double, "Join").click()
    button(teacher, "Remove from the class").click()
    button(teacher, "Yes, remove").click()
    expect(double.locator("h1")).to_contain_text("taken you out")

    pupil.goto(f"{server.url}/host/{code}")
    expect(pupil.locator("h1")).to_contain_text("Only this class’s teacher")
    for route in ("slips", "key", "results/1.csv"):
        assert pupil.request.get(f"{server.url}/host/{code}/{route}").status == 403
    assert (
        pupil.request.post(
            f"{server.url}/host/{code}/list?save=1", data="Eve", headers={"X-Cosmopolis": "1"}
        ).status
        == 403
    )

    button(teacher, "Close").click()
    button(teacher, "Menu").click()
    button(teacher, "Delete the class").click()
    button(teacher, "Yes, delete").click()
    expect(double.locator("h1")).to_contain_text("no such class")
    expect(teacher.locator("h1")).to_have_text("My desk")
    expect(teacher.locator(".class-cards > li")).to_have_count(0)


def test_the_key_is_shown_only_when_asked_for_and_can_be_printed_and_replaced(person, server):
    teacher, _ = new_class(person, server)
    button(teacher, "Save the key").click()
    expect(teacher.locator(".secret")).to_have_count(0)
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Print the key").click()
    key = opened.value.locator("article b").inner_text()
    button(teacher, "I have saved it").click()
    expect(button(teacher, "Save the key")).to_be_hidden()

    other = person(f"{server.url}/host")
    other.get_by_label("teacher’s key").fill(key.lower())
    button(other, "Open").click()
    expect(other.locator(".deskbar")).to_be_visible()
    link(teacher, "My desk").click()
    for name in ("Teacher’s key", "Replace the key", "Yes, replace it"):
        button(teacher, name).click()
    expect(other.locator("h1")).to_contain_text("Only this class’s teacher")
    expect(button(teacher, "Save the key")).to_be_visible()
    other.goto(f"{server.url}/k/{key.replace(' ', '')}")
    expect(other.locator("h1")).to_contain_text("This key opens no class")


def test_a_device_asks_on_a_new_day_and_a_pupil_who_has_finished_watches_another_table(
    person, own_server, tmp_path
):
    world = World(tmp_path)  # its clock stands long ago
    school = Teacher(world, 6, games=["rummy"], turn_seconds=120, minutes=0)
    school.deal(ready=True)
    school.press(rounds.ring_bell)
    first, second = ([child for child in school.children if child.visible.own_table == n] for n in (1, 2))
    for child in first * 3:
        child.take_turn()
    world.wait(0.5)
    name, server = first[0].visible.name, own_server(away_seconds=600)
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    page = person(f"{server.url}/c/{school.code}", first[0].cookie, phone=True)
    expect(page.locator("h1")).to_have_text(f"Are you {name}?")
    button(page, "Yes, that’s me").tap()
    button(teacher, "Carry on without them").click()
    button(page, "2").tap()
    expect(page.locator(".seats")).to_contain_text(second[0].visible.name)
    expect(hand(page)).to_have_count(0)
    button(page, "My result").tap()
    expect(page.locator(".earned h2")).to_be_visible()
