"""The home page as the server writes it, and its form as a browser posts it."""

import secrets
from urllib.parse import urlencode

import pytest

from scripts.live_server import LiveServer
from tests.services.school import Teacher
from tests.services.world import World
from tests.web.wire import fetch


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return World(tmp_path_factory.mktemp("early"))


@pytest.fixture(scope="module")
def ways(world):
    """Where each kind of code leads."""
    room, teacher = world.game("fish")[0], Teacher(world)
    (slip,) = teacher.add_list("Name\nZoë Müller")
    return {
        code: f"/{page}/{code}" for page, code in (("r", room.code), ("c", teacher.code), ("p", slip.code))
    }


@pytest.fixture(scope="module")
def server(world, ways):
    with LiveServer(world.folder) as live:
        yield live


def post(server, typed, cookie=None):
    cookie = cookie or secrets.token_urlsafe(32)
    return fetch(server, "/", "POST", urlencode({"code": typed}), Cookie=f"cosmopolis={cookie}")


def test_a_page_kept_in_one_language_is_not_used_for_another(server):
    german = fetch(server, "/", Accept_Language="de")
    assert '<html lang="de" dir="ltr">' in german.body
    assert german.headers["Vary"].startswith("Accept-Language, Accept-Encoding, Cookie")
    kept = {"Accept_Language": "de", "If_None_Match": german.headers["ETag"]}
    assert fetch(server, "/", **kept).status == 304
    assert '<html lang="fr" dir="ltr">' in fetch(server, "/", Cookie="cosmopolis-language=fr", **kept).body


def test_its_styles_are_ones_that_safari_15_can_read(server):
    page = fetch(server, "/").body
    assert "@media (max-width: 999.98px)" in page
    assert "width <" not in page


def test_every_kind_of_code_leads_on(server, ways):
    for code, address in ways.items():
        answer = post(server, code.lower())
        assert (answer.status, answer.headers["Location"]) == (303, address)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "Type your code first."),
        ('"><i>', 'value="&#34;&gt;&lt;i&gt;"'),
        ("BCDF BCDF BCDF", 'value="BCDF BCDF BCDF"'),
        ("B" * 5000, "A code has 5 letters"),
    ],
    ids=["nothing", "markup", "a wrong personal code", "too much"],
)
def test_a_refused_code_comes_back_as_text_and_is_never_cached(server, typed, words):
    answer = post(server, typed)
    assert (answer.status, answer.headers["Cache-Control"]) == (422, "no-store")
    assert words in answer.body


def test_wrong_codes_in_the_form_use_up_the_browsers_allowance(server, ways):
    cookie = secrets.token_urlsafe(32)
    for letter in "BCDFHJKMNP":
        assert "no room or class" in post(server, f"ZZZZ{letter}", cookie).body
    right = next(iter(ways))
    assert "Too many wrong codes" in post(server, right, cookie).body
    assert post(server, right).status == 303
