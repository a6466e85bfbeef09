"""The tournaments that a class has finished, to look back on."""

from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.access import PODIUM, as_pupil, as_teacher
from cosmopolis_app.services.classes.pupils import full_name
from cosmopolis_app.services.classes.scoring import as_fixed, ranking_of
from cosmopolis_app.services.classes.snapshots import public_names
from cosmopolis_app.services.classes.visible import PODIUM_PLACES, Ranked, ranked
from cosmopolis_app.services.core.work import Work, query


class PastTournament(NamedTuple):
    number: int
    started: float
    rounds: int
    own: Ranked | None
    podium: list[Ranked]


@query
def standings_of(work: Work, cookie: str, code: str, number: int) -> list[Ranked]:
    school_class = as_teacher(work, cookie, code)
    names = {pupil.id: full_name(pupil) for pupil in work.store.classes.pupils(school_class.id)}
    for tournament in work.store.classes.tournaments(school_class.id):
        if tournament.number == number:
            return [ranked(standing, names) for standing in ranking_of(work, tournament)]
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
            everyone = {each.pupil: ranked(each, names) for each in as_fixed(tournament, placings, listed)}
            own, podium = (
                everyone.get(pupil.id),
                [each for each in everyone.values() if each.place <= PODIUM_PLACES],
            )
            past.append(
                PastTournament(tournament.number, tournament.created_at, tournament.round, own, podium)
            )
    return past
