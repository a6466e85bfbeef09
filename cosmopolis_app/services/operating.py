"""What whoever runs the server can do about a teacher. No page may call any of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.teaching import shut
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.expiry import clear_class
from cosmopolis_app.services.core.work import Backend, Work, query, use_case
from cosmopolis_app.services.desk.unit_file import UnitFile
from cosmopolis_app.services.people.access import find_class
from cosmopolis_app.services.progress.markbook import Markbook, whole_book
from cosmopolis_app.services.progress.parents import stored_in
from cosmopolis_app.store.desks import Desk
from cosmopolis_app.store.models import SchoolClass

ID_LENGTH = 8


class Listed(NamedTuple):
    id: str
    classes: list[tuple[SchoolClass, int]]  # each with its number of pupils


class Belongings(NamedTuple):
    books: list[Markbook]
    decks: list[Deck]
    units: list[UnitFile]
    pupil_ids: dict[str, list[str]]  # by the code of their class


def _desk(work: Work, named: str) -> Desk:
    """By its id, or by the code of one of its classes."""
    if len(named) == ID_LENGTH:
        found = [each for each in work.store.desks.where() if each.id.startswith(named.lower())]
    else:
        found = work.store.desks.where(id=find_class(work, named).desk_id)
    if len(found) != 1:
        raise Refusal("no_such_class")
    return found[0]


@query
def teachers(work: Work, named: str = "") -> list[Listed]:
    desks = [_desk(work, named)] if named else [each for each in work.store.desks.where() if not each.host_id]
    return [
        Listed(
            each.id[:ID_LENGTH],
            [(c, len(work.store.people.pupils(c.id))) for c in work.store.desks.classes(each.id)],
        )
        for each in desks
    ]


@query
def belongings(work: Work, named: str) -> Belongings:
    store, desk = work.store, _desk(work, named)
    classes = store.desks.classes(desk.id)
    return Belongings(
        [whole_book(work, each) for each in classes],
        [deck_with(store.tables, each.deck) for each in store.decks.where(desk_id=desk.id) if each.deck],
        [
            UnitFile(each.name, deck_with(store.tables, each.deck), each.steps)
            for each in store.desks.units([desk.id])
        ],
        {each.code: [pupil.id for pupil in store.people.pupils(each.id)] for each in classes},
    )


@query
def _about(work: Work, code: str, pupil_id: str) -> dict[str, Any] | None:
    pupil = work.store.people.pupil(pupil_id)
    return pupil and stored_in(work, find_class(work, code), pupil)


def pupils_in(backend: Backend, code: str, pupil_ids: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """One at a time, so that no transaction stays open for long."""
    return ((id, found) for id in pupil_ids if (found := _about(backend, code, id)))


@use_case
def _shut(work: Work, named: str) -> list[str]:
    desk = _desk(work, named)
    class_ids = [shut(work, each) for each in work.store.desks.classes(desk.id)]
    work.store.delete(desk)
    work.after_commit.append(work.backend.database.forget)
    return class_ids


def delete_teacher(backend: Backend, named: str) -> None:
    """With her classes, decks, units, key and invitations."""
    for class_id in _shut(backend, named):
        clear_class(backend, class_id)
