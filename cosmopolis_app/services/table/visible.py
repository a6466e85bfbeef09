"""What one viewer may know of a table."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from cosmopolis_app.engine.decisions import Decisions
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.pins import NO_PINS, Pins
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.events import Log
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.badges import with_defaults
from cosmopolis_app.services.table.claims import Claim
from cosmopolis_app.services.table.explorer import Quest, quest_in_view
from cosmopolis_app.store.aids import Aids
from cosmopolis_app.store.tables import Journey, Seat, Table, Verdict


class Player(NamedTuple):
    name: str
    bot_level: str | None
    away: bool
    stand_in: str | None
    awaited: bool  # a person for whom the table is waiting
    overdue: bool  # and for whom the other players may call the stand-in
    badge: str = ""


class Countdown(NamedTuple):
    ends_at: float
    seconds: float
    left: float


class Vantage(NamedTuple):
    """How a room or a class lets someone look at a table. It lasts for as long as the table's seating."""

    seat: int | None = None
    seating: str = ""
    until: float = inf  # see Claim
    names: tuple[str, ...] = ()  # that overrule the seats'
    number: int = 0  # in a class
    rounds_before: int = 0  # that were played at other tables
    length: int = 0  # of a tournament
    badges: tuple[str, ...] = ()  # that the seats have chosen
    sitters: tuple[tuple[str, ...], ...] = ()  # the names of those at each seat, which a pair may share


class VisibleTable(NamedTuple):
    id: str
    moment: str
    length: int
    finished: bool
    paused: bool
    players: tuple[Player, ...]
    view: View
    history: tuple[Event, ...]  # of this round
    log: Log
    finished_rounds: tuple[View, ...]  # only at a scoreboard
    scores: list[list[int]]
    countdown: Countdown | None
    decisions: Decisions | None
    number: int = 0  # in a class
    rounds_before: int = 0  # that were played at other tables
    aids: Aids = Aids()
    held_for: int | None = None  # the seat for whose time to turn cards the viewer's move is waiting
    may_skip: bool = False
    quest: Quest | None = None
    vantage: Vantage = Vantage()
    answer: Verdict | None = None  # to the quest before
    pins: Pins = NO_PINS
    last_chance: bool = False  # the cards are over, but the scoreboard waits for pins
    journey: Journey | None = None
    pinned: tuple[
        tuple[str, str], ...
    ] = ()  # the viewer's fillers, each with the place that its pin asks about

    def own_pins(self) -> list[tuple[str, str]]:
        """The places that this round's pins asked the viewer about, each with its result."""
        pins = {} if self.view.seat is None else self.pins.of(self.round, self.view.seat)
        return [(dict(self.pinned).get(card, card), result) for card, result in pins.items()]

    @property
    def is_over(self) -> bool:
        return self.view.step == "over" and not self.last_chance

    @property
    def round(self) -> int:
        """From 0, at this table."""
        return len(self.scores) - (self.view.step == "over")

    @property
    def claim(self) -> Claim | None:
        seat, seating, until, *_ = self.vantage
        return Claim(self.id, seat, seating, until) if seat is not None and seating else None


def vantage_of(table: Table, person_id: str | None) -> Vantage:
    return Vantage(next((s.number for s in table.seats if person_id in s.people), None), table.seating)


def seat_name(seat: Seat, names: Mapping[str, str]) -> str:
    return " & ".join(names[each] for each in seat.people if each in names) or seat.name


class _Waiting:
    """For whom a table is waiting, and for how long. It is the same for every viewer."""

    def __init__(self, table: Table, match: Match, timing: Timing) -> None:
        self._table, self._awaited = table, clocks.awaited_people(table, match)
        self._calling, self.pinning = (
            clocks.calling_times(table, match, timing),
            clocks.seconds_to_pin(table, match, timing),
        )
        self._allowed = self.pinning or clocks.seconds_allowed(table, match, timing)
        # In a class you see only your own clock, so that nobody can tell who has been given longer.
        self._is_private = table.class_id or clocks.is_last_call(table, match)
        self._players: dict[object, tuple[Player, ...]] = {}

    def countdown(self, seat: int | None, now: float) -> Countdown | None:
        allowed, table = self._allowed, self._table
        seconds = (
            allowed.get(-1 if seat is None else seat) if self._is_private else next(iter(allowed.values()), 0)
        )
        if not seconds or table.paused_at is not None or seconds >= clocks.DAY:
            return None
        return Countdown(ends_at := table.waiting_since + seconds, seconds, ends_at - now)

    def players(self, vantage: Vantage, now: float) -> tuple[Player, ...]:
        overdue = (
            tuple([seat for seat, since in self._calling.items() if since <= now]) if self._calling else ()
        )
        if (found := self._players.get(key := (vantage.names, vantage.badges, overdue))) is None:
            found = self._players[key] = self._each_player(*key)
        return found

    def _each_player(
        self, names: Sequence[str], badges: tuple[str, ...], overdue: Sequence[int]
    ) -> tuple[Player, ...]:
        table, is_slow = self._table, clocks.is_slow(self._table.turn_seconds)
        badges = badges or ("",) * len(table.seats)
        badges = with_defaults(badges) if table.aids.pins else badges
        players = [
            Player(
                names[s.number] if names else s.name,
                s.bot_level,
                s.away_since is not None and not is_slow,
                s.stand_in,
                s in self._awaited,
                s.number in overdue,
                badges[s.number],
            )
            for s in table.seats
        ]
        return tuple(players)


def visible_table(snapshot: TableSnapshot, vantage: Vantage, timing: Timing, now: float) -> VisibleTable:
    table, match, seat = snapshot.row, snapshot.match, vantage.seat
    if (waiting := snapshot.shared.get(_Waiting)) is None:
        waiting = snapshot.shared[_Waiting] = _Waiting(table, match, timing)
    following = clocks.next_seat(table, match) if table.held_move and seat == match.position.turn else None
    view, witness = snapshot.public if seat is None else match.view(seat), snapshot.witness(seat)
    aids, own = table.aids, None if seat is None else table.seats[seat]
    return VisibleTable(
        id=table.id,
        moment=table.moment,
        length=vantage.length or match.length,
        finished=table.finished,
        paused=table.paused_at is not None,
        players=waiting.players(vantage, now),
        view=view,
        history=witness.history,
        log=witness.log,
        finished_rounds=_finished_rounds(match, seat),
        scores=snapshot.scores,
        countdown=waiting.countdown(seat, now),
        decisions=None if seat is None else witness.decisions,
        number=vantage.number,
        rounds_before=vantage.rounds_before,
        aids=aids,
        held_for=following and following.number,
        may_skip=seat is not None and _may_skip(table, match, table.seats[seat]),
        quest=quest_in_view(table, match, own, view, witness.log) if own and aids.pins else None,
        vantage=vantage,
        answer=(own.quest.last if table.moment.endswith("over") else own.quest.answer)
        if own and not view.on_turn
        else None,
        pins=snapshot.pins,
        last_chance=bool(waiting.pinning),
        journey=own and own.quest.journey,
        pinned=own.quest.pinned if own else (),
    )


class PrivateFacts(NamedTuple):
    """All that a seat's own part of the page is made from. A move leaves it equal for most seats."""

    cards: object  # for its hand and its controls
    others: object  # for its clock, its pins and its questions


def private_facts(snapshot: TableSnapshot, number: int) -> PrivateFacts:
    table, match, witness = snapshot.row, snapshot.match, snapshot.witness(number)
    seat, position, asked = table.seats[number], match.position, table.seats[number].quest.city
    is_awaited = position.turn in (None, number)
    cards = (
        match.rules.concerns(position, number),
        witness.decisions,
        seat.stand_in,
        _may_skip(table, match, seat),
        is_awaited and table.held_move,
        table.aids,
        snapshot.has_bots,
    )
    others = (
        seat.quest,
        seat.pins,
        asked and (asked in snapshot.on_show, asked in witness.log.cities_in_sight()),
        is_awaited and (table.waiting_since, table.paused_at),
        seat.time_factor,
    )
    return PrivateFacts(cards, others)


def _finished_rounds(match: Match, seat: int | None) -> tuple[View, ...]:
    return tuple(match.view(seat, n) for n in range(len(match.rounds))) if match.rounds[-1].over else ()


def _may_skip(table: Table, match: Match, seat: Seat) -> bool:
    turn = match.position.turn
    if turn in (None, seat.number) or seat.skipping or match.rules.both_sides_count:
        return False
    if table.held_move:
        return clocks.next_seat(table, match) is seat
    return clocks.people_here(table) == [seat] and clocks.plays_itself(table.seats[turn or 0])


def still_table(
    table_id: str, match: Match, seat: int | None, names: Sequence[str], pins: Pins = NO_PINS
) -> VisibleTable:
    """Of a game that is at no table, as in a guide or a replay."""
    return VisibleTable(
        id=table_id,
        moment="",
        length=match.length,
        finished=match.finished,
        paused=False,
        players=tuple(Player(name, None, False, None, False, False) for name in names),
        view=match.view(seat),
        history=tuple(match.history(seat)),
        log=Log().after(match.history(seat)),
        finished_rounds=_finished_rounds(match, seat),
        scores=match.scores,
        countdown=None,
        decisions=None,
        pins=pins,
    )
