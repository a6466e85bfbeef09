"""As a district runs it: two workers on PostgreSQL and Redis, behind nginx, under another name and port."""

import re
import time
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from cosmopolis_app.web.cookies import SWITCHES_COOKIE
from scripts.autoplay import button, fronts, hand, play_round, play_until
from scripts.chromium import launch
from scripts.live_server import LiveServer
from scripts.servers import Nginx, program
from tests import postgres
from tests.browser.conftest import LAPTOP, PATIENCE, THRIFT
from tests.browser.steps import choose, downloaded
from tests.hosting.crowd import eventually
from tests.services.school import Teacher
from tests.services.world import World

PASSWORD = "staff room ☕"
_NOTE_TOASTS = """() => new MutationObserver(
  () => window.wasOffline ||= !!document.querySelector(".toast.offline")
).observe(document.body, {childList: true, subtree: true})"""


@pytest.fixture
def district(tmp_path_factory, postgres_url):
    if not program("nginx"):
        pytest.skip("nginx is not installed")
    settings = {"database_url": postgres_url, "redis_url": postgres.redis_url(), "password": PASSWORD}
    workers = [
        LiveServer(tmp_path_factory.mktemp("worker"), trusted_proxies="127.0.0.1", bot_seconds=0, **settings)
        for _ in range(2)
    ]
    with ExitStack() as stack:
        for worker in workers:  # together, on an empty database
            worker.launch()
            stack.callback(worker.kill)
        for worker in workers:
            worker.wait_until_up()
        yield stack.enter_context(Nginx([worker.port for worker in workers])), workers


@pytest.fixture
def outsider(playwright):
    """Opens a page in a browser to which the proxy's name means this machine."""
    # A page's own leave to ignore the certificate doesn't cover a download that needs a new connection.
    flags = ("--no-proxy-server", "--ignore-certificate-errors", *THRIFT)
    browser = launch(playwright, f"--host-resolver-rules=MAP {Nginx.NAME} 127.0.0.1", *flags)

    def open_page(url):
        page = browser.new_page(viewport=LAPTOP)
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        return page

    yield open_page
    browser.close()


def give_password(page, password):
    page.get_by_label("Password").fill(password)
    button(page, "Continue").click()


def test_a_game_across_two_workers_behind_https_outlives_one_of_them(district, outsider, person):
    proxy, (first, second) = district
    second.kill()  # so that the proxy sends the host to the first
    host = outsider(proxy.url)
    host.get_by_role("button", name="New room").click()
    give_password(host, "guess")
    expect(host.get_by_role("alert")).to_contain_text("That is not the password")
    give_password(host, PASSWORD)
    host.get_by_role("button", name="New room").click()
    expect(host).to_have_url(re.compile(f"{re.escape(proxy.url)}/r/[A-Z]{{5}}"))
    cookies = {each["name"]: (each["secure"], each["httpOnly"]) for each in host.context.cookies()}
    assert cookies.pop(SWITCHES_COOKIE, (True, False)) == (True, False)  # which the page sends, and reads
    assert list(cookies.values()) == [(True, True)] * 2
    second.start()

    guest = person(host.url.replace(proxy.url, second.url))  # who needs no password
    expect(host.locator("body")).to_contain_text(f"{Nginx.NAME}:{proxy.port}")
    expect(guest.locator(".code")).to_be_visible()
    choose(host, "Rounds", "1")
    button(host, "Add a bot").first.click()
    button(host, "Deal for 3 players").click()
    pages = [host, guest]
    for page in pages:
        expect(hand(page).first).to_be_visible()
    play_until(pages, lambda: host.locator(".seat.me.on-turn").count())

    held, heard = fronts(host), []
    host.on("websocket", lambda link: link.on("framereceived", lambda frame: heard.append(frame)))
    first.kill()
    eventually(
        lambda: host.title() and any(f'"{held[0]}"' in frame for frame in heard)
    )  # a call brings events
    expect(host.locator(".toast.offline")).to_have_count(0)
    eventually(lambda: fronts(host) == held)
    play_round(pages)
    assert downloaded(host).match.finished


def test_the_proxy_keeps_a_class_on_one_worker_however_its_pages_came_there(
    district, outsider, postgres_url, tmp_path
):
    with closing(World(tmp_path, postgres_url, clock=time.time)) as world:
        proxy, teacher = district[0], Teacher(world)
        code, projector = teacher.code, teacher.snapshot.school_class.projector
        pages = [outsider(f"{proxy.url}/c/{code.lower()}"), outsider(f"{proxy.url}/show/{projector}")]
        for page in [outsider(proxy.url) for _ in range(6)]:  # their first sockets go to either worker
            expect(page.locator(".today small")).not_to_be_empty()
            page.evaluate(_NOTE_TOASTS)
            page.get_by_role("textbox").fill(code)
            page.keyboard.press("Enter")
            pages.append(page)

        def workers():
            with world.backend.database.transaction(reading=True) as store:
                found = [each.worker_id for each in store.presences(teacher.visit.venue_id)]
            return [each for each in found if each != world.backend.worker_id]

        for page in pages:
            expect(page.locator("main h1").first).not_to_have_text("Collect the world, city by city.")
        eventually(lambda: len(found := workers()) == len(pages) and len(set(found)) == 1)
        for page in pages[2:]:
            assert not page.evaluate("window.wasOffline")
