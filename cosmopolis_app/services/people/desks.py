"""The desks at which a browser is signed in, and what may be put on them."""

from collections.abc import Sized

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import new_code
from cosmopolis_app.services.core.limits import CALLER, MOST_DEVICES
from cosmopolis_app.services.core.work import Work, new_id
from cosmopolis_app.store.desks import Desk
from cosmopolis_app.store.people import SignIn, Teacher

_KEY_LENGTH = 32  # letters: 125 bits
_LONGEST_AGENT = 300


def new_key(work: Work) -> str:
    return new_code(work.backend.rng, _KEY_LENGTH)


def new_desk(work: Work, **more: object) -> Desk:
    desk = Desk(id=new_id(), key=new_key(work), created_at=work.now, used_at=work.backend.uptime, **more)
    work.store.add(desk)
    return desk


def sit_at(work: Work, actor: Actor, desk: Desk) -> None:
    """One device too many signs out the one that was used longest ago."""
    there = work.store.desks.sign_ins(desk.id)
    own = next((each for each in there if each.browser == actor.browser), None)
    if own is None and len(there) >= MOST_DEVICES:
        work.store.delete(there[0])
    own = own or SignIn(browser=actor.browser, desk_id=desk.id)
    own.proved_at = work.now
    work.store.add(own)
    note_visit(work, actor)


def note_visit(work: Work, actor: Actor) -> None:
    caller = CALLER.get()
    for sign_in in work.store.desks.sign_ins_at(actor.browser):
        sign_in.confirmed_at = work.now
        sign_in.agent = (caller and caller.agent[:_LONGEST_AGENT]) or sign_in.agent
    for desk in work.store.desks.at(actor.browser):
        desk.used_at = max(desk.used_at, work.backend.uptime)


def own_desk(work: Work, actor: Actor) -> Desk | None:
    """Of several, the one whose key came last."""
    return next((each for each in work.store.desks.at(actor.browser) if not each.is_sealed), None)


def as_desk(work: Work, actor: Actor) -> Desk:
    if (desk := own_desk(work, actor)) is None:
        raise Refusal("no_desk")
    return desk


def desk_for(work: Work, actor: Actor) -> Desk:
    """A browser gets one when it first makes something. That needs any password, unless it has a key."""
    if (desk := own_desk(work, actor)) is None:
        if not work.store.desks.at(actor.browser):
            work.backend.limits.note_new_place(is_class=True)
        sit_at(work, actor, desk := new_desk(work))
    return desk


def add_teacher(work: Work, desk: Desk, class_id: str, *, is_owner: bool) -> None:
    teacher = Teacher(id=new_id(), desk_id=desk.id, class_id=class_id, name="", joined_at=work.now)
    teacher.is_owner = is_owner
    work.store.add(teacher)


def refuse_beyond(most: int, there: Sized, reason: str, more: int = 1) -> None:
    if len(there) + more > most:
        raise Refusal(reason, most=most)
