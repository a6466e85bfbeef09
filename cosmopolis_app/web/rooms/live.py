"""A room's open tab."""

from dataclasses import replace
from typing import Any

from cosmopolis_app.engine.moves import Event
from cosmopolis_app.language.events import LINES_IN_SIGHT
from cosmopolis_app.services.core.actor import Visit
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.rooms.passing import NOTHING, PINS, next_call
from cosmopolis_app.services.rooms.visible import RoomSnapshot, VisibleRoom, room_snapshot, visible_room
from cosmopolis_app.services.table.absence import missed_events
from cosmopolis_app.services.table.clocks import ON_REQUEST, days_allowed, is_slow
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.live.page import Fields, Reader
from cosmopolis_app.web.playing.controls import Controls
from cosmopolis_app.web.playing.fields import Hint, ShownQuest
from cosmopolis_app.web.rooms.cover import Cover, cover, since_you_left
from cosmopolis_app.web.rooms.guessing import guessing_fields
from cosmopolis_app.web.rooms.presenter import people, record_link, setup, what_next
from cosmopolis_app.web.table.journey import shown_journeys
from cosmopolis_app.web.table.live import TablePage
from cosmopolis_app.web.table.picture import clock
from cosmopolis_app.web.table.scoreboard import board
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.invitation import invite
from cosmopolis_app.web.ui.questions import ShownQuestion

_PRIVATE: Fields = {
    "seats": [],
    "log": [],
    "whole_log": [],
    "hint": Hint(),
    "quest": ShownQuest(),
    "answer": ShownQuestion(),
}
_UNKEPT: Fields = _PRIVATE | {"screen": "", "hand": [], "controls": Controls()}


def _time_ends(snapshot: RoomSnapshot, room: VisibleRoom) -> float:
    """For the visitor's device, in a slow game. It is told on an earlier round's scoreboard too."""
    table = snapshot.table
    if table is None or room.stored is None or room.stored.row.id != table.row.id:
        return 0
    ends = days_allowed(table.row, table.match, snapshot.timing)
    return min((ends[seat] for seat in room.own_seats if seat in ends), default=0)


class RoomPage(TablePage):
    """A shared device's holder is known only to its page, so a reload brings the cover back."""

    holder: int | None = None  # the seat that has lifted the cover

    def __init__(self, visit: Visit, reader: Reader) -> None:
        super().__init__(visit, reader)
        self._round: object = None
        self._held: int | None = None  # the holder when the page was last drawn
        self._put_off: dict[int, object] = {}
        self._missed: list[Event] | None = None  # in a slow game, until a cover has been lifted
        self._behind = False  # it shows a result from which the room has moved on
        self._whole = False  # every move may change its screen

    def read(self, backend: Backend, earlier: Any, parts: frozenset[str]) -> RoomSnapshot:
        return room_snapshot(backend, self.visit.venue_id)

    def follow(self, table: TableSnapshot, now: float) -> Fields | None:
        return None if self._whole else super().follow(table, now)

    def draw_venue(self, snapshot: RoomSnapshot) -> Fields:
        room = visible_room(snapshot, self.visit, self.holder)
        stored = room.stored
        if (round := stored and (stored.row.id, stored.row.deals, room.own_seats)) != self._round:
            self._round, self.holder, self._put_off = round, None, {}
            self._missed = None if self._behind else self._missed
            room = visible_room(snapshot, self.visit)
        self._behind, self.unkept = room.behind, _UNKEPT if room.shared else {}
        language, table = self.language, room.table
        fields = {
            "code": room.code,
            "public": room.public,
            "invite": invite(room.code, self.reader.origin),
            "people": people(language, room),
            "ends_at": _time_ends(snapshot, room),
        }
        if table is None or stored is None:
            self._missed, self._whole = [], False
            fields |= self.table_fields(snapshot, None)
            fields |= {"screen": "lobby", "game": room.game, "setup": setup(language, room)}
            fields |= guessing_fields(language, snapshot, room)
        elif (shown := self._cover(stored, room, table)) is not None:
            fields |= self.table_fields(snapshot, None) | _PRIVATE
            fields |= {"screen": "cover", "cover": shown, "table_id": table.id, "clock": clock(table)}
            fields["deck"] = deck_field(language, table.view.deck)
        else:
            own = snapshot._replace(tables={table.id: stored})
            fields |= self.table_fields(own, table, may_react=room.has_company) | {"cover": Cover()}
            fields |= self._beside_the_table(stored, room, table, fields)
            fields["record"] = record_link(room, table.id) if table.scores else ""
            if table.is_over:
                views = (visible_room(snapshot, self.visit, seat).table for seat in room.own_seats)
                journeys = shown_journeys(language, [view for view in views if view])
                fields["board"] = replace(
                    board(language, table, is_own=not room.own_seats[1:]), journeys=journeys
                )
                fields["coming"] = what_next(language, room, table)
        return fields | self._announcement(fields)

    def _cover(self, stored: TableSnapshot, room: VisibleRoom, table: VisibleTable) -> Cover | None:
        own, slow = room.own_seats, is_slow(room.turn_seconds)
        if self._missed is None:
            self._missed = missed_events(stored, own[0], table.view.seat) if slow and own else []
        if self.holder is not None:
            self._missed = []
        if self._held is not None and self._held != self.holder:
            self._put_off[self._held] = stored.match.rules.questions(stored.match.position, self._held)
        self._held, self._whole = self.holder, room.shared or room.behind or slow
        if own and table.view.seat is None:
            latest = self._missed or [event for _, event in table.log.lines[-LINES_IN_SIGHT:]]
            return cover(self.language, table, next_call(stored, own, self._put_off), own, latest)
        return since_you_left(self.language, table, self._missed) if own and self._missed else None

    def _beside_the_table(
        self, stored: TableSnapshot, room: VisibleRoom, table: VisibleTable, fields: Fields
    ) -> Fields:
        seat, following, more = table.view.seat, "", {}
        if room.own_seats[1:] and seat is not None and not table.is_over:
            own = next_call(stored, [seat], {})
            call = next_call(stored, [each for each in room.own_seats if each != seat], self._put_off)
            if call.why and own.why in (NOTHING, PINS):
                following = self.language.text("Pass to {name}", name=table.players[call.seat].name)
            more = {
                "waits": [wait for wait in fields["waits"] if wait.seat not in room.own_seats],
                "heading": replace(fields["heading"], name=self.language.person(table.players[seat].name)),
            }
        resting = seat is not None and not room.behind and table.players[seat].stand_in == ON_REQUEST
        is_free = seat is not None and not resting and next_call(stored, [seat], {}).why == NOTHING
        return {"passing": following, "resting": resting, "is_free": is_free} | more

    def _announcement(self, fields: Fields) -> Fields:
        """Says why a room has changed under a visitor who did nothing."""
        shown = self.shown
        if "people" not in shown:
            return {}
        if fields["people"].is_host and not shown["people"].is_host:
            news = self.language.text("The host has gone, so you are the host now.")
        elif (shown["screen"], fields["screen"], fields["people"].is_host) == ("table", "lobby", False):
            news = self.language.text("The host has ended the game.")
        else:
            return {}
        return {"news": news, "news_count": shown.get("news_count", 0) + 1}
