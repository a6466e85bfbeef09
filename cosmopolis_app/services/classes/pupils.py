"""What a teacher does with the class list and with single pupils."""

from typing import NamedTuple

from cosmopolis_app.decoding import tidy
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.names import Name, from_whole
from cosmopolis_app.roster.reading import LONGEST_ID, LONGEST_NAME, Listed, match_pupils
from cosmopolis_app.services.classes import merging
from cosmopolis_app.services.classes.joining import add_pupils, see_off
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.lessons.saving import save_assignments, save_class, teachers_change
from cosmopolis_app.services.lessons.scoring import earned_by
from cosmopolis_app.services.lessons.stages import PODIUM, seat_now
from cosmopolis_app.services.people import devices
from cosmopolis_app.services.people.access import (
    as_owner,
    as_teacher,
    pupil_of,
    revoke,
    secret_of,
    taught_from,
)
from cosmopolis_app.services.people.names import full_name, read_name
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.models import Placing, SchoolClass
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.tournament.standings import out_of_100


class Slip(NamedTuple):
    name: str
    school_id: str | None
    code: str


class Loss(NamedTuple):
    tournament: int
    round: int
    name: str  # of the entry whose result stays
    counted: int  # out of 100
    dropped: int


def _known(work: Work, school_class: SchoolClass, listed: list[Listed]) -> list[Pupil | None]:
    named = [
        pupil for pupil in work.store.people.pupils(school_class.id) if pupil.given and not pupil.left_at
    ]
    known = [Listed(Name(pupil.given, pupil.family), pupil.school_id) for pupil in named]
    return [None if index is None else named[index] for index in match_pupils(listed, known)]


@query
def already_listed(work: Work, actor: Actor, listed: list[Listed]) -> list[str | None]:
    """For each, the name under which the class has them, if it does."""
    return [pupil and full_name(pupil) for pupil in _known(work, as_teacher(work, actor), listed)]


@teachers_change
def import_list(work: Work, school_class: SchoolClass, listed: list[Listed]) -> None:
    """Adds who is new, and brings the others' names and ids up to date. It takes nobody out.

    It locks joining, since everyone who belongs now has a personal code.
    """
    school_class.locked = True
    known = _known(work, school_class, listed)
    new = iter(add_pupils(work, school_class, known.count(None)))
    for entry, pupil in zip(listed, known, strict=True):
        pupil = pupil or next(new)
        pupil.given, pupil.family = entry.name
        # Spreadsheets drop leading zeros, so 74 is no news to a pupil who has 0074.
        if entry.school_id and entry.school_id.zfill(len(pupil.school_id or "")) != pupil.school_id:
            pupil.school_id = entry.school_id


@use_case
def slips(work: Work, actor: Actor, pupil_id: str | None) -> tuple[str, list[Slip]]:
    """The class's name, and the personal codes of one pupil or of all."""
    school_class = as_teacher(work, actor)
    everyone = [pupil for pupil in work.store.people.pupils(school_class.id) if not pupil.removed]
    chosen = everyone if pupil_id is None else [pupil_of(work, school_class, pupil_id)]
    for pupil in chosen:
        pupil.code_shown = True
    if any(pupil.left_at for pupil in chosen):
        raise Refusal("pupil_moved")
    codes = work.store.people.secrets([pupil.id for pupil in chosen])
    return school_class.name, [Slip(full_name(pupil), pupil.school_id, codes[pupil.id]) for pupil in chosen]


@use_case
def note_slips_address(work: Work, actor: Actor, address: str) -> None:
    """The one that the class's slips now give, or that its pupils have been told instead."""
    school_class = as_teacher(work, actor)
    if school_class.slips_address != address:
        school_class.slips_address = address
        save_class(work, school_class)


@teachers_change
def rename(work: Work, school_class: SchoolClass, pupil_id: str, typed: str, school_id: str) -> None:
    pupil = pupil_of(work, school_class, pupil_id)
    if (name := read_name(typed, LONGEST_NAME)) != full_name(pupil):
        pupil.given, pupil.family = from_whole(name)
    if len(tidy(school_id)) > LONGEST_ID:
        raise Refusal("long_id", most=LONGEST_ID)
    if tidy(school_id) != (pupil.school_id or ""):
        if any(
            other.school_id == tidy(school_id) and not other.left_at
            for other in work.store.people.pupils(school_class.id)
        ):
            raise Refusal("id_taken")
        pupil.school_id = tidy(school_id) or None


@teachers_change
def set_removed(work: Work, school_class: SchoolClass, pupil_id: str, removed: bool) -> None:
    pupil = pupil_of(work, school_class, pupil_id)
    if pupil.left_at:
        raise Refusal("pupil_moved")
    pupil.removed = removed
    if removed:
        devices.leave_pair(work, school_class.id, pupil.id)
        see_off(work, school_class, pupil)


@use_case
def move_to_new_device(work: Work, actor: Actor, pupil_id: str, new_personal_code: bool) -> None:
    """Signs the pupil out everywhere. Their personal code brings them back to the same seat."""
    pupil = pupil_of(work, school_class := as_teacher(work, actor), pupil_id)
    devices.sign_out_everywhere(work, school_class.id, pupil.id)
    if new_personal_code:
        as_owner(work, actor)
        revoke(work, pupil)
        secret_of(work, pupil)
    save_class(work, school_class)


@use_case
def double_time(work: Work, actor: Actor, pupil_id: str, doubled: bool) -> None:
    pupil = pupil_of(work, school_class := as_teacher(work, actor), pupil_id)
    pupil.double_time = doubled
    if seated := seat_now(work, school_class, pupil):
        seated[1].time_factor = 1 + doubled
        seated[0].save()
    save_class(work, school_class)


def _set_apart(one: Pupil, other: Pupil, apart: bool) -> None:
    for pupil, partner in ((one, other), (other, one)):
        pupil.apart_from = [each for each in pupil.apart_from if each != partner.id] + [partner.id] * apart


@teachers_change
def keep_apart(work: Work, school_class: SchoolClass, pupil_id: str, other_id: str, apart: bool) -> None:
    pupil = pupil_of(work, school_class, pupil_id)
    if pupil_id == other_id:
        raise Refusal("two_pupils")
    _set_apart(pupil, pupil_of(work, school_class, other_id), apart)


@teachers_change
def excuse(work: Work, school_class: SchoolClass, pupil_id: str, round: int, excused: bool) -> None:
    pupil = pupil_of(work, school_class, pupil_id)
    tournament = work.store.classes.tournament(school_class.tournament_id)
    if tournament is None or not 1 <= round <= tournament.round:
        raise Refusal("not_missed")
    if tournament.stage == PODIUM:
        raise Refusal("tournament_over")
    placing = work.store.classes.placing(tournament.id, round, pupil.id)
    if placing and placing.table_id:
        raise Refusal("not_missed")
    if excused and not placing:
        work.store.add(Placing(tournament_id=tournament.id, round=round, pupil_id=pupil.id, excused=True))
    elif placing and not excused:
        work.store.delete(placing)


def _erase(work: Work, school_class: SchoolClass, pupil: Pupil) -> None:
    """The games stay, since classmates' results rest on them, but the pupil's seats become a bot's."""
    devices.sign_out_everywhere(work, school_class.id, pupil.id)
    seated = seat_now(work, school_class, pupil)
    if seated:
        see_off(work, school_class, pupil)
    merging.give_to_bot(work, pupil.id)
    if seated:
        LiveTable.open(work, seated[0].row.id).save()
    for other_id in pupil.apart_from:
        _set_apart(pupil, pupil_of(work, school_class, other_id), False)
    work.store.people.delete([pupil.id])
    work.after_commit.append(work.backend.database.forget)


def entries_of(work: Work, actor: Actor, pupil_id: str) -> list[tuple[SchoolClass, Pupil]]:
    """The pupil, and who they were or became in each other class that this teacher owns."""
    school_class, taught = as_owner(work, actor, archived_too=True), taught_from(work, actor)
    found, people = [(school_class, pupil_of(work, school_class, pupil_id))], work.store.people
    for step in (lambda each: people.pupil(each.came_from or ""), lambda each: people.successor(each.id)):
        pupil = found[0][1]
        while pupil := step(pupil):
            if taught.get(pupil.class_id) and (other := work.store.classes.get(pupil.class_id)):
                found.append((other, pupil))
    return found


@use_case
def delete_pupil(work: Work, actor: Actor, pupil_id: str) -> None:
    for school_class, pupil in entries_of(work, actor, pupil_id):
        _erase(work, school_class, pupil)
        save_class(work, school_class)


def _to_merge(work: Work, actor: Actor, pupil_id: str, other_id: str) -> tuple[SchoolClass, Pupil, Pupil]:
    """The first stays, unless only the other has a real name."""
    pupil = pupil_of(work, school_class := as_owner(work, actor), pupil_id)
    if pupil_id == other_id:
        raise Refusal("two_pupils")
    kept, double = sorted((pupil, pupil_of(work, school_class, other_id)), key=lambda p: not p.given)
    if kept.left_at or double.left_at:
        raise Refusal("pupil_moved")
    return school_class, kept, double


@query
def merge_losses(work: Work, actor: Actor, pupil_id: str, other_id: str) -> list[Loss]:
    """The rounds that both have played, of which a merge can keep only one result."""
    school_class, kept, double = _to_merge(work, actor, pupil_id, other_id)
    numbers = {each.id: each.number for each in work.store.classes.tournaments(school_class.id)}
    return sorted(
        Loss(
            numbers[counted.tournament_id],
            counted.round,
            full_name(kept if counted.pupil_id == kept.id else double),
            *(out_of_100(earned_by(p).share) for p in (counted, dropped)),
        )
        for counted, dropped in merging.rivals(work, kept, double)
        if dropped and dropped.scores
    )


@use_case
def merge(work: Work, actor: Actor, pupil_id: str, other_id: str) -> None:
    """Two entries are one child."""
    school_class, kept, double = _to_merge(work, actor, pupil_id, other_id)
    if seat_now(work, school_class, kept) and seat_now(work, school_class, double):
        raise Refusal("both_playing")
    for partner_id in set(double.apart_from) - {kept.id}:
        _set_apart(kept, pupil_of(work, school_class, partner_id), True)
    merging.absorb(work, kept, double)
    _erase(work, school_class, double)
    save_assignments(work, school_class)
