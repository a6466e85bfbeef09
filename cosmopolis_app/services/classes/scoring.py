"""From stored placings to what each pupil has earned."""

from collections.abc import Collection, Iterable

from cosmopolis_app.services.classes.access import PLAYING
from cosmopolis_app.store.models import Placing, Pupil, Tournament
from cosmopolis_app.tournament.standings import EXCUSED, MISSED, Earned, Standing, earned, standings


def rounds_over(tournament: Tournament) -> int:
    return tournament.round - (tournament.stage == PLAYING)


def mostly_stand_in(placing: Placing) -> bool:
    return 2 * placing.stand_in_steps > placing.steps


def earned_by(placing: Placing | None) -> Earned:
    if placing and placing.scores:
        return earned(placing.scores, placing.seat, mostly_stand_in=mostly_stand_in(placing))
    return EXCUSED if placing and placing.excused else MISSED


def ranking(tournament: Tournament, placings: Iterable[Placing], pupils: Collection[Pupil]) -> list[Standing]:
    """After the rounds that are over, among those who played in one or were excused."""
    rounds: dict[str, list[Earned]] = {pupil.id: [] for pupil in pupils if not pupil.removed}
    for placing in placings:
        if placing.round <= rounds_over(tournament) and placing.pupil_id in rounds:
            rounds[placing.pupil_id].append(earned_by(placing))
    return standings({pupil: each for pupil, each in rounds.items() if each})
