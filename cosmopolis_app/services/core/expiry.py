"""Deletes the rooms, classes, passports and uploads that nobody has opened for a long time."""

from math import inf

from cosmopolis_app.services.core.work import Backend, Work, use_case
from cosmopolis_app.store.models import Room, SchoolClass

_DAY = 24 * 3600
_WARNING_DAYS = 90
_AT_ONCE = 20  # rooms, tables or pupils: moves wait while they are deleted


def days_left(backend: Backend, school_class: SchoolClass) -> int | None:
    """Until it is deleted, once its teacher should be warned of that."""
    lifetime = backend.lifetimes.class_days
    left = lifetime - (backend.uptime - school_class.used_at) / _DAY
    return max(int(left), 1) if left < min(_WARNING_DAYS, lifetime / 2) else None


def _clear_some(work: Work, class_id: str) -> bool:
    """Deletes a part of a class that has been shut. Returns whether there is more."""
    store = work.store
    if tables := store.tables.of_class(class_id, _AT_ONCE):
        store.tables.delete(tables)
    elif pupils := store.people.pupils(class_id)[:_AT_ONCE]:
        store.people.delete([pupil.id for pupil in pupils])
    else:
        store.classes.delete(class_id)
        store.upkeep.delete_desks(-inf)
        store.decks.delete_unused()
        work.after_commit.append(work.backend.database.forget)
        return False
    return True


def clear_class(backend: Backend, class_id: str) -> None:
    step = use_case(_clear_some)
    while step(backend, class_id):
        pass


@use_case
def expire_some(work: Work) -> bool:
    """Returns whether there may be more to delete."""
    store, uptime, lifetimes = work.store, work.backend.uptime, work.backend.lifetimes
    rooms_since, classes_since = (uptime - days * _DAY for days in lifetimes)
    store.upkeep.keep_rooms_with_clocks(uptime)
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
        store.upkeep.delete_desks(classes_since)
        store.upkeep.delete_uploads(work.now - _DAY)
        store.upkeep.delete_partners(work.now - _DAY)
        store.upkeep.delete_strays(work.now - lifetimes.room_days * _DAY)
        store.decks.delete_unused()
        work.after_commit.append(work.backend.database.forget)
    return bool(rooms or classes)
