"""A network link, on loopback, that can die without telling either end."""

import socket
from contextlib import suppress
from threading import Event, Thread


class Link:
    def __init__(self, port: int) -> None:
        self._target, self._sockets = ("127.0.0.1", port), []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.received = 0  # bytes from the server
        self.swallowed: list[socket.socket] = []
        self._hungry, self._alive = Event(), Event()
        self._alive.set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        Thread(target=self._accept, daemon=True).start()

    def stall(self) -> None:
        """Bytes wait, as they do in a device's buffers while the Wi-Fi is out."""
        self._alive.clear()

    def mend(self) -> None:
        self._alive.set()

    def swallow_a_socket(self) -> None:
        """The next attempt to open a WebSocket is never answered, even once the link is mended."""
        self._hungry.set()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.create_connection(self._target)
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                if self._hungry.is_set() and data.startswith(b"GET /_event"):
                    self._hungry.clear()
                    self.swallowed.append(source)
                    return
                self._alive.wait()
                self.received += len(data) * (source.getpeername() == self._target)
                sink.sendall(data)
        self._alive.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    def __enter__(self) -> "Link":
        return self

    def __exit__(self, *_: object) -> None:
        self.mend()
        for each in (self._listener, *self._sockets):
            each.close()
