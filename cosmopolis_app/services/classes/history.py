"""The tournaments that a class has finished, to look back on."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.access import PODIUM, as_pupil, as_teacher
from cosmopolis_app.services.classes.pupils import full_name
from cosmopolis_app.services.classes.scoring import as_fixed, points_apart, ranking
from cosmopolis_app.services.classes.snapshots import public_names
from cosmopolis_app.services.classes.visible import PODIUM_PLACES, Ranked, ranked
from cosmopolis_app.services.core.work import Work, query
from cosmopolis_app.store.models import Placing
from cosmopolis_app.tournament.standings import Standing


class PastTournament(NamedTuple):
    number: int
    started: float
    rounds: int
    own: Ranked | None
    podium: list[Ranked]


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
def standings_of(work: Work, cookie: str, code: str, number: int) -> list[Ranked]:
    school_class = as_teacher(work, cookie, code)
    pupils = work.store.classes.pupils(school_class.id)
    names = {pupil.id: full_name(pupil) for pupil in pupils}
    for tournament in work.store.classes.tournaments(school_class.id):
        if tournament.number == number:
            placings = work.store.classes.placings(tournament.id)
            return list(_ranked(ranking(work, tournament, placings, pupils), placings, names).values())
    raise Refusal("no_such_tournament")


@query
def own_history(work: Work, cookie: str, code: str) -> list[PastTournament]:
    """The latest first. A pupil gets their own place, and who had the first three."""
    school_class, pupil = as_pupil(work, cookie, code)
    names, past = public_names(work.store.classes.pupils(school_class.id)), []
    for tournament in reversed(work.store.classes.tournaments(school_class.id)):
        if tournament.stage == PODIUM:
            places, placings = work.store.classes.podium_and(tournament.id, pupil.id, PODIUM_PLACES)
            listed = {each: places[each] for each in names if each in places}
            everyone = _ranked(as_fixed(tournament, placings, listed), placings, names)
            own, podium = (
                everyone.get(pupil.id),
                [each for each in everyone.values() if each.place <= PODIUM_PLACES],
            )
            past.append(
                PastTournament(tournament.number, tournament.created_at, tournament.round, own, podium)
            )
    return past
