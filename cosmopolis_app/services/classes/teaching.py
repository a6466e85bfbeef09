"""Making a class, its settings, and its end."""

from functools import partial
from typing import Any, NamedTuple

from pydantic import ValidationError

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.keys import add_teacher, new_projector_link, start_teaching, taught_from
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import unused_code
from cosmopolis_app.services.core.expiry import clear_class, days_left
from cosmopolis_app.services.core.work import Backend, Work, brief, is_double_tap, new_id, query, use_case
from cosmopolis_app.services.lessons.saving import save_class, teachers_change, wind_up
from cosmopolis_app.services.lessons.stages import PODIUM
from cosmopolis_app.services.people.access import as_owner, as_teacher
from cosmopolis_app.services.people.devices import device_at, devices_by, person_for
from cosmopolis_app.services.people.names import read_name
from cosmopolis_app.store.class_settings import Settings
from cosmopolis_app.store.models import SchoolClass

_LONGEST_CLASS_NAME = 40


class KnownClass(NamedTuple):
    code: str
    name: str
    teaches: bool
    days_left: int | None  # if it is soon to be deleted


@use_case
def make_class(work: Work, actor: Actor) -> str:
    for known in taught_from(work, actor):
        if is_double_tap(known.created_at, work.now):
            return known.code
    school_class = SchoolClass(
        id=new_id(),
        code=unused_code(work),
        name="",
        projector=new_projector_link(work),
        deck=work.backend.first_deck,
        halted_at=work.now,
        created_at=work.now,
        version=0,
    )
    work.note_use(school_class)
    work.store.add(school_class)
    start_teaching(work, actor, add_teacher(work, school_class, person_for(work, actor)))
    return school_class.code


@query
def known_classes(work: Work, actor: Actor) -> list[KnownClass]:
    devices = devices_by(work, "class_id", browser=actor.browser)
    known = work.store.classes.among([id for id, each in devices.items() if each.teacher or each.pupil_id])
    return [
        KnownClass(c.code, c.name, bool(devices[c.id].teacher), days_left(work.backend, c)) for c in known
    ]


@query
def all_classes(work: Work) -> list[SchoolClass]:
    """For whoever runs the server. No page may call it."""
    return list(work.store.classes.latest())


@use_case
def sign_out(work: Work, actor: Actor) -> None:
    school_class = as_teacher(work, actor)
    if sign_in := device_at(work, actor.browser, school_class.id).teacher:
        work.store.delete(sign_in)
    save_class(work, school_class)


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
    school_class.name = read_name(typed, _LONGEST_CLASS_NAME)


@teachers_change
def lock(work: Work, school_class: SchoolClass, locked: bool) -> None:
    school_class.locked = locked


@use_case
def _shut_class(work: Work, actor: Actor) -> str:
    school_class = as_owner(work, actor)
    if tournament := work.store.classes.tournament(school_class.tournament_id):
        work.store.tables.delete(tournament.table_ids)
    work.store.classes.shut(school_class)
    school_class.version += 1
    work.announce(school_class.id)
    return school_class.id


@brief
def delete_class(backend: Backend, actor: Actor) -> None:
    """It is gone for everyone at once. Should the server stop while its rows go, expiry takes the rest."""
    class_id = _shut_class(backend, actor)
    backend.scheduler.aside(("delete", class_id), partial(clear_class, backend, class_id))
