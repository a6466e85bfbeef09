"""A pupil's own work."""

from dataclasses import dataclass, field
from math import inf

from cosmopolis_app.language.assignments import check_name, goal_text, terms_of_test
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.learning.goals import PLACING, PRACTISING
from cosmopolis_app.services.assignments.own_work import CORRECTED, TO_SIT, OwnCheck, OwnHomework, Tasks
from cosmopolis_app.web.ui.clock import Clock
from cosmopolis_app.web.ui.days import day_name
from cosmopolis_app.web.ui.questions import ShownQuestion, shown_question


@dataclass(frozen=True)
class ShownTask:
    id: str
    kind: str  # "homework", or how a check stands
    name: str
    about: str
    state: str
    act: str  # the button's words
    to_do: bool
    percent: int = -1
    urgent: bool = False


@dataclass(frozen=True)
class ShownPaper:
    id: str = ""
    where: str = ""
    question: ShownQuestion = field(default_factory=ShownQuestion)
    clock: Clock = field(default_factory=Clock)


def _homework(language: Language, own: OwnHomework) -> ShownTask:
    text, (homework, progress, done, overdue) = language.text, own
    so_far = {"n": int(progress), "all": homework.amount}
    state = {
        PLACING: text("{n} of {all} placed", **so_far),
        PRACTISING: text("{n} of {all} min", **so_far),
    }
    due = text("Due {day}", day=day_name(language, homework.day))
    goal = goal_text(language, homework.goal, homework.amount, len(homework.cities))
    return ShownTask(
        id=homework.id,
        kind="homework",
        name=homework.name,
        about=" · ".join([goal, due, *[text("Overdue")] * overdue]),
        state=text("Done! Your teacher can see it.") if done else state.get(homework.goal, ""),
        act=text("Practise again") if done else text("Go on") if progress else text("Start"),
        to_do=not done,
        percent=100 if done else int(100 * progress / homework.amount),
        urgent=overdue,
    )


def _check(language: Language, own: OwnCheck) -> ShownTask:
    text = language.text
    state, act = {
        TO_SIT: (text("Your teacher lets you finish it."), text("Go on"))
        if own.answered
        else (text("You can sit it once. Answer by yourself."), text("Start")),
        CORRECTED: (
            text("You got {n} of {all} right.", n=own.score or 0, all=own.length),
            text("Corrections"),
        ),
    }.get(own.state, (text("Handed in. Your teacher has your answers."), ""))
    name, about = check_name(language, own.name, own.number), terms_of_test(language, own.length, own.seconds)
    percent = -1 if own.score is None else 100 * own.score // own.length
    return ShownTask(own.id, own.state, name, about, state, act, own.state == TO_SIT, percent)


def shown_tasks(language: Language, tasks: Tasks, first: str) -> list[ShownTask]:
    """The `first`, then what is to do, soonest first, then the rest, latest first."""
    homework = [_homework(language, each) for each in tasks.homework]
    checks = [_check(language, each) for each in tasks.checks]
    to_do = [each for each in (*checks, *homework) if each.to_do]
    rest = [each for each in reversed([*homework, *checks]) if not each.to_do]
    return sorted([*to_do, *rest], key=lambda each: each.id != first)


def shown_paper(language: Language, tasks: Tasks) -> ShownPaper:
    if (paper := tasks.paper) is None:
        return ShownPaper()
    return ShownPaper(
        paper.check.id,
        language.text("Question {n} of {all}", n=paper.number, all=paper.check.length),
        shown_question(language.on(paper.deck), paper.number, paper.question),
        Clock(paper.ends_at, 1, paper.ends_at - tasks.now) if paper.ends_at < inf else Clock(),
    )
