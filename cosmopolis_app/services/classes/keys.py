"""The teacher's key, and the keys of colleagues, who can do all but delete and deal in keys."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import letters_in, new_code
from cosmopolis_app.services.core.limits import MOST_CLASSES
from cosmopolis_app.services.core.work import Work, new_id, query, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.people.access import as_owner, find_class, revoke, secret_of
from cosmopolis_app.services.people.devices import device_at, devices_by, new_person
from cosmopolis_app.services.people.names import read_name, same_name
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Person, SignIn, Teacher

_PROJECTOR_LENGTH = 16  # letters: 62 bits
MOST_COLLEAGUES = 20
_LONGEST_NAME = 40


class ColleaguesKey(NamedTuple):
    id: str
    name: str
    key: str


def taught_from(work: Work, actor: Actor) -> Sequence[SchoolClass]:
    devices = devices_by(work, "class_id", browser=actor.browser)
    return work.store.classes.among([class_id for class_id, device in devices.items() if device.teacher])


def new_projector_link(work: Work) -> str:
    return new_code(work.backend.rng, _PROJECTOR_LENGTH)


def add_teacher(work: Work, school_class: SchoolClass, person: Person, name: str = "") -> Teacher:
    """The owner, or with a name a colleague."""
    teacher = Teacher(id=new_id(), person_id=person.id, class_id=school_class.id, joined_at=work.now)
    teacher.name, teacher.is_owner = name, not name
    work.store.add(teacher)
    secret_of(work, teacher)
    return teacher


def start_teaching(work: Work, actor: Actor, teacher: Teacher) -> None:
    """An owner who tries a colleague's key stays the owner."""
    if sum(each.id != teacher.class_id for each in taught_from(work, actor)) >= MOST_CLASSES:
        raise Refusal("too_many_classes", most=MOST_CLASSES)
    device = device_at(work, actor.browser, teacher.class_id)
    if not device.is_owner:
        sign_in = device.teacher or SignIn(browser=actor.browser, class_id=teacher.class_id)
        sign_in.membership_id, sign_in.confirmed_at, sign_in.proved_at = teacher.id, work.now, work.now
        work.store.add(sign_in)


@use_case
def use_key(work: Work, actor: Actor, typed: str) -> str:
    teacher = work.store.people.opened_by(letters_in(typed), Teacher)
    if not teacher or not (school_class := work.store.classes.get(teacher.class_id)):
        raise Refusal("no_such_key")
    start_teaching(work, actor, teacher)
    school_class.key_saved |= teacher.is_owner
    save_class(work, school_class)
    return school_class.code


@query
def show_key(work: Work, actor: Actor) -> tuple[str, str]:
    """The class's name, and the key."""
    school_class = as_owner(work, actor)
    return school_class.name, secret_of(work, work.store.people.teachers(school_class.id)[0])


@use_case
def key_is_saved(work: Work, actor: Actor) -> None:
    school_class = as_owner(work, actor)
    school_class.key_saved = True
    save_class(work, school_class)


def _replace_key(work: Work, school_class: SchoolClass, keep: str = "") -> str:
    """Whoever came in with the old key is shut out, and so are the links and keys that they may have made."""
    school_class.key_saved, school_class.projector = False, new_projector_link(work)
    owner, *others = work.store.people.teachers(school_class.id)
    for sign_in, _ in work.store.people.sign_ins(membership_id=owner.id):
        if sign_in.browser != keep:
            work.store.delete(sign_in)
    for colleague in others:
        work.store.delete(colleague)
    revoke(work, owner)
    save_class(work, school_class)
    return secret_of(work, owner)


@use_case
def replace_key(work: Work, actor: Actor) -> None:
    _replace_key(work, as_owner(work, actor), keep=actor.browser)


@use_case
def reissue_key(work: Work, code: str) -> str:
    """For whoever runs the server. No page may call it."""
    return _replace_key(work, find_class(work, code))


@query
def colleagues(work: Work, actor: Actor) -> list[ColleaguesKey]:
    _, *others = work.store.people.teachers(as_owner(work, actor).id)
    return [ColleaguesKey(each.id, each.name, secret_of(work, each)) for each in others]


@use_case
def add_colleague(work: Work, actor: Actor, typed: str) -> str:
    """Returns their id."""
    school_class, name = as_owner(work, actor), read_name(typed, _LONGEST_NAME)
    _, *others = work.store.people.teachers(school_class.id)
    if any(same_name(name, other.name) for other in others):
        raise Refusal("name_taken")
    if len(others) >= MOST_COLLEAGUES:
        raise Refusal("too_many_colleagues", most=MOST_COLLEAGUES)
    return add_teacher(work, school_class, new_person(work), name).id


@use_case
def withdraw_key(work: Work, actor: Actor, colleague_id: str) -> None:
    """The projector's link changes too, since the colleague may have kept it."""
    school_class = as_owner(work, actor)
    for colleague in work.store.people.teachers(school_class.id)[1:]:
        if colleague.id == colleague_id:
            work.store.delete(colleague)
            school_class.projector = new_projector_link(work)
            save_class(work, school_class)
