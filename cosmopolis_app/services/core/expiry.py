"""Deletes the rooms, classes, passports and uploads that nobody has opened for a long time."""

from typing import NamedTuple

from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.store.models import Room, SchoolClass

_DAY = 24 * 3600
_ROOMS_AT_ONCE = 20  # moves wait while they are deleted


class Lifetimes(NamedTuple):
    room_days: float = 30
    class_days: float = 397  # 13 months at their longest, so that a class used once a year is kept


@use_case
def expire_some(work: Work, lifetimes: Lifetimes) -> bool:
    """Returns whether there may be more to delete."""
    store, (rooms_since, classes_since) = work.store, (work.now - days * _DAY for days in lifetimes)
    rooms = store.upkeep.idle(Room, rooms_since, _ROOMS_AT_ONCE)
    classes = store.upkeep.idle(SchoolClass, classes_since, 1)
    pupils = [pupil.id for each in classes for pupil in store.classes.pupils(each.id)]
    for place in (*rooms, *classes):
        store.delete(place)
    store.classes.delete_people(pupils)
    if not rooms and not classes:
        store.upkeep.delete_passports(classes_since)
        store.upkeep.delete_uploads(work.now - _DAY)
        store.upkeep.delete_strays(rooms_since)
        work.after_commit.append(work.backend.database.forget)
    return bool(rooms or classes)
