"""Who is here, and whether too many have gone for the lesson to go on by itself."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from cosmopolis_app.services.core.actor import OWN
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.lessons.stages import PLAYING
from cosmopolis_app.services.people.devices import devices_in
from cosmopolis_app.services.table import clocks
from cosmopolis_app.store.asking import Where
from cosmopolis_app.store.models import Activity, Presence, SchoolClass, Tournament
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.store.tables import Table
from cosmopolis_app.tournament.crews import smallest


class Register(NamedTuple):
    present: set[str]
    at_devices: set[str]  # of those, all but the partners who wait for their turn
    asked: set[str]  # connected, but their device is asking whether it is still them
    idle: set[str]  # of those who are present, any whose page is open but who have stopped playing
    lesson: set[str]  # present or not
    devices: dict[str, list[tuple[str, float]]]  # that may play for each pupil, and until when


def idle_at(tables: Iterable[Table]) -> set[str]:
    """Who let their time run out, and has done nothing since."""
    seats = (seat for table in tables if not table.finished for seat in table.seats)
    return {
        each for seat in seats if seat.missed and seat.stand_in != clocks.TO_THE_END for each in seat.people
    }


def _end_lesson_of(work: Work, pupil: Pupil, ended_at: float) -> None:
    """Whoever comes to the device in the next one is not shown the code."""
    for sign_in in work.store.people.sign_ins(membership_id=pupil.id):
        sign_in.proved_at = sign_in.proved_at if sign_in.proved_at > ended_at else 0


def take_register(
    work: Work, school_class: SchoolClass, tabs: Sequence[Presence], tables: Sequence[Table], now: float
) -> Register:
    browsers = {tab.who for tab in tabs if tab.view == OWN}
    known, timing = dict(sorted(devices_in(work, school_class.id).items())), work.backend.timing
    connected = {known[browser].pupil_id for browser in browsers & known.keys()}
    confirmed = [known[browser] for browser in browsers & known.keys() if now < known[browser].until(timing)]
    using = {device.pupil_id for device in confirmed}
    signed_in = using | {device.partner_id for device in confirmed}
    register = Register(set(), set(), set(), idle_at(tables), set(), {})
    for pupil in work.store.people.pupils(school_class.id):
        if pupil.id in signed_in and not pupil.removed:
            if pupil.away_since and now - pupil.away_since > timing.recess:
                _end_lesson_of(work, pupil, pupil.away_since)
            pupil.away_since, pupil.in_lesson = None, pupil.in_lesson or pupil.id not in register.idle
            register.present.add(pupil.id)
        elif pupil.away_since is None or pupil.away_since > now:
            pupil.away_since = now
        if pupil.in_lesson and not pupil.removed:
            register.lesson.add(pupil.id)
        if not pupil.removed:
            register.devices[pupil.id] = []
    for browser, device in known.items():
        register.devices.get(device.pupil_id, []).append((browser, device.until(timing)))
    register.idle.intersection_update(register.present)
    register.at_devices.update(register.present & using)
    register.asked.update(register.lesson & (connected - signed_in))
    return register


def crew_newcomers(work: Work, school_class: SchoolClass) -> None:
    """Each joins the crew that has the fewest here."""
    here = (
        [each for each in work.store.people.pupils(school_class.id) if each.away_since is None]
        if school_class.crews
        else []
    )
    for pupil in (each for each in here if each.crew is None):
        pupil.crew = smallest((each.crew for each in here), school_class.crews)


def attending(work: Work, school_class: SchoolClass) -> list[Pupil]:
    """A pupil whose link has only just dropped still gets a seat. One who is sitting a test gets none."""
    since = work.now - work.backend.timing.away
    busy = {
        each.person_id
        for each in work.store.asking.running(class_id=school_class.id)
        if each.sat != Where.CLASS
    }
    pupils = (pupil for pupil in work.store.people.pupils(school_class.id) if pupil.id not in busy)
    return [p for p in pupils if not p.removed and (p.away_since is None or p.away_since > since)]


def go_on_with(work: Work, school_class: SchoolClass, chosen: Collection[Pupil]) -> None:
    """Only the teacher can make the lesson smaller, or it would dwindle round by round to one pupil."""
    staying = {pupil.id for pupil in chosen}
    for pupil in work.store.people.pupils(school_class.id):
        pupil.in_lesson = pupil.id in staying


def _busy(
    work: Work,
    school_class: SchoolClass,
    tournament: Tournament | None,
    tables: Sequence[Table],
    lesson: set[str],
) -> set[str]:
    """Those in the lesson who would lose something if its clocks ran without them."""
    if school_class.activity == Activity.TEST:
        return lesson & {
            each.person_id for each in work.store.asking.running(class_id=school_class.id, sat=Where.CLASS)
        }
    if tournament and tournament.stage == PLAYING:
        seats = (seat for table in tables if not table.finished for seat in table.seats)
        return lesson & {seat.person_id for seat in seats if seat.stand_in != clocks.TO_THE_END}
    return lesson if tournament and tournament.next_at is not None else set()


def missing(
    work: Work,
    school_class: SchoolClass,
    register: Register,
    tournament: Tournament | None,
    tables: Sequence[Table],
    now: float,
) -> int:
    """For how many pupils the class must pause.

    It does when most of the lesson has gone, unless they had finished and most of the others are still at
    work. After a long halt pupils trickle in, so then it waits for the last of them. It always waits for
    someone who is only being asked who they are. A pupil who is idle has gone, but one who has finished
    cannot be seen to be idle, so it also pauses when nobody at all is playing.
    """
    gone, halted_at = register.lesson - (register.present - register.idle), school_class.halted_at
    most_gone = 2 * len(gone) > len(register.lesson)
    long_halt = halted_at is not None and now - halted_at > work.backend.timing.recess
    if not gone or not (most_gone or long_halt or register.asked or register.idle):
        return 0
    busy = _busy(work, school_class, tournament, tables, register.lesson)
    if long_halt or (most_gone and 2 * len(busy & gone) > len(busy)) or (register.idle and busy <= gone):
        return len(busy & gone)
    return len(busy & register.asked)
