"""The limits and checks at the real server's door."""

import json
import secrets
from contextlib import suppress

import pytest
from websockets import InvalidStatus

from cosmopolis_app.web.home.expiring import ExpiryState
from cosmopolis_app.web.home.next_step import NextState
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.rooms.state import RoomState
from cosmopolis_app.web.server.guards.sockets import EVENTS_A_SECOND
from scripts.live_server import LiveServer
from tests.services.world import World
from tests.web.wire import LOST, Wire, fetch, open_socket

PASSWORD = "chalk and cheese"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return World(tmp_path_factory.mktemp("guards"))


@pytest.fixture(scope="module")
def table(world):
    return world.game("fish")


@pytest.fixture(scope="module")
def server(world, table):
    settings = {"events_a_second": EVENTS_A_SECOND, "wrong_codes_an_hour": 3, "trusted_proxies": "127.0.0.1"}
    with LiveServer(world.folder, password=PASSWORD, **settings) as live:
        yield live


@pytest.fixture
def cookie():
    return secrets.token_urlsafe(32)


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", "http://["])
def test_sockets_posts_and_reads_from_other_origins_are_refused(server, cookie, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server, cookie, Origin=origin)
    for method in ("POST", "GET", "OPTIONS"):
        answer = fetch(server, "/password", method, Origin=origin)
        assert (answer.status, answer.headers["Access-Control-Allow-Origin"]) == (403, None)
        assert "another site" in answer.body


def test_our_own_origin_is_let_in_and_so_is_a_link_from_elsewhere(server, cookie):
    Wire(server, "/", cookie, Origin=server.url).close()
    assert fetch(server, "/", Sec_Fetch_Site="cross-site").status == 200
    assert fetch(server, "/password", "POST", Sec_Fetch_Site="cross-site").status == 403


def test_pages_run_only_their_own_scripts_and_cannot_be_framed(server):
    headers = fetch(server, "/").headers
    policy = {name: rest for name, *rest in map(str.split, headers["Content-Security-Policy"].split(";"))}
    assert {source[:8] for source in policy["script-src"]} == {"'self'", "'sha256-"}
    assert policy["frame-ancestors"] == policy["default-src"] == ["'none'"]
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "same-origin")
    assert (headers["Strict-Transport-Security"], "Secure" in headers["Set-Cookie"]) == (None, False)
    secure = fetch(server, "/", X_Forwarded_Proto="https").headers
    assert ("max-age" in secure["Strict-Transport-Security"], "Secure" in secure["Set-Cookie"]) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("x" * 40_000, "too long to send"),
        (json.loads("[" * 20 + "]" * 20), "didn’t make sense"),
        ("Ana\0", "didn’t make sense"),
    ],
    ids=["size", "nesting", "nul"],
)
def test_a_message_past_the_limits_is_refused_in_words_and_the_socket_lives(server, cookie, name, told):
    wire = Wire(server, "/", cookie)
    assert told in wire.answer_to(RoomState, "rename", form={"name": name})
    wire.close()


def test_a_flood_is_told_so_and_cut_off_while_a_table_plays_on(server, table, cookie):
    ana = table[0]
    player, flooder = Wire(server, f"/r/{ana.code}", ana.cookie), Wire(server, "/", cookie)
    with suppress(*LOST):
        for _ in range(3000):
            flooder.send(ExpiryState, "look")
    _, entry, decision, _ = ana.click("ready")
    assert player.answer_to(TableState, "move", entry=entry, decision=decision) == ""
    flooder.wait_for(lambda _: flooder.closed)
    assert ana.table.view.ready == {0}
    assert sum("expiring" in frame for frame in flooder.frames) < 1000  # the rest never reached a handler
    player.close()


def test_an_upload_that_is_too_large_is_refused_before_it_is_sent(server):
    answer = fetch(server, "/host/BBBBB/list", "POST", Content_Length=str(2**30))
    assert (answer.status, answer.body) == (413, "That file is larger than 20 MB.")


def test_wrong_codes_count_against_the_address_that_the_proxy_names(server, table):
    def problem(address, code):
        wire = Wire(server, f"/r/{code}", secrets.token_urlsafe(32), X_Forwarded_For=address)
        wire.wait_for(lambda fields: fields["notice"] or fields["refusal"])
        wire.close()
        return wire.fields["notice"] or wire.fields["refusal"]

    for code in ("ZZZZB", "ZZZZC"):
        assert "no room" in problem("192.0.2.1", code)
    assert fetch(server, "/host/ZZZZD/key", X_Forwarded_For="192.0.2.1").status == 404
    assert "Too many wrong codes" in problem("198.51.100.9, 192.0.2.1", table[0].code)
    assert fetch(server, f"/r/{table[0].code}/record/1", X_Forwarded_For="192.0.2.1").status == 429
    assert "no room" in problem("192.0.2.2", "ZZZZF")


def post_password(server, cookie, password, **headers):
    return fetch(
        server, "/password", "POST", f"password={password}", Cookie=f"cosmopolis={cookie}", **headers
    )


def test_only_the_browser_that_gave_the_password_makes_rooms_and_classes(server, cookie):
    shown = post_password(server, cookie, PASSWORD).headers["Set-Cookie"].partition(";")[0]
    for cookies, refused in (
        (cookie, True),
        (f"{secrets.token_urlsafe(32)}; {shown}", True),
        (f"{cookie}; {shown}", False),
    ):
        for form in ("do=room", "do=class", "do=today", "do=game&game=fish&level=easy"):
            answer = fetch(server, "/", "POST", form, Cookie=f"cosmopolis={cookies}")
            assert answer.headers["Location"].startswith("/password") is refused
        wire = Wire(server, "/rules/fish", cookies)
        assert ("needs a password" in wire.answer_to(NextState, "play", game="fish")) is refused
        wire.close()


def test_guessing_the_password_is_stopped(server, cookie):
    def answer(password):
        return post_password(server, cookie, password, X_Forwarded_For="192.0.2.3").headers["Location"]

    assert {answer("guess") for _ in range(10)} == {"/password?wrong_password"}
    assert answer(PASSWORD) == "/password?too_many_passwords"


def test_the_log_holds_nothing_that_a_client_sent(server, cookie):
    wire = Wire(server, "/k/SECRETKEY", cookie)
    wire.send_frame('42/_event,["client_error",{"message":"Zoë Müller","error_type":"SECRETKEY"}]')
    wire.settle()
    wire.close()
    log = server.log.read_text()
    assert "reported trouble" in log
    assert [word for word in ("Zoë", "SECRETKEY", cookie, PASSWORD, "192.0.2") if word in log] == []
