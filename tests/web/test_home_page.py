"""The home page as the server writes it, and its forms as a browser posts them."""

import re
import secrets
from urllib.parse import urlencode

import pytest

from cosmopolis_app.language.catalogue import languages
from cosmopolis_app.language.names import GAME_NAMES
from scripts.live_server import LiveServer
from tests.services.school import Teacher
from tests.services.world import World
from tests.web.wire import fetch


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return World(tmp_path_factory.mktemp("home"))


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


def test_it_comes_in_the_readers_language_and_is_never_kept(server):
    german = fetch(server, "/", Accept_Language="de")
    assert '<html lang="de" dir="ltr">' in german.body
    assert german.headers["Cache-Control"] == "no-store"
    kept = {"Accept_Language": "de", "If_None_Match": german.headers["ETag"]}
    assert '<html lang="fr" dir="ltr">' in fetch(server, "/", Cookie="cosmopolis-language=fr", **kept).body


def test_each_way_in_leads_on_and_only_its_own_browser_is_offered_the_way_back(server):
    own = {"Cookie": f"cosmopolis={secrets.token_urlsafe(32)}"}

    def go(form):
        return fetch(server, "/", "POST", form, **own).headers["Location"]

    room = go("do=game&game=rummy&level=hard&deck=europe&mode=explorer")
    assert f'href="{room}"' in fetch(server, "/", **own).body
    assert room not in fetch(server, "/").body
    assert go("do=today") == go("do=today") != go("do=room")
    assert go("do=guide&game=fish") == "/guide/fish"
    assert go("do=practice&deck=europe") == "/learn"
    assert "My desk" not in fetch(server, "/", **own).body
    assert go("do=class").startswith("/host/")
    assert "My desk" in fetch(server, "/", **own).body
    assert go("do=class") == "/host"


@pytest.mark.parametrize(
    "form",
    ["do=guide&game=//elsewhere", "do=game&game=fish&level=x", "do=game&game=fish&level=easy&deck=x", "do=x"],
)
def test_a_form_that_no_page_sent_is_refused_in_words(server, form):
    answer = fetch(server, "/", "POST", form, Cookie=f"cosmopolis={secrets.token_urlsafe(32)}")
    assert answer.status == 422
    assert '<p class="problem" role="alert">' in answer.body
    assert "autofocus" not in answer.body


def test_a_browser_that_keeps_no_cookie_is_told_so(server):
    assert "cookie" in fetch(server, "/", "POST", "do=room").body.partition('role="alert">')[2][:200]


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


def test_in_another_language_only_the_names_of_games_and_languages_are_in_latin_letters(server):
    page = fetch(server, "/", Accept_Language="uk").body.partition("</head>")[2]
    words = " ".join(re.findall(r'(?:>|aria-label="|placeholder=")([^<>"]*)', page))
    own = " ".join(["Cosmopolis", *GAME_NAMES.values(), *(each.name for each in languages().values())])
    assert set(re.findall("[A-Za-z]+", words)) == set(re.findall("[A-Za-z]+", own))
