"""How the hub tells a page that what it has read of a class is out of date: by a stamp that changes."""

from math import inf
from typing import Any

from cosmopolis_app.services.core.actor import digest
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.lessons.snapshots import ClassSnapshot, class_snapshot
from cosmopolis_app.services.people.devices import Device
from cosmopolis_app.web.live.page import Fields, Page

_REST = 3  # seconds between a teacher's stamps, since her pages read all the marks


def pupils_stamp(snapshot: ClassSnapshot, browser: str) -> str:
    """It stays as it is while classmates come, go, move and answer."""
    of, device = snapshot.school_class, snapshot.devices.get(browser, Device())
    pupil, sitting = snapshot.pupils.get(device.pupil_id), snapshot.sitting.get(device.pupil_id)
    own = pupil and (pupil.id, pupil.removed, pupil.double_time, not pupil.away_since, sitting and sitting.id)
    lesson = of.activity, of.subject, of.halted_at is None, snapshot.tournament and snapshot.tournament.stage
    who = device.partner_id, device.user and device.user.confirmed_at
    return digest(repr((own, who, lesson, of.revision, of.deck)))[:8]


class TeachersStamp:
    def __init__(self) -> None:
        self._stamp, self._changed_at = "", -inf

    def fields(self, snapshot: ClassSnapshot | None, now: float) -> Fields:
        stamp = f"{snapshot.version}.{snapshot.changes}" if snapshot else "gone"
        if stamp != self._stamp and abs(now - self._changed_at) >= _REST:
            self._stamp, self._changed_at = stamp, now
        return {"changes": self._stamp}


class Watching(Page):
    """A pupil's page outside the lesson. It makes nobody present."""

    def read(self, backend: Backend, earlier: Any, parts: frozenset[str]) -> ClassSnapshot | None:
        return class_snapshot(backend, self.visit.venue_id, earlier, parts)

    def draw(self, snapshot: ClassSnapshot | None, now: float) -> Fields:
        return {"changes": pupils_stamp(snapshot, self.visit.who) if snapshot else "gone"}
