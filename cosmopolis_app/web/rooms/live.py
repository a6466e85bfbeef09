"""A room's open tab."""

from typing import Any

from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.rooms.visible import RoomSnapshot, room_snapshot, visible_room
from cosmopolis_app.web.live.page import Fields
from cosmopolis_app.web.rooms.presenter import people, record_link, setup, what_next
from cosmopolis_app.web.table.live import TablePage
from cosmopolis_app.web.ui.invitation import invite


class RoomPage(TablePage):
    def read(self, backend: Backend, earlier: Any, parts: frozenset[str]) -> RoomSnapshot:
        return room_snapshot(backend, self.visit.place_id)

    def draw_place(self, snapshot: RoomSnapshot) -> Fields:
        room = visible_room(snapshot, self.visit)
        language, table = self.language, room.table
        fields = self.table_fields(snapshot, table) | {
            "code": room.code,
            "public": room.public,
            "invite": invite(room.code, self.reader.origin),
            "people": people(language, room),
        }
        if table is None:
            fields |= {"screen": "lobby", "game": room.game, "setup": setup(language, room)}
        else:
            fields["record"] = record_link(room, table.id) if table.scores else ""
            if table.is_over:
                fields["coming"] = what_next(language, room, table)
        return fields | self._announcement(fields)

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
