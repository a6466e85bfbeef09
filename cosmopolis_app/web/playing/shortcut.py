"""A move's way round Reflex's queue of events, which costs more than the move itself.

It is only for a page whose claim holds, and whose state has nothing to do about the move. Anything else, and
any move that is refused, goes to TableState as every other event does. A page's events keep their order.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

from cosmopolis_app.services import playing
from cosmopolis_app.services.core.scheduler import Job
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


@dataclass
class _Lane:
    making: int = 0  # moves, which the scheduler takes in order
    refused: list[dict[str, Any]] = field(default_factory=list)
    behind: list[dict[str, Any]] = field(default_factory=list)  # other events, and all that follow those


class Shortcut:
    def __init__(self, app: Any, usual: Callable[[str, dict[str, Any]], Awaitable[None]]) -> None:
        self._app, self._usual, self._tasks = app, usual, set[asyncio.Task[None]]()
        self._lanes: dict[str, _Lane] = {}  # by socket, while its moves are being made

    def _concerns_the_state(self, tab: str, use_case: Any, path: str) -> bool:
        """A move takes a notice away, and a pin in a room may find that a pupil's day is over."""
        page = internals.values_of(self._app, tab, PageState)
        if page is None or page.get("notice") or internals.backlog(self._app, tab):
            return True
        if use_case is not playing.explore or path.startswith("/c/"):
            return False
        holder = (internals.values_of(self._app, tab, HolderState) or {}).get("holder")
        return bool(holder and holder.name)

    def _job(self, tab: str, event: dict[str, Any]) -> Job | None:
        if not (terms := _USE_CASES.get(event["name"])):
            return None
        (use_case, names), page = terms, Hub.running().page(tab)
        path = event.get("router_data", {}).get("asPath", "")
        is_here = page and page.claim and page.reader.path == path.partition("?")[0]
        if not (page and is_here) or self._concerns_the_state(tab, use_case, path):
            return None
        return use_case.job(None, *map(event.get("payload", {}).get, names), page.claim)

    def _done(self, socket_id: str, event: dict[str, Any], is_made: bool) -> None:
        lane = self._lanes[socket_id]
        lane.making -= 1
        if not is_made:
            lane.refused.append(event)
        if lane.making:
            return
        if lane.refused or lane.behind:
            self._tasks.add(task := asyncio.create_task(self._hand_on(socket_id, lane)))
            task.add_done_callback(self._tasks.discard)
        else:
            del self._lanes[socket_id]

    async def _hand_on(self, socket_id: str, lane: _Lane) -> None:
        try:
            for event in chain(lane.refused, lane.behind):  # which may grow meanwhile
                await self._usual(socket_id, event)
        finally:
            del self._lanes[socket_id]

    async def __call__(self, socket_id: str, event: dict[str, Any]) -> None:
        lane, tab = self._lanes.get(socket_id) or _Lane(), internals.tab_at(self._app, socket_id)
        is_clear = not (lane.refused or lane.behind) and lane.making < _MOST_BEHIND
        job = is_clear and self._job(tab, event)
        if job and Hub.running().answer_with(tab, job, lane.making, partial(self._done, socket_id, event)):
            self._lanes[socket_id] = lane
            lane.making += 1
        elif socket_id in self._lanes and len(lane.behind) < _MOST_BEHIND:
            lane.behind.append(event)
        else:
            await self._usual(socket_id, event)
