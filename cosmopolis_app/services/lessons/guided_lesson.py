"""The teacher sends the class into a guided first game, and shows it on the projector."""

from cosmopolis_app.learning.games import GUIDES
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.lessons.activities import turn_to
from cosmopolis_app.services.lessons.saving import save_class, teachers_change
from cosmopolis_app.services.lessons.stages import between_rounds
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.table.guided import known_game
from cosmopolis_app.store.models import Activity, SchoolClass


@use_case
def send_to_guide(work: Work, actor: Actor, game: str | None) -> None:
    """Everyone starts it afresh. With no game, everyone comes back."""
    school_class = as_teacher(work, actor)
    if game:
        between_rounds(work, school_class)
    if (game or "") != school_class.doing(Activity.GUIDE):
        for learner in work.store.learning.learners(school_class.id).values():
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
