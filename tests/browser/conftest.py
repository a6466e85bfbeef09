import re
import struct
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from scripts.chromium import launch
from scripts.live_server import UNLESS_TOLD
from tests.browser.checks import errors_in
from tests.browser.steps import Seated
from tests.forked_server import ForkedServer
from tests.services.world import World

PATIENCE = 40_000  # ms; only a test that fails waits this long
LAPTOP, PHONE = {"width": 1366, "height": 650}, {"width": 360, "height": 640}
THRIFT = (
    # No page lives long enough to repay the optimising compilers, and no core is free for helper threads.
    "--js-flags=--no-maglev --no-turbofan --single-threaded --min-semi-space-size=16",
    # Pages are laid out, animated and hit as ever, but no pixels are filled in. Leave this out to see them.
    "--force-gpu-mem-available-mb=0",
    "--log-level=3",  # or it says so in every frame
)
USUAL_DECK = DECKS["africa"]  # faults hide behind the defaults, so no test gets the world's unasked

expect.set_options(timeout=PATIENCE)


@pytest.fixture(autouse=True)
def provoked(tmp_path_factory):
    """An error in any server's log fails the test, unless the test adds some of its words to this list."""

    def logs():
        return [
            log
            for depth in ("*", "*/*")
            for log in tmp_path_factory.getbasetemp().glob(f"{depth}/server.log")
        ]

    named, earlier = [], {log: log.stat().st_size for log in logs()}
    yield named
    for log in logs():
        errors = errors_in(log.read_bytes()[earlier.get(log, 0) :].decode(errors="replace"), but=named)
        assert not errors, f"{log} has errors:\n{''.join(errors)}"


@pytest.fixture(scope="package")
def playwright():
    """It keeps an event loop running, beside which no other test could start one."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, *THRIFT)


@pytest.fixture(autouse=True)
def deck(request, monkeypatch):
    """With which the test's rooms, classes and passports begin. `@pytest.mark.world_deck` asks for that."""
    deck = WORLD if request.node.get_closest_marker("world_deck") else USUAL_DECK
    monkeypatch.setattr(World, "first_deck", deck.id)
    monkeypatch.setitem(UNLESS_TOLD, "deck", deck.id)
    return deck


@pytest.fixture(scope="session")
def shared_servers():
    with ExitStack() as stack:
        yield stack, {}


@pytest.fixture
def server(shared_servers, tmp_path_factory, deck):
    """Shared by the tests that leave it running."""
    stack, by_deck = shared_servers
    if deck not in by_deck:
        by_deck[deck] = stack.enter_context(ForkedServer(tmp_path_factory.mktemp("server"), bot_seconds=0))
    return by_deck[deck]


@pytest.fixture
def own_server(tmp_path):
    with ExitStack() as stack:
        yield lambda folder=tmp_path, **settings: stack.enter_context(
            ForkedServer(folder, **{"bot_seconds": 0, **settings})
        )


@pytest.fixture
def person(browser):
    """Opens an address in a browser context of its own. No page may fail, or call on another host."""
    contexts, faults = [], []

    def note_request(request):
        if not re.match(r"data:|(blob:)?http://127\.0\.0\.1:", request.url):
            faults.append(request.url)

    def note_message(message):
        if message.type == "error" and not re.match("WebSocket connection|Failed to load", message.text):
            faults.append(message.text)  # those two follow from a server that a test has killed

    def open_page(url, cookie=None, phone=False, prepare=None, **device):
        usual = {"viewport": PHONE if phone else LAPTOP, "has_touch": phone, "reduced_motion": "reduce"}
        context = browser.new_context(**usual | device)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", note_message)
        context.on("request", note_request)
        context.add_init_script(path=Path(__file__).with_name("nameless.js"))
        if cookie:
            context.add_cookies([{"name": "cosmopolis", "value": cookie, "domain": "127.0.0.1", "path": "/"}])
        page = context.new_page()
        if prepare:
            prepare(page)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def seated(tmp_path, own_server, person):
    return Seated(tmp_path, own_server, person)


@pytest.fixture
def set_clock(tmp_path, monkeypatch):
    """To so many hours from the true time, for the servers that start afterwards."""
    (offset := tmp_path / "clock").write_bytes(struct.pack("d", 0))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("odd_clock")))
    monkeypatch.setenv("CLOCK_OFFSET_FILE", str(offset))

    def set_clock(hours):
        with offset.open("r+b") as opened:
            opened.write(struct.pack("d", hours * 3600))

    return set_clock
