"""From stored placings to what each pupil has earned."""

from collections.abc import Collection, Iterable

from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.lessons.stages import PLAYING, PODIUM
from cosmopolis_app.store.models import FinalPlace, Placing, Tournament
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.tournament.standings import EXCUSED, MISSED, Earned, Standing, earned, standings


def rounds_over(tournament: Tournament) -> int:
    return tournament.round - (tournament.stage == PLAYING)


def mostly_stand_in(placing: Placing) -> bool:
    return 2 * placing.stand_in_steps > placing.steps


def earned_by(placing: Placing | None) -> Earned:
    if placing and placing.scores:
        return earned(placing.totals, placing.seat, mostly_stand_in=mostly_stand_in(placing))
    return EXCUSED if placing and placing.excused else MISSED


def points_apart(placings: Iterable[Placing | None]) -> tuple[int, int] | None:
    """A pupil's points for cards and for pins, if pins were scored in any of these rounds."""
    played = [placing for placing in placings if placing and placing.scores]
    if not any(placing.pins for placing in played):
        return None
    return sum(p.scores[p.seat] for p in played), sum(p.pins[p.seat] for p in played if p.pins)


def _ranked(tournament: Tournament, placings: Iterable[Placing], pupil_ids: Iterable[str]) -> list[Standing]:
    rounds: dict[str, list[Earned]] = {pupil_id: [] for pupil_id in pupil_ids}
    for placing in placings:
        if placing.round <= rounds_over(tournament) and placing.pupil_id in rounds:
            rounds[placing.pupil_id].append(earned_by(placing))
    return standings({pupil: each for pupil, each in rounds.items() if each})


def ranking(
    work: Work, tournament: Tournament, placings: Iterable[Placing], pupils: Collection[Pupil]
) -> list[Standing]:
    """After the rounds that are over, among those who played in one or were excused. The best first.

    Once the tournament has ended its places stand, whoever is removed or deleted later.
    """
    if tournament.stage != PODIUM:
        return _ranked(tournament, placings, (pupil.id for pupil in pupils if not pupil.removed))
    final = work.store.classes.final_places(tournament.id)
    places = {pupil.id: place for pupil in pupils if pupil.id in final and (place := final[pupil.id].place)}
    return as_fixed(tournament, placings, places)


def as_fixed(tournament: Tournament, placings: Iterable[Placing], places: dict[str, int]) -> list[Standing]:
    fixed = (each._replace(place=places[each.pupil]) for each in _ranked(tournament, placings, places))
    return sorted(fixed, key=lambda standing: standing.place)


def ranking_of(work: Work, tournament: Tournament) -> list[Standing]:
    placings = work.store.classes.placings(tournament_id=tournament.id)
    pupils = work.store.people.pupils(tournament.class_id)
    return ranking(work, tournament, placings, pupils)


def fix_places(work: Work, tournament: Tournament) -> None:
    """Just before it ends."""
    places = {standing.pupil: standing.place for standing in ranking_of(work, tournament)}
    work.store.add(
        *(
            FinalPlace(tournament_id=tournament.id, pupil_id=pupil.id, place=places.get(pupil.id))
            for pupil in work.store.people.pupils(tournament.class_id)
        )
    )
