"""The fields of a table, which the hub fills in, and the players' buttons."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.language.catalogue import Sentence
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing
from cosmopolis_app.services.learning import guides
from cosmopolis_app.services.table import guided
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.internals import event_path
from cosmopolis_app.web.playing.controls import Controls
from cosmopolis_app.web.playing.fields import (
    Board,
    Bubble,
    Heading,
    Hint,
    LogLine,
    Piles,
    Reaction,
    ShownCard,
    ShownQuest,
    ShownSeat,
    Wait,
)
from cosmopolis_app.web.playing.hints import situation
from cosmopolis_app.web.playing.reactions import REACTIONS
from cosmopolis_app.web.ui.figures import Clock
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.questions import ShownQuestion
from cosmopolis_app.web.ui.state import PageState, handler


class TableState(PageState):
    table_id: rx.Field[str] = rx.field("")
    clock: rx.Field[Clock] = rx.field(default_factory=Clock)
    waits: rx.Field[list[Wait]] = rx.field(default_factory=list)
    heading: rx.Field[Heading] = rx.field(default_factory=Heading)
    seats: rx.Field[list[ShownSeat]] = rx.field(default_factory=list)
    hand: rx.Field[list[ShownCard]] = rx.field(default_factory=list)
    arrived: rx.Field[int] = rx.field(-1)
    piles: rx.Field[Piles] = rx.field(default_factory=Piles)
    laid: rx.Field[list[str]] = rx.field(default_factory=list)
    layout: rx.Field[dict[str, Any]] = rx.field(default_factory=dict)
    unpinned: rx.Field[list[str]] = rx.field(default_factory=list)
    claimed: rx.Field[dict[str, int]] = rx.field(default_factory=dict)
    quest: rx.Field[ShownQuest] = rx.field(default_factory=ShownQuest)
    answer: rx.Field[ShownQuestion] = rx.field(default_factory=ShownQuestion)
    hint: rx.Field[Hint] = rx.field(default_factory=Hint)
    seen: rx.Field[str] = rx.field("")
    talk: rx.Field[list[Bubble]] = rx.field(default_factory=list)
    controls: rx.Field[Controls] = rx.field(default_factory=Controls)
    log: rx.Field[list[LogLine]] = rx.field(default_factory=list)
    whole_log: rx.Field[list[Sentence]] = rx.field(default_factory=list)
    board: rx.Field[Board] = rx.field(default_factory=Board)
    may_react: rx.Field[bool] = rx.field(False)
    reactions: rx.Field[list[Reaction]] = rx.field(default_factory=list)
    all_cards: rx.Field[bool] = rx.field(False)  # in a replay
    answered: rx.Field[int] = rx.field(0)  # moves, so that the page can tell when one is still on its way

    async def _at_table(self, use_case: Callable[..., Any], *args: Any) -> Any:
        page = Hub.running().page(self._tab())
        return await self._do(
            use_case, *args, page.claim if page and page.reader.path == event_path() else None
        )

    @rx.event
    async def move(self, entry: Any = None, decision: Any = None) -> None:
        with Hub.running().answering(self._tab()):
            if isinstance(decision, str) and decision.startswith(guided.GUIDE):
                await self._do(guides.take_step, entry, decision)
            else:
                await self._at_table(playing.make_move, entry, decision)

    @rx.event
    async def skip_wait(self, decision: Any = None) -> None:
        with Hub.running().answering(self._tab()):
            await self._at_table(playing.skip_wait, decision)

    @rx.event
    async def explore(self, city: Any = None, answer: Any = None) -> None:
        with Hub.running().answering(self._tab()):
            await self._at_table(playing.explore, city, answer)
        if not self._actor().in_class and (state := await self.get_state(HolderState)).holder.name:
            await state.look()  # a room's page may have been open since yesterday

    @rx.event
    async def ask_for_hint(self) -> None:
        if table := await self._at_table(playing.table_for_hint):
            Hub.running().ask_for(self._tab(), hint_for=situation(table))

    @rx.event
    def react(self, sign: Any = None) -> None:
        """The page knows the tab's table and seat, and whether it may, so nothing is read."""
        hub = Hub.running()
        if (page := hub.page(self._tab())) and page.shown.get("may_react") and sign in list(REACTIONS):
            table_id, seat = page.shown["table_id"], page.claim and page.claim.seat
            try:
                hub.limits.note_reaction(table_id, seat)
                hub.pass_on(page.visit.venue_id, f"{table_id} {-1 if seat is None else seat} {sign}")
            except Refusal as refusal:
                self._tell(refusal)

    @rx.event
    def show_whole_log(self, wanted: Any = None) -> None:
        Hub.running().ask_for(self._tab(), whole_log=wanted is True)

    hold_bots = handler(playing.hold_bots, "busy_with", via=_at_table)
    ready_for_next_round = handler(playing.ready_for_next_round, "moment")
    still_here = handler(playing.still_here)
    call_stand_in = handler(playing.call_stand_in, "moment", "seat", via=_at_table)
    ask_for_stand_in = handler(playing.ask_for_stand_in, "wanted", via=_at_table)
