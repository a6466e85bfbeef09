import asyncio
import gc
from functools import partial

from cosmopolis_app.web.server.guards.line import SocketLine

SCOPE = {"type": "websocket", "headers": [], "client": ("127.0.0.1", 1)}


def test_frames_keep_their_order_and_none_is_made_while_the_socket_is_full():
    async def story():
        sent, made, room = [], [], asyncio.Event()

        async def send(message):
            await room.wait()
            sent.append(message["text"])

        def draw(text):
            made.append(text)
            line.write(text)

        line = SocketLine(None, SCOPE, None, send)
        for text in "ab":
            line.when_free(partial(draw, text))
        last = asyncio.create_task(line.send({"type": "websocket.send", "text": "c"}))
        await asyncio.sleep(0)
        assert (made, sent) == (["a"], [])
        room.set()
        await last
        assert sent == ["a", "b", "c"]

    asyncio.run(story())


def test_a_closed_socket_takes_frames_quietly(caplog):
    async def story():
        async def send(message):
            raise OSError

        line, done = SocketLine(None, SCOPE, None, send), asyncio.Event()
        for step in (partial(line.write, "a"), partial(line.write, "b"), done.set):
            line.when_free(step)
        await done.wait()

    asyncio.run(story())
    gc.collect()
    assert caplog.records == []
