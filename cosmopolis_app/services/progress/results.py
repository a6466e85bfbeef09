"""A tournament's results and records, for the teacher to take away."""

from typing import NamedTuple

from cosmopolis_app.engine.record import write_record
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.table_cache import pins_of, replayed
from cosmopolis_app.services.core.work import Work, query, slow
from cosmopolis_app.services.lessons.scoring import ranking, rounds_over
from cosmopolis_app.services.lessons.stages import PODIUM
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.services.progress.reports import Report, report_on
from cosmopolis_app.services.table.visible import seat_name
from cosmopolis_app.store.models import Placing, SchoolClass, Tournament
from cosmopolis_app.tournament.standings import Standing


class PupilResult(NamedTuple):
    id: str
    school_id: str
    name: str
    removed: bool
    standing: Standing | None
    rounds: list[Placing | None]


class Results(NamedTuple):
    file_name: str
    games: list[str]  # of the rounds that are over
    pupils: list[PupilResult]  # by school id, then by name
    report: Report


def _tournament(work: Work, school_class: SchoolClass, number: int) -> Tournament:
    tournaments = work.store.classes.tournaments(school_class.id)
    if not 1 <= number <= len(tournaments):
        raise Refusal("no_such_tournament")
    return tournaments[number - 1]


@slow
@query
def results(work: Work, actor: Actor, number: int) -> Results:
    school_class = as_teacher(work, actor)
    tournament, pupils = _tournament(work, school_class, number), work.store.people.pupils(school_class.id)
    placings = {(p.round, p.pupil_id): p for p in work.store.classes.placings(tournament_id=tournament.id)}
    standings = {
        standing.pupil: standing for standing in ranking(work, tournament, placings.values(), pupils)
    }
    rounds = range(1, rounds_over(tournament) + 1)
    if tournament.stage == PODIUM:  # whoever joined the class afterwards has missed nothing
        final = work.store.classes.final_places(tournament.id)
        pupils = [pupil for pupil in pupils if pupil.id in final]
    rows = [
        PupilResult(
            pupil.id,
            pupil.school_id or "",
            full_name(pupil),
            pupil.removed,
            standings.get(pupil.id),
            [placings.get((round, pupil.id)) for round in rounds],
        )
        for pupil in pupils
    ]
    rows.sort(key=lambda row: (not row.school_id, len(row.school_id), row.school_id, alphabetical(row.name)))
    return Results(
        f"cosmopolis-{school_class.code}-{number}",
        tournament.games[: len(rounds)],
        rows,
        report_on(work, school_class),
    )


@query
def record_names(work: Work, actor: Actor, number: int) -> dict[str, str]:
    """A file name for each finished table, by its id."""
    tournament = _tournament(work, as_teacher(work, actor), number)
    finished = [
        placing for placing in work.store.classes.placings(tournament_id=tournament.id) if placing.scores
    ]
    return {p.table_id: f"round-{p.round:02}-table-{p.table_number:02}.json" for p in finished if p.table_id}


@slow
@query
def table_record(work: Work, actor: Actor, table_id: str) -> str:
    """One at a time, so that no transaction stays open for long."""
    school_class, row = as_teacher(work, actor), work.store.tables.get(table_id)
    if row is None or row.class_id != school_class.id or not row.finished:
        raise Refusal("no_finished_round")
    pupils = (work.store.people.pupil(each) for seat in row.seats for each in seat.people)
    known = {pupil.id: full_name(pupil) for pupil in pupils if pupil}
    names = [seat_name(seat, known) for seat in row.seats]
    return write_record(names, replayed(work.store.tables, row), pins_of(row))
