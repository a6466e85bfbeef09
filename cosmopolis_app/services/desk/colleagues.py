"""Colleagues. Each is invited once, to the classes that the teacher chooses, and can't delete or invite."""

from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.teaching import new_projector_link
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.limits import MOST_COLLEAGUES
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.desk.keys import tell_classes
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.people.desks import add_teacher, as_desk, new_desk, own_desk, refuse_beyond
from cosmopolis_app.services.people.names import read_name, same_name
from cosmopolis_app.store.desks import Desk

LONGEST_NAME = 40


class Colleague(NamedTuple):
    id: str
    name: str  # empty for the older key of one class
    class_ids: set[str]


def colleagues_of(work: Work, actor: Actor) -> list[Colleague]:
    desk, store = own_desk(work, actor), work.store.desks
    return [
        Colleague(each.id, each.name, {one.class_id for one in store.teachers(desk_id=each.id)})
        for each in (store.where(host_id=desk.id) if desk else ())
    ]


def _guest(work: Work, actor: Actor, colleague_id: str) -> Desk:
    host, guest = as_desk(work, actor), work.store.desks.get(colleague_id)
    if guest is None or guest.host_id != host.id:
        raise Refusal("no_such_colleague")
    return guest


def _share(work: Work, guest: Desk, code: str, wanted: bool) -> None:
    """The projector's link changes when they leave a class, since they may have kept it."""
    school_class = work.store.classes.with_code(code)
    if not (school_class and guest.name and school_class.desk_id == guest.host_id):
        raise Refusal("no_such_class")
    there = work.store.desks.teachers(desk_id=guest.id, class_id=school_class.id)
    if wanted and not there:
        add_teacher(work, guest, school_class.id, is_owner=False)
    elif there and not wanted:
        work.store.delete(there[0])
        school_class.projector = new_projector_link(work)
    save_class(work, school_class)


@use_case
def invite(work: Work, actor: Actor, typed: str, codes: list[str]) -> str:
    """Returns their id."""
    desk, name = as_desk(work, actor), read_name(typed, LONGEST_NAME)
    others = [each for each in work.store.desks.where(host_id=desk.id) if each.name]
    if any(same_name(name, other.name) for other in others):
        raise Refusal("name_taken")
    if not codes:
        raise Refusal("no_class_chosen")
    refuse_beyond(MOST_COLLEAGUES, others, "too_many_colleagues")
    guest = new_desk(work, name=name, host_id=desk.id, is_sealed=True, key_saved=True)
    for code in codes:
        _share(work, guest, code, True)
    return guest.id


@use_case
def share(work: Work, actor: Actor, colleague_id: str, code: str, wanted: bool) -> None:
    _share(work, _guest(work, actor, colleague_id), code, wanted)


@query
def invitation(work: Work, actor: Actor, colleague_id: str) -> str:
    return _guest(work, actor, colleague_id).key


@use_case
def withdraw(work: Work, actor: Actor, colleague_id: str) -> None:
    tell_classes(work, guest := _guest(work, actor, colleague_id), new_links=True)
    work.store.delete(guest)
