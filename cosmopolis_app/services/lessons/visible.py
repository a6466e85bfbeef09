"""What a pupil and the projector may know of a class. What the console may know builds on it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.guessing import Round
from cosmopolis_app.learning.policies import Race
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Visit, digest
from cosmopolis_app.services.lessons.scoring import earned_by, mostly_stand_in, rounds_over
from cosmopolis_app.services.lessons.snapshots import ClassSnapshot
from cosmopolis_app.services.lessons.spectacle import ending_of
from cosmopolis_app.services.lessons.stages import PLAYING, PODIUM, places_in
from cosmopolis_app.services.people.devices import Device
from cosmopolis_app.services.table.guided import VisibleGuide, step_of, visible_guide
from cosmopolis_app.services.table.visible import VisibleTable, seat_name, vantage_of, visible_table
from cosmopolis_app.store.asking import Assignment, Attempt, Test, Where
from cosmopolis_app.store.models import Activity
from cosmopolis_app.tournament.standings import Standing, out_of_100

JOINING = "joining"
PODIUM_PLACES = 3


class Timer(NamedTuple):
    left: float
    ends_at: float | None  # None while it stands still


class Lesson(NamedTuple):
    """What everyone sees."""

    code: str
    name: str
    stage: str
    round: int
    rounds: int
    rounds_over: int
    game: str
    paused: bool  # by the teacher, or by itself
    waiting_for: int  # pupils, if it is only by itself
    locked: bool
    bell_rung: bool
    timer: Timer | None  # to the bell, or to a round that starts by itself
    unfinished: tuple[int, ...]  # tables
    coming_game: str
    guide: str  # that the whole class is in
    test: Test | None  # that it is sitting
    has_history: bool
    deck: Deck
    race: str  # its id
    race_over: bool  # and its result is on show
    amount: int  # of the test's questions, or the race's cities
    guessing: Round | None
    reactions: bool  # are allowed


class Ranked(NamedTuple):
    name: str
    place: int
    score: int
    points: tuple[int, int] | None = None  # for cards and for pins


class Raced(NamedTuple):
    name: str
    place: int
    placed: int
    cities: int
    seconds: float


class Result(NamedTuple):
    """A pupil's round."""

    beaten: int
    tied: int
    others: int
    earned: int
    mostly_stand_in: bool
    points: int  # for cards and pins
    behind: int  # the table's best
    right_pins: int


class VisibleToPupil(NamedTuple):
    lesson: Lesson
    name: str = ""  # empty if the device isn't signed in
    confirmed: bool = False
    removed: bool = False
    may_type_name: bool = False
    table: VisibleTable | None = None
    own_table: int = 0
    result: Result | None = None
    standing: Ranked | None = None
    sharing: bool = False
    level: bool = False  # someone has the same score, but another place
    guide: VisibleGuide | None = None
    is_sitting: bool = False  # a test
    has_sat: bool = False  # the one that the class is sitting
    badge: str = ""
    partner: str = ""  # their name
    idle: bool = False  # they let their time run out, and have done nothing since
    raced: Raced | None = None  # in the race whose result is on show
    crew: int | None = None
    awards: Sequence[str] = ()  # in whatever has ended
    guessers: Sequence[str] = ()  # at the device, while everyone guesses


class RaceOnTheWall(NamedTuple):
    cities: list[str]
    racers: int
    placed: Mapping[str, int]  # by how many of them
    leaders: list[Raced]  # nobody else is named


class VisibleToProjector(NamedTuple):
    lesson: Lesson
    here: list[str]
    seating: list[list[str]]
    podium: list[Ranked]
    more: list[int]  # the places of those who tie with the last one shown
    guide: VisibleGuide | None
    guided: list[str]
    race: RaceOnTheWall | None
    raced: list[Raced]  # the first of the race whose result is on show


def ranked(standing: Standing, names: Mapping[str, str]) -> Ranked:
    return Ranked(names[standing.pupil], standing.place, out_of_100(standing.total.share))


def _ranked_in(snapshot: ClassSnapshot, standing: Standing) -> Ranked:
    return ranked(standing, snapshot.names)._replace(points=snapshot.points_of(standing.pupil))


def all_raced(race: Assignment, runs: Iterable[Attempt], names: Mapping[str, str]) -> dict[str, Raced]:
    """Of those who placed a city, by pupil. The place is 0 for one who had been removed from the class."""
    return {
        run.person_id: Raced(names[run.person_id], run.place or 0, run.score, race.amount, run.used)
        for run in runs
        if run.score
    }


def race_ranking(raced: Mapping[str, Raced]) -> list[Raced]:
    return sorted((each for each in raced.values() if each.place), key=lambda each: each.place)


def result_on_show(snapshot: ClassSnapshot, names: Mapping[str, str]) -> dict[str, Raced]:
    race = snapshot.assignment if snapshot.school_class.activity == Activity.RESULT else None
    return all_raced(race, snapshot.attempts.values(), names) if race else {}


def _on_the_wall(snapshot: ClassSnapshot) -> RaceOnTheWall | None:
    if snapshot.school_class.activity != Activity.RACE or not (race := snapshot.assignment):
        return None
    runs = {id: run for id, run in snapshot.attempts.items() if not snapshot.pupils[id].removed}
    placed = Counter(
        city for run in runs.values() if isinstance(run.policy, Race) for city in run.policy.placed
    )
    raced = all_raced(race, runs.values(), snapshot.names)
    leaders = [raced[id]._replace(place=place) for id, place in places_in(runs).items()]
    return RaceOnTheWall(race.cities, len(runs), placed, leaders[:PODIUM_PLACES])


def lesson_of(snapshot: ClassSnapshot) -> Lesson:
    school_class, tournament, settings = snapshot.school_class, snapshot.tournament, snapshot.settings
    return Lesson(
        code=school_class.code,
        name=school_class.name,
        stage=tournament.stage if tournament else JOINING,
        round=tournament.round if tournament else 0,
        rounds=tournament.round
        if tournament and (tournament.last or tournament.stage == PODIUM)
        else settings.rounds,
        rounds_over=rounds_over(tournament) if tournament else 0,
        game=tournament.games[-1] if tournament else settings.game_in(1, school_class.deck),
        paused=school_class.paused or bool(school_class.waiting_for),
        waiting_for=0 if school_class.paused else school_class.waiting_for,
        locked=school_class.locked,
        bell_rung=bool(tournament and tournament.bell_rung),
        timer=_timer(snapshot),
        unfinished=tuple(n for n, table in enumerate(snapshot.tables.values(), 1) if not table.row.finished),
        coming_game=settings.game_in(tournament.round + 1 if tournament else 1, school_class.deck),
        guide=school_class.doing(Activity.GUIDE),
        test=snapshot.assignment if isinstance(snapshot.assignment, Test) else None,
        has_history=bool(snapshot.race_dates) or any(each.stage == PODIUM for each in snapshot.tournaments),
        deck=snapshot.deck,
        race=school_class.doing(Activity.RACE),
        guessing=school_class.guessing,
        reactions=settings.reactions,
        amount=snapshot.assignment.amount if snapshot.assignment else 0,
        race_over=school_class.activity == Activity.RESULT and bool(snapshot.assignment),
    )


def _timer(snapshot: ClassSnapshot) -> Timer | None:
    tournament, halted_at = snapshot.tournament, snapshot.school_class.halted_at
    if isinstance(test := snapshot.assignment, Test):
        if not test.seconds:
            return None
        # The class's clock is that of whoever began last, as the second pupil at a device does.
        sitting = (each for each in snapshot.sitting.values() if each.sat == Where.CLASS)
        end = max([test.sitting_from, *((each.since or 0) - each.used for each in sitting)]) + test.seconds
        left = max(end - (snapshot.now if halted_at is None else halted_at), 0)
        return Timer(left, end if halted_at is None else None)
    if tournament is None or (tournament.stage == PLAYING and tournament.bell_rung):
        return None
    ends_at = tournament.bell_at if tournament.stage == PLAYING else tournament.next_at
    if ends_at is None:
        seconds = tournament.round_seconds if tournament.stage == PLAYING else None
        return Timer(seconds, None) if seconds else None
    return Timer(ends_at - snapshot.now, ends_at) if halted_at is None else Timer(ends_at - halted_at, None)


def table_numbered(
    snapshot: ClassSnapshot,
    lesson: Lesson,
    number: int,
    names: Mapping[str, str],
    device: Device | None = None,
) -> VisibleTable | None:
    """Nobody gets a table while the class is paused: that is what covers the hands."""
    if lesson.paused or not 1 <= number <= len(snapshot.tables):
        return None
    table = list(snapshot.tables.values())[number - 1]
    vantage = vantage_of(table.row, device and device.pupil_id)._replace(
        names=tuple(seat_name(seat, names) for seat in table.row.seats),
        sitters=tuple(tuple(names.get(each, "") for each in seat.people) for seat in table.row.seats),
        number=number,
        rounds_before=lesson.round - 1,
        length=lesson.rounds,
        badges=tuple(
            p.badge if (p := snapshot.pupils.get(s.person_id or "")) else "" for s in table.row.seats
        ),
    )
    if device:
        vantage = vantage._replace(until=device.until(snapshot.timing))
    return visible_table(table, vantage, snapshot.timing, snapshot.now)


def _featured(snapshot: ClassSnapshot, lesson: Lesson) -> int:
    chosen = snapshot.school_class.featured
    return chosen if chosen in lesson.unfinished else next(iter(lesson.unfinished), 0)


def visible_to_pupil(snapshot: ClassSnapshot, visit: Visit, watching: int = 0) -> VisibleToPupil:
    """`watching` is the table that a pupil with no game of their own has asked to see."""
    lesson, device = lesson_of(snapshot), snapshot.devices.get(visit.who)
    pupil = snapshot.pupils.get(device.pupil_id) if device else None
    if not device or not pupil:
        return VisibleToPupil(lesson)
    visible = VisibleToPupil(
        lesson, snapshot.names[pupil.id], snapshot.now < device.until(snapshot.timing), pupil.removed
    )
    if visible.removed or not visible.confirmed:
        return visible
    visible = visible._replace(partner=snapshot.names.get(device.partner_id, ""))
    placing = snapshot.placings.get((lesson.round, pupil.id))
    own = placing.table_number if placing else 0
    shown = own or _featured(snapshot, lesson)
    if own not in lesson.unfinished and watching in lesson.unfinished:
        shown = watching
    result = None
    if placing and placing.scores:
        scores, points = placing.totals, placing.totals[placing.seat]
        beaten, earned = sum(points > other for other in scores), out_of_100(earned_by(placing).share)
        own_round = mostly_stand_in(placing), points, max(scores) - points, placing.right_pins
        result = Result(beaten, scores.count(points) - 1, len(scores) - 1, earned, *own_round)
    standing = snapshot.standings.get(pupil.id)
    if sitting := snapshot.sitting.get(pupil.id):
        return visible._replace(is_sitting=sitting.sat != Where.CLASS or not lesson.paused)
    if lesson.test:
        return visible._replace(has_sat=pupil.id in snapshot.attempts)
    ended = ending_of(snapshot)
    visible = visible._replace(crew=pupil.crew, awards=ended.awards_of(pupil.id) if ended else ())
    if lesson.guessing and not lesson.paused:
        return visible._replace(guessers=[*filter(None, (pupil.id, device.partner_id))])
    learner = snapshot.learners.get(pupil.id)
    guide = None if lesson.paused or lesson.race else lesson.guide or (learner and learner.guide)
    if own in lesson.unfinished:
        guide = None
    return visible._replace(
        guide=visible_guide(guide, step_of(learner, guide), pupil.id, visible.name) if guide else None,
        may_type_name=snapshot.settings.typed_names and not pupil.given,
        table=table_numbered(snapshot, lesson, shown, snapshot.names, device),
        own_table=own,
        badge=pupil.badge,
        idle=bool(lesson.waiting_for) and pupil.id in snapshot.idle,
        raced=result_on_show(snapshot, snapshot.names).get(pupil.id),
        result=result,
        standing=standing and _ranked_in(snapshot, standing),
        sharing=bool(standing and snapshot.sharing[standing.place] > 1),
        level=bool(standing and len(set(snapshot.places[standing.total.share])) > 1),
    )


def visible_to_projector(snapshot: ClassSnapshot, visit: Visit) -> VisibleToProjector:
    if visit.who != digest(snapshot.school_class.projector):
        raise Refusal("no_such_projector")
    lesson, names, step = lesson_of(snapshot), snapshot.names, snapshot.school_class.shown_step
    everyone = [_ranked_in(snapshot, standing) for standing in snapshot.standings.values()]
    # Nobody moves up into the place of a winner who has been deleted.
    top = [each for each in everyone[:PODIUM_PLACES] if each.place <= PODIUM_PLACES]
    podium = everyone if snapshot.settings.show_all else top
    return VisibleToProjector(
        lesson=lesson,
        here=[names[pupil.id] for pupil in snapshot.pupils.values() if pupil.away_since is None],
        seating=[[seat_name(seat, names) for seat in table.row.seats] for table in snapshot.tables.values()],
        podium=podium,
        more=[each.place for each in everyone[len(podium) :] if podium and each.place == podium[-1].place],
        guide=visible_guide(lesson.guide, step) if lesson.guide and step is not None else None,
        guided=[
            names[learner.id] for learner in snapshot.learners.values() if lesson.guide in learner.guided
        ],
        race=_on_the_wall(snapshot),
        raced=[
            each
            for each in race_ranking(result_on_show(snapshot, names))
            if snapshot.settings.show_all or each.place <= PODIUM_PLACES
        ],
    )
