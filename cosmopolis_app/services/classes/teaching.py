"""Making a class, its settings, and its end."""

from functools import partial
from typing import Any, NamedTuple

from pydantic import ValidationError

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import new_code, unused_code
from cosmopolis_app.services.core.expiry import clear_class, days_left
from cosmopolis_app.services.core.limits import MOST_CLASSES
from cosmopolis_app.services.core.work import Backend, Work, brief, is_double_tap, new_id, query, use_case
from cosmopolis_app.services.lessons.saving import teachers_change, wind_up
from cosmopolis_app.services.lessons.stages import PODIUM
from cosmopolis_app.services.people.access import as_owner, taught_from
from cosmopolis_app.services.people.desks import add_teacher, desk_for, refuse_beyond
from cosmopolis_app.services.people.devices import devices_by
from cosmopolis_app.services.people.names import read_name
from cosmopolis_app.store.class_settings import Settings
from cosmopolis_app.store.models import SchoolClass

LONGEST_NAME = 40
_PROJECTOR_LENGTH = 16  # letters: 62 bits


class KnownClass(NamedTuple):
    code: str
    name: str
    teaches: bool
    days_left: int | None  # if it is soon to be deleted


def new_projector_link(work: Work) -> str:
    return new_code(work.backend.rng, _PROJECTOR_LENGTH)


def new_class(work: Work, actor: Actor, name: str = "") -> SchoolClass:
    code, desk = unused_code(work, is_class=True), desk_for(work, actor)
    refuse_beyond(MOST_CLASSES, work.store.desks.classes(desk.id), "too_many_classes")
    school_class = SchoolClass(
        id=new_id(),
        code=code,
        name=name,
        desk_id=desk.id,
        projector=new_projector_link(work),
        deck=work.backend.first_deck,
        halted_at=work.now,
        created_at=work.now,
        version=0,
    )
    work.note_use(school_class)
    work.store.add(school_class)
    add_teacher(work, desk, school_class.id, is_owner=True)
    return school_class


@use_case
def make_class(work: Work, actor: Actor, typed: str = "") -> str:
    name = read_name(typed, LONGEST_NAME) if typed.strip() else ""
    for known in work.store.classes.among(taught_from(work, actor)):
        if known.name == name and is_double_tap(known.created_at, work.now):
            return known.code
    return new_class(work, actor, name).code


@query
def known_classes(work: Work, actor: Actor) -> list[KnownClass]:
    devices, taught = devices_by(work, "class_id", browser=actor.browser), taught_from(work, actor)
    known = work.store.classes.among([*taught, *(id for id, each in devices.items() if each.pupil_id)])
    return [KnownClass(c.code, c.name, c.id in taught, days_left(work.backend, c)) for c in known]


@query
def all_classes(work: Work) -> list[SchoolClass]:
    """For whoever runs the server. No page may call it."""
    return list(work.store.classes.latest())


@teachers_change
def choose(work: Work, school_class: SchoolClass, setting: str, value: Any) -> None:
    try:
        settings = Settings.model_validate({**dict(school_class.settings), setting: value})
    except ValidationError:
        raise Refusal("no_such_setting") from None
    lowered = settings.rounds < school_class.settings.rounds
    school_class.settings = settings
    tournament = work.store.classes.tournament(school_class.tournament_id)
    if tournament and tournament.stage != PODIUM:
        if settings.rounds < tournament.round:
            raise Refusal("rounds_played", played=tournament.round)
        if lowered and settings.rounds == tournament.round:
            raise Refusal("last_round", round=tournament.round)
        wind_up(work, school_class, tournament)


@teachers_change
def name_class(work: Work, school_class: SchoolClass, typed: str) -> None:
    school_class.name = read_name(typed, LONGEST_NAME)


@teachers_change
def lock(work: Work, school_class: SchoolClass, locked: bool) -> None:
    school_class.locked = locked


def shut(work: Work, school_class: SchoolClass) -> str:
    """Returns its id, by which its rows are then cleared."""
    if tournament := work.store.classes.tournament(school_class.tournament_id):
        work.store.tables.delete(tournament.table_ids)
    work.store.classes.shut(school_class)
    school_class.version += 1
    work.announce(school_class.id)
    return school_class.id


@use_case
def _shut_class(work: Work, actor: Actor) -> str:
    return shut(work, as_owner(work, actor, archived_too=True))


@brief
def delete_class(backend: Backend, actor: Actor) -> None:
    """It is gone for everyone at once. Should the server stop while its rows go, expiry takes the rest."""
    class_id = _shut_class(backend, actor)
    backend.scheduler.aside(("delete", class_id), partial(clear_class, backend, class_id))
