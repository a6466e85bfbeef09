"""What the teacher's console may know. It may be projected, so it gets only public cards, and no codes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.pins import Pins
from cosmopolis_app.engine.view import View
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Visit
from cosmopolis_app.services.lessons.rounds import moment_of
from cosmopolis_app.services.lessons.snapshots import AtConsole, ClassSnapshot
from cosmopolis_app.services.lessons.stages import PLAYING, PODIUM
from cosmopolis_app.services.lessons.visible import (
    Lesson,
    Raced,
    lesson_of,
    race_ranking,
    result_on_show,
    table_numbered,
)
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.guided import step_of
from cosmopolis_app.services.table.visible import VisibleTable, seat_name
from cosmopolis_app.store.asking import Attempt
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.tournament.standings import out_of_100

_SLOW = 20  # seconds into a turn
_LAST_LAP = 45  # seconds, as a guess for the end of the lesson


class Attendee(NamedTuple):
    id: str
    name: str
    alias: str  # what classmates see
    school_id: str
    here: bool
    in_lesson: bool
    removed: bool
    has_left: bool  # for another class
    table: int
    place: int
    score: int
    guide_step: int | None  # in the guide that the class is in; None once they have finished it
    points: tuple[int, int] | None  # for cards and for pins
    attempt: Attempt | None  # at the class's test or race
    idle: bool  # they let their time run out, and have done nothing since
    crew: int | None
    has_guessed: bool  # at the place that everyone is asked


class Sitter(NamedTuple):
    pupil_id: str
    name: str
    on_turn: bool
    away: bool
    stand_in: bool
    slow: bool


class Glance(NamedTuple):
    view: View
    seats: list[Sitter]
    pins: Pins
    finished: bool


class Details(NamedTuple):
    """What is private to one pupil, and sent only while their sheet is open."""

    entry: Attendee
    double_time: bool
    apart_from: list[str]
    missed: dict[int, bool]  # whether each such round is excused


class VisibleToTeacher(NamedTuple):
    lesson: Lesson
    moment: str
    school_class: SchoolClass  # which holds no key and no code of a pupil
    teacher: AtConsole
    round_seconds: int
    seconds_after: int  # how long the lesson will go on once the timer has run out
    entries: dict[str, Attendee]
    glances: list[Glance]
    tournaments: list[tuple[int, float]]  # the number and start of each
    details: Details | None
    table: VisibleTable | None
    race_dates: Sequence[float]
    raced: list[Raced]  # in the race whose result is on show


def visible_to_teacher(
    snapshot: ClassSnapshot, visit: Visit, watching: int = 0, pupil_id: str = ""
) -> VisibleToTeacher:
    if (teacher := snapshot.teachers.get(visit.who)) is None:
        raise Refusal("teacher_only")
    lesson, tournament = lesson_of(snapshot), snapshot.tournament
    idle = snapshot.idle
    entries = {id: _entry(snapshot, lesson, pupil, id in idle) for id, pupil in snapshot.pupils.items()}
    names = _names(entries)
    details = None
    if (pupil := snapshot.pupils.get(pupil_id)) and not pupil.left_at:
        excusable = range(1, lesson.round + 1) if lesson.stage != PODIUM else ()
        rounds = {n: snapshot.placings.get((n, pupil.id)) for n in excusable}
        missed = {n: bool(placing) for n, placing in rounds.items() if not placing or placing.excused}
        details = Details(entries[pupil.id], pupil.double_time, pupil.apart_from, missed)
    return VisibleToTeacher(
        lesson=lesson,
        moment=moment_of(tournament, len(snapshot.tournaments)),
        school_class=snapshot.school_class,
        teacher=teacher,
        round_seconds=(tournament and tournament.round_seconds) or 0,
        seconds_after=_seconds_after(snapshot, lesson),
        entries=entries,
        glances=glances_at(snapshot, names),
        tournaments=[(each.number, each.created_at) for each in snapshot.tournaments],
        details=details,
        table=table_numbered(snapshot, lesson, watching, names) if lesson.stage == PLAYING else None,
        race_dates=snapshot.race_dates,
        raced=race_ranking(result_on_show(snapshot, names)),
    )


def _names(entries: Mapping[str, Attendee]) -> dict[str, str]:
    counts = Counter(entry.name for entry in entries.values())
    return {
        e.id: f"{e.name} ({e.school_id or e.alias})" if counts[e.name] > 1 else e.name
        for e in entries.values()
    }


def moments_later(visible: VisibleToTeacher, snapshot: ClassSnapshot) -> VisibleToTeacher:
    """While the class itself is as it was, only its tables and the time move on."""
    names = _names(visible.entries)
    return visible._replace(
        glances=glances_at(snapshot, names), seconds_after=_seconds_after(snapshot, visible.lesson)
    )


def _entry(snapshot: ClassSnapshot, lesson: Lesson, pupil: Pupil, idle: bool) -> Attendee:
    standing, placing = snapshot.standings.get(pupil.id), snapshot.placings.get((lesson.round, pupil.id))
    learner, guesses = snapshot.learners.get(pupil.id), snapshot.guesses
    guided = not lesson.guide or (learner and lesson.guide in learner.guided)
    return Attendee(
        id=pupil.id,
        name=full_name(pupil),
        alias=snapshot.names[pupil.id],
        school_id=pupil.school_id or "",
        here=pupil.away_since is None,
        in_lesson=pupil.in_lesson,
        removed=pupil.removed,
        has_left=pupil.left_at is not None,
        table=placing.table_number if placing else 0,
        place=standing.place if standing else 0,
        score=out_of_100(standing.total.share) if standing else 0,
        attempt=None if lesson.race_over else snapshot.attempts.get(pupil.id),
        idle=idle,
        crew=pupil.crew,
        has_guessed=bool(guesses and guesses.round.city in guesses.made.get(pupil.id, ())),
        points=snapshot.points_of(pupil.id),
        guide_step=None if guided else step_of(learner, lesson.guide),
    )


def glances_at(snapshot: ClassSnapshot, names: Mapping[str, str]) -> list[Glance]:
    glances = []
    for table in snapshot.tables.values():
        row, match = table.row, table.match
        overdue = row.paused_at is None and snapshot.now - row.waiting_since >= _SLOW
        slow = clocks.awaited_people(row, match) if overdue else []
        seats = [
            Sitter(
                pupil_id=seat.person_id or "",
                name=seat_name(seat, names),
                on_turn=match.position.turn == seat.number,
                away=seat.away_since is not None and not row.finished,
                stand_in=bool(seat.stand_in) and not row.finished,
                slow=seat in slow,
            )
            for seat in row.seats
        ]
        glances.append(Glance(table.public, seats, table.pins, row.finished))
    return glances


def _seconds_after(snapshot: ClassSnapshot, lesson: Lesson) -> int:
    settings, deck = snapshot.settings, snapshot.school_class.deck

    def length(round: int) -> int:
        return settings.seconds_in(round, deck) or 60 * GAMES[settings.game_in(round, deck)].usual_minutes

    if lesson.stage == PODIUM:
        return 0
    extra = settings.arrange_seconds + _LAST_LAP + round(snapshot.timing.interval)
    coming = sum(length(number) + extra for number in range(lesson.round + 1, lesson.rounds + 1))
    if lesson.stage != PLAYING:
        return coming
    if lesson.timer or lesson.bell_rung:
        return coming + _LAST_LAP
    spent = snapshot.now - min(table.row.created_at for table in snapshot.tables.values())
    return coming + _LAST_LAP + max(length(lesson.round) - int(spent // 60) * 60, 0)
