"""The teacher's key, and the keys of colleagues, who can do all but delete and deal in keys."""

from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.codes import letters_in, new_code
from cosmopolis_app.services.core.limits import MOST_CLASSES
from cosmopolis_app.services.core.work import Work, new_id, query, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.people.access import as_owner, device_for, find_class, is_owner
from cosmopolis_app.services.people.names import hashed, read_name, same_name
from cosmopolis_app.store.models import Colleague, Device, SchoolClass

KEY_LENGTH, PROJECTOR_LENGTH = 32, 16  # letters: 125 and 62 bits
MOST_COLLEAGUES = 20
_LONGEST_NAME = 40


class ColleaguesKey(NamedTuple):
    id: str
    name: str
    key: str


def taught_from(work: Work, cookie: str) -> list[SchoolClass]:
    return [known for known, device in work.store.classes.known_to(hashed(cookie)) if device.teaches]


def start_teaching(work: Work, school_class: SchoolClass, cookie: str) -> Device:
    if sum(each.id != school_class.id for each in taught_from(work, cookie)) >= MOST_CLASSES:
        raise Refusal("too_many_classes", most=MOST_CLASSES)
    device = device_for(work, school_class, cookie)
    device.teaches = True
    return device


@use_case
def use_key(work: Work, cookie: str, typed: str) -> str:
    """A teacher who tries a colleague's key stays the teacher."""
    store, key = work.store.classes, letters_in(typed)
    colleague = store.colleague_with_key(key)
    school_class = store.get(colleague.class_id) if colleague else store.with_key(key)
    if school_class is None:
        raise Refusal("no_such_key")
    if not (colleague and is_owner(work, cookie, school_class)):
        start_teaching(work, school_class, cookie).colleague_id = colleague and colleague.id
    school_class.key_saved |= not colleague
    save_class(work, school_class)
    return school_class.code


@query
def show_key(work: Work, cookie: str, code: str) -> tuple[str, str]:
    """The class's name, and the key."""
    school_class = as_owner(work, cookie, code)
    return school_class.name, school_class.key


@use_case
def key_is_saved(work: Work, cookie: str, code: str) -> None:
    school_class = as_owner(work, cookie, code)
    school_class.key_saved = True
    save_class(work, school_class)


def _replace_key(work: Work, school_class: SchoolClass, keep: str = "") -> str:
    """Whoever came in with the old key is shut out, and so are the links and keys that they may have made."""
    school_class.key, school_class.key_saved = new_code(work.backend.rng, KEY_LENGTH), False
    school_class.projector = new_code(work.backend.rng, PROJECTOR_LENGTH)
    for device in work.store.classes.devices(school_class.id):
        device.teaches, device.colleague_id = device.cookie_hash == keep, None
    for colleague in work.store.classes.colleagues(school_class.id):
        work.store.delete(colleague)
    save_class(work, school_class)
    return school_class.key


@use_case
def replace_key(work: Work, cookie: str, code: str) -> None:
    _replace_key(work, as_owner(work, cookie, code), keep=hashed(cookie))


@use_case
def reissue_key(work: Work, code: str) -> str:
    """For whoever runs the server. No page may call it."""
    return _replace_key(work, find_class(work, code))


@query
def colleagues(work: Work, cookie: str, code: str) -> list[ColleaguesKey]:
    rows = work.store.classes.colleagues(as_owner(work, cookie, code).id)
    return [ColleaguesKey(row.id, row.name, row.key) for row in rows]


@use_case
def add_colleague(work: Work, cookie: str, code: str, typed: str) -> str:
    """Returns their id."""
    school_class, name = as_owner(work, cookie, code), read_name(typed, _LONGEST_NAME)
    others = work.store.classes.colleagues(school_class.id)
    if any(same_name(name, other.name) for other in others):
        raise Refusal("name_taken")
    if len(others) >= MOST_COLLEAGUES:
        raise Refusal("too_many_colleagues", most=MOST_COLLEAGUES)
    key = new_code(work.backend.rng, KEY_LENGTH)
    work.store.add(colleague := Colleague(id=new_id(), class_id=school_class.id, name=name, key=key))
    return colleague.id


@use_case
def withdraw_key(work: Work, cookie: str, code: str, colleague_id: str) -> None:
    """The projector's link changes too, since the colleague may have kept it."""
    school_class, store = as_owner(work, cookie, code), work.store.classes
    for colleague in (each for each in store.colleagues(school_class.id) if each.id == colleague_id):
        for device in (each for each in store.devices(school_class.id) if each.colleague_id == colleague.id):
            device.teaches, device.colleague_id = False, None
        work.store.delete(colleague)
        school_class.projector = new_code(work.backend.rng, PROJECTOR_LENGTH)
        save_class(work, school_class)
