"""A client of the real socket that sends whatever it is told to."""

import json
import secrets
from contextlib import suppress
from threading import Condition, Thread

from simple_websocket import Client, ConnectionClosed

from cosmopolis_app.web.state.page import PageState

ROOT = PageState.get_parent_state().get_full_name()


class Wire:
    def __init__(self, server, path, cookie, token=None):
        self.path, self.fields, self.frames, self._news = path, {}, [], Condition()
        query = f"token={token or secrets.token_hex()}&EIO=4&transport=websocket"
        address = f"ws://127.0.0.1:{server.port}/_event/?{query}"
        self._socket = Client.connect(address, headers={"Cookie": f"cosmopolis={cookie}"})
        Thread(target=self._listen, daemon=True).start()
        self.send_frame("40/_event," + json.dumps({"event": self._event(f"{ROOT}.hydrate_and_load", {})}))
        self.wait_for(lambda fields: fields.get("is_hydrated"))

    def _event(self, name, payload):
        return {"name": name, "payload": payload, "router_data": {"pathname": self.path, "asPath": self.path}}

    def _listen(self):
        with suppress(ConnectionClosed, OSError):
            while True:
                frame = self._socket.receive()
                if frame == "2":
                    self.send_frame("3")
                elif frame.startswith('42/_event,["event"'):
                    with self._news:
                        self.frames.append(frame)
                        for delta in json.loads(frame.partition(",")[2])[1].get("delta", {}).values():
                            self.fields |= {
                                name.removesuffix("_rx_state_"): value for name, value in delta.items()
                            }
                        self._news.notify_all()

    def send_frame(self, frame):
        self._socket.send(frame)

    def send(self, state, handler, **payload):
        self.send_frame(
            "42/_event," + json.dumps(["event", self._event(f"{state.get_full_name()}.{handler}", payload)])
        )

    def wait_for(self, condition):
        with self._news:
            assert self._news.wait_for(lambda: condition(self.fields), timeout=60), self.fields

    def close(self):
        with suppress(ConnectionClosed, OSError):
            self._socket.close()
