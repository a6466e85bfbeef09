"""The public picture of a table: what all its viewers have in common, in one language.

Each is made from the one before, and keeps the very objects that a move has left alone. So the pages that
share it find at a glance what has changed, and work out each change only once.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.pins import OPEN, RIGHT
from cosmopolis_app.language.catalogue import Language, who
from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.playing.fields import (
    Bubble,
    Heading,
    LogLine,
    Piles,
    ShownSeat,
    Wait,
    shown_cards,
)
from cosmopolis_app.web.table.log import log_line
from cosmopolis_app.web.ui.figures import Clock

T = TypeVar("T")
_NO_WAITS: list[Wait] = []


def kept(old: T, new: T) -> T:
    return old if old == new else new


def points_now(table: VisibleTable, seat: int) -> int:
    return GAMES[table.view.game].score(table.view, seat) + table.pins.points(table.round, seat)


def table_name(language: Language, table: VisibleTable) -> str:
    game = language.text(GAME_NAMES[table.view.game])
    return language.text("Table {n} · {game}", n=table.number, game=game) if table.number else game


def clock(table: VisibleTable) -> Clock:
    return Clock(*table.countdown) if table.countdown else Clock()


class Picture:
    def __init__(self, language: Language, table: VisibleTable, earlier: "Picture | None" = None) -> None:
        """`table` is as a spectator sees it, unless the picture has only one viewer."""
        view = table.view
        self.language, self.table, self._presenter = language.on(view.deck), table, PRESENTERS[view.game]
        self.deal = f"{table.id[:8]}.{view.game}.{table.round}"
        self._names = [player.name for player in table.players]
        if earlier and (earlier.deal, earlier._names) != (self.deal, self._names):
            earlier = None
        self.is_board = self._presenter.on_map
        self._down = GAMES[view.game].laid(view)
        self.layout: dict[str, Any] = earlier.layout if earlier else {}
        self._is_like = earlier and earlier.table.view.part == view.part
        if not self._is_like:
            layout = self._presenter.layout(self.language, view, self._names)
            self.layout = kept(self.layout, {view.game: layout} if layout else {})
        self.seats: list[ShownSeat] = [self._seat(number, earlier) for number in range(view.players)]
        self.piles, self.clock = Piles(*view.draw_pile, *view.discard_pile), clock(table)
        self.talk: list[Bubble] = []  # of the latest turn, if it was spoken aloud
        self.laid: list[
            str
        ] = []  # the cities laid down, in the order of play, so that pins keep their places
        self.unpinned: list[str] = []  # whose places nobody is shown yet
        self.claimed: dict[str, int] = {}  # the seat that pinned each rightly
        self._turns, self._played = 0, dict[str, int]()  # and the turn in which each was played last
        if earlier:
            self.piles, self.clock = kept(earlier.piles, self.piles), kept(earlier.clock, self.clock)
            self.talk, self.laid = earlier.talk, earlier.laid
            self.unpinned, self.claimed = earlier.unpinned, earlier.claimed
            self._turns, self._played = earlier._turns, earlier._played
        self._take_in(table.history[len(earlier.table.history) if earlier else 0 :])
        if not earlier or self.is_board or (earlier._down, earlier.table.pins) != (self._down, table.pins):
            self._place_cities()
        self._stage = self._presenter.stage(self.language, view)
        self._about = self._stage, view.turn, view.step == "arrange", table.players, table.aids
        self._headings: dict[tuple[bool, bool, bool], Heading] = {}
        if earlier and earlier._about == self._about:
            self._headings = earlier._headings
        self._lines: dict[tuple[int, Event, int | None], LogLine] = {}

    def _take_in(self, news: Iterable[Event]) -> None:
        laying = GAMES[self.table.view.game].laying_events
        for event in news:
            if event.kind in laying:
                self._played = self._played | dict.fromkeys(event.cities, self._turns)
            if event.kind in self._presenter.turn_events:
                self._turns += 1
                self.talk = self._presenter.bubbles(self.language, event, self._turns)

    def turns_since(self, city: str) -> int:
        """Counting the one in which it was played."""
        return self._turns - self._played[city]

    def _waits_for_pin(self, city: str) -> bool:
        """A board can't wait for ever: for a lap if pins score, and otherwise only for the one who pins."""
        table = self.table
        return not self.is_board or (table.pins.scored and self.turns_since(city) < table.view.players)

    def _place_cities(self) -> None:
        table, view = self.table, self.table.view
        pins = [
            (seat, *each) for seat in range(view.players) for each in table.pins.of(table.round, seat).items()
        ]
        waiting = [city for _, city, result in pins if result == OPEN and self._waits_for_pin(city)]
        self.unpinned = kept(self.unpinned, waiting)
        self.claimed = kept(self.claimed, {city: seat for seat, city, result in pins if result == RIGHT})
        down = {card.front for card in self._down}
        down.difference_update(self.unpinned)
        self.laid = kept(self.laid, [city for city in self._played if city in down])

    def _badge(self, number: int) -> str:
        view, player, text = self.table.view, self.table.players[number], self.language.text
        if player.stand_in or player.away:
            return text("Stand-in") if player.stand_in else text("Away")
        if view.step == "arrange" and number in view.ready:
            return text("Ready")
        return self._presenter.badge(self.language, view, number)

    def _seat(self, number: int, earlier: "Picture | None") -> ShownSeat:
        view, player, badge = self.table.view, self.table.players[number], self._badge(number)
        old, was = (earlier.seats[number], earlier.table.view) if earlier else (None, view)
        same_hand = was.hands[number] == view.hands[number]
        sets = old.sets if old else []
        if not earlier or (earlier._down, was.sets[number]) != (self._down, view.sets[number]):
            sets = kept(sets, self._presenter.sets(view, number))
        bot, on_turn = bool(player.bot_level), number == view.turn
        same_cards = same_hand and old and sets is old.sets
        pins = self.table.pins.of(self.table.round, number)
        same_score = (
            same_cards
            and earlier
            and self._is_like
            and earlier.table.pins.of(self.table.round, number) == pins
        )
        points = old.points if old and same_score else points_now(self.table, number)
        same_cards = same_cards and old and old.points == points
        if old and same_cards and (old.on_turn, old.badge, old.bot) == (on_turn, badge, bot):
            return old
        return ShownSeat(
            number=number,
            name=player.name,
            you=False,
            bot=bot,
            on_turn=on_turn,
            badge=badge,
            absent=bool(player.away or player.stand_in),
            backs=old.backs if old and same_hand else shown_cards(view.hands[number]),
            sets=sets,
            points=points,
            traveller=player.badge,
        )

    def heading(self, seat: int | None) -> Heading:
        table = self.table
        key = seat is not None, seat == table.view.turn, seat is not None and table.players[seat].awaited
        if key not in self._headings:
            self._headings[key] = self._heading(*key)
        return self._headings[key]

    def _heading(self, seated: bool, on_turn: bool, yours: bool) -> Heading:
        table, view, text = self.table, self.table.view, self.language.text
        if table.last_chance:
            whose = text("Last pins")
        elif view.turn is None:
            whose = text("Get ready") if seated else text("Starting soon")
        else:
            whose = (
                text("Your turn") if on_turn else text("{name}’s turn", name=table.players[view.turn].name)
            )
        n = table.rounds_before + table.round + 1
        progress = f"{text('Round {n} of {rounds}', n=n, rounds=table.length)} · {self._stage}"
        alone = seated and sum(not player.bot_level for player in table.players) == 1
        name, arranging = table_name(self.language, table), view.step == "arrange"
        rest = table.aids.pins, table.aids.harder, *map(text, self._presenter.set_words)
        return Heading(name, progress, whose, yours, seated, table.number, self.deal, arranging, alone, *rest)

    def line(self, n: int, event: Event, seat: int | None) -> LogLine:
        """All who had no part in the event read the same."""
        key = n, event, seat if seat in (event.seat, event.whom) else None
        if (line := self._lines.get(key)) is None:
            line = self._lines[key] = log_line(self.language, n, event, self._names, key[2])
        return line

    def waits(self, seat: int | None) -> list[Wait]:
        table, say, found = self.table, self.language.say, []
        if table.paused and not table.finished:
            return [Wait(say("The game is paused until a player comes back."), -1, "", seat is not None)]
        for number, player in enumerate(table.players):
            overdue = player.overdue and seat is not None  # a spectator can call no stand-in
            if number == seat:
                # Bots never mind.
                if overdue and any(not (p.bot_level or p.away or p.awaited) for p in table.players):
                    found.append(
                        Wait(say("The others are waiting for you. They can now let a bot play."), -1, "")
                    )
            elif player.awaited and (player.away or overdue):
                if player.away:
                    words = say("Waiting for {name}, who is disconnected.", name=who(player.name))
                else:
                    words = say("Still waiting for {name}.", name=who(player.name))
                found.append(Wait(words, number, table.moment if overdue else ""))
        # One at a time, so that a phone keeps room for the hand.
        return [min(found, key=lambda wait: not wait.moment)] if found else _NO_WAITS
