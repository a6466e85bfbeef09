"""The least that a server of tables could do: relay 2.8 KB to a room, and store nothing."""

import asyncio
import sys
from typing import Any

import socketio
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

_CARDS = [{"key": n, "front": "santo-domingo", "back": "addis-ababa"} for n in range(50)]  # 2.8 KB as JSON
sio: Any = socketio.AsyncServer(async_mode="asgi", transports=["websocket"], ping_interval=3, ping_timeout=5)


@sio.event(namespace="/_event")
async def connect(sid: str, environ: object, auth: Any) -> None:
    await sio.enter_room(sid, auth["event"]["router_data"]["pathname"], namespace="/_event")
    await sio.emit("event", {"seen": "0.0"}, to=sid, namespace="/_event")


@sio.event(namespace="/_event")
async def event(sid: str, move: Any) -> None:
    view = {"seen": move["payload"]["seen"], "cards": _CARDS}
    await sio.emit("event", view, room=move["router_data"]["pathname"], namespace="/_event")


async def serve(port: int) -> None:
    app = socketio.ASGIApp(sio, socketio_path="_event")
    await Server(
        app,
        address="127.0.0.1",
        port=port,
        interface=Interfaces.ASGI,
        backlog=8192,
        log_level=LogLevels.error,
    ).serve()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1])))
