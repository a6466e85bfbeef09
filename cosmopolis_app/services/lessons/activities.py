"""What the teacher has the whole class do between rounds: a race, or a guided first game."""

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.games import GUIDES
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.lessons.saving import save_class, teachers_change
from cosmopolis_app.services.lessons.stages import between_rounds, turn_to
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.table.guided import known_game
from cosmopolis_app.store.asking import ClassRace
from cosmopolis_app.store.models import Activity, SchoolClass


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


@use_case
def send_to_guide(work: Work, actor: Actor, game: str | None) -> None:
    """Everyone starts it afresh. With no game, everyone comes back."""
    school_class = as_teacher(work, actor)
    if game:
        between_rounds(work, school_class)
    if (game or "") != school_class.doing(Activity.GUIDE):
        for learner in work.store.people.learners(school_class.id).values():
            learner.guide = None
            if game:
                learner.guide_steps = {**learner.guide_steps, game: 0}
                learner.guided = [other for other in learner.guided if other != game]
        turn_to(work, school_class, Activity.GUIDE if game else None, known_game(game) if game else "")
        save_class(work, school_class)


@teachers_change
def show_step(work: Work, school_class: SchoolClass, number: int | None) -> None:
    """With no number, the projector goes back to showing who has finished."""
    if not 0 <= (number or 0) < len(GUIDES.get(school_class.doing(Activity.GUIDE), ())):
        raise Refusal("no_such_setting")
    school_class.shown_step = number
