"""A new year: a class is archived or moved up, or one pupil moves. The marks stay where they were earned."""

from collections.abc import Sequence

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.efforts import add_up
from cosmopolis_app.services.answers.passports import copy_passport
from cosmopolis_app.services.answers.recording import end
from cosmopolis_app.services.classes.joining import add_pupils
from cosmopolis_app.services.classes.teaching import LONGEST_NAME, new_class
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.lessons.saving import save_assignments
from cosmopolis_app.services.lessons.sittings import running_tests
from cosmopolis_app.services.lessons.stages import between_rounds, seat_now
from cosmopolis_app.services.lessons.tidying import put_away
from cosmopolis_app.services.people import devices
from cosmopolis_app.services.people.access import as_owner, pupil_of, revoke, secret_of
from cosmopolis_app.services.people.names import read_name, unlike
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Pupil

_KEPT = ("given", "family", "school_id", "badge", "double_time", "code_shown")


def _sign_off(work: Work, pupil: Pupil) -> None:
    """Nothing that they do from now on can change a mark in this class."""
    add_up(work, pupil.id)
    devices.sign_out_everywhere(work, pupil.class_id, pupil.id)
    for attempt in running_tests(work, person_id=pupil.id):
        end(attempt, work.now)
    for handout in work.store.asking.handouts(pupil_id=pupil.id):
        handout.opened = False
    pupil.away_since, pupil.in_lesson = 0, False


def _carry_over(work: Work, pupils: Sequence[Pupil], to: SchoolClass) -> None:
    taken = [each.name for each in work.store.people.pupils(to.id)]
    twins = dict(zip((each.id for each in pupils), add_pupils(work, to, len(pupils)), strict=True))
    for old in pupils:
        new = twins[old.id]
        for name in _KEPT:
            setattr(new, name, getattr(old, name))
        new.name, new.came_from = unlike(old.name, taken), old.id
        new.apart_from = [twins[each].id for each in old.apart_from if each in twins]
        revoke(work, new)
        for credential in work.store.people.credentials(old.id):
            credential.membership_id = new.id
        copy_passport(work, old.id, new.id)
    save_assignments(work, to)


def _archive(work: Work, school_class: SchoolClass) -> None:
    put_away(work, school_class, everything=True)
    between_rounds(work, school_class)
    for pupil in work.store.people.pupils(school_class.id):
        _sign_off(work, pupil)
    for course in work.store.desks.courses(class_id=school_class.id):
        course.due_at = None
    school_class.archived_at = work.now
    save_assignments(work, school_class)


@use_case
def archive(work: Work, actor: Actor) -> None:
    _archive(work, as_owner(work, actor))


@use_case
def bring_back(work: Work, actor: Actor) -> None:
    """Pupils who have moved up have taken their codes along, and get new ones here."""
    school_class = as_owner(work, actor, archived_too=True)
    school_class.archived_at = None
    for pupil in (each for each in work.store.people.pupils(school_class.id) if not each.left_at):
        secret_of(work, pupil)
    save_assignments(work, school_class)


@use_case
def move_up(work: Work, actor: Actor, typed: str) -> str:
    """Its pupils go on in a new class, whose code this returns. The old one is archived."""
    _archive(work, old := as_owner(work, actor))
    new = new_class(work, actor, read_name(typed, LONGEST_NAME))
    new.settings, new.deck, new.locked = old.settings, old.deck, True
    _carry_over(work, [each for each in work.store.people.pupils(old.id) if not each.removed], new)
    return new.code


@use_case
def move_pupil(work: Work, actor: Actor, pupil_id: str, code: str) -> None:
    school_class, to = as_owner(work, actor), as_owner(work, Actor(actor.browser, code))
    pupil = pupil_of(work, school_class, pupil_id)
    if pupil.left_at or to is school_class:
        raise Refusal("pupil_moved")
    if seat_now(work, school_class, pupil):
        raise Refusal("round_running")
    there = (each for each in work.store.people.pupils(to.id) if not each.left_at)
    if pupil.school_id and any(each.school_id == pupil.school_id for each in there):
        raise Refusal("already_there")
    _sign_off(work, pupil)
    _carry_over(work, [pupil], to)
    pupil.removed, pupil.left_at = True, work.now
    save_assignments(work, school_class)
