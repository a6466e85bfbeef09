"""Everyone guesses, in a class. The teacher sets the pace."""

from functools import partial
from typing import Any

from cosmopolis_app.learning.guessing import Round, drawn
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.guesses import take_guess
from cosmopolis_app.services.core.actor import PUPIL, Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Backend, Work, brief, new_id, query, small_use_case, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.sittings import running_tests
from cosmopolis_app.services.lessons.stages import between_rounds, refuse_if_paused, turn_to
from cosmopolis_app.services.people.access import as_teacher, at_class
from cosmopolis_app.store.models import Activity, SchoolClass

Results = dict[str, tuple[int, int]]


@query
def _results(work: Work, actor: Actor) -> Results:
    return work.store.asking.results_by("city", class_id=as_teacher(work, actor).id)


@brief
def start(backend: Backend, actor: Actor, hardest: bool) -> None:
    """A year's answers take a moment to add up, for which no move waits."""
    _start(backend, actor, _results(backend, actor) if hardest is True else {})


@use_case
def _start(work: Work, actor: Actor, results: Results) -> None:
    school_class = as_teacher(work, actor)
    if school_class.guessing and not school_class.guessing.is_over:
        return
    between_rounds(work, school_class)
    if school_class.paused:
        raise Refusal("resume_first")
    round = Round(new_id(), drawn(deck_with(work.store.tables, school_class.deck), work.backend.rng, results))
    turn_to(work, school_class, Activity.GUESSING, round.id)
    school_class.guessing = round
    save_class(work, school_class)


@use_case
def go_on(work: Work, actor: Actor, moment: str, to_the_end: bool) -> None:
    """Shows the guesses, or asks the next place, or leaves the podium."""
    school_class = as_teacher(work, actor)
    if (round := school_class.guessing) and round.moment == moment:
        if round.is_over:
            turn_to(work, school_class, None)
        else:
            school_class.guessing = round.onward(to_the_end)
        save_class(work, school_class)


@small_use_case
def guess(work: Work, actor: Actor, moment: str, pupil_id: str, response: Any) -> None:
    """A pair at one device guess one after the other."""
    school_class, device = at_class(work, actor)
    is_theirs = pupil_id in (device.pupil_id, device.partner_id) and work.now < device.until(
        work.backend.timing
    )
    if not is_theirs or not (pupil := work.store.people.pupil(pupil_id)):
        raise Refusal("say_who_first")
    if pupil.removed:
        raise Refusal("pupil_removed")
    refuse_if_paused(school_class)
    if take_guess(work, school_class.guessing, school_class.deck, pupil.id, pupil.id, moment, response):
        work.announce(school_class.id, PUPIL + pupil.id)
        work.before_commit[f"guesses {school_class.id}"] = partial(_show_if_all_are_in, work, school_class)


def _show_if_all_are_in(work: Work, school_class: SchoolClass) -> None:
    """Once for all who guess together."""
    if (round := school_class.guessing) and not round.is_shown:
        awaited = work.store.people.pupils_here(school_class.id)
        awaited -= work.store.asking.have_guessed(round.id, round.city)
        if awaited <= {each.person_id for each in running_tests(work, class_id=school_class.id)}:
            school_class.guessing = round.onward()
            save_class(work, school_class)
