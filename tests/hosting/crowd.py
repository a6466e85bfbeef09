"""Tables that keep playing over real sockets, whatever happens to the server, and keep their own accounts."""

import json
import time
from collections import Counter
from contextlib import suppress
from random import Random
from threading import Event, Lock, Thread

from reflex.utils.format import json_dumps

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
from cosmopolis_app.services.rooms.visible import room_snapshot, visible_room
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.live.fields import page_fields
from cosmopolis_app.web.live.reader import Reader
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.rooms.host_state import HostState
from tests.web.wire import LOST, Wire

NOT_SAVED = explain(language_for(), Refusal("not_saved"))
_PACE = 0.3  # seconds between a table's moves
_COMPARED = ("screen", "hand", "piles", "log", "controls", "board")


def eventually(condition, seconds=120):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, f"never came true: {condition}"
        time.sleep(0.05)
    return result


class Screen:
    """Like a page, it connects again only when its socket has closed, and then to any worker."""

    def __init__(self, visitor, servers, first):
        self.visitor, self._servers, self._next, self.wire = visitor, servers, first, None

    def connected(self):
        if self.wire is None or self.wire.closed:
            self.wire, server = None, self._servers[self._next % len(self._servers)]
            self._next += 1
            with suppress(*LOST):
                self.wire = (
                    Wire(server, f"/r/{self.visitor.code}", self.visitor.cookie) if server.up else None
                )
        return self.wire

    def shows(self, snapshot):
        reader = Reader(language_for(), Origin("", False), "")
        due = json.loads(json_dumps(page_fields(snapshot, self.visitor.visit, reader, {})))
        wire = self.connected()
        return wire and all(wire.fields.get(name) == due[name] for name in _COMPARED if name in due)


class PlayedTable(Thread):
    """Two people, a bot and a spectator. A move that wasn't acknowledged is sent again, as a child would."""

    def __init__(self, world, game, servers):
        super().__init__(daemon=True)
        people = world.game(game, 2, bots=1, rounds=12)
        everyone = [*people, world.visitor(people[0].code)]
        self.screens = [Screen(visitor, servers, first) for first, visitor in enumerate(everyone)]
        self.acknowledged, self.refused, self.table_ids = [], Counter(), set()
        self.pause, self.stopped, self._error = Lock(), Event(), None
        self._backend, self._rng, self._pending = Backend(world.backend.database), Random(game), None

    def snapshot(self):
        return room_snapshot(self._backend, self.screens[0].visitor.visit.place_id)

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
            if notice != NOT_SAVED:
                self._pending = None

    def _choose(self, wires):
        snapshot = self.snapshot()
        self.table_ids.add(snapshot.table.id)
        for screen, wire in zip(self.screens[:2], wires, strict=False):
            table = visible_room(snapshot, screen.visitor.visit).table
            view = table.view
            if table.finished and wire:
                wire.send(HostState, "rematch", table=table.id)
            elif view.step == "over" and wire:
                wire.send(TableState, "ready_for_next_round", moment=table.moment)
            elif view.step == "arrange" and view.seat not in view.ready:
                return table.id, Move(view.seat, "ready"), table.decisions.own
            elif view.on_turn:
                return table.id, BOTS["easy"][view.game](view, (), self._rng), table.decisions.own
        return None

    def expect_a_move_in_hand(self):
        """For while it is paused: so that it has something to try when the database has gone."""

        def chosen():
            self._pending = self._pending or self._choose([screen.connected() for screen in self.screens])
            return self._pending

        eventually(chosen)

    def has_converged(self):
        """For while it is paused: the bot has done all that it had to, and every screen shows the result."""
        snapshot = self.snapshot()
        return all(screen.shows(snapshot) for screen in self.screens) and snapshot.match.position.turn != 2

    def audit(self):
        """Replays what is stored. No decision was answered twice, and no acknowledged move is missing."""
        stored = Counter()
        with self._backend.database.transaction(reading=True) as store:
            for table_id in self.table_ids:
                row, deals, moves = store.table(table_id), store.deals(table_id, 0), store.moves(table_id, 0)
                assert [each.number for each in moves] == list(range(row.moves))
                match = undealt(row)
                for deal in deals:
                    match = match.deal(tuple(map(tuple, deal.deck)))
                    for move in (read_move(each.entry) for each in moves if each.round == deal.round):
                        stored[table_id, move, decisions(table_id, match, move.seat).own] += not move.by
                        match = match.play(move)
                if match.scores:
                    assert (
                        read_record(write_record(["A", "B", "C"], match).encode()).match.scores
                        == match.scores
                    )
        assert [stored[made] for made in self.acknowledged] == [1] * len(self.acknowledged)
        assert set(+stored) <= {*self.acknowledged, self._pending}, "a refused move was made after all"
        assert set(self.refused) <= {NOT_SAVED}


class Crowd:
    def __init__(self, world, servers, games=("fish", "rummy", "fish")):
        self.tables = [PlayedTable(world, game, servers) for game in games]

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
