"""Who else has used a device today, and who is the partner of its pupil."""

from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.people.names import is_confirmed
from cosmopolis_app.store.models import Device, SignIn


def todays(work: Work, class_id: str) -> list[SignIn]:
    return list(work.store.classes.sign_ins(class_id, work.now - work.backend.timing.day))


def sharers(work: Work, device: Device) -> list[SignIn]:
    here = (each for each in todays(work, device.class_id) if each.cookie_hash == device.cookie_hash)
    return [each for each in here if each.pupil_id != device.pupil_id]


def partners(work: Work, class_id: str) -> dict[str, str]:
    """By the hash of their device's cookie."""
    return {each.cookie_hash: each.pupil_id for each in todays(work, class_id) if each.is_partner}


def pairs(work: Work, class_id: str) -> list[tuple[str, str]]:
    found, timing = partners(work, class_id), work.backend.timing
    return [
        (device.pupil_id, found[device.cookie_hash])
        for device in (work.store.classes.devices(class_id) if found else ())
        if device.pupil_id and device.cookie_hash in found and is_confirmed(device, timing, work.now)
    ]


def note_sign_in(work: Work, device: Device, pupil_id: str, *, is_partner: bool = False) -> None:
    if (row := work.store.classes.sign_in(device.cookie_hash, pupil_id)) is None:
        work.store.add(row := SignIn(cookie_hash=device.cookie_hash, pupil_id=pupil_id, made_at=work.now))
    row.made_at, row.is_partner = work.now, is_partner


def leave_pair(work: Work, class_id: str, pupil_id: str) -> None:
    """Whichever pair they are in ends, and the other pupil keeps its device."""
    for row in (each for each in todays(work, class_id) if each.is_partner):
        device = work.store.classes.device(class_id, row.cookie_hash)
        if device and pupil_id in (device.pupil_id, row.pupil_id):
            row.is_partner = False
            if device.pupil_id == pupil_id:
                device.pupil_id, device.disowned_at = row.pupil_id, None


def forget_everywhere(work: Work, class_id: str, pupil_id: str) -> None:
    leave_pair(work, class_id, pupil_id)
    for row in (each for each in todays(work, class_id) if each.pupil_id == pupil_id):
        work.store.delete(row)
