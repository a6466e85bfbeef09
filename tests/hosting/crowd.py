"""Tables that keep playing over real sockets, whatever happens to the server, and keep their own accounts."""

import time
from collections import Counter
from contextlib import closing, suppress
from random import Random
from threading import Event, Lock, Thread

from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.engine.decisions import decisions
from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.record import read_record, write_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.table_cache import undealt
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.lessons.snapshots import class_snapshot
from cosmopolis_app.services.rooms.visible import room_snapshot
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.rooms.state import HostState
from tests.web.wire import LOST, Wire

NOT_SAVED = explain(language_for(), Refusal("not_saved"))
CLASS_NOT_BACK = explain(language_for(), Refusal("waiting_for_class"))
_PACE = 0.3  # seconds between a table's moves
_COMPARED = {  # by screen
    "table": ("hand", "piles", "log", "controls"),
    "scores": ("log", "board"),
    "projector": ("hand", "piles", "log", "show"),
}


def eventually(condition, seconds=120):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, f"never came true: {condition}"
        time.sleep(0.05)
    return result


class Screen:
    """Like a page, it connects again only when its socket has closed, and then to any worker."""

    def __init__(self, visitor, servers, first, path=None, person=None):
        self.visitor, self._servers, self._next, self.wire = visitor, servers, first, None
        self._path, self._person = path or f"/r/{visitor.code}", person

    def connected(self):
        if self.wire is None or self.wire.closed:
            self.wire, server = None, self._servers[self._next % len(self._servers)]
            self._next += 1
            with suppress(*LOST):
                self.wire = Wire(server, self._path, self.visitor.cookie) if server.up else None
        return self.wire

    def is_level_with(self, snapshot):
        """Whether it has all the stored game's events, and the stored hand."""
        if not (wire := self.connected()):
            return False
        match, person, fields = snapshot.match, self._person or self.visitor.visit.who, dict(wire.fields)
        seat = next((seat.number for seat in snapshot.row.seats if seat.person_id == person), None)
        over, seen = match.position.step == "over", f"{len(match.scores)}.{len(list(match.history(seat)))}"
        hand = [(card.front, card.back) for card in match.view(seat).hand] if seat is not None else []
        shown = [fields.get(name) for name in ("screen", "table_id", "seen")]
        return shown == ["scores" if over else "table", snapshot.row.id, seen] and (
            over or [(card["front"], card["back"]) for card in fields["hand"]] == hand
        )

    def opened_afresh(self):
        """The fields that a new tab of the same browser gets."""
        with closing(Wire(next(s for s in self._servers if s.up), self._path, self.visitor.cookie)) as wire:
            wire.wait_for(lambda fields: fields.get("screen"))
            wire.settle()
            return dict(wire.fields)

    def shows(self, snapshot):
        return all_show([self], snapshot)


def all_show(screens, snapshot):
    """A new tab may make the server send to the old ones, which would mend one that was left behind.

    So none is opened until every screen is level, and a difference that is found then is final.
    """
    if not all(screen.is_level_with(snapshot) for screen in screens):
        return False
    for screen in screens:
        screen.wire.settle()
    for screen, shown in [(screen, dict(screen.wire.fields)) for screen in screens]:
        fresh = screen.opened_afresh()
        if any(fresh[name] != shown[name] for name in ("screen", "table_id", "seen")):
            return False  # a bot has moved since
        names = _COMPARED[shown["screen"]]
        assert {name: shown[name] for name in names} == {name: fresh[name] for name in names}
    return True


class PlayedTable(Thread):
    """People have the first seats. A move that wasn't acknowledged is sent again, as a child would."""

    passing = frozenset({NOT_SAVED})  # the refusals that a fault may cause

    def __init__(self, world, screens, people, seed):
        super().__init__(daemon=True)
        self.screens, self._people = screens, people
        self.acknowledged, self.refused, self.table_ids = [], Counter(), set()
        self.pause, self.stopped, self._error = Lock(), Event(), None
        self._backend, self._rng, self._pending = Backend(world.backend.database), Random(seed), None

    def moves_made(self):
        if self._error:
            raise self._error
        return len(self.acknowledged)

    def run(self):
        try:
            while not self.stopped.wait(_PACE):
                with self.pause, suppress(*LOST):
                    self._step()
        except BaseException as error:
            self._error = error

    def _step(self):
        wires = [screen.connected() for screen in self.screens]
        with suppress(Refusal):  # the database is down for us too
            self._pending = self._pending or self._choose(wires)
        if self._pending and (wire := wires[self._pending[1].seat]):
            _, move, decision = self._pending
            notice = wire.answer_to(TableState, "move", entry=move.entry(), decision=decision)
            if notice:
                self.refused[notice] += 1
            else:
                self.acknowledged.append(self._pending)
            if notice not in self.passing:
                self._pending = None

    def _choose(self, wires):
        snapshot = self.snapshot()
        table, match = snapshot.row, snapshot.match
        self.table_ids.add(table.id)
        for seat, wire in enumerate(wires[: self._people]):
            view, decision = match.view(seat), decisions(table.id, match, seat).own
            if view.step == "over" and wire:
                self._go_on(wire, snapshot)
            elif view.step == "arrange" and seat not in view.ready:
                return table.id, Move(seat, "ready"), decision
            elif view.on_turn:
                return table.id, BOTS["easy"][view.game](view, (), self._rng), decision
        return None

    def _go_on(self, wire, snapshot):
        """What a person does at the scoreboard."""

    def expect_a_move_in_hand(self):
        """For while it is paused: so that it has something to try when the database has gone."""

        def chosen():
            self._pending = self._pending or self._choose([screen.connected() for screen in self.screens])
            return self._pending

        eventually(chosen)

    def has_converged(self):
        """For while it is paused: no bot is on turn, and every screen shows the result."""
        for screen in self.screens:
            screen.connected()  # or the table would stay paused, perhaps on a bot's turn
        snapshot = self.snapshot()
        return (snapshot.match.position.turn or 0) < self._people and all_show(self.screens, snapshot)

    def audit(self):
        """Replays what is stored. No decision was answered twice, and no acknowledged move is missing."""
        stored = Counter()
        with self._backend.database.transaction(reading=True) as store:
            for table_id in self.table_ids:
                row, deals, moves = (
                    store.tables.get(table_id),
                    store.tables.deals(table_id, 0),
                    store.tables.moves(table_id, 0),
                )
                assert [each.number for each in moves] == list(range(row.moves))
                match = undealt(store.tables, row)
                for deal in deals:
                    match = match.deal(tuple(map(tuple, deal.deck)))
                    for move in (read_move(each.entry) for each in moves if each.round == deal.round):
                        stored[table_id, move, decisions(table_id, match, move.seat).own] += (
                            not move.by and move.do != "bell"
                        )
                        match = match.play(move)
                if match.scores:
                    assert (
                        read_record(write_record(list("ABCD")[: match.players], match).encode()).match.scores
                        == match.scores
                    )
        assert [stored[made] for made in self.acknowledged] == [1] * len(self.acknowledged)
        assert set(+stored) <= {*self.acknowledged, self._pending}, "a refused move was made after all"
        assert set(self.refused) <= self.passing


class RoomTable(PlayedTable):
    """Two people, a bot and a spectator."""

    def __init__(self, world, game, servers):
        people = world.game(game, 2, bots=1, rounds=12)
        everyone = [*people, world.visitor(people[0].code)]
        super().__init__(world, [Screen(visitor, servers, n) for n, visitor in enumerate(everyone)], 2, game)

    def snapshot(self):
        return room_snapshot(self._backend, self.screens[0].visitor.visit.venue_id).table

    def _go_on(self, wire, snapshot):
        if snapshot.match.finished:
            wire.send(HostState, "rematch", table=snapshot.row.id)
        else:
            wire.send(TableState, "ready_for_next_round", moment=snapshot.row.moment)


class ClassTable(PlayedTable):
    """One table of the round that the teacher has dealt."""

    passing = frozenset({NOT_SAVED, CLASS_NOT_BACK})

    def __init__(self, teacher, table_id, servers):
        self._id, self._class_id = table_id, teacher.visit.venue_id
        children, table = (
            {child.id: child for child in teacher.children},
            teacher.snapshot.tables[table_id].row,
        )
        self.pupils = [seat.person_id for seat in table.seats]
        screens = [Screen(children[pupil], servers, 0, f"/c/{teacher.code}", pupil) for pupil in self.pupils]
        super().__init__(teacher.world, screens, len(screens), len(screens))

    def snapshot(self):
        return class_snapshot(self._backend, self._class_id).tables[self._id]


class Crowd:
    def __init__(self, world, servers, games=("fish", "rummy", "fish"), tables=()):
        self.tables = [*(RoomTable(world, game, servers) for game in games), *tables]

    def plays_on(self, moves=1):
        goals = [table.moves_made() + moves for table in self.tables]
        eventually(lambda: all(t.moves_made() >= goal for t, goal in zip(self.tables, goals, strict=True)))

    def is_told_of(self, fault):
        """Causes the fault, and waits until a move at each table has been refused for it."""
        for table in self.tables:
            table.pause.acquire()
            table.expect_a_move_in_hand()
            eventually(table.has_converged)
        before = [(table.moves_made(), table.refused[NOT_SAVED]) for table in self.tables]
        fault()
        for table in self.tables:
            table.pause.release()
        for table, (moves, refusals) in zip(self.tables, before, strict=True):
            eventually(lambda: table.moves_made() > moves or table.refused[NOT_SAVED] > refusals)  # noqa: B023
            assert table.moves_made() == moves, "a move was acknowledged that cannot have been saved"

    def converges(self):
        for table in self.tables:
            with table.pause:
                eventually(table.has_converged)
                table.audit()

    def __enter__(self):
        for table in self.tables:
            table.start()
        return self

    def __exit__(self, *_):
        for table in self.tables:
            table.stopped.set()
            for wire in filter(None, (screen.wire for screen in table.screens)):
                wire.close()
