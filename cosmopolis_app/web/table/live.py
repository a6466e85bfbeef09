"""A tab that may show a table."""

from abc import abstractmethod
from typing import Any

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.table.visible import (
    PrivateFacts,
    Vantage,
    VisibleTable,
    private_facts,
    visible_table,
)
from cosmopolis_app.web.live.page import Fields, Page, refused_fields
from cosmopolis_app.web.playing.controls import Controls
from cosmopolis_app.web.playing.fields import Reaction
from cosmopolis_app.web.playing.hints import live_hint
from cosmopolis_app.web.playing.reactions import REACTIONS
from cosmopolis_app.web.table.log import log_lines
from cosmopolis_app.web.table.picture import Picture, clock
from cosmopolis_app.web.table.presenter import Viewer
from cosmopolis_app.web.table.scoreboard import board
from cosmopolis_app.web.ui.deck_facts import deck_field

_REACTIONS_IN_SIGHT = 3
_UNSEEN, _WATCHING = PrivateFacts(None, None), PrivateFacts((), ())


class _Following:
    """One round at one table, from one vantage."""

    def __init__(self, language: Language, table: VisibleTable, timing: Timing) -> None:
        vantage, names = table.vantage, tuple(player.name for player in table.players)
        self.name = table.id, len(table.scores), table.is_over, vantage, names
        self._language, self._timing, self._vantage = language, timing, vantage
        self._public = Vantage(None, "", 0, *vantage[3:])
        self._shared_with = language, self._public
        self._viewer, self._picture, self._facts, self._clock = (
            Viewer(vantage.seat),
            None,
            _UNSEEN,
            clock(table),
        )

    def covers(self, snapshot: TableSnapshot) -> bool:
        return self.name[1:3] == (len(snapshot.scores), False) and snapshot.match.position.step != "over"

    def visible(self, snapshot: TableSnapshot, now: float) -> VisibleTable:
        return visible_table(snapshot, self._vantage, self._timing, now)

    def fields(self, snapshot: TableSnapshot, now: float) -> Fields:
        seat, picture = self._vantage.seat, snapshot.shared.get(self._shared_with)
        if picture is None:
            public = visible_table(snapshot, self._public, self._timing, now)
            picture = snapshot.shared[self._shared_with] = Picture(self._language, public, self._picture)
        self._picture, witness = picture, snapshot.witness(seat)
        fields = {
            "seen": f"{len(snapshot.scores)}.{len(witness.history)}",  # rounds and events
            "waits": picture.waits(seat),
        }
        if self.name[2]:
            return fields | {"log": self._viewer.recent_lines(picture, witness.log)}
        if (facts := _WATCHING if seat is None else private_facts(snapshot, seat)) != self._facts:
            table = self.visible(snapshot, now)
            self._viewer.look(self._language, table, same_cards=facts.cards == self._facts.cards)
            self._facts = facts
            self._clock = clock(table)
        fields["clock"] = self._clock if self._vantage.number else picture.clock  # in a class, only your own
        return fields | self._viewer.fields(picture, witness.log)


class TablePage(Page):
    whole_log = False
    hint_for: object = None  # the situation in which a hint was asked for
    _following: _Following | None = None

    @abstractmethod
    def draw_venue(self, snapshot: Any) -> Fields:
        """It calls `table_fields`, and may raise a Refusal."""

    def draw(self, snapshot: Any, now: float) -> Fields:
        try:
            if snapshot is None:
                raise Refusal("no_such_class")
            return {"path": self.reader.path} | self.draw_venue(snapshot._replace(now=now))
        except Refusal as refusal:
            return self.table_fields(snapshot, None) | refused_fields(
                self.language, self.reader.path, refusal
            )

    def hear(self, word: str) -> bool:
        (table_id, seat, sign), following = word.split(), self._following
        if not following or following.name[0] != table_id or not self.shown.get("may_react"):
            return False
        earlier, name = self.heard["reactions"], (*following.name[-1], "")[int(seat)]
        latest = Reaction(
            earlier[-1].n + 1 if earlier else 0, sign, name, self.language.text(REACTIONS[sign])
        )
        self.heard = {"reactions": [*earlier[1 - _REACTIONS_IN_SIGHT :], latest]}
        return True

    def table_fields(self, place: Any, table: VisibleTable | None, *, may_react: bool = False) -> Fields:
        """With the screen that shows it. Without a table, no hand stays behind in the tab."""
        self.claim = table and table.claim
        if not (table and may_react and table.id == self.shown.get("table_id")):
            self.heard = {"reactions": []}
        if table is None:
            self._following = None
            return {"table_id": "", "hand": [], "controls": Controls(), "may_react": False}
        following = _Following(self.language, table, place.timing)
        if self._following is None or self._following.name != following.name:
            self._following = following
        fields = self._following.fields(place.tables[table.id], place.now) | self._asked_for(table)
        fields |= {"table_id": table.id, "game": table.view.game, "clock": clock(table), "screen": "table"}
        fields |= {"deck": deck_field(self.language, table.view.deck), "may_react": may_react}
        if table.is_over:
            fields |= {"screen": "scores", "board": board(self.language, table)}
        return fields

    def follow(self, table: TableSnapshot, now: float) -> Fields | None:
        following = self._following
        if following is None or not following.covers(table):
            return None
        fields = following.fields(table, now)
        if self.whole_log or self.hint_for:
            fields |= self._asked_for(following.visible(table, now))
        return fields

    def _asked_for(self, table: VisibleTable) -> Fields:
        hint = live_hint(self.language, table, self.hint_for)
        if not hint.say:
            self.hint_for = None
        return {"hint": hint, "whole_log": log_lines(self.language, table) if self.whole_log else []}
