"""A lesson in which everything goes wrong, and which still comes out right."""

import csv
import io
import re

from playwright.sync_api import expect

from scripts.autoplay import button, fronts, hand, on_turn, play_round, play_until
from scripts.link import Link
from tests.browser.checks import expect_accessible
from tests.browser.steps import choose, expect_question, fetch, new_class, open_part, open_settings
from tests.browser.test_class_list import file
from tests.browser.test_translate import TRANSLATE

NAMES = ["Ána Ruiz", "Bo Chen", "Élodie Roy", "Zoe Hill"]


def press(page, *names):
    for name in names:
        button(page, name).click()


def expect_learning(page, cities):
    press(page, "Passport")
    expect(page.locator(".legend li").nth(1)).to_have_text(f"Learning{cities}")


def open_pupil(teacher, name):
    teacher.locator("main .pupil", has_text=name).click()
    expect(teacher.get_by_role("dialog", name=name)).to_be_visible()


def results(teacher):
    rows = csv.DictReader(io.StringIO(fetch(teacher, "CSV").decode("utf-8-sig")))
    return {row["Name"]: (row["Place"], row["Score"], row["Round 1 note"]) for row in rows}


def gather(person, server):
    """Ána has a passport from home, and Zoe has joined twice."""
    ana = person(f"{server.url}/learn", phone=True)
    press(ana, "Practise them all")
    ana.locator(".option").first.click()
    press(ana, "Stop")
    teacher, code = new_class(person, server)
    zoe = person(f"{server.url}/c/{code}")
    made_up = zoe.locator("h1", has_text="Hello").inner_text()[len("Hello, ") : -1]
    open_part(teacher, "Pupils")
    press(teacher, "Add a class list")
    rows = "\n".join(["Name", *reversed(NAMES), "Total: 4", *[",,"] * 3000])
    teacher.locator("input[type=file]").set_input_files(file("5b.csv", rows.encode()))
    press(teacher, "Save the list", "Unlock joining")
    open_part(teacher, "Lesson")
    expect(teacher.locator(".register .pupil")).to_have_count(5)
    printed = re.findall(r"<h2>(.*?)</h2>.*?<b>(.*?)</b>", teacher.request.get(f"{teacher.url}/slips").text())
    slips = {name: f"{server.url}/p/{code.replace(' ', '')}" for name, code in printed}

    press(zoe, "Not you?", "No, I’m someone else")
    expect(zoe.locator("h1")).to_have_text("Who are you?")
    open_pupil(teacher, "Zoe Hill")
    teacher.get_by_label("Merge with a double…").select_option(label=f"{made_up} (Not here)")
    press(teacher, "Yes, merge", "Close")
    expect(teacher.locator(".register .pupil b")).to_have_text(NAMES)
    zoe.goto(slips[made_up])
    expect(zoe.locator("h1")).to_have_text("Hello, Zoe!")

    ana.goto(slips["Ána Ruiz"])
    expect(ana.locator(".carry")).to_contain_text("another passport, with 1 place")
    expect_accessible(ana)
    press(ana, "Add it to mine")
    expect(ana.locator(".carry")).to_have_count(0)
    return teacher, [ana, person(slips["Bo Chen"]), person(slips["Élodie Roy"]), zoe]


def slip_up_before_the_deal(teacher, pupils, server):
    expect(teacher.locator(".taken")).to_contain_text("4 of 4 here")
    press(teacher, "Pause all")
    expect(pupils[1].locator("h1")).to_have_text("Paused")
    expect(button(teacher, "Deal for 4 pupils")).to_be_disabled()
    learning = pupils[0].context.new_page()
    learning.goto(f"{server.url}/learn")
    press(learning, "Atlas")
    press(teacher, "Resume", "Test", "Start the check")
    pupils[1].locator(".option").first.dblclick(delay=50)
    expect_question(pupils[1], 2)
    expect(learning.locator(".study")).to_contain_text("Question 1 of 12")
    expect(button(learning, "Atlas")).to_have_count(0)
    expect_accessible(learning)
    press(teacher, "Discard the test", "Yes, discard it")
    expect_learning(learning, 1)
    learning.close()
    expect(teacher.get_by_role("link", name="Report")).to_have_count(0)


def misbehave(pupils, server):
    """Browsers do, and so does the Wi-Fi."""
    press(pupils[0], "Menu")
    expect(pupils[0].get_by_role("dialog")).to_be_visible()
    pupils[0].go_back()
    expect(pupils[0].get_by_role("dialog")).to_have_count(0)
    learning = pupils[0].context.new_page()
    learning.goto(f"{server.url}/learn")
    expect(learning.get_by_role("alert")).to_contain_text("Your class is playing")
    expect_accessible(learning)
    learning.close()
    pupils[1].evaluate(TRANSLATE)
    page, address = pupils[2], pupils[2].url
    with Link(server.port) as link:
        page.goto(address.replace(server.url, link.url))
        expect(hand(page)).to_have_count(4)
        link.swallow_a_socket()
        link.stall()
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        link.mend()
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        page.goto(address)


def test_a_lesson_that_goes_wrong_in_every_way(set_clock, person, own_server):
    server = own_server(away_seconds=90, turning_seconds=1)
    teacher, pupils = gather(person, server)
    slip_up_before_the_deal(teacher, pupils, server)
    open_settings(teacher)
    choose(teacher, "The next round starts", "By itself")
    for setting in ("Time for a turn", "Time to arrange"):  # so that a slow test machine isn't timed out
        choice = teacher.get_by_role("group", name=setting).get_by_role("combobox")
        choice.select_option("120")
        expect(choice).to_have_class(re.compile("chosen"))
    press(teacher, "Close", "Deal for 4 pupils")

    misbehave(pupils, server)

    # The server's clock is set back an hour, and play goes on.
    for page in pupils:
        expect(hand(page)).to_have_count(4)
    play_until(pupils, lambda: any(map(on_turn, pupils)))
    set_clock(-1)
    first = next(filter(on_turn, pupils))
    play_until(pupils, lambda: not on_turn(first))
    play_until(pupils, lambda: on_turn(first))
    expect(teacher.locator(".deskbar .digits")).to_have_text(re.compile(r"^[0-5]:\d\d$"))

    # The lesson ends in mid-round. That evening only the console is opened, and one pupil's page.
    hands, address, console = [fronts(page) for page in pupils], pupils[0].url, teacher.url
    for page in (teacher, *pupils):
        page.goto("about:blank")
    teacher.goto(console)
    expect(teacher.locator(".banner")).to_contain_text("Paused, because 4 pupils are disconnected")
    expect(button(teacher, "Carry on without them")).to_be_disabled()
    set_clock(10)
    ana = pupils[0]
    ana.goto(f"{server.url}/learn")
    expect(ana.get_by_role("heading", name="Are you Ána?")).to_be_visible()
    expect_accessible(ana)
    press(ana, "Yes, that’s me")
    expect_learning(ana, 1)
    expect_accessible(ana)
    ana.get_by_role("link", name="Return to your class").click()
    expect(ana.get_by_text("Some of your class are missing")).to_be_visible()
    expect_accessible(ana)

    # The others are asked who they are, and the round waits for the last of them.
    for page in pupils[1:]:
        page.goto(address)
    for waiting, page in zip((3, 2, 1), pupils[1:], strict=True):
        expect(teacher.locator(".banner")).to_contain_text(f"because {waiting} pupil")
        expect_accessible(teacher) if waiting == 1 else None
        press(page, "Yes, that’s me")
    for page, cards in zip(pupils, hands, strict=True):
        expect(hand(page)).to_have_count(len(cards))
        assert fronts(page) == cards
    press(teacher, "Ring the bell", "Yes, ring it")
    play_round(pupils)

    # Rounds is lowered while the class is paused.
    press(teacher, "Pause all")
    open_settings(teacher)
    teacher.get_by_role("group", name="Rounds").get_by_role("combobox").select_option("1")
    expect(teacher.get_by_role("alert")).to_contain_text("Round 1 would be the last")
    expect_accessible(teacher)
    press(teacher, "Yes, make it the last", "Close", "Resume")
    expect(teacher.get_by_role("heading", name="Final standings")).to_be_visible()
    final = results(teacher)
    assert (list(final), {note for *_, note in final.values()}) == (NAMES, {""})

    # The winner is removed, and cannot walk back in.
    winner = min(NAMES, key=final.get)
    open_pupil(teacher, winner)
    press(teacher, "Remove from the class")
    expect_accessible(teacher)
    press(teacher, "Remove, and lock joining", "Close")
    removed = pupils.pop(NAMES.index(winner))
    expect(removed.locator("h1")).to_contain_text("taken you out")
    press(removed, "Not you?", "No, I’m someone else")
    expect(removed.get_by_text("Joining is locked")).to_be_visible()
    press(teacher, "New tournament")
    expect(teacher.locator(".joining")).to_be_visible()
    press(teacher, "Menu", "Past results", "Standings")
    expect(teacher.locator(".final li", has_text=winner)).to_contain_text(f"1st{winner}")  # it may be shared
    expect_accessible(teacher)
    assert results(teacher) == final
    expect(pupils[0].get_by_text("You’re in!")).to_be_visible()
    press(pupils[0], "Past results")
    place, score = final[next(name for name in NAMES if name != winner)][:2]
    told = rf"You came {place}\w\w in the class" if float(score) else "Thank you for playing!"
    expect(pupils[0].get_by_role("dialog")).to_contain_text(re.compile(told))
    expect_accessible(pupils[0])
