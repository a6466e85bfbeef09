"""A race for the whole class. Each pupil runs it in services/learning/races.py."""

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.lessons.class_race import leave_race
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.stages import between_rounds
from cosmopolis_app.services.people.access import as_teacher

RACE = "race-"  # how the id begins under which a pupil's progress is announced


def course(deck: Deck, region: str) -> list[str]:
    """With no region, the whole deck."""
    if region and region not in deck.focus_of:
        raise Refusal("no_such_region")
    return list(deck.focus_of[region] if region else deck.focus)


@use_case
def start_race(work: Work, actor: Actor, region: str) -> None:
    school_class = as_teacher(work, actor)
    if school_class.race:
        return
    between_rounds(work, school_class)
    if school_class.paused:
        raise Refusal("resume_first")
    course(deck_with(work.store.tables, school_class.deck), region)
    leave_race(work, school_class)
    school_class.race = {"id": new_id(), "region": region}
    school_class.guide = school_class.shown_step = None
    save_class(work, school_class)


@use_case
def end_race(work: Work, actor: Actor) -> None:
    """Its result is then shown to the class."""
    school_class = as_teacher(work, actor)
    if school_class.race and (result := leave_race(work, school_class)):
        result.on_show = True
    save_class(work, school_class)


@use_case
def put_result_away(work: Work, actor: Actor) -> None:
    school_class = as_teacher(work, actor)
    if not school_class.race:
        leave_race(work, school_class)
        save_class(work, school_class)
