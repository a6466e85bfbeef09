"""A table inside a transaction: seats, one game and its clocks. It has no code and no host."""

from collections.abc import Collection, Sequence
from random import Random

from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.moves import STAND_IN, Event, Move
from cosmopolis_app.engine.position import Options
from cosmopolis_app.services.core.table_cache import TableSnapshot, undealt
from cosmopolis_app.services.core.witness import Witness, follow
from cosmopolis_app.services.core.work import Work, new_id
from cosmopolis_app.services.table import clocks, explorer, pins
from cosmopolis_app.services.table.claims import CLOSED
from cosmopolis_app.services.table.journeys import note_journeys
from cosmopolis_app.store.models import Room, SchoolClass
from cosmopolis_app.store.tables import Seat, Table

_GLANCE = 0.4  # of a bot's pace: how soon bots react off turn


class LiveTable:
    """Every change ends with `save`, which moves the clocks on and claims the table's next version."""

    def __init__(self, work: Work, saved: TableSnapshot) -> None:
        self.work, self.saved, self.row, self.match = work, saved, saved.row.copy(), saved.match
        self._delay = saved.delay
        work.open_tables[saved.row.id] = self

    @classmethod
    def find(cls, work: Work, table_id: str) -> "LiveTable | None":
        if table_id not in work.open_tables and (found := work.tables([table_id])):
            cls(work, found[table_id])
        return work.open_tables.get(table_id)

    @classmethod
    def as_shown(cls, work: Work, table_id: str) -> "LiveTable | None":
        """A light transaction takes this worker's own copy unchecked, since saving it checks its version."""
        kept = work.backend.tables.latest(table_id)
        if not (kept and work.store.is_light) or table_id in work.open_tables:
            return cls.find(work, table_id)

        def check_if_unsaved() -> None:
            if table.saved is kept and work.store.tables.versions([table_id]) != {table_id: kept.row.version}:
                work.store.tables.unless_light()

        table, work.before_commit[table_id] = cls(work, kept), check_if_unsaved
        return table

    @classmethod
    def open(cls, work: Work, table_id: str) -> "LiveTable":
        table = cls.find(work, table_id)
        assert table, "a table lasts as long as whatever points to it"
        return table

    @classmethod
    def start(
        cls,
        work: Work,
        owner: Room | SchoolClass,
        game: str,
        length: int,
        options: Options,
        turn_seconds: int | None,
        seats: Sequence[Seat],
        arrange_seconds: int | None = None,
        seed: str = "",
    ) -> "LiveTable":
        """It is paused until its owner says who is present."""
        row = Table(
            id=new_id(),
            room_id=owner.id if isinstance(owner, Room) else None,
            class_id=owner.id if isinstance(owner, SchoolClass) else None,
            arrange_seconds=arrange_seconds,
            game=game,
            seed=seed,
            deck=owner.deck,
            aids=owner.aids if isinstance(owner, Room) else owner.settings.aids,
            length=length,
            options={name: list(value) for name, value in options.items()},
            turn_seconds=turn_seconds,
            seats=list(seats),
            waiting_since=work.now,
            stepped_at=work.now,
            paused_at=work.now,
            created_at=work.now,
        )
        work.store.tables.add(row)
        table = cls(
            work, TableSnapshot(row, undealt(work.store.tables, row), None, work.backend.scheduler.delay)
        )
        table._deal()
        table.save()
        return table

    def seat_of(self, person_id: str | None) -> Seat | None:
        return next((seat for seat in self.row.seats if person_id and seat.person_id == person_id), None)

    def witness(self, seat: int) -> Witness:
        return follow(self.saved.witness(seat), self.row.id, self.match, seat)

    def play(self, move: Move) -> None:
        row, now = self.row, self.work.now
        seen, self.match = len(self.match.rounds[-1].events), self.match.play(move)
        self.work.store.tables.add_move(row.id, row.moves, row.deals - 1, move.entry(), now)
        row.moves += 1
        if self.match.rules.is_turn_step(move):
            row.stepped_at = now
            if self.match.position.turn != move.seat:
                self._end_turn(row.seats[move.seat])
        if row.aids.pins:
            self._explore(move, self.match.rounds[-1].events[seen:])
        self._alert_bots()

    def _explore(self, move: Move, events: Sequence[Event]) -> None:
        rules, seat = self.match.rules, self.row.seats[move.seat]
        for event in events:
            if event.kind in rules.laying_events and move.by != STAND_IN:
                pins.lay(
                    self.row, self.row.seats[event.seat], self.match.deck, event.cities, self.work.backend.rng
                )
        begins_to_wait = move.do == "ready" or (
            rules.is_turn_step(move) and self.match.position.turn != move.seat
        )
        if begins_to_wait and seat.person_id:
            explorer.pose_question(self.row, seat, self.match, self.witness(seat.number))

    def _end_turn(self, seat: Seat) -> None:
        needs_time = not self.match.rules.both_sides_count and self.match.position.hands[seat.number]
        if self.row.room_id and seat.time_factor > 1:  # they keep a shared device for as long as they like
            needs_time = False
        if seat.person_id:
            seat.turning_until = self.work.now + self.work.backend.timing.turning if needs_time else None
            seat.skipping = False

    def send_stand_in(self, seat: Seat, how_long: str) -> None:
        if seat.stand_in not in (clocks.TO_THE_END, clocks.ON_REQUEST):
            seat.stand_in = how_long
        if self.match.position.step == "over" and not clocks.is_slow(self.row.turn_seconds):
            seat.rounds_seen = len(self.match.rounds)
        self._alert_bots()

    def recall_stand_in(self, seat: Seat) -> None:
        seat.stand_in = None
        if seat in clocks.awaited(self.row, self.match):
            self.row.waiting_since = self.work.now  # the stand-in has used part of this turn's time

    def note_missed(self, late: Sequence[int]) -> bool:
        """Their time has run out. Says whether the stand-in must wait, as all may have walked away."""
        row, slow = self.row, clocks.is_slow(self.row.turn_seconds)
        if late and row.room_id and not slow and not clocks.people_playing(row):
            row.paused_at = self.work.now
            return True
        # Many a child who is there never presses Ready. One who is disconnected is counted as that.
        counts = self.match.position.turn is not None or (row.room_id and self.match.position.step == "over")
        seats = [row.seats[n] for n in late if counts and (slow or row.seats[n].away_since is None)]
        if (opener := clocks.opener(row, self.match)) and opener.number in late:
            seats.append(opener)
        newly = [seat for seat in seats if not seat.missed]
        for seat in newly:
            seat.missed = True
        if newly and row.class_id:
            self.work.store.classes.wake(row.class_id, self.work.now)
        return bool(newly and row.class_id)

    def hear_from(self, seat: Seat) -> None:
        """The seat's player has done something, and so is there."""
        if seat.missed:
            seat.missed = False
            if self.row.class_id:
                self.work.store.classes.wake(self.row.class_id, self.work.now)
            elif self.row.paused_at is not None:
                self._resume(self.work.now - self.row.paused_at, self.work.now)

    def note_presence(self, present: Collection[str], *, running: bool, now: float) -> None:
        """`now` may lie in the past: an outage is noticed only when it is over."""
        row = self.row
        running = running or (clocks.is_slow(row.turn_seconds) and row.seating != CLOSED)
        if running and row.paused_at is not None:
            self._resume(now - row.paused_at, now)
        elif not running and row.paused_at is None:
            row.paused_at = now
        for seat in row.seats:
            if seat.person_id and seat.away_since is None:
                seat.seen = [len(self.match.rounds), len(self.match.rounds[-1].events)]
            if seat.person_id in present:
                seat.away_since = None
                if seat.stand_in == clocks.UNTIL_BACK:
                    seat.stand_in = None
                    if seat in clocks.awaited(row, self.match) and self.match.position.turn is not None:
                        row.waiting_since = now  # the stand-in has used part of this turn's time
            elif seat.person_id and seat.away_since is None:
                seat.away_since = now
                seat.rounds_seen = row.deals if row.finished else seat.rounds_seen
        self.save()

    def save(self) -> None:
        row, work = self.row, self.work
        was_arranging, was_finished = row.moment.endswith("arrange"), row.finished
        if row.held_move and row.paused_at is None and clocks.turning_time(row, self.match) <= work.now:
            move, row.held_move = read_move(row.held_move), {}
            self.play(move)
        was_over = row.moment.endswith("over")
        self._start_clock()
        self._close_late_pins()
        is_over = row.moment.endswith("over")
        if is_over and not was_over:
            note_journeys(work, row, self.match)
        row.finished = is_over and self.match.finished
        waits = not clocks.is_slow(row.turn_seconds) and clocks.awaited(row, self.match)
        if is_over and not row.finished and row.paused_at is None and not waits:
            self._deal()
            self._start_clock()
        row.due_at = clocks.next_due(row, self.match, work.backend.timing, work.now)
        row.version += 1
        work.store.tables.save(row, self.saved.row)
        self.saved = TableSnapshot(row.copy(), self.match, self.saved, self._delay)
        work.announce(row.room_id or row.class_id or "", row.id, self.saved)
        arranged = was_arranging and self.match.position.step != "arrange"
        if row.class_id and (
            row.finished != was_finished or (arranged and not work.store.tables.any_arranging(row.class_id))
        ):
            work.store.classes.wake(row.class_id, work.now)  # its round clock or its results are due

    def make_up_for_delay(self) -> bool:
        """Gives the clock back the time for which the server kept players waiting. Says if there was any."""
        owed, self._delay = self.work.backend.scheduler.delay - self._delay, self.work.backend.scheduler.delay
        self.row.waiting_since = min(
            self.row.waiting_since + owed, max(self.work.now, self.row.waiting_since)
        )
        return owed > 0

    def _start_clock(self) -> None:
        row = self.row
        if row.moment != (moment := clocks.moment(row, self.match)):
            row.moment, row.waiting_since, row.stepped_at = moment, self.work.now, self.work.now
            self._delay = self.work.backend.scheduler.delay
            opener = clocks.opener(row, self.match)
            for seat in row.seats:
                opened = seat.stand_in == clocks.FOR_THE_OPENING and seat is not opener
                if opened or seat.stand_in == clocks.FOR_A_TURN:
                    seat.stand_in = None

    def _close_late_pins(self) -> None:
        row, timing = self.row, self.work.backend.timing
        for number, seconds in clocks.seconds_to_pin(row, self.match, timing).items():
            if row.paused_at is None and row.waiting_since + seconds <= self.work.now:
                pins.close(row, row.seats[number])
        self._start_clock()

    def _deal(self) -> None:
        backend = self.work.backend
        seed = self.row.seed
        stack = self.match.shuffled(Random(seed)) if seed else backend.shuffle(self.match, backend.rng)
        self.work.store.tables.add_deal(self.row.id, self.row.deals, [list(card) for card in stack])
        self.match = self.match.deal(stack)
        self.row.deals += 1
        self._alert_bots()

    def _alert_bots(self) -> None:
        if self.row.bots_at is None and any(map(clocks.plays_itself, self.row.seats)):
            self.row.bots_at = self.work.now + self.work.backend.timing.bot * _GLANCE

    def _resume(self, paused_for: float, now: float) -> None:
        """`paused_for` is negative if the computer's clock has been set back."""
        row, timing = self.row, self.work.backend.timing

        def shifted(time: float, most_ahead: float = 0) -> float:
            # A time that isn't ahead may have been taken after the clock was set back, and is right as it is.
            stays = paused_for < 0 and time <= now + most_ahead
            return time if stays else min(time + paused_for, now + most_ahead)

        row.paused_at, row.stepped_at, self._delay = None, now, self.work.backend.scheduler.delay
        row.waiting_since = shifted(row.waiting_since)
        if any(time <= now for time in clocks.deadlines(row, self.match, timing).values()):
            row.waiting_since = now  # it paused because this time ran out
        row.bots_at = row.bots_at and min(row.bots_at, now + timing.bot * _GLANCE)
        for seat in row.seats:
            seat.turning_until = seat.turning_until and shifted(seat.turning_until, timing.turning)
            seat.hold_until = seat.hold_until and min(seat.hold_until, now + timing.hold)
            seat.hold_limit = seat.hold_limit and min(seat.hold_limit, now + timing.hold)
            seat.away_since = seat.away_since and shifted(seat.away_since)
