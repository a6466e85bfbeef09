"""A teacher's desk at a glance: what is due in each class, and who needs help."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with, names_of
from cosmopolis_app.services.core.work import Work, brief, query, use_case
from cosmopolis_app.services.desk.colleagues import Colleague, colleagues_of
from cosmopolis_app.services.desk.courses import courses_of
from cosmopolis_app.services.desk.keys import SignedIn, devices_of, other_desk_of
from cosmopolis_app.services.desk.units import own_units, unit_of
from cosmopolis_app.services.people.access import taught_from
from cosmopolis_app.services.people.desks import note_visit, own_desk
from cosmopolis_app.services.progress.markbook import Markbook, all_set, book_of
from cosmopolis_app.services.progress.needs import Need, needing_help
from cosmopolis_app.store.desks import Course, Unit
from cosmopolis_app.store.models import SchoolClass

_LATEST = 8  # assignments of each kind


class Taught(NamedTuple):
    school_class: SchoolClass
    is_hers: bool  # it is on her own desk
    can_be_added: bool  # to that
    book: Markbook | None  # of its latest work, unless it is archived
    needs: list[Need]
    courses: Sequence[Course]


class Glance(NamedTuple):
    is_signed_in: bool
    has_key: bool
    key_saved: bool
    classes: list[Taught]
    units: list[tuple[Unit, Deck]]
    own_decks: Mapping[str, str]
    colleagues: list[Colleague]
    devices: list[SignedIn]
    now: float


class UnitGlance(NamedTuple):
    unit: Unit
    deck: Deck
    classes: list[SchoolClass]  # that are not archived
    courses: list[Course]
    now: float


visit = use_case(note_visit)


@brief
@query
def glance(work: Work, actor: Actor) -> Glance:
    store, desk = work.store, own_desk(work, actor)

    def taught(of: SchoolClass) -> Taught:
        book = book_of(work, of, all_set(work, of, _LATEST)) if of.archived_at is None else None
        is_hers = bool(desk and desk.id == of.desk_id)
        other = None if is_hers else other_desk_of(work, actor, of.id, of.desk_id)
        return Taught(
            of,
            is_hers,
            bool(other and (desk or other.id == of.desk_id)),  # a mere guest needs no key of her own
            book,
            needing_help(work, of, book) if book else [],
            store.desks.courses(class_id=of.id) if book else [],
        )

    return Glance(
        bool(store.desks.at(actor.browser)),
        bool(desk),
        not desk or desk.key_saved,
        [*map(taught, store.classes.among(taught_from(work, actor)))],
        [(each, deck_with(store.tables, each.deck)) for each in own_units(work, actor)],
        names_of(store.decks.of_browser(actor.browser)),
        colleagues_of(work, actor),
        devices_of(work, actor),
        work.now,
    )


@query
def unit_glance(work: Work, actor: Actor, unit_id: str) -> UnitGlance:
    unit = unit_of(work, actor, unit_id)
    classes = [
        each for each in work.store.classes.among(taught_from(work, actor)) if each.archived_at is None
    ]
    return UnitGlance(
        unit, deck_with(work.store.tables, unit.deck), classes, [*courses_of(work, actor, unit)], work.now
    )
