"""A teacher's key, and the devices that have come in with it."""

from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.teaching import new_projector_link
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import letters_in
from cosmopolis_app.services.core.limits import MOST_CLASSES
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.people.access import as_owner, as_teacher, find_class
from cosmopolis_app.services.people.desks import (
    add_teacher,
    as_desk,
    desk_for,
    new_key,
    own_desk,
    refuse_beyond,
    sit_at,
)
from cosmopolis_app.store.desks import Desk


class SignedIn(NamedTuple):
    id: int
    agent: str
    used_at: float
    is_this_one: bool
    guest: str | None  # the colleague, or "" for the older key of one class; None for her own key


def tell_classes(work: Work, desk: Desk, *, new_links: bool = False) -> None:
    """So that their open consoles ask again who may see them. Whoever is shut out may have kept a link."""
    desks = [desk, *work.store.desks.where(holder_id=desk.id)]
    taught = {each.class_id for one in desks for each in work.store.desks.teachers(desk_id=one.id)}
    for school_class in work.store.classes.among(taught):
        if new_links:
            school_class.projector = new_projector_link(work)
        school_class.version += 1
        work.announce(school_class.id)


@use_case
def use_key(work: Work, actor: Actor, typed: str) -> str:
    """Returns the code of its class, if it opens just one."""
    if not (found := work.store.desks.where(key=letters_in(typed))):
        raise Refusal("no_such_key")
    sit_at(work, actor, desk := found[0])
    desk.key_saved = True
    tell_classes(work, desk)
    taught = work.store.classes.among([each.class_id for each in work.store.desks.teachers(desk_id=desk.id)])
    return taught[0].code if len(taught) == 1 else ""


def _desk_meant(work: Work, actor: Actor) -> Desk:
    """On a class's pages, the one by which this browser owns that class."""
    if not actor.code:
        return as_desk(work, actor)
    teachers = work.store.desks.teachers(class_id=as_owner(work, actor, archived_too=True).id)
    owners = {each.desk_id for each in teachers if each.is_owner}
    desks = (each for each in work.store.desks.at(actor.browser) if each.id in owners)
    return min(desks, key=lambda each: each.is_sealed)


@query
def has_a_key(work: Work, actor: Actor) -> None:
    if not work.store.desks.at(actor.browser):
        raise Refusal("no_desk")


@query
def show_key(work: Work, actor: Actor) -> str:
    return _desk_meant(work, actor).key


@use_case
def key_is_saved(work: Work, actor: Actor) -> None:
    (desk := _desk_meant(work, actor)).key_saved = True
    tell_classes(work, desk)


def _replace_key(work: Work, desk: Desk, keep: str = "") -> str:
    """Whoever came in with the old key is shut out, and so are the links and keys that they may have made."""
    tell_classes(work, desk, new_links=True)
    for sign_in in (each for each in work.store.desks.sign_ins(desk.id) if each.browser != keep):
        work.store.delete(sign_in)
    for guest in work.store.desks.where(host_id=desk.id):
        work.store.delete(guest)
    desk.key, desk.key_saved = new_key(work), False
    return desk.key


@use_case
def replace_key(work: Work, actor: Actor) -> None:
    if (desk := _desk_meant(work, actor)).host_id:  # it would be no use against whoever has the newer key
        raise Refusal("no_desk")
    _replace_key(work, desk, keep=actor.browser)


@use_case
def reissue_key(work: Work, code: str) -> tuple[str, int]:
    """With how many classes it opens. For whoever runs the server: no page may call it."""
    desk = work.store.desks.get(find_class(work, code).desk_id)
    assert desk
    return _replace_key(work, desk), len(work.store.desks.classes(desk.id))


def devices_of(work: Work, actor: Actor) -> list[SignedIn]:
    """At her desk and by her invitations, the latest first."""
    desk = own_desk(work, actor)
    found = (
        SignedIn(
            each.id,
            each.agent,
            each.confirmed_at,
            each.browser == actor.browser,
            None if at is desk else at.name,
        )
        for at in ([desk, *work.store.desks.where(host_id=desk.id)] if desk else ())
        for each in work.store.desks.sign_ins(at.id)
        if at is desk or each.browser != actor.browser
    )
    return sorted(found, key=lambda each: (not each.is_this_one, -each.used_at))


@use_case
def sign_out_device(work: Work, actor: Actor, device_id: int) -> None:
    """By whichever of her keys it came in."""
    desk = as_desk(work, actor)
    every = [
        each
        for at in (desk, *work.store.desks.where(host_id=desk.id))
        for each in work.store.desks.sign_ins(at.id)
    ]
    browsers = {each.browser for each in every if each.id == device_id}
    for sign_in in (each for each in every if each.browser in browsers):
        work.store.delete(sign_in)
    tell_classes(work, desk)


@use_case
def sign_out(work: Work, actor: Actor) -> None:
    for desk in work.store.desks.at(actor.browser):
        tell_classes(work, desk)
    for sign_in in work.store.desks.sign_ins_at(actor.browser):
        work.store.delete(sign_in)


def other_desk_of(work: Work, actor: Actor, class_id: str, owner_id: str) -> Desk | None:
    """The one by which this browser teaches the class, if her own key doesn't open it and could."""
    own, teachers = (
        own_desk(work, actor),
        {each.desk_id for each in work.store.desks.teachers(class_id=class_id)},
    )
    if own and teachers & {own.id, *(each.id for each in work.store.desks.where(holder_id=own.id))}:
        return None
    return next(
        (
            each
            for each in work.store.desks.at(actor.browser)
            if each.id == owner_id or (each.id in teachers and each.name and not each.holder_id)
        ),
        None,
    )


@use_case
def put_on_desk(work: Work, actor: Actor, code: str) -> None:
    """Her own key then opens the class too. An older key of that class goes on opening it alone."""
    school_class = as_teacher(work, Actor(actor.browser, code), archived_too=True)
    if not (old := other_desk_of(work, actor, school_class.id, school_class.desk_id)):
        return
    store, desk = work.store, desk_for(work, actor)
    if old.id != school_class.desk_id:
        old.holder_id = desk.id
        return
    refuse_beyond(MOST_CLASSES, store.desks.classes(desk.id), "too_many_classes")
    school_class.desk_id = desk.id
    is_emptied = not store.desks.classes(old.id)
    for guest in store.desks.where(host_id=old.id):
        taught = store.desks.teachers(desk_id=guest.id)
        if all(each.class_id == school_class.id for each in taught):
            guest.host_id = desk.id
        else:  # nobody could withdraw them from this class
            for each in (each for each in taught if each.class_id == school_class.id):
                store.delete(each)
    for row in (*store.decks.where(desk_id=old.id), *store.desks.units([old.id])) if is_emptied else ():
        row.desk_id = desk.id
    if old.is_sealed:
        old.host_id = desk.id
    else:
        store.delete(*store.desks.teachers(desk_id=old.id, class_id=school_class.id))
    add_teacher(work, desk, school_class.id, is_owner=True)
    save_class(work, school_class)
