"""One viewer's fields: the public picture, turned to face their seat, and their private part."""

from dataclasses import replace
from typing import Any

from cosmopolis_app.engine.cards import find
from cosmopolis_app.engine.pins import OPEN
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.events import Log
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.playing.fields import LogLine, ShownSeat, ShownSet, shown_cards
from cosmopolis_app.web.table.picture import Picture, points_now
from cosmopolis_app.web.table.quests import shown_answer, shown_quest

_RECENT = 8  # lines: enough that a screen reader misses none when several moves arrive together


def _arrived(table: VisibleTable) -> int:
    """The key of the card that the viewer got last, until their next turn starts."""
    view, presenter = table.view, PRESENTERS[table.view.game]
    if view.seat is None or (view.on_turn and view.step != presenter.new_card_step):
        return -1
    for event in reversed(table.history):
        if view.seat in (event.seat, event.whom) and (city := presenter.newest_city(view, event)):
            # With the backs hidden it can't be found by name, but then it can't have been moved either.
            card = find(view.hand, city, either_side=True) or (view.hand[-1] if view.on_turn else None)
            return card.key if card else -1
    return -1


class Viewer:
    """Follows one table from one seat, or from none."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self._private: dict[str, Any] = {"hand": []}
        self._asked: object = None
        self._told: object = None
        self._laid: object = None
        self._stand_ins: list[str] = []  # the places that open pins ask about in place of fillers
        self._explorer: dict[str, Any] = {}
        self._hand, self._drawn = (), -1
        self._own: tuple[list[ShownSet], int] = [], 0  # their sets and points, of which others may see less
        self._seats: tuple[ShownSeat, ShownSeat] | None = None  # theirs, as others see it and as they do
        self._log, self._recent = Log(), list[LogLine]()

    def look(self, language: Language, table: VisibleTable, *, same_cards: bool = False) -> None:
        """Makes the private part, from the table as this viewer sees it."""
        view = table.view
        language, presenter = language.on(view.deck), PRESENTERS[view.game]
        if not same_cards:
            self._private = {
                "hand": self._private["hand"] if view.hand == self._hand else shown_cards(view.hand),
                "arrived": _arrived(table),
                "controls": presenter.controls(language, table).make(),
            }
        if (asked := (table.quest, table.last_chance, table.pins.scored)) != self._asked:
            self._asked, self._explorer["quest"] = asked, shown_quest(language, table)
        if (told := (table.answer, table.pins.scored)) != self._told:
            self._told, self._explorer["answer"] = told, shown_answer(language, table)
        self._stand_ins = (
            [city for city, result in table.own_pins() if result == OPEN] if table.pinned else []
        )
        self._hand, self._drawn = view.hand, presenter.drawn_key(view)
        if view.seat is not None:
            sets = (
                self._own[0] if (view.own_sets, view.part) == self._laid else presenter.sets(view, view.seat)
            )
            own, self._laid = (sets, points_now(table, view.seat)), (view.own_sets, view.part)
            if own != self._own:
                self._own, self._seats = own, None

    def recent_lines(self, picture: Picture, log: Log) -> list[LogLine]:
        if log is not self._log:
            known = dict(zip(map(id, self._log.lines[-_RECENT:]), self._recent, strict=True))
            self._recent = [
                known.get(id(line)) or picture.line(*line, self.seat) for line in log.lines[-_RECENT:]
            ]
            self._log = log
        return self._recent

    def _turned(self, seats: list[ShownSeat]) -> list[ShownSeat]:
        """From the viewer's left. Their own seat has no backs, which they may not always see."""
        if (n := self.seat) is None:
            return seats
        if self._seats is None or self._seats[0] is not seats[n]:
            self._seats = (
                seats[n],
                ShownSeat(
                    **vars(seats[n])
                    | {"you": True, "backs": [], "sets": self._own[0], "points": self._own[1]}
                ),
            )
        return [*seats[n + 1 :], *seats[:n], self._seats[1]]

    def _to_pin(self, picture: Picture) -> list[str]:
        """On their turn they need the board more than the surprise, unless a point is at stake."""
        table = picture.table
        pins = {} if self.seat is None else table.pins.of(table.round, self.seat)
        own = [city for city, result in pins.items() if result == OPEN]
        if table.view.turn == self.seat and not table.pins.scored:
            own = [city for city in own if picture.turns_since(city) == 1]
        return sorted({*picture.unpinned, *own})

    def fields(self, picture: Picture, log: Log) -> dict[str, Any]:
        return {
            "heading": picture.heading(self.seat),
            "seats": self._turned(picture.seats),
            "piles": picture.piles if self._drawn < 0 else replace(picture.piles, drawn=self._drawn),
            "log": self.recent_lines(picture, log),
            "talk": picture.talk,
            "laid": picture.laid,
            "layout": picture.layout,
            "unpinned": self._to_pin(picture)
            if picture.is_board
            else [*picture.unpinned, *self._stand_ins]
            if self._stand_ins
            else picture.unpinned,
            "claimed": picture.claimed,
            **self._private,
            **self._explorer,
        }


def table_fields(language: Language, table: VisibleTable) -> dict[str, Any]:
    """Made afresh for a single viewer, as in a guide or a replay."""
    viewer = Viewer(table.view.seat)
    viewer.look(language, table)
    return viewer.fields(Picture(language, table), table.log)
