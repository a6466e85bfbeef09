"""A race for the whole class. Each pupil runs it as an attempt of their own."""

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.lessons.activities import turn_to
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.stages import between_rounds
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.store.asking import ClassRace
from cosmopolis_app.store.models import Activity


def course(deck: Deck, region: str) -> list[str]:
    """With no region, the whole deck."""
    if region and region not in deck.focus_of:
        raise Refusal("no_such_region")
    return list(deck.focus_of[region] if region else deck.focus)


@use_case
def start_race(work: Work, actor: Actor, region: str) -> None:
    school_class = as_teacher(work, actor)
    if school_class.activity == Activity.RACE:
        return
    between_rounds(work, school_class)
    if school_class.paused:
        raise Refusal("resume_first")
    cities = course(deck_with(work.store.tables, school_class.deck), region)
    race = ClassRace(id=new_id(), class_id=school_class.id, deck=school_class.deck, created_at=work.now)
    race.cities, race.amount = cities, len(cities)
    work.store.add(race)
    turn_to(work, school_class, Activity.RACE, race.id)
    save_class(work, school_class)


@use_case
def end_race(work: Work, actor: Actor) -> None:
    """Its result is then shown to the class."""
    school_class = as_teacher(work, actor)
    if race := work.store.asking.assignment(school_class.doing(Activity.RACE), ClassRace):
        turn_to(work, school_class, Activity.RESULT, race.id)
        save_class(work, school_class)


@use_case
def put_result_away(work: Work, actor: Actor) -> None:
    if (school_class := as_teacher(work, actor)).activity == Activity.RESULT:
        turn_to(work, school_class, None)
        save_class(work, school_class)
