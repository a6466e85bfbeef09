"""A pupil's own work, and the words for what is set."""

from dataclasses import dataclass
from math import inf

from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.learning.goals import PRACTISING
from cosmopolis_app.services.assignments.marks import State
from cosmopolis_app.services.assignments.own_work import Own
from cosmopolis_app.store.asking import Homework
from cosmopolis_app.web.ui.figures import day_name, in_figures


@dataclass(frozen=True)
class ShownOwn:
    id: str
    kind: str  # "homework", or how a test stands: "to sit", "to unlock", "handed in" or "corrected"
    name: str
    about: str
    state: str
    act: str  # the button's words
    to_do: bool
    percent: int = -1
    urgent: bool = False


def terms_of_homework(language: Language, homework: Homework) -> list[str]:
    due = language.text("Due {day}", day=day_name(language, homework.day))
    return [goal_text(language, homework.goal, homework.amount), due]


def _homework(language: Language, homework: Homework, own: Own) -> ShownOwn:
    text, mark, so_far = language.text, own.mark, {"n": int(own.progress), "all": homework.amount}
    done, overdue = own.progress >= homework.amount, mark.state == State.UNFINISHED
    units = later("{n} of {all} min") if homework.goal == PRACTISING else later("{n} of {all} placed")
    state = text(units, **so_far)
    if mark.state == State.TYPED:
        state = text("Your teacher’s mark: {n} of {all}", n=in_figures(language, mark.score or 0), all=100)
    elif done:
        state = text("Done! Your teacher can see it.")
    return ShownOwn(
        id=homework.id,
        kind="homework",
        name=homework.name,
        about=" · ".join(terms_of_homework(language, homework) + [text("Overdue")] * overdue),
        state=state,
        act=text("Practise again") if done else text("Go on") if own.progress else text("Start"),
        to_do=mark.state in (State.NOT_DUE, State.UNFINISHED),
        percent=int(mark.part),
        urgent=overdue,
    )


def shown_own(language: Language, own: Own) -> ShownOwn:
    if isinstance(test := own.assignment, Homework):
        return _homework(language, test, own)
    text, mark, percent = language.text, own.mark, -1
    kind, state, act = "handed in", text("Handed in. Your teacher has your answers."), ""
    if mark.is_open:
        kind = "to unlock" if own.needs_code else "to sit"
        state = text("You can sit it once. Answer by yourself.")
        state = state if not mark.attempt_id else text("Your teacher lets you sit it again.")
        act = text("Go on") if mark.state == State.CUT_OFF else text("Start")
        state = text("Your teacher lets you finish it.") if mark.state == State.CUT_OFF else state
    elif mark.score is not None:
        score, percent = in_figures(language, mark.score), int(100 * mark.score / test.amount)
        state = text("You got {n} of {all} right.", n=score, all=test.amount)
        if mark.state == State.TYPED:
            state = text("Your teacher’s mark: {n} of {all}", n=score, all=test.amount)
        if test.released and mark.attempt_id:
            kind, act = "corrected", text("Corrections")
    name = check_name(language, test.name, test.number)
    return ShownOwn(
        test.id,
        kind,
        name,
        terms_of_test(language, test.amount, own.seconds),
        state,
        act,
        mark.is_open,
        percent,
    )


def all_own(language: Language, every: list[Own], first: object) -> list[ShownOwn]:
    """The `first`, then what is to do, tests before the soonest homework, then the rest, latest first."""
    shown = [shown_own(language, each) for each in every]
    to_do = sorted((each for each in shown if each.to_do), key=lambda each: each.kind == "homework")
    return sorted(
        [*to_do, *(each for each in reversed(shown) if not each.to_do)], key=lambda each: each.id != first
    )


def check_name(language: Language, name: str, number: int) -> str:
    return name or language.text("Check {n}", n=number)


def goal_text(language: Language, goal: str, amount: int) -> str:
    if goal == "cities":
        return language.count("Find {n} place on the map", "Find {n} places on the map", amount)
    if goal == "minutes":
        return language.count("Practise for {n} minute", "Practise for {n} minutes", amount)
    return language.count("Finish a race through {n} place", "Finish a race through {n} places", amount)


def terms_of_test(language: Language, length: int, seconds: float) -> str:
    time = language.text("{n} min", n=int(seconds // 60)) if seconds < inf else language.text("no time limit")
    return f"{language.count('{n} question', '{n} questions', length)} · {time}"
