"""The tournaments and races that a class has finished, to look back on."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, query
from cosmopolis_app.services.lessons.scoring import as_fixed, points_apart, ranking
from cosmopolis_app.services.lessons.stages import PODIUM
from cosmopolis_app.services.lessons.visible import (
    PODIUM_PLACES,
    Raced,
    Ranked,
    all_raced,
    race_ranking,
    ranked,
)
from cosmopolis_app.services.people.access import as_pupil, as_teacher
from cosmopolis_app.services.people.names import full_name, public_names
from cosmopolis_app.store.asking import ClassRace
from cosmopolis_app.store.models import Placing
from cosmopolis_app.tournament.standings import Standing


class PastTournament(NamedTuple):
    number: int
    started: float
    rounds: int
    own: Ranked | None  # its place is 0 if they were out of the class when the places were fixed
    podium: list[Ranked]


class PastRace(NamedTuple):
    number: int
    ended: float
    own: Raced | None
    podium: list[Raced]


def _ranked(
    standings: list[Standing], placings: Sequence[Placing], names: dict[str, str]
) -> dict[str, Ranked]:
    own: dict[str, list[Placing]] = {}
    for placing in placings:
        own.setdefault(placing.pupil_id, []).append(placing)
    return {
        each.pupil: ranked(each, names)._replace(points=points_apart(own[each.pupil])) for each in standings
    }


@query
def standings_of(work: Work, actor: Actor, number: int) -> list[Ranked]:
    school_class = as_teacher(work, actor)
    pupils = work.store.people.pupils(school_class.id)
    names = {pupil.id: full_name(pupil) for pupil in pupils}
    for tournament in work.store.classes.tournaments(school_class.id):
        if tournament.number == number:
            placings = work.store.classes.placings(tournament_id=tournament.id)
            return list(_ranked(ranking(work, tournament, placings, pupils), placings, names).values())
    raise Refusal("no_such_tournament")


@query
def own_history(work: Work, actor: Actor) -> list[PastTournament]:
    """The latest first. A pupil gets their own place, and who had the first three."""
    school_class, pupil = as_pupil(work, actor)
    names, past = public_names(work.store.people.pupils(school_class.id)), []
    for tournament in reversed(work.store.classes.tournaments(school_class.id)):
        if tournament.stage == PODIUM:
            places, placings = work.store.classes.podium_and(tournament.id, pupil.id, PODIUM_PLACES)
            listed = {pupil.id: 0} | {each: places[each] for each in names if each in places}
            everyone = _ranked(as_fixed(tournament, placings, listed), placings, names)
            own = everyone.get(pupil.id)
            podium = [each for each in everyone.values() if 0 < each.place <= PODIUM_PLACES]
            past.append(
                PastTournament(tournament.number, tournament.created_at, tournament.round, own, podium)
            )
    return past


@query
def places_in_race(work: Work, actor: Actor, number: int) -> list[Raced]:
    school_class = as_teacher(work, actor)
    names = {pupil.id: full_name(pupil) for pupil in work.store.people.pupils(school_class.id)}
    races = (
        each for each in work.store.asking.assignments(school_class.id, ClassRace) if each.number == number
    )
    return [each for race in races for each in race_ranking(_raced(work, race, names))]


def _raced(work: Work, race: ClassRace, names: dict[str, str]) -> dict[str, Raced]:
    return all_raced(race, work.store.asking.attempts(assignment_id=race.id), names)


@query
def own_races(work: Work, actor: Actor) -> list[PastRace]:
    """As for tournaments."""
    school_class, pupil = as_pupil(work, actor)
    names, past = public_names(work.store.people.pupils(school_class.id)), []
    for race in reversed(work.store.asking.assignments(school_class.id, ClassRace)):
        if race.number:
            raced = _raced(work, race, names)
            podium = [each for each in race_ranking(raced) if each.place <= PODIUM_PLACES]
            past.append(PastRace(race.number, race.held_at or 0, raced.get(pupil.id), podium))
    return past
