"""Finding a class, and what the calling browser is to it."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.codes import read_code
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.people.names import hashed, is_confirmed
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.models import Device, Pupil, SchoolClass
from cosmopolis_app.store.tables import Seat

PLAYING, BETWEEN, PODIUM = "playing", "between", "podium"  # the stages of a tournament


def find_class(work: Work, typed: str) -> SchoolClass:
    code = read_code(typed)
    school_class = work.store.classes.with_code(code)
    work.backend.limits.note_code(
        code,
        right=bool(school_class),
        belongs=lambda cookie: school_class and work.store.classes.device(school_class.id, hashed(cookie)),
    )
    if school_class is None:
        raise Refusal("no_such_class")
    return school_class


def pupil_with_code(work: Work, typed: str) -> Pupil:
    pupil = work.store.classes.pupil_with_code(read_code(typed, personal=True))
    if pupil is None:
        raise Refusal("no_such_pupil_code")
    return pupil


def device_for(work: Work, school_class: SchoolClass, cookie: str) -> Device:
    device = work.store.classes.device(school_class.id, hashed(cookie))
    if device is None:
        work.store.add(device := Device(class_id=school_class.id, cookie_hash=hashed(cookie)))
    return device


def as_teacher(work: Work, cookie: str, code: str) -> SchoolClass:
    school_class = find_class(work, code)
    device = work.store.classes.device(school_class.id, hashed(cookie))
    if device is None or not device.teaches:
        raise Refusal("teacher_only")
    return school_class


def is_owner(work: Work, cookie: str, school_class: SchoolClass) -> bool:
    device = work.store.classes.device(school_class.id, hashed(cookie))
    return bool(device and device.teaches and not device.colleague_id)


def as_owner(work: Work, cookie: str, code: str) -> SchoolClass:
    """For deleting, and for keys, which a colleague may not do."""
    if not is_owner(work, cookie, school_class := as_teacher(work, cookie, code)):
        raise Refusal("owner_only")
    return school_class


def as_pupil(work: Work, cookie: str, code: str) -> tuple[SchoolClass, Pupil]:
    school_class = find_class(work, code)
    device = work.store.classes.device(school_class.id, hashed(cookie))
    pupil = work.store.classes.pupil(device.pupil_id) if device and device.pupil_id else None
    if not device or not pupil or not is_confirmed(device, work.backend.timing, work.now):
        raise Refusal("say_who_first")
    if pupil.removed:
        raise Refusal("pupil_removed")
    return school_class, pupil


def pupil_of(work: Work, school_class: SchoolClass, pupil_id: str) -> Pupil:
    pupil = work.store.classes.pupil(pupil_id) if pupil_id.isalnum() else None
    if pupil is None or pupil.class_id != school_class.id:
        raise Refusal("no_such_pupil")
    return pupil


def between_rounds(work: Work, school_class: SchoolClass) -> None:
    """For something that the whole class does. The next round then waits for the teacher."""
    if school_class.check_id:
        raise Refusal("check_is_open")
    if tournament := work.store.classes.tournament(school_class.tournament_id):
        if tournament.stage == PLAYING:
            raise Refusal("round_running")
        tournament.next_at = None


def seat_now(work: Work, school_class: SchoolClass, pupil: Pupil) -> tuple[LiveTable, Seat] | None:
    """The pupil's seat in the round that is being played."""
    tournament = work.store.classes.tournament(school_class.tournament_id)
    if tournament and tournament.stage == PLAYING:
        placing = work.store.classes.placing(tournament.id, tournament.round, pupil.id)
        if placing and placing.table_id:
            table = LiveTable.open(work, placing.table_id)
            return table, table.row.seats[placing.seat]
    return None


def refuse_if_paused(school_class: SchoolClass) -> None:
    if school_class.paused or school_class.waiting_for:
        raise Refusal("paused" if school_class.paused else "waiting_for_class")


def at_table(work: Work, cookie: str, code: str) -> tuple[LiveTable, Seat]:
    school_class, pupil = as_pupil(work, cookie, code)
    refuse_if_paused(school_class)
    seated = seat_now(work, school_class, pupil)
    if seated is None:
        raise Refusal("not_seated")
    return seated
