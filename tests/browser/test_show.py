"""A lesson as a show: crews, guessing, the projector and the podium, with a latecomer and a restart."""

import re
import time
from fractions import Fraction

from playwright.sync_api import expect

from cosmopolis_app.learning.guessing import PLACES
from cosmopolis_app.services.lessons import guessing, rounds
from scripts.autoplay import button, on_turn, take_step
from tests.browser.checks import expect_accessible, settle
from tests.browser.steps import open_part, tap_on
from tests.browser.test_bad_lesson import press
from tests.services.school import Teacher
from tests.services.test_pins import pins_left
from tests.services.world import World

NAMES = (
    "Maximiliana-Alexandrina Featherstonehaugh\nBartholomew-Christopher Wolfeschlegelstein\n"
    "Ana Ruiz\nBo Chen\nCy Cole\nDi Dunn\nEd Eze\nFay Fox\nGus Gil\nHana Ho\nIvo Ito\nJo Jara"
)
WALL = {"width": 1024, "height": 768}
_CUT_OFF = """all => all.filter((each) => {
  const own = each.getBoundingClientRect();
  const holder = each.closest(".ending, .featured, .seating, main");
  const {left, top, right, bottom} = holder.getBoundingClientRect();
  return own.left < left - 1 || own.right > right + 1 || own.top < top - 6 || own.bottom > bottom + 6;
}).map((each) => each.textContent)"""


def expect_readable(wall):
    expect_accessible(wall)
    assert wall.locator("main :is(h1, h2, bdi, .crew, .block, .findings)").evaluate_all(_CUT_OFF) == []


def expect_kilometres(crews, school, points_by_round):
    """Each round's points are by pupil."""
    crew_of, wanted = {id: pupil.crew for id, pupil in school.snapshot.pupils.items()}, []
    for crew in range(3):
        own = ([each for id, each in points.items() if crew_of[id] == crew] for points in points_by_round)
        wanted.append(round(sum(Fraction(sum(each)) / len(each) for each in own if each)))
    expect(crews).to_have_text([f"{km} km travelled" if km else "" for km in wanted])


def stored_answers(world, kind):
    """For each pupil, from their attempts of that kind."""
    with world.backend.database.transaction(reading=True) as store:
        attempts = [each for each in store.asking.attempts() if each.policy.name == kind]
        replies = store.asking.replies([each.id for each in attempts])
        return [(each.id, each.person_id, each.policy, replies[each.id]) for each in attempts]


def guess_two_places(school, teacher, wall, pages, server):
    deck = school.lesson.deck
    press(teacher, "Everyone guesses", "Any places")
    for number in (1, 2):
        expect(wall.locator(".cloth")).to_contain_text(f"Place {number} of {PLACES}")
        city = school.lesson.guessing.city
        wrong = max(
            deck.focus, key=lambda each: abs(deck.spots[each][0] - deck.spots[city][0]) < 500 and each != city
        )
        expect(wall.locator(".asked-of-all h2")).to_contain_text(deck.cities[city].name)
        for n, page in enumerate(pages):
            expect(page.locator(".tappable .land")).to_be_attached()
            if n == len(pages) - 1:
                expect(wall.locator(".findings")).to_have_text(f"{n} of {n + 1} have guessed")
                expect(wall.locator(".landed, .pin")).to_have_count(0)
                expect_readable(wall)
                expect_accessible(page)
                if number == 2:
                    server.kill()
                    server.start()
                    for each in (teacher, wall, *pages):
                        each.reload()
                    expect(pages[0].locator(".own-guess")).to_have_text(
                        "Your guess is in. Wait for the others."
                    )
                    expect(teacher.locator(".findings")).to_have_text(f"{n} of {n + 1} have guessed")
            if n == 1:
                page.locator("summary").press("Enter")
                page.locator(".option").nth(school.snapshot.guesses.question.choices.index(city)).press(
                    "Enter"
                )
            else:
                tap_on(page, city if n < 4 + number else wrong, deck)
            expect(page.locator(".tappable")).to_have_count(0)
        expect(wall.locator(".findings")).to_contain_text("The usual mistake: " + deck.cities[wrong].name)
        expect(wall.locator(".pin")).to_have_text(deck.cities[city].name)
        expect(wall.locator(".landed").first).to_be_attached()
        assert not set(school.snapshot.names.values()) & set(wall.locator("bdi").all_text_contents())
        expect(teacher.locator(".findings")).to_contain_text(f"{4 + number} of {len(pages)} found it")
        expect(pages[1].locator(".own-guess")).to_have_text("Right! 100 points!")
        expect(pages[-1].locator(".own-guess")).to_have_text(re.compile(r"\d+ points?! You were .* km away"))
        expect_readable(wall)
        for page in (teacher, pages[-1]):
            expect_accessible(page)
        press(teacher, "Next place" if number == 1 else "End the guessing")


def play_a_round(school, teacher, wall, pages, number):
    """Two laps, with every second pupil's pins right, and then the stand-ins finish."""
    deck = school.lesson.deck
    teacher.get_by_role("button", name=re.compile("^Deal ")).click()
    for page in pages:
        button(page, "Ready").click()
    crew_of = {id: pupil.crew for id, pupil in school.snapshot.pupils.items()}
    assert all(len({crew_of[id] for id in table}) == 3 for table in school.tables())
    expect(wall.locator(".featured li").first).to_be_visible()
    right = set()
    while len(right) < 3:
        for n, (page, child) in enumerate(zip(pages, school.children, strict=False)):
            while on_turn(page):
                take_step(page)
            while pins_left(child) and not child.table.view.on_turn:
                city = child.table.quest.question.city
                expect(page.locator(".prompt .asked")).to_contain_text(deck.cities[city].name)
                if n % 3 == 2:
                    button(page, "Pass").click()
                else:
                    tap_on(page, city, deck)
                    right.add(city)
                button(page, "Next").click()
    expect(wall.locator(".landed")).to_have_count(len(right))
    assert not [city for city in right if deck.cities[city].name in wall.locator("main").inner_text()]
    expect_readable(wall)
    school.press(rounds.finish_now, False)
    expect(wall.locator(".projector")).to_have_attribute("data-scene", "ranks" if number == 1 else "ending")
    assert sorted(wall.locator(".pin text").all_text_contents()) == sorted(
        deck.cities[city].name for city in right
    )
    expect_readable(wall)


def test_twelve_pupils_in_three_crews_guess_play_two_rounds_and_end_on_a_podium(person, own_server, tmp_path):
    world = World(tmp_path, clock=time.time)
    school = Teacher(world, rounds=2, minutes=0, turn_seconds=120, arrange_seconds=120, reactions=True)
    *slips, late_slip = school.add_list(NAMES)
    school.children = [school.child().sign_in(slip.code) for slip in slips]
    server = own_server(away_seconds=600, bot_seconds=0)
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    wall = person(f"{server.url}/show/{school.snapshot.school_class.projector}", viewport=WALL)
    pages = [
        person(f"{server.url}/c/{school.code}", c.cookie, phone=n == 10)
        for n, c in enumerate(school.children)
    ]
    expect(teacher.get_by_role("heading", name="11 of 12 here")).to_be_visible()

    open_part(teacher, "Pupils")
    teacher.get_by_role("group", name="Crews").get_by_role("button", name="3").click()
    expect(wall.locator(".gathered .crew")).to_have_text(["Aeroplanes", "Boats", "Balloons"])
    expect(pages[0].locator(".own-crew")).to_be_visible()
    expect_readable(wall)
    expect_accessible(teacher)
    press(teacher, "Change the crews")
    for crew in ("Balloons", "Boats"):
        teacher.get_by_role("combobox", name="Ana Ruiz").select_option(label=crew)
        expect(pages[2].locator(".own-crew")).to_have_text(f"Your crew: {crew}")
    expect_accessible(teacher)
    button(teacher.get_by_role("dialog"), "3").click()
    expect(teacher.locator(".crew-lists ul")).to_have_count(3)
    teacher.keyboard.press("Escape")
    open_part(teacher, "Lesson")

    guess_two_places(school, teacher, wall, pages, server)
    expect(wall.locator(".rostrum li").first).to_contain_text("1st")
    expect(pages[-1].locator(".earned")).to_contain_text("You earned")
    guesses = [
        (id, policy.guesses)
        for _, id, policy, replies in stored_answers(world, "guesses")
        if len(replies) == 2
    ]
    assert len(guesses) == 11
    expect_kilometres(
        wall.locator(".crew b"), school, [{id: own[n].points for id, own in guesses} for n in (0, 1)]
    )
    expect_readable(wall)
    expect_accessible(pages[-1])
    expect_accessible(teacher)

    play_a_round(school, teacher, wall, pages, 1)
    late = person(f"{server.url}/p/{late_slip.code}")
    expect(late.locator(".own-crew")).to_be_visible()
    school.children.append(type(school.children[0])(world, school.code, late.context.cookies()[0]["value"]))
    school.children[-1].visit = school.children[0].visit._replace(who=school.children[-1].actor.browser)
    play_a_round(school, teacher, wall, [*pages, late], 2)

    placings = school.snapshot.placings.values()
    pinned = {
        id[:32] + who: sum(r.marked.right for r in replies)
        for id, who, policy, replies in stored_answers(world, "pins")
        if policy.is_pin
    }
    earned = [
        {
            p.pupil_id: 100 * (p.scores[p.seat] + pinned.get(p.table_id + p.pupil_id, 0))
            for p in placings
            if p.round == n
        }
        for n in (1, 2)
    ]
    expect_kilometres(wall.locator(".crew b"), school, earned)
    expect_kilometres(teacher.locator(".crew b"), school, earned)
    expect_kilometres(pages[-1].locator(".crew b"), school, earned)
    best = next(iter(school.snapshot.standings))
    expect(wall.locator('.rostrum [data-rank="1"]')).to_contain_text(school.snapshot.names[best])
    expect(wall.locator(".awards li").first).to_be_visible()
    for page in pages:
        expect(page.locator(".earned h2")).to_be_visible()
        assert not re.search(r"\b0\b", page.locator(".earned, .onward").first.inner_text())
    for part in (".earned", "h1", ".onward > p"):
        expect(pages[-1].locator(part).first).to_be_in_viewport()
    expect_accessible(pages[-1])


def test_a_podium_that_is_still_rising_fills_the_wall(person, own_server, tmp_path):
    school = Teacher(World(tmp_path, clock=time.time))
    children = [school.child().sign_in(slip.code) for slip in school.add_list(NAMES)[:4]]
    school.do(guessing.start, False)
    round = school.lesson.guessing
    for n, child in enumerate(children):
        x, y = school.snapshot.deck.spots[round.city]
        child.do(guessing.guess, round.moment, child.id, {"x": x + 90 * n, "y": y})
    school.do(guessing.go_on, school.lesson.guessing.moment, True)
    address = f"{own_server().url}/show/{school.snapshot.school_class.projector}"
    wall = person(address, reduced_motion="no-preference")
    wall.set_viewport_size(WALL)
    expect(wall.locator(".rostrum li")).to_have_count(3)
    settle(wall)
    assert wall.locator(".winners").first.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= 28


def test_guesses_drop_before_the_place_and_a_podium_comes_from_the_third_up(person, own_server, tmp_path):
    host, *guests = World(tmp_path, clock=time.time).room(3)
    server = own_server()
    pages = [
        person(f"{server.url}/r/{host.code}", each.cookie, reduced_motion="no-preference")
        for each in (host, *guests)
    ]
    press(pages[0], "Everyone guesses")
    for page, city in zip(pages, ("cairo", "lagos", "nairobi"), strict=True):
        tap_on(page, city)
    expect(pages[1].locator(".landed:not(.own)")).to_have_count(3)
    delays = "all => all.map(each => parseFloat(getComputedStyle(each).animationDelay))"
    (place,) = pages[1].locator(".pin").evaluate_all(delays)
    assert max(pages[1].locator(".landed circle").evaluate_all(delays)) < place
    press(pages[0], "End the guessing")
    expect(pages[2].locator(".rostrum li").first).to_be_attached()
    steps = pages[2].locator(".rostrum li").evaluate_all(delays)
    assert steps == sorted(steps, reverse=True)
    pages[2].emulate_media(reduced_motion="reduce")
    pages[2].set_viewport_size({"width": 360, "height": 640})
    assert pages[2].evaluate("document.getAnimations().length") == 0
    expect_accessible(pages[2])
    press(pages[0], "Back to the room")
    expect(pages[1].locator(".lobby")).to_be_visible()
