"""A browser's choices are in cookies that the server sets, since Safari soon drops a script's."""

import pytest

from scripts.live_server import LiveServer
from tests.web.wire import fetch

LASTING = "Max-Age=34560000; Path=/; SameSite=Lax"
CHOICES = ["cosmopolis-language=uk", "cosmopolis-switches=reading=yes&sound=off"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("cookies")) as live:
        yield live


def choices_set_by(response):
    return [each for each in response.headers.get_all("Set-Cookie", []) if each.startswith("cosmopolis-")]


@pytest.mark.parametrize("path", ["/", "/about", "/c/BBBBB"])
def test_opening_a_page_renews_them_even_with_a_304_and_leaves_them_to_scripts(server, path):
    first = fetch(server, path, Cookie="; ".join(CHOICES))
    again = fetch(server, path, Cookie="; ".join(CHOICES), If_None_Match=first.headers["ETag"])
    assert again.status == 304
    assert choices_set_by(first) == choices_set_by(again) == [f"{each}; {LASTING}" for each in CHOICES]


def test_a_file_that_arrives_late_cannot_undo_a_new_choice(server):
    assert choices_set_by(fetch(server, "/catalogue.js", Cookie="; ".join(CHOICES))) == []


@pytest.mark.parametrize(
    "cookie",
    ["", "cosmopolis-language=", r'cosmopolis-language="de\073 Path=/x"', "cosmopolis-switches=reading=é"],
)
def test_what_is_no_choice_is_not_sent_back(server, cookie):
    response = fetch(server, "/", Cookie=cookie)
    assert (response.status, choices_set_by(response)) == (200, [])


@pytest.mark.parametrize(
    ("query", "is_kept"),
    [
        ("played-fish=yes&sound-in-class=on", True),
        ("", True),
        ("a=yes;Path=/x", False),
        ("a=on&" * 41, False),
    ],
)
def test_only_switches_are_kept_as_switches(server, query, is_kept):
    response = fetch(server, f"/switches?{query}", "POST")
    wanted = (204, [f"cosmopolis-switches={query}; {LASTING}"]) if is_kept else (400, [])
    assert (response.status, choices_set_by(response)) == wanted
