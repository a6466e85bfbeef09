"""A move's way round Reflex's queue of events, which costs more than the move itself.

It is only for a page whose claim holds, and whose state has nothing to do about the move. Anything else, and
any move that is refused, goes to TableState as every other event does. A page's events keep their order.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from cosmopolis_app.services import playing
from cosmopolis_app.web.live import internals
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.state import PageState

_MOST_BEHIND = 10  # events. A flood goes on to Reflex, whose queue has a limit.
_USE_CASES: dict[str, tuple[Any, tuple[str, ...]]] = {
    f"{TableState.get_full_name()}.{event}": terms
    for event, terms in {
        "move": (playing.make_move, ("entry", "decision")),
        "skip_wait": (playing.skip_wait, ("decision",)),
        "explore": (playing.explore, ("city", "answer")),
    }.items()
}


class Shortcut:
    def __init__(self, app: Any, usual: Callable[[str, dict[str, Any]], Awaitable[None]]) -> None:
        self._app, self._usual, self._tasks = app, usual, set[asyncio.Task[None]]()
        self._behind: dict[str, list[dict[str, Any]]] = {}  # by socket, while its move is being made

    def _concerns_the_state(self, tab: str, use_case: Any, path: str) -> bool:
        """A move takes a notice away, and a pin in a room may find that a pupil's day is over."""
        page = internals.values_of(self._app, tab, PageState)
        if page is None or page.get("notice") or internals.backlog(self._app, tab):
            return True
        if use_case is not playing.explore or path.startswith("/c/"):
            return False
        holder = (internals.values_of(self._app, tab, HolderState) or {}).get("holder")
        return bool(holder and holder.name)

    async def _hand_on(self, socket_id: str) -> None:
        try:
            for event in self._behind[socket_id]:  # which may grow meanwhile
                await self._usual(socket_id, event)
        finally:
            del self._behind[socket_id]

    async def __call__(self, socket_id: str, event: dict[str, Any]) -> None:
        def done(is_made: bool) -> None:
            if not is_made:
                self._behind[socket_id].insert(0, event)
            if self._behind[socket_id]:
                self._tasks.add(task := asyncio.create_task(self._hand_on(socket_id)))
                task.add_done_callback(self._tasks.discard)
            else:
                del self._behind[socket_id]

        if (behind := self._behind.get(socket_id)) is not None:
            if len(behind) < _MOST_BEHIND:
                return behind.append(event)
        elif terms := _USE_CASES.get(event["name"]):
            (use_case, names), hub, tab = terms, Hub.running(), internals.tab_at(self._app, socket_id)
            page, path = hub.page(tab), event.get("router_data", {}).get("asPath", "")
            is_here = page and page.claim and page.reader.path == path.partition("?")[0]
            if page and is_here and not self._concerns_the_state(tab, use_case, path):
                job = use_case.job(None, *map(event.get("payload", {}).get, names), page.claim)
                if hub.answer_with(tab, job, done):
                    self._behind[socket_id] = []
                    return None
        return await self._usual(socket_id, event)
