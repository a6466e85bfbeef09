"""Deletes the rooms, classes, passports and uploads that nobody has opened for a long time."""

from typing import NamedTuple

from cosmopolis_app.services.core.work import Backend, Work, use_case
from cosmopolis_app.store.models import Room, SchoolClass

_DAY = 24 * 3600
_AT_ONCE = 20  # rooms, tables or pupils: moves wait while they are deleted


class Lifetimes(NamedTuple):
    room_days: float = 30
    class_days: float = 397  # 13 months at their longest, so that a class used once a year is kept


def _clear_some(work: Work, class_id: str) -> bool:
    """Deletes a part of a class that has been shut. Returns whether there is more."""
    store = work.store
    if tables := store.tables.of_class(class_id, _AT_ONCE):
        store.tables.delete(tables)
    elif pupils := store.classes.pupils(class_id)[:_AT_ONCE]:
        store.classes.delete_people([pupil.id for pupil in pupils])
    else:
        store.classes.delete(class_id)
        store.decks.delete_unused()
        work.after_commit.append(work.backend.database.forget)
        return False
    return True


def clear_class(backend: Backend, class_id: str) -> None:
    step = use_case(_clear_some)
    while step(backend, class_id):
        pass


@use_case
def expire_some(work: Work, lifetimes: Lifetimes) -> bool:
    """Returns whether there may be more to delete."""
    store, (rooms_since, classes_since) = work.store, (work.now - days * _DAY for days in lifetimes)
    rooms = store.upkeep.idle(Room, rooms_since, _AT_ONCE)
    classes = store.upkeep.idle(SchoolClass, classes_since, 1)
    for room in rooms:
        store.delete(room)
    for school_class in classes:
        if school_class.code != school_class.id:
            store.classes.shut(school_class)
        _clear_some(work, school_class.id)
    if not rooms and not classes:
        store.upkeep.delete_passports(classes_since)
        store.upkeep.delete_uploads(work.now - _DAY)
        store.upkeep.delete_sign_ins(work.now - _DAY)
        store.upkeep.delete_strays(rooms_since)
        store.decks.delete_unused()
        work.after_commit.append(work.backend.database.forget)
    return bool(rooms or classes)
