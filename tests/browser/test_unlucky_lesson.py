"""A lesson on Africa's capitals in which nothing goes to plan, and every result stands."""

import re
import time

from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.services.classes import pupils as register
from scripts.autoplay import button, hand
from tests.browser.checks import expect_accessible
from tests.browser.steps import open_question, tap_on
from tests.browser.test_bad_lesson import open_pupil, press, results
from tests.services.learning import doing
from tests.services.school import Teacher
from tests.services.world import Visitor, World


def practise(page, world, deck):
    press(page, "Learn the places")
    expect(page.locator(".study .region").first).to_have_text("The Maghreb")
    expect(page.locator(".study .region")).to_have_count(len(deck.focus_of))
    press(page, "The Maghreb", "Practise these regions")
    expect(page.locator(".option")).to_have_count(4)
    _, city, choices, _ = open_question(world)
    page.locator(".option").nth(choices.index(city) - 1).tap()
    expect(page.locator(".marking")).to_contain_text("Not quite.")
    expect_accessible(page)
    press(page, "Stop")
    expect(page.get_by_text(f"Look at these again: {CITIES[city].name}")).to_be_visible()
    page.keyboard.press("Escape")


def place(page, racer, cities):
    for _ in range(cities):
        expect(page.locator(".race .asking h2")).to_be_visible()
        shown = page.locator(".race").get_attribute("data-attempt")
        tap_on(page, doing(racer).question.city)
        expect(page.locator(".race")).not_to_have_attribute("data-attempt", shown)


def race(teacher, wall, pages, racers, names, set_clock):
    """The first dawdles for 20 s. The second's map comes three minutes late. The third gives up."""
    slow, late, idle = pages
    held = []
    late.route("**/maps/**", lambda route: held.append(route))
    late.reload()
    press(slow, "How to play")
    press(teacher, "Race", "Gulf of Guinea")
    expect(slow.get_by_role("dialog")).to_have_count(0)
    expect(late.locator(".race")).to_contain_text("One moment…")
    place(slow, racers[0], 1)
    set_clock(20 / 3600)
    press(teacher, "Pause all")
    expect(slow.locator("h1")).to_have_text("Paused")
    set_clock(3 / 60)
    press(teacher, "Resume")
    expect(slow.get_by_role("timer")).to_have_text(re.compile(r"^0:[23]\d"))
    place(slow, racers[0], 4)
    assert held and doing(racers[1]).attempt.since is None
    late.unroute("**/maps/**")
    place(late, racers[1], 5)
    place(idle, racers[2], 2)

    press(teacher, "End the race")
    expect(late.locator(".raced")).to_have_text(re.compile(r"You came 1st in the race, in \d:\d\d"))
    expect(slow.locator(".raced")).to_have_text(re.compile(r"You came 2nd in the race, in \d:\d\d"))
    expect(idle.locator(".raced")).to_contain_text("You came 3rd in the race, with 2 of 5 placed.")
    wall.reload()
    expect(wall.locator(".rostrum bdi")).to_have_text([names[1], names[0], names[2]])
    for page in (teacher, wall, slow):
        expect_accessible(page)


def walk_out(teacher, pages):
    for page in pages:
        press(page, "Ready")
    expect(pages[0].locator(".seat.on-turn")).to_be_attached()
    turn = pages[0].locator(".table").get_attribute("data-decision")
    expect(pages[0].locator(f'.table[data-decision="{turn}"]')).to_have_count(0)
    expect(teacher.locator(".banner")).to_contain_text("Paused, because 2 pupils have stopped playing")
    for page in pages:
        expect(page.locator("h1")).to_have_text("Paused")
    idle = [page for page in pages if button(page, "I’m here").count()]
    expect_accessible(idle[0])
    press(idle[0], "I’m here")  # and then most are playing
    expect(hand(pages[0]).first).to_be_visible()


def merge(teacher, kept, double):
    open_pupil(teacher, kept)
    doubles = teacher.get_by_label("Merge with a double…")
    doubles.select_option(label=doubles.locator("option", has_text=double).inner_text())
    press(teacher, "Yes, merge", "Close")


def test_a_lesson_whose_results_stand(set_clock, person, own_server, tmp_path, deck):
    world = World(tmp_path, clock=time.time)
    school = Teacher(world, 3, rounds=1, minutes=0, turn_seconds=15, arrange_seconds=120)
    school.add_list("Ana Ruiz")
    school.do(register.note_slips_address, "http://192.168.1.7:3000")
    server = own_server(away_seconds=600, public_url="http://school.example")
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    expect(teacher.locator(".banner")).to_contain_text("the slips for 192.168.1.7:3000 no longer lead here")
    expect(teacher.locator(".banner")).to_contain_text("pupils go to school.example")
    expect_accessible(teacher)
    press(teacher, "OK")
    expect(teacher.locator(".banner")).to_have_count(0)

    wall = person(server.url + teacher.get_by_role("link", name="Projector").get_attribute("href"))
    path, names = f"/c/{school.code}", [child.visible.name for child in school.children]
    pages = [person(server.url + path, child.cookie, phone=not n) for n, child in enumerate(school.children)]
    practise(pages[0], world, deck)
    racers = [Visitor(world, path, child.cookie) for child in school.children]
    race(teacher, wall, pages, racers, names, set_clock)

    press(teacher, "Deal for 3 pupils")
    walk_out(teacher, pages)
    press(teacher, "Finish now", "Yes, finish it")
    expect(teacher.get_by_role("heading", name="Final standings")).to_be_visible()

    # The winner turns out to be the Ana of the class list, who never played.
    final = {name: row for name, row in results(teacher).items() if name in names}
    winner = min(final, key=final.get)
    press(teacher, "New tournament")
    merge(teacher, "Ana Ruiz", winner)
    press(teacher, "Menu", "Past results")
    final["Ana Ruiz"] = final.pop(winner)
    assert results(teacher) == final
    teacher.get_by_role("button", name="Standings").last.click()
    expect(teacher.locator(".final li").last).to_contain_text("2 of 5")
    press(pages[1], "Past results")
    expect(pages[1].get_by_role("dialog")).to_contain_text("You came 1st in the race")


def test_a_teacher_is_warned_wherever_she_comes_in_before_a_class_goes(person, own_server, tmp_path):
    world = World(tmp_path)
    (school := Teacher(world)).close()
    world.run_for(389.5)
    server = own_server(class_days=397)  # whose date is decades later
    page = person(f"{server.url}/host", school.cookie, phone=True)
    for path in ("/host", "/"):
        page.goto(server.url + path)
        expect(page.locator(".banner")).to_contain_text("will be deleted with all its marks in 7 days")
        expect_accessible(page)
    page.get_by_role("link", name="Open it, and keep it").click()
    expect(page.locator(".code")).to_be_visible()
    page.goto(f"{server.url}/host")
    expect(page.locator("main")).to_contain_text(school.code)
    expect(page.locator(".banner")).to_have_count(0)


def test_a_merge_in_a_race_shows_the_better_run_on_both_devices(person, own_server, tmp_path):
    world = World(tmp_path, clock=time.time)
    school, server = Teacher(world, 2), own_server()
    path, (kept, double) = f"/c/{school.code}", (child.visible.name for child in school.children)
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    pages = [person(server.url + path, child.cookie) for child in school.children]
    press(teacher, "Race", "Gulf of Guinea")
    for cities, (page, child) in enumerate(zip(pages, school.children, strict=True), 1):
        place(page, Visitor(world, path, child.cookie), cities)
    merge(teacher, kept, double)
    for page in pages:
        expect(page.locator(".race .top")).to_contain_text("2 of 5")
