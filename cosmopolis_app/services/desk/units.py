"""A teacher's units: planning one, changing it, setting it for classes, and passing it on."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.learning import units
from cosmopolis_app.learning.units import Step
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments.assigning import LONGEST_NAME
from cosmopolis_app.services.classes.decks import shelve
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key, deck_with
from cosmopolis_app.services.core.limits import MOST_UNITS
from cosmopolis_app.services.core.work import Backend, Work, is_double_tap, new_id, query, slow, use_case
from cosmopolis_app.services.desk import courses
from cosmopolis_app.services.desk.unit_file import UnitFile, read_unit
from cosmopolis_app.services.people.desks import desk_for, refuse_beyond
from cosmopolis_app.services.people.names import read_name, unlike
from cosmopolis_app.store.desks import Unit
from cosmopolis_app.syllabus.drafts import Draft

EXAMPLES = {"world": 6, "countries-europe": 4, "physical-world": 8}  # by deck, their weeks
_STEP = TypeAdapter[Step](Step)


def own_units(work: Work, actor: Actor) -> Sequence[Unit]:
    return work.store.desks.units([each.id for each in work.store.desks.at(actor.browser)])


def unit_of(work: Work, actor: Actor, unit_id: str) -> Unit:
    unit = work.store.desks.unit(unit_id)
    if unit is None or unit.desk_id not in {each.id for each in work.store.desks.at(actor.browser)}:
        raise Refusal("no_such_unit")
    return unit


def _add(work: Work, actor: Actor, name: str, deck: str, steps: Sequence[Step]) -> str:
    there = work.store.desks.units([(desk := desk_for(work, actor)).id])
    if there and there[-1].name.startswith(name) and is_double_tap(there[-1].created_at, work.now):
        return there[-1].id
    refuse_beyond(MOST_UNITS, there, "too_many_units")
    unit = Unit(id=new_id(), desk_id=desk.id, deck=deck, created_at=work.now)
    unit.name = unlike(name[: LONGEST_NAME - 4].rstrip(), (each.name for each in there))
    unit.steps = [each.model_copy(update={"id": new_id()}) for each in steps]
    work.store.add(unit)
    return unit.id


@use_case
def plan(work: Work, actor: Actor, language: Language, deck_id: str, weeks: int) -> str:
    """Returns its id."""
    if not units.FEWEST_WEEKS <= weeks <= units.MOST_WEEKS:
        raise Refusal("unit_weeks", least=units.FEWEST_WEEKS, most=units.MOST_WEEKS)
    deck = deck_with(work.store.tables, chosen_key(deck_id, work.store.decks.of_browser(actor.browser)))
    name = language.on(deck).names.deck.replace("\N{SOFT HYPHEN}", "")
    return _add(work, actor, name, deck.key, units.planned(language, deck, weeks))


@use_case
def _take_in(work: Work, actor: Actor, file: UnitFile) -> str:
    """A deck that is not built in goes on her shelf."""
    key = file.deck.key
    if file.deck is not DECKS.get(key):
        key = shelve(
            work, desk_for(work, actor).id, None, [Draft(file.deck.name, file.deck, arranged=True)]
        ).deck
    return _add(work, actor, file.name, key or "", file.steps)


@slow
def add_file(backend: Backend, actor: Actor, content: bytes) -> str:
    return _take_in(backend, actor, read_unit(content))


@query
def as_file(work: Work, actor: Actor, unit_id: str) -> UnitFile:
    unit = unit_of(work, actor, unit_id)
    return UnitFile(unit.name, deck_with(work.store.tables, unit.deck), unit.steps)


def _changed(work: Work, actor: Actor, unit: Unit) -> None:
    """Her classes follow, but what has appeared there stays as it is."""
    unit.steps = sorted(unit.steps, key=lambda each: each.day)
    for course in (each for each in courses.courses_of(work, actor, unit) if each.due_at is not None):
        given = [each for each in course.steps if each.id in course.given]
        course.name, course.steps = unit.name, [*given, *(s for s in unit.steps if s.id not in course.given)]
        courses.keep_up(work, course)


@use_case
def rename(work: Work, actor: Actor, unit_id: str, typed: str) -> None:
    (unit := unit_of(work, actor, unit_id)).name = read_name(typed, LONGEST_NAME)
    _changed(work, actor, unit)


def _checked(work: Work, deck: Deck, given: dict[str, Any]) -> Step:
    try:
        step = _STEP.validate_python(given)
    except ValidationError:
        raise Refusal("unit_day", most=units.LAST_DAY, days=units.MOST_DAYS) from None
    return step.model_copy(update={"name": courses.made_from(deck, step, work.backend.rng).name})


@use_case
def save_step(work: Work, actor: Actor, unit_id: str, step_id: str, terms: dict[str, Any]) -> str:
    """A new one, or with an id a change to some of its terms. Returns its id."""
    unit = unit_of(work, actor, unit_id)
    old = [each.model_dump() for each in unit.steps if each.id == step_id] or [{"id": new_id()}]
    step = _checked(work, deck_with(work.store.tables, unit.deck), old[0] | terms)
    others = [each for each in unit.steps if each.id != step.id]
    if not step_id and any(each == step.model_copy(update={"id": each.id}) for each in others):
        return step.id  # a double tap
    refuse_beyond(units.MOST_STEPS, others, "too_many_steps")
    unit.steps = [*others, step]
    _changed(work, actor, unit)
    return step.id


@use_case
def drop_step(work: Work, actor: Actor, unit_id: str, step_id: str) -> None:
    unit = unit_of(work, actor, unit_id)
    unit.steps = [each for each in unit.steps if each.id != step_id]
    _changed(work, actor, unit)


@use_case
def set_for(work: Work, actor: Actor, unit_id: str, starts: dict[str, str], zone: str) -> None:
    """`starts` has a day for the code of each class."""
    unit = unit_of(work, actor, unit_id)
    if not starts:
        raise Refusal("no_start_chosen")
    for code, day in starts.items():
        courses.start(work, actor, unit, code, day, zone)


@use_case
def delete(work: Work, actor: Actor, unit_id: str) -> None:
    """It stops in her classes."""
    for course in courses.courses_of(work, actor, unit := unit_of(work, actor, unit_id)):
        courses.halt(work, course)
    work.store.delete(unit)
