"""A teacher's shelf of decks, and the one that a class is using."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.atlas.decks import WORLD_ID, Deck
from cosmopolis_app.learning.units import refitted
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key, deck_with, keep_deck
from cosmopolis_app.services.core.limits import MOST_DECKS
from cosmopolis_app.services.core.work import Backend, Work, is_double_tap, new_id, query, slow, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.stages import turn_to
from cosmopolis_app.services.people.access import as_teacher, owns
from cosmopolis_app.services.people.desks import refuse_beyond
from cosmopolis_app.services.people.names import unlike
from cosmopolis_app.store.desks import Notes, OwnDeck
from cosmopolis_app.store.models import Activity, SchoolClass
from cosmopolis_app.syllabus.drafts import Draft


class Shelf(NamedTuple):
    code: str
    current: Deck
    own: dict[str, str]  # their names, by id
    draft: Draft | None = None  # the one that is open
    version: int = 0


def _own(work: Work, actor: Actor, school_class: SchoolClass, deck_id: str) -> OwnDeck:
    for row in work.store.decks.of_browser(actor.browser, school_class.id):
        if row.id == deck_id:
            return row
    raise Refusal("no_such_deck")


def turn_to_deck(work: Work, school_class: SchoolClass, key: str) -> None:
    """Regions that were set for practice stay only while they mean the same cities."""
    before, after = (deck_with(work.store.tables, each).focus_of for each in (school_class.deck, key))
    if school_class.activity == Activity.RACE and key != school_class.deck:
        raise Refusal("race_running")
    if school_class.guessing and key != school_class.deck:
        if not school_class.guessing.is_over:
            raise Refusal("guessing_running")
        turn_to(work, school_class, None)
    if any(before.get(region) != after.get(region) for region in school_class.practice_regions):
        school_class.practice_regions = []
    school_class.deck = key


def _follow(work: Work, school_class: SchoolClass, row: OwnDeck, old_key: str | None, new_key: str) -> None:
    """A class of somebody else's keeps the old version, and so does one that is in the middle of a race."""
    using = work.store.decks.classes_using(old_key or "")
    for each in (each for each in using if each is school_class or each.desk_id == row.desk_id):
        with suppress(*[Refusal] * (each is not school_class)):
            turn_to_deck(work, each, new_key)
            save_class(work, each)
    save_class(work, school_class)
    if old_key:
        work.store.decks.delete_if_unused(old_key)


def _units_follow(work: Work, row: OwnDeck, old_key: str | None) -> None:
    """So do her classes that are in the middle of one, with the work that has yet to appear."""
    for unit in (each for each in work.store.desks.units([row.desk_id]) if each.deck == old_key and row.deck):
        before, deck = (deck_with(work.store.tables, each or "") for each in (old_key, row.deck))
        unit.deck, unit.steps = deck.key, refitted(before, deck, unit.steps)
        for course in (each for each in work.store.desks.courses(unit_id=unit.id) if each.due_at is not None):
            given = [each for each in course.steps if each.id in course.given]
            left = [each for each in course.steps if each not in given]
            course.deck, course.steps = deck.key, [*given, *refitted(before, deck, left)]


def _write(work: Work, row: OwnDeck, draft: Draft) -> None:
    if made := draft.deck:
        row.deck = keep_deck(
            work.store, Deck(row.id, draft.name, made.regions, made.cities.values(), made.unnamed)
        )
    row.name, row.version = draft.name, row.version + 1
    row.draft = Notes(*draft[2:])


@query
def shelf(work: Work, actor: Actor, open_id: str = "") -> Shelf:
    school_class = as_teacher(work, actor)
    own = {row.id: row.name for row in work.store.decks.of_browser(actor.browser, school_class.id)}
    found = Shelf(school_class.code, deck_with(work.store.tables, school_class.deck), own)
    if not open_id:
        return found
    row = _own(work, actor, school_class, open_id)
    deck = deck_with(work.store.tables, row.deck) if row.deck else None
    return found._replace(draft=Draft(row.name, deck, *row.draft), version=row.version)


@query
def stored_deck(work: Work, key: str) -> Deck:
    """Of any class. A key is a digest, which only those who have been shown the deck can know."""
    if not (key.isalnum() and work.store.decks.has(key)):
        raise Refusal("no_such_deck")
    return deck_with(work.store.tables, key)


def shelve(work: Work, desk_id: str, class_id: str | None, drafts: list[Draft]) -> OwnDeck:
    """Returns the first."""
    there = work.store.decks.where(desk_id=desk_id)
    if there and there[0].name.startswith(drafts[0].name) and is_double_tap(there[0].created_at, work.now):
        return there[0]
    refuse_beyond(MOST_DECKS, there, "too_many_decks", len(drafts))
    rows = [
        OwnDeck(id=new_id(), desk_id=desk_id, class_id=class_id, created_at=work.now, version=0)
        for _ in drafts
    ]
    for row, draft in zip(rows, drafts, strict=True):
        name = unlike(draft.name, (each.name for each in there))
        _write(work, row, draft._replace(name=name if len(name) <= LONGEST_NAME else draft.name))
    work.store.add(*rows)
    return rows[0]


def _add(work: Work, actor: Actor, drafts: list[Draft]) -> str:
    """What a colleague makes belongs to the class's owner."""
    school_class = as_teacher(work, actor)
    row = shelve(work, school_class.desk_id, school_class.id, drafts)
    save_class(work, school_class)
    return row.id


@slow
def add_decks(backend: Backend, actor: Actor, make: Callable[[], list[Draft]]) -> str:
    """Returns the first one's id. They are made outside any transaction, and never for a stranger."""
    shelf(backend, actor)
    drafts = make()
    return use_case(lambda work: _add(work, actor, drafts))(backend)


@slow
def change_deck(backend: Backend, actor: Actor, deck_id: str, change: Callable[[Draft], Draft]) -> None:
    """Games and checks keep the version with which they began."""

    def save(work: Work) -> None:
        school_class = as_teacher(work, actor)
        row = _own(work, actor, school_class, deck_id)
        if row.version != found.version:
            raise Refusal("deck_changed")
        replaced = row.deck
        _write(work, row, draft)
        _units_follow(work, row, replaced)
        _follow(work, school_class, row, replaced, row.deck or WORLD_ID)

    found = shelf(backend, actor, deck_id)
    if found.draft is None:
        raise Refusal("no_such_deck")
    draft = change(found.draft)
    use_case(save)(backend)


@use_case
def use_deck(work: Work, actor: Actor, deck_id: str) -> None:
    """From the next round, check or sitting."""
    school_class = as_teacher(work, actor)
    turn_to_deck(
        work, school_class, chosen_key(deck_id, work.store.decks.of_browser(actor.browser, school_class.id))
    )
    save_class(work, school_class)


@use_case
def delete_deck(work: Work, actor: Actor, deck_id: str) -> None:
    row = _own(work, actor, school_class := as_teacher(work, actor), deck_id)
    is_hers = any(each.id == row.desk_id for each in work.store.desks.at(actor.browser))
    if not (is_hers or owns(work, actor, school_class.id)):
        raise Refusal("owner_only")
    work.store.delete(row)
    _follow(work, school_class, row, row.deck, WORLD_ID)
