"""The guards alone, for what is hard to bring about through a real socket."""

import asyncio
import json
import time
from ipaddress import ip_network

import pytest
from starlette.datastructures import Headers

from cosmopolis_app.engine.record import MOST_BYTES
from cosmopolis_app.web.server.guards.line import BEATS_A_SECOND
from cosmopolis_app.web.server.guards.origins import SameOrigin
from cosmopolis_app.web.server.guards.proxies import TrustedProxies
from cosmopolis_app.web.server.guards.requests import RequestLimits
from cosmopolis_app.web.server.guards.sockets import MOST_SOCKETS, SocketLimits

FORWARDED = {"x-forwarded-proto": "https", "x-forwarded-host": "games.example.org:8443"}
EVENT = '42/_event,["event",{"name":"tap"}]'


def scope_of(kind="http", client="10.0.0.1", method="GET", headers=None):
    pairs = [
        (name.encode(), value.encode()) for name, value in {"host": "inner:8000", **(headers or {})}.items()
    ]
    path = "/" if kind == "http" else "/_event/"
    return {
        "type": kind,
        "scheme": "http",
        "method": method,
        "path": path,
        "client": (client, 1),
        "headers": pairs,
    }


def passed(guard, scope):
    """The scope that reaches the app, if any does."""
    reached = []

    async def app(scope, *_):
        reached.append(scope)

    asyncio.run(guard(app)(scope, None, asyncio.Queue().put))
    return reached[0] if reached else None


@pytest.mark.parametrize(
    ("peer", "chain", "client"),
    [
        ("10.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("10.0.0.1", "203.0.113.1, 192.0.2.7, 10.0.0.2", "192.0.2.7"),
        ("::ffff:10.0.0.1", "192.0.2.7:5000", "192.0.2.7"),
        ("10.0.0.1", "[2001:db8::1234]:5000", "2001:db8::"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
    ],
)
def test_a_named_proxy_is_believed_as_far_as_the_first_stranger(peer, chain, client):
    scope = scope_of(client=peer, headers={"x-forwarded-for": chain, **FORWARDED})
    seen = passed(lambda app: TrustedProxies(app, [ip_network("10.0.0.0/8")]), scope)
    assert (seen["client"][0], seen["scheme"]) == (client, "https")
    assert Headers(scope=seen).items() == [("host", "games.example.org:8443")]


@pytest.mark.parametrize("proxies", [[], [ip_network("10.0.0.0/8")]])
def test_forwarded_headers_from_anyone_else_count_for_nothing(proxies):
    scope = scope_of(client="127.0.0.1", headers={"x-forwarded-for": "192.0.2.7", **FORWARDED})
    seen = passed(lambda app: TrustedProxies(app, proxies), scope)
    assert (seen["client"][0], seen["scheme"]) == ("127.0.0.1", "http")
    assert Headers(scope=seen).items() == [("host", "inner:8000")]


def test_the_public_address_is_our_origin_whatever_host_a_proxy_passes_on():
    scope = scope_of(method="POST", headers={"origin": "https://games.example.org"})
    assert not passed(SameOrigin, scope)
    assert passed(lambda app: SameOrigin(app, "https://Games.example.org:443"), scope)


def statuses(scopes, chunk=b""):
    async def app(scope, receive, send):
        while (await receive())["more_body"]:
            pass
        await send({"status": 200})

    async def receive():
        return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

    async def run():
        guard, sent = RequestLimits(app), asyncio.Queue()
        for scope in scopes:
            await guard(scope, receive, sent.put)
        return [message["status"] for _ in range(sent.qsize()) if "status" in (message := sent.get_nowait())]

    return asyncio.run(run())


def test_an_endless_upload_of_no_stated_size_is_stopped():
    assert statuses([scope_of(method="POST")], bytes(MOST_BYTES // 4)) == [413]


def test_one_browsers_flood_of_posts_refuses_nobody_else_at_its_address():
    flood, other = (scope_of(method="POST", headers={"cookie": f"cosmopolis={c * 43}"}) for c in "ab")
    assert statuses([*[flood] * 51, other, *[scope_of()] * 300]) == [*[200] * 50, 429, *[200] * 301]


def guard_of(app, dispatch=None, **how):
    return SocketLimits(app, {"tap": lambda self: None}, str, dispatch, **how)


def guarded_socket(app, receive, send, dispatch=None, beats=False):
    """With `beats`, time passes as fast as the loop can turn. Returns how many there were."""
    guard = guard_of(app, dispatch, events_a_second=5)

    async def run():
        serving, count = asyncio.create_task(guard(scope_of("websocket"), receive, send)), 0
        while beats and not serving.done() and count < 1000:
            await asyncio.sleep(0)
            await guard.beat()
            count += 1
        await asyncio.wait_for(serving, 60)
        return count

    count = asyncio.run(run())
    assert guard.lines == {}
    return count


@pytest.mark.parametrize(("frame", "admitted"), [(EVENT, 22), ("3", 0)], ids=["events", "unasked pongs"])
def test_a_flood_gets_its_allowance_then_one_notice_and_then_the_door(frame, admitted):
    reached, sent = [], asyncio.Queue()

    async def app(_, receive, send):
        while (message := await receive())["type"] == "websocket.receive":
            reached.append(message)

    async def receive():
        return {"type": "websocket.receive", "text": frame}

    guarded_socket(app, receive, sent.put)
    assert (len(reached), sent.qsize()) == (admitted, bool(admitted))
    assert not admitted or "too much at once" in sent.get_nowait()["text"]


def test_a_browser_has_only_so_many_sockets_at_once():
    async def app(_, receive, send):
        await send({"type": "websocket.accept"})
        await receive()

    async def run():
        guard, sent, closing = guard_of(app), asyncio.Queue(), asyncio.Queue()
        tabs = [asyncio.create_task(guard(scope_of("websocket"), closing.get, sent.put)) for _ in range(31)]
        answers = [(await sent.get())["type"] for _ in tabs]
        for _ in tabs:
            closing.put_nowait({"type": "websocket.disconnect"})
        await asyncio.gather(*tabs)
        await guard(scope_of("websocket"), closing.get, sent.put)
        return [*answers, sent.get_nowait()["type"]]

    assert asyncio.run(run()) == [*["websocket.accept"] * MOST_SOCKETS, "websocket.close", "websocket.accept"]


def test_a_client_that_takes_nothing_is_hung_up_on():
    outcomes = []

    async def app(_, receive, send):
        outcomes.extend(await asyncio.gather(receive(), send({"text": "news"}), return_exceptions=True))

    async def never(*_):
        await asyncio.Event().wait()

    guarded_socket(app, never, never, beats=True)
    assert (outcomes[0]["type"], type(outcomes[1])) == ("websocket.disconnect", asyncio.CancelledError)


def test_an_allowance_lasts_five_seconds_whatever_the_time_of_day(monkeypatch):
    guard, true_time, start = guard_of(None, events_a_second=1), time.time, time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: start)
    assert [guard.allows("a browser") for _ in range(6)] == [True] * 5 + [False]
    monkeypatch.setattr(time, "time", lambda: true_time() - 3600)
    monkeypatch.setattr(time, "monotonic", lambda: start + 5)
    assert guard.allows("a browser")


async def opening(_, receive, send):
    """As Socket.IO does."""
    await send({"text": '0{"sid":"link","pingInterval":31536000000,"pingTimeout":600000}'})
    await send({"text": '40/_event,{"sid":"tab"}'})
    assert (await receive())["type"] == "websocket.disconnect"


def test_a_page_is_pinged_for_as_long_as_it_answers_and_is_told_how_often():
    sent, answers = [], asyncio.Queue()

    async def send(message):
        sent.append(message["text"])
        if message["text"] == "2" and sent.count("2") < 4:
            answers.put_nowait({"type": "websocket.receive", "text": "3"})

    beats = guarded_socket(opening, answers.get, send, beats=True)
    assert json.loads(sent[0][1:]) == {"sid": "link", "pingInterval": 3000, "pingTimeout": 5000}
    assert sent[2:] == ["2"] * 4
    assert 4 * 3 + 5 <= beats / BEATS_A_SECOND < 4 * 3 + 5 + 4


def test_a_page_that_is_sending_and_being_answered_needs_no_ping():
    sent, events = [], 0

    async def dispatch(*_):
        line = guard.lines["0"]
        line.when_free(lambda: line.write("an update"))

    async def receive():
        nonlocal events
        while len(sent) < 2 + events:
            await asyncio.sleep(0)
        await guard.beat()
        is_over = (events := events + 1) > 20 * BEATS_A_SECOND
        return {"type": "websocket.disconnect"} if is_over else {"type": "websocket.receive", "text": EVENT}

    async def send(message):
        sent.append(message["text"])

    guard = guard_of(opening, dispatch)
    asyncio.run(guard(scope_of("websocket"), receive, send))
    assert sent[2:] == ["an update"] * 20 * BEATS_A_SECOND


def test_a_tab_has_only_so_many_events_waiting():
    waiting, sent = [], asyncio.Queue()
    frames = [{"type": "websocket.disconnect"}, *[{"type": "websocket.receive", "text": EVENT}] * 20]

    async def dispatch(socket_id, event):
        waiting.append((socket_id, event["name"]))
        guard.lines["0"].backlog = waiting.__len__

    async def receive():
        await asyncio.sleep(0)
        return frames.pop()

    guard = guard_of(opening, dispatch)
    asyncio.run(guard(scope_of("websocket"), receive, sent.put))
    assert waiting == [("tab", "tap")] * 10
    assert "too much at once" in [sent.get_nowait() for _ in range(3)][-1]["text"]
