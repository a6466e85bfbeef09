"""What a client that is not our page can and cannot do to the real server."""

import secrets

import pytest

from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.rooms.state import HostState
from cosmopolis_app.web.ui.live_state import LiveState
from scripts.live_server import LiveServer
from tests.services.world import World
from tests.web.wire import Wire, fetch

JUNK = [None, True, -1, 1e308, "", "x" * 5000, "\ud800", [], [[1]], {"do": None}, {"do": "draw", "seat": 1}]
HANDLERS = [
    (state, name, handler.fn.__code__.co_varnames[1 : handler.fn.__code__.co_argcount])
    for state in (HostState, TableState)
    for name, handler in state.event_handlers.items()
    if name in vars(state) and name != "setvar"
]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    world = World(tmp_path_factory.mktemp("socket"))
    players = world.game("rummy", ready=True)
    with LiveServer(world.folder) as server:
        yield world, server, players


def game_rows(world):
    kept = tuple(f'INSERT INTO "{name}"' for name in ("moves", "deals"))
    rooms = [line.split(",")[:10] for line in world.dump() if line.startswith('INSERT INTO "rooms"')]
    return rooms, [line for line in world.dump() if line.startswith(kept)]


@pytest.mark.parametrize("who", ["player", "spectator", "nobody"])
def test_malformed_events_and_events_without_the_right_change_nothing(table, who):
    world, server, players = table
    cookie = {"player": players[2].cookie, "spectator": secrets.token_urlsafe(32), "nobody": ""}[who]
    wire = Wire(server, f"/r/{players[0].code}", cookie)
    before, on_turn = game_rows(world), players[1].table
    for state, name, arguments in HANDLERS:
        for junk in JUNK:
            wire.send(state, name, **dict.fromkeys(arguments, junk))
        wire.send(state, name, unheard_of=1)
    for frame in ('42/_event,["event",7]', '42/_event,["event",{"name":"nothing"}]', '42/_event,["other"]'):
        wire.send_frame(frame)
    wire.send(TableState, "move", entry={"do": "draw", "seat": 1}, decision=on_turn.decisions.own)
    wire.send(HostState, "back_to_lobby", table=on_turn.id)
    wire.send(LiveState, "setvar", var_name="code", value="XXXXX")
    wire.settle()
    assert len(HANDLERS) == 23
    assert game_rows(world) == before
    assert wire.fields["code"] != "XXXXX"
    wire.close()


def test_a_copied_tab_token_without_its_cookie_gets_nothing(table):
    _, server, (ana, *_) = table
    own = Wire(server, f"/r/{ana.code}", ana.cookie, token="copied")
    own.wait_for(lambda fields: fields["hand"])
    tokens = ["copied", own.fields["rx_router_session"]["client_token"]]
    own.close()
    for token in tokens:
        thief = Wire(server, "/", secrets.token_urlsafe(32), token=token)
        assert thief.fields["hand"] == []
        thief.close()


@pytest.mark.parametrize("path", ["/", "/r/BBBBB", "/r/BBBBB/watch"])
def test_a_missing_or_empty_cookie_is_replaced_even_by_a_304(table, path):
    server = table[1]
    first, keeping = fetch(server, path), "no-store" if path == "/" else "no-cache"
    again = fetch(server, path, If_None_Match=first.headers["ETag"], Cookie="cosmopolis=")
    assert (first.status, again.status, again.headers["Cache-Control"]) == (200, 304, keeping)
    assert "HttpOnly" in again.headers["Set-Cookie"]
    assert len(again.headers["Set-Cookie"].split(";")[0]) == len("cosmopolis=") + 43


PAGE, IMAGE = "text/html,application/xhtml+xml,*/*;q=0.8", "image/webp,image/png,image/*;q=0.8,*/*;q=0.5"


@pytest.mark.parametrize(
    ("path", "headers", "mints"),
    [
        ("/", {"Accept": PAGE, "Sec_Fetch_Dest": "document"}, True),
        ("/c/BBBBB", {"Accept": PAGE}, True),
        ("/no/such/page", {"Accept": PAGE}, True),
        ("/", {"Accept": "*/*"}, True),
        ("/host/BBBBB", {"Accept": "*/*", "Sec_Fetch_Mode": "cors"}, True),
        ("/", {"Accept": "*/*", "Sec_Fetch_Dest": "empty"}, False),
        ("/", {"Accept": PAGE, "Sec_Fetch_Dest": "iframe"}, False),
        ("/", {"Accept": IMAGE}, False),
        ("/manifest.webmanifest", {"Accept": "*/*"}, False),
        ("/manifest.webmanifest", {"Accept": PAGE}, False),
        ("/icon-192.png", {"Accept": IMAGE}, False),
        ("/apple-touch-icon-precomposed.png", {"Accept": "*/*"}, False),
        ("/favicon.ico", {}, False),
        ("/assets/of-an-older-release.js", {"Accept": "*/*"}, False),
        ("/catalogue.js", {"Accept": "*/*"}, False),
        ("/healthz", {}, False),
        ("/host/BBBBB/results/1.csv", {"Accept": PAGE}, False),
    ],
)
def test_only_opening_a_page_mints_a_cookie(table, path, headers, mints):
    first = fetch(table[1], path, **headers)
    again = fetch(table[1], path, If_None_Match=first.headers["ETag"] or "none", **headers)
    assert ["Set-Cookie" in each.headers for each in (first, again)] == [mints, mints]


def test_a_post_from_another_site_cannot_replace_the_cookie(table):
    assert fetch(table[1], "/", "POST").headers["Set-Cookie"] is None


def test_a_record_is_refused_to_strangers_and_while_no_round_is_finished(table):
    _, server, (ana, *_) = table
    path = f"/r/{ana.code}/record/{ana.table.id}"
    assert fetch(server, path).status == 403
    assert fetch(server, path, Cookie=f"cosmopolis={ana.cookie}").status == 404
