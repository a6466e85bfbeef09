"""What a whole class shares on its projector. All of it is made from what a spectator may see."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cosmopolis_app.engine.pins import RIGHT
from cosmopolis_app.learning.policies import Race
from cosmopolis_app.services.answers.endings import Ending, ending, of_guessing
from cosmopolis_app.services.lessons.scoring import earned_by, rounds_over
from cosmopolis_app.services.lessons.snapshots import ClassSnapshot
from cosmopolis_app.services.lessons.stages import PODIUM
from cosmopolis_app.services.table.pins import asked_by
from cosmopolis_app.store.asking import ClassRace
from cosmopolis_app.store.models import Activity, Placing
from cosmopolis_app.tournament import crews
from cosmopolis_app.tournament.awards import Feats
from cosmopolis_app.tournament.standings import out_of_100

_GUESS_POINTS = 100  # that take a crew as far as one point at a table does


class Voyage(NamedTuple):
    kilometres: list[int]  # of each crew
    goal: int  # about as far as a good crew gets in the end


def right_pins(snapshot: ClassSnapshot) -> Counter[str]:
    """For each place, at all the tables of the latest round. Bots' are left out."""
    seats = (seat for table in snapshot.tables.values() for seat in table.row.seats if seat.person_id)
    return Counter(
        asked_by(seat, card)
        for seat in seats
        for pins in seat.pins
        for card, how in pins.items()
        if how == RIGHT
    )


def _crew_points(snapshot: ClassSnapshot, placing: Placing) -> int:
    """Pins count as they land, and cards when the table has finished. Nobody sets their crew back."""
    if table := snapshot.tables.get(placing.table_id or ""):
        right = table.pins.right(0, placing.seat)
    else:
        right = placing.right_pins
    return right + (max(placing.scores[placing.seat], 0) if placing.scores else 0)


def voyage(snapshot: ClassSnapshot) -> Voyage | None:
    """In whatever the class is doing, or has just done."""
    count, guesses, race = snapshot.school_class.crews, snapshot.guesses, snapshot.assignment
    if not count:
        return None
    if guesses:
        rounds = [
            {id: each.points for id, each in guesses.at(city).items()} for city in guesses.round.counted
        ]
        worth, most = Fraction(1, _GUESS_POINTS), len(guesses.round.cities)
    elif isinstance(race, ClassRace):
        rounds, worth, most = [{id: run.score for id, run in snapshot.attempts.items()}], 1, race.amount
    elif tournament := snapshot.tournament:
        rounds = [dict[str, int]() for _ in range(tournament.round)]
        for placing in (each for each in snapshot.placings.values() if each.table_id):
            rounds[placing.round - 1][placing.pupil_id] = _crew_points(snapshot, placing)
        worth, most = 1, 10 * (tournament.round if tournament.stage == PODIUM else snapshot.settings.rounds)
    else:
        return None
    members = {id: pupil.crew for id, pupil in snapshot.pupils.items() if not pupil.removed}
    travelled = [round(crews.KM_A_POINT * worth * each) for each in crews.means(members, count, rounds)]
    return Voyage(travelled, max(crews.KM_A_POINT * most, *travelled))


def _placings(snapshot: ClassSnapshot, pupil_id: str) -> Iterator[Placing]:
    rounds = range(1, rounds_over(snapshot.tournament) + 1) if snapshot.tournament else ()
    return (each for n in rounds if (each := snapshot.placings.get((n, pupil_id))) and each.scores)


def _at_the_tables(snapshot: ClassSnapshot, pupil_id: str) -> Feats:
    own = [*_placings(snapshot, pupil_id)]
    return Feats(
        right=sum(each.right_pins for each in own),
        tries=sum(each.all_pins for each in own),
        course=[float(earned_by(each).share) for each in own],
        hand=max((each.scores[each.seat] for each in own), default=0),
    )


def _in_a_race(race: Race) -> Feats:
    firsts = [city not in race.missed for city in race.placed]
    return Feats(sum(firsts), len({*race.placed, *race.missed}), firsts)


def ending_of(snapshot: ClassSnapshot) -> Ending | None:
    """Of whatever has ended and is on show. It is worked out once for all the pages."""
    if "ending" not in snapshot.shared:
        snapshot.shared["ending"] = _ending(snapshot)
    return snapshot.shared["ending"]


def final_voyage(snapshot: ClassSnapshot) -> Voyage | None:
    """Only beside an ending, when it no longer changes, and so is worked out once for all the pupils."""
    if "voyage" not in snapshot.shared:
        snapshot.shared["voyage"] = ending_of(snapshot) and voyage(snapshot)
    return snapshot.shared["voyage"]


def _ending(snapshot: ClassSnapshot) -> Ending | None:
    activity, tournament = snapshot.school_class.activity, snapshot.tournament
    if guesses := snapshot.guesses:
        players = [id for id, pupil in snapshot.pupils.items() if not pupil.removed]
        return of_guessing(guesses, players) if guesses.round.is_over else None
    if activity == Activity.RESULT and snapshot.assignment:
        runs = sorted(
            (run for run in snapshot.attempts.values() if run.place), key=lambda run: run.place or 0
        )
        return ending(
            {run.person_id: run.place or 0 for run in runs},
            {run.person_id: run.score for run in runs},
            {run.person_id: _in_a_race(run.policy) for run in runs if isinstance(run.policy, Race)},
        )
    if snapshot.assignment or not tournament or tournament.stage != PODIUM:
        return None
    return ending(
        {id: each.place for id, each in snapshot.standings.items()},
        {id: out_of_100(each.total.share) for id, each in snapshot.standings.items()},
        {id: _at_the_tables(snapshot, id) for id in snapshot.standings},
    )
