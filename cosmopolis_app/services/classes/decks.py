"""A class's shelf of decks, and the one that it is using."""

from collections.abc import Callable
from typing import NamedTuple

from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.atlas.decks import WORLD_ID, Deck
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key, deck_with, keep_deck, names_of
from cosmopolis_app.services.core.work import Backend, Work, is_double_tap, new_id, query, slow, use_case
from cosmopolis_app.services.lessons.saving import save_class, teachers_change
from cosmopolis_app.services.lessons.stages import turn_to
from cosmopolis_app.services.people.access import as_owner, as_teacher
from cosmopolis_app.services.people.names import unlike
from cosmopolis_app.store.models import Activity, ClassDeck, Notes, SchoolClass
from cosmopolis_app.syllabus.drafts import Draft

MOST_DECKS = 60


class Shelf(NamedTuple):
    code: str
    current: Deck
    own: dict[str, str]  # their names, by id
    elsewhere: dict[str, str]  # in the other classes that this browser teaches
    draft: Draft | None = None  # the one that is open
    version: int = 0


def _own(work: Work, school_class: SchoolClass, deck_id: str) -> ClassDeck:
    row = work.store.decks.get(deck_id) if deck_id.isalnum() else None
    if row is None or row.class_id != school_class.id:
        raise Refusal("no_such_deck")
    return row


def _use(work: Work, school_class: SchoolClass, key: str) -> None:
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


def _write(work: Work, school_class: SchoolClass, row: ClassDeck, draft: Draft) -> None:
    was_current, made = row.deck == school_class.deck, draft.deck
    if made:
        row.deck = keep_deck(
            work.store, Deck(row.id, draft.name, made.regions, made.cities.values(), made.unnamed)
        )
    row.name, row.version = draft.name, row.version + 1
    row.draft = Notes(*draft[2:])
    if was_current and row.deck:
        _use(work, school_class, row.deck)


def _save_without(work: Work, school_class: SchoolClass, old_key: str | None) -> None:
    """The version that has left the shelf is deleted, unless a game, say, still has it."""
    save_class(work, school_class)
    if old_key:
        work.store.decks.delete_if_unused(old_key)


@query
def shelf(work: Work, actor: Actor, open_id: str = "") -> Shelf:
    school_class, store = as_teacher(work, actor), work.store.decks
    own = {row.id: row.name for row in store.of_class(school_class.id)}
    elsewhere = names_of(row for row in store.of_browser(actor.browser) if row.id not in own)
    found = Shelf(school_class.code, deck_with(work.store.tables, school_class.deck), own, elsewhere)
    if not open_id:
        return found
    row = _own(work, school_class, open_id)
    deck = deck_with(work.store.tables, row.deck) if row.deck else None
    return found._replace(draft=Draft(row.name, deck, *row.draft), version=row.version)


@query
def stored_deck(work: Work, key: str) -> Deck:
    """Of any class. A key is a digest, which only those who have been shown the deck can know."""
    if not (key.isalnum() and work.store.decks.has(key)):
        raise Refusal("no_such_deck")
    return deck_with(work.store.tables, key)


def _shelve(work: Work, school_class: SchoolClass, drafts: list[Draft]) -> str:
    there = work.store.decks.of_class(school_class.id)
    if there and there[0].name.startswith(drafts[0].name) and is_double_tap(there[0].created_at, work.now):
        return there[0].id
    if len(there) + len(drafts) > MOST_DECKS:
        raise Refusal("too_many_decks", most=MOST_DECKS)
    rows = [ClassDeck(id=new_id(), class_id=school_class.id, created_at=work.now, version=0) for _ in drafts]
    for row, draft in zip(rows, drafts, strict=True):
        name = unlike(draft.name, (each.name for each in there))
        _write(
            work, school_class, row, draft._replace(name=name if len(name) <= LONGEST_NAME else draft.name)
        )
    work.store.add(*rows)
    save_class(work, school_class)
    return rows[0].id


@slow
def add_decks(backend: Backend, actor: Actor, make: Callable[[], list[Draft]]) -> str:
    """Returns the first one's id. They are made outside any transaction, and never for a stranger."""
    shelf(backend, actor)
    drafts = make()
    return use_case(lambda work: _shelve(work, as_teacher(work, actor), drafts))(backend)


@use_case
def copy_deck(work: Work, actor: Actor, deck_id: str) -> str:
    """From any class that this browser teaches."""
    school_class = as_teacher(work, actor)
    deck = deck_with(work.store.tables, chosen_key(deck_id, work.store.decks.of_browser(actor.browser)))
    return _shelve(work, school_class, [Draft(deck.name, deck, arranged=True)])


@slow
def change_deck(backend: Backend, actor: Actor, deck_id: str, change: Callable[[Draft], Draft]) -> None:
    """Games and checks keep the version with which they began."""

    def save(work: Work) -> None:
        school_class = as_teacher(work, actor)
        row = _own(work, school_class, deck_id)
        if row.version != found.version:
            raise Refusal("deck_changed")
        replaced = row.deck
        _write(work, school_class, row, draft)
        _save_without(work, school_class, replaced)

    found = shelf(backend, actor, deck_id)
    if found.draft is None:
        raise Refusal("no_such_deck")
    draft = change(found.draft)
    use_case(save)(backend)


@teachers_change
def use_deck(work: Work, school_class: SchoolClass, deck_id: str) -> None:
    """From the next round, check or sitting."""
    _use(work, school_class, chosen_key(deck_id, work.store.decks.of_class(school_class.id)))


@use_case
def delete_deck(work: Work, actor: Actor, deck_id: str) -> None:
    school_class = as_owner(work, actor)
    row = _own(work, school_class, deck_id)
    if row.deck == school_class.deck:
        _use(work, school_class, WORLD_ID)
    work.store.delete(row)
    _save_without(work, school_class, row.deck)
