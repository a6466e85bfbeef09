"""Whom a browser acts as: its own person in rooms, and in a class a pupil, a pair, or nobody."""

from dataclasses import dataclass

from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.core.work import Work, new_id
from cosmopolis_app.services.people.names import friendly_name
from cosmopolis_app.store.people import Person, SignIn


@dataclass
class Device:
    """The pupils who are signed in at a browser, in one class."""

    user: SignIn | None = None  # the pupil whose turn it is
    partner: SignIn | None = None  # who plays the same seat, and can take over with a tap

    @property
    def pupil_id(self) -> str:
        return (self.user and self.user.membership_id) or ""

    @property
    def partner_id(self) -> str:
        return (self.partner and self.partner.membership_id) or ""

    def until(self, timing: Timing) -> float:
        """When it must say again who is using it."""
        return self.user.confirmed_at + timing.day if self.user else 0


def known_person(work: Work, actor: Actor) -> Person | None:
    return work.store.people.of_browser(actor.browser)


def new_person(work: Work, name: str = "") -> Person:
    work.store.add(person := Person(id=new_id(), name=name, created_at=work.now))
    return person


def person_for(work: Work, actor: Actor) -> Person:
    """A browser becomes a person when it first makes or enters a room, or practises."""
    if (person := known_person(work, actor)) is None:
        person = new_person(work, friendly_name(work.backend.rng))
        work.store.add(SignIn(browser=actor.browser, person_id=person.id))
    return person


def devices_by(work: Work, key: str, **where: str) -> dict[str, Device]:
    found: dict[str, Device] = {}
    for sign_in in work.store.people.sign_ins(**where):
        device = found.setdefault(getattr(sign_in, key), Device())
        if not sign_in.beside:
            device.user = sign_in
        elif work.now < sign_in.confirmed_at + work.backend.timing.day:
            device.partner = sign_in
    return found


def devices_in(work: Work, class_id: str) -> dict[str, Device]:
    return devices_by(work, "browser", class_id=class_id)


def device_at(work: Work, browser: str, class_id: str) -> Device:
    return devices_by(work, "browser", class_id=class_id, browser=browser).get(browser, Device())


def swap(device: Device) -> None:
    """The partner takes over."""
    if device.user and device.partner:
        device.user, device.partner = device.partner, device.user
        device.user.beside, device.partner.beside = None, device.pupil_id


def end_pair(work: Work, device: Device) -> None:
    if device.partner:
        work.store.delete(device.partner)
        device.partner = None


def leave_pair(work: Work, class_id: str, pupil_id: str) -> None:
    """Whichever pair they are in ends, and the other pupil keeps its device."""
    for device in devices_in(work, class_id).values():
        if device.pupil_id == pupil_id:
            swap(device)
        if device.partner_id == pupil_id:
            end_pair(work, device)


def sign_out_everywhere(work: Work, class_id: str, pupil_id: str) -> None:
    leave_pair(work, class_id, pupil_id)
    for sign_in in work.store.people.sign_ins(membership_id=pupil_id):
        sign_in.membership_id = None
