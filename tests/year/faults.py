"""Faults of release 0.2.0. Each function puts one back into the product."""

from cosmopolis_app.learning.goals import advanced
from cosmopolis_app.services import visits
from cosmopolis_app.services.answers import efforts
from cosmopolis_app.services.assignments import marks
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.learning import attempts
from cosmopolis_app.services.progress.reports import PupilReport


def doing_no_homework_beats_doing_some(monkeypatch):
    right = marks._for_homework
    monkeypatch.setattr(
        marks, "_for_homework", lambda *args: Mark(State.NOT_DUE) if right(*args).score == 0 else right(*args)
    )


def guessing_earns_it(monkeypatch):
    def without_misses(effort, goal, amount, steps):
        return advanced(effort, goal, amount, [step for step in steps if step.right or goal == "minutes"])

    monkeypatch.setattr(efforts, "advanced", without_misses)


def a_stale_tab_answers_for_whoever_switched_in(monkeypatch):
    right = attempts.answer

    def answer(backend, actor, _attempt_id, _number, response):
        now = attempts.look(backend, actor)
        return now and right(backend, actor, now.attempt.id, now.attempt.answered + 1, response)

    monkeypatch.setattr(attempts, "answer", answer)


def an_outage_at_home_costs_time(monkeypatch):
    monkeypatch.setattr(visits, "give_back", lambda _work, _outage: set())


def a_gain_takes_any_papers_in_the_order_of_their_checks(monkeypatch):
    def ends(pupil):
        scores = [pupil.marks[n].score for n in pupil.compared if pupil.marks[n].score is not None]
        return (scores[0], scores[-1]) if scores[1:] else None

    monkeypatch.setattr(PupilReport, "ends", property(ends))
