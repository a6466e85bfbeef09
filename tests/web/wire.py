"""A client of the real socket that sends whatever it is told to."""

from contextlib import closing, suppress
from http.client import HTTPConnection
from threading import Condition, Thread

from websockets import WebSocketException
from websockets.sync.client import connect

from cosmopolis_app.web.home.expiring import ExpiryState
from cosmopolis_app.web.ui.state import PageState
from scripts.socket_client import UPDATE, event_frame, hello_frame, news_in, socket_address

ROOT = PageState.get_parent_state().get_full_name()
LOST = (WebSocketException, OSError, EOFError)  # what is raised when the server has gone, or has hung up


def fetch(server, path, method="GET", body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as link:
        link.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        response = link.getresponse()
        response.body = response.read().decode(errors="replace")
    return response


def open_socket(server, cookie, token=None, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return connect(
        socket_address(server.port, token),
        additional_headers={"Cookie": f"cosmopolis={cookie}", **named},
        proxy=None,
        open_timeout=60,
        close_timeout=1,
        ping_interval=None,
    ).__enter__()


class Wire:
    def __init__(self, server, path, cookie, token=None, **headers):
        self.path, self.fields, self.frames, self._news = path, {}, [], Condition()
        self.closed, self.notices, self._echoes = False, [], 0
        self._socket = open_socket(server, cookie, token, **headers)
        Thread(target=self._listen, daemon=True).start()
        self.send_frame(hello_frame(path))
        self.wait_for(lambda fields: fields.get("is_hydrated"))

    def _listen(self):
        with suppress(*LOST):
            for frame in self._socket:
                if frame == "2":
                    self.send_frame("3")
                elif frame.startswith(UPDATE):
                    self._take(frame)
        with self._news:
            self.closed = True
            self._news.notify_all()

    def _take(self, frame):
        with self._news:
            self.frames.append(frame)
            news = news_in(frame, self.fields)
            self.fields |= news
            self._echoes += "expiring" in news
            self.notices += [news["notice"]] if news.get("notice") else []
            self._news.notify_all()

    def send_frame(self, frame):
        self._socket.send(frame)

    def send_event(self, name, payload):
        self.send_frame(event_frame(self.path, name, payload))

    def send(self, state, handler, **payload):
        self.send_event(f"{state.get_full_name()}.{handler}", payload)

    def settle(self):
        """Events are handled in order, so the answer to this last one shows that all before it are done."""
        echoes = self._echoes
        self.send(ExpiryState, "look")
        self.wait_for(lambda _: self._echoes > echoes)

    def answer_to(self, state, handler, **payload):
        """The notice that the event brings, or nothing if it went well."""
        earlier = len(self.notices)
        self.send(state, handler, **payload)
        self.settle()
        return "".join(self.notices[earlier:])

    def wait_for(self, condition):
        with self._news:
            assert self._news.wait_for(lambda: condition(self.fields) or self.closed, timeout=60), self.fields
            if not condition(self.fields):
                raise ConnectionResetError("the server has hung up")

    def close(self):
        with suppress(*LOST):
            self._socket.close()
