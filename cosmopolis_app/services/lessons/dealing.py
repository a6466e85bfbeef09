"""Seats whoever is here, and deals a round at every table."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from random import Random

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.work import Work, new_id
from cosmopolis_app.services.lessons.attendance import attending
from cosmopolis_app.services.lessons.scoring import ranking
from cosmopolis_app.services.lessons.stages import BETWEEN, PLAYING, turn_to
from cosmopolis_app.services.people.devices import devices_in
from cosmopolis_app.services.people.names import friendly_name
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.class_settings import Settings
from cosmopolis_app.store.models import Activity, Placing, SchoolClass, Seatings, Tournament
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.store.tables import Seat
from cosmopolis_app.tournament import seating
from cosmopolis_app.tournament.mixing import Seating


def new_tournament(work: Work, school_class: SchoolClass) -> Tournament:
    return Tournament(
        id=new_id(),
        class_id=school_class.id,
        number=len(work.store.classes.tournaments(school_class.id)) + 1,
        stage=BETWEEN,
        round=0,
        games=[],
        table_ids=[],
        plan=Seatings(),
        created_at=work.now,
    )


def _to_seat(work: Work, school_class: SchoolClass) -> dict[Pupil, list[Pupil]]:
    """Those who are here and need a seat, each with the partner who shares it, if any."""
    here = {pupil.id: pupil for pupil in attending(work, school_class)}
    seats = {pupil: [pupil] for pupil in here.values()}
    for device in devices_in(work, school_class.id).values():
        first, second = here.get(device.pupil_id), here.get(device.partner_id)
        if first in seats and second in seats and len(seats[first] + seats[second]) == 2:
            seats[first] += seats.pop(second)
    return seats


def plan_ahead(work: Work, school_class: SchoolClass) -> Seatings:
    """The search takes a second for a large class, so it is done in a query, for which no move waits."""
    tournament = work.store.classes.tournament(school_class.tournament_id) or new_tournament(
        work, school_class
    )
    pupils = _to_seat(work, school_class)
    if tournament.stage != BETWEEN or not 0 < len(pupils) <= seating.MOST_PUPILS:
        return Seatings()
    return _plan(work, tournament, school_class.settings, pupils, Seatings())[1]


def deal_round(work: Work, school_class: SchoolClass, tournament: Tournament, ready: Seatings) -> None:
    pupils, settings = _to_seat(work, school_class), school_class.settings
    if school_class.activity == Activity.TEST:
        raise Refusal("check_is_open")
    if not pupils:
        raise Refusal("no_pupils")
    if len(pupils) > seating.MOST_PUPILS:
        raise Refusal("too_many_pupils", most=seating.MOST_PUPILS, found=len(pupils))
    order, plan = _plan(work, tournament, settings, pupils, ready)
    tables = [[order[number] for number in table] for table in plan.rounds[0]]
    tournament.plan = plan._replace(rounds=plan.rounds[1:])
    number = tournament.round + 1
    rules, table_ids, placings = GAMES[settings.game_in(number, school_class.deck)], [], []
    for table_number, sitting in enumerate(tables, 1):
        seats = [
            Seat(
                number=seat,
                person_id=p.id,
                partner_id=next((other.id for other in pupils[p][1:]), None),
                name="",
                away_since=p.away_since,
                time_factor=1 + any(each.double_time for each in pupils[p]),
            )
            for seat, p in enumerate(sitting)
        ]
        while len(seats) < min(rules.hand_sizes):
            name = friendly_name(
                work.backend.rng, [*(p.name for p in sitting), *(seat.name for seat in seats)]
            )
            seats.append(Seat(number=len(seats), bot_level="easy", name=name))
        table = LiveTable.start(
            work,
            school_class,
            rules.id,
            1,
            rules.usual_options(),
            settings.turn_seconds,
            seats,
            settings.arrange_seconds,
        )
        table_ids.append(table.row.id)
        for seat, pupil in enumerate(sitting):
            where = {"table_id": table.row.id, "table_number": table_number, "seat": seat}
            placings += [
                Placing(tournament_id=tournament.id, round=number, pupil_id=each.id, **where)
                for each in pupils[pupil]
            ]
    work.store.add(*placings)
    tournament.round, tournament.stage, tournament.table_ids = number, PLAYING, table_ids
    tournament.games = [*tournament.games, rules.id]
    tournament.round_seconds = settings.seconds_in(number, school_class.deck)
    tournament.bell_at, tournament.bell_rung, tournament.next_at = None, False, None
    school_class.featured = None
    turn_to(work, school_class, None)
    for learner in work.store.people.learners(school_class.id).values():
        learner.guide = None


def _plan(
    work: Work, tournament: Tournament, settings: Settings, seats: dict[Pupil, list[Pupil]], ready: Seatings
) -> tuple[list[Pupil], Seatings]:
    """Rounds are planned together, and planned again only when the people, crews or pairs apart change."""
    placings = work.store.classes.placings(tournament_id=tournament.id)
    left = max(settings.rounds - tournament.round, 1)
    pupils = list(seats)
    by_standing = settings.last_by_standing and left == 1 and tournament.round > 0
    if by_standing:
        rank = {each.pupil: index for index, each in enumerate(ranking(work, tournament, placings, pupils))}
        pupils = sorted(pupils, key=lambda pupil: rank.get(pupil.id, len(rank)))
    index = {each.id: number for number, pupil in enumerate(pupils) for each in seats[pupil]}
    apart = kept_apart(chain(*map(seats.__getitem__, pupils)), index)
    past = _past(placings, index)
    made_for = tuple(pupil.number for pupil in pupils), tuple(apart)
    crews = tuple(pupil.crew for pupil in pupils if pupil.crew is not None)
    crews = crews if len(crews) == len(pupils) else ()
    if (ready.made_for, ready.crews) == (made_for, crews):
        planned = ready.rounds
    elif by_standing:
        planned = [seating.by_standing(len(pupils), past, apart)]
    elif (tournament.plan.made_for, tournament.plan.crews) == (made_for, crews) and tournament.plan.rounds:
        planned = tournament.plan.rounds
    else:
        planned = seating.plan(len(pupils), left, Random(work.backend.rng.random()), past, apart, crews)
    return pupils, Seatings(made_for, tuple(planned), crews)


def _past(placings: Sequence[Placing], index: dict[str, int]) -> list[Seating]:
    rounds: dict[int, dict[int, list[int]]] = {}
    for placing in (placing for placing in placings if placing.scores):
        table = rounds.setdefault(placing.round, {}).setdefault(
            placing.table_number, [-1] * len(placing.scores)
        )
        number = index.get(placing.pupil_id, -1)
        # A pair who sat apart in that round count as where the first of them sat.
        if not any(number in other for other in rounds[placing.round].values()):
            table[placing.seat] = max(number, table[placing.seat])
    return [list(tables.values()) for tables in rounds.values()]


def kept_apart(pupils: Iterable[Pupil], index: Mapping[str, int]) -> list[tuple[int, int]]:
    pairs = ((index[pupil.id], index.get(other, -1)) for pupil in pupils for other in pupil.apart_from)
    return [(one, other) for one, other in pairs if one < other]
