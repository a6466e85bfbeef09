"""All that happens by itself. Any worker may do any of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from cosmopolis_app.services import visits
from cosmopolis_app.services.core.work import Backend, Work, glance, log
from cosmopolis_app.services.desk.courses import move_course_on
from cosmopolis_app.services.lessons.rounds import move_class_on
from cosmopolis_app.services.rooms.hosting import replace_host
from cosmopolis_app.services.table import timeouts

_TABLES_AT_ONCE, _OTHERS_TURN = 10, 1  # tables, and seconds
_MOVING_ON = {"rooms": replace_host, "classes": move_class_on, "courses": move_course_on}


@glance
def _due(work: Work) -> list[tuple[str, str]]:
    """A worker with no page in the venue leaves it for a moment to one that has its tables in memory."""
    backend = work.backend
    backend.quiet_until = (
        min(backend.beat_at, work.now) + visits.BEAT_SECONDS
    )  # first, so that no news is lost
    found = work.store.tables.due(work.now + visits.BEAT_SECONDS)
    if found and backend.database.shared:
        own = {each.venue_id for each in list(backend.visits.values())}
        found = [
            each if each.venue_id in own else each._replace(since=each.since + _OTHERS_TURN) for each in found
        ]
    backend.expect(min((each.since for each in found), default=inf))
    return [(each.kind, each.id) for each in found if each.since <= work.now]


@contextmanager
def _contained(row_id: str) -> Iterator[None]:
    """One table's trouble must not stop the others."""
    try:
        yield
    except Exception:
        log.exception("Could not move %s on", row_id)


def _beat_if_due(backend: Backend) -> None:
    """By the time of day, which goes on while a laptop sleeps. No turn may time out over that."""
    if abs(backend.clock() - backend.beat_at) >= visits.BEAT_SECONDS:
        visits.beat(backend)
        if backend.database.has_traces:
            backend.database.forget()


def _move_tables_on(backend: Backend, table_ids: list[str]) -> None:
    """The bots think with no transaction open, so people's moves go between."""
    clocks, moves = {each: timeouts.run_clocks.job(each) for each in table_ids}, {}
    backend.scheduler.run(*clocks.values())
    for table_id, job in clocks.items():
        with _contained(table_id):
            if cue := job.outcome():
                thought = timeouts.think(cue, backend.rng)
                moves[table_id] = timeouts.commit_bot_moves.job(table_id, cue.table.version, thought)
    backend.scheduler.run(*moves.values())
    for table_id, job in moves.items():
        with _contained(table_id):
            job.outcome()


def is_quiet(backend: Backend) -> bool:
    """Whether a tick can be left out. What another process has made due is found within a heartbeat."""
    return 0 < backend.quiet_until - backend.clock() <= visits.BEAT_SECONDS


def tick(backend: Backend) -> None:
    """A server calls it ten times a second. Classes come before tables, so a bell rings before more turns."""
    _beat_if_due(backend)
    tables = []
    for kind, row_id in _due(backend):
        if kind == "tables":
            tables.append(row_id)
        else:
            with _contained(row_id):
                _MOVING_ON[kind](backend, row_id)
    for start in range(0, len(tables), _TABLES_AT_ONCE):
        _beat_if_due(backend)
        _move_tables_on(backend, tables[start : start + _TABLES_AT_ONCE])
