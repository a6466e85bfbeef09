"""One unit, and how far each class has come in it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import inf

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning import checks
from cosmopolis_app.learning.units import HomeworkStep, Step, TestStep
from cosmopolis_app.services.assignments.assigning import new_homework
from cosmopolis_app.services.progress.glance import UnitGlance
from cosmopolis_app.store.desks import Course
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.web.assignments.presenter import Choices, Link, choices_in, coming_words
from cosmopolis_app.web.desk.presenter import length_of, weeks_of
from cosmopolis_app.web.learning.own_presenter import goal_text, terms_of_test
from cosmopolis_app.web.progress.marks import class_name
from cosmopolis_app.web.ui.figures import day_name

_MOST_NAMED = 4  # places


@dataclass(frozen=True)
class ShownStep:
    id: str
    name: str
    about: str
    summary: str
    day: int
    kind: str
    # The rest fill in its form.
    places: str = ""
    goal: str = ""
    amount: str = ""
    days: str = ""
    ways: list[str] = field(default_factory=list)
    questions: str = ""
    minutes: str = ""
    at_home: bool = False


@dataclass(frozen=True)
class ClassRow:
    code: str
    name: str
    about: str
    course: str  # its id, while it is running
    start: str  # if that can still be changed
    is_under_way: bool
    holidays: list[Link]


@dataclass(frozen=True)
class ShownUnit:
    id: str = ""
    name: str = ""
    about: str = ""
    steps: list[ShownStep] = field(default_factory=list)
    classes: list[ClassRow] = field(default_factory=list)
    running: list[Link] = field(default_factory=list)
    choices: Choices = field(default_factory=Choices)


def _places(language: Language, deck: Deck, places: list[str]) -> str:
    """By their regions, if they are many and make up whole ones."""
    names, regions = (
        language.on(deck).names,
        [r for r, own in deck.focus_of.items() if set(own) <= set(places)],
    )
    if not places or len(regions) == len(deck.focus_of):
        return language.text("The whole deck")
    if places[_MOST_NAMED:] and sum(len(deck.focus_of[each]) for each in regions) == len(set(places)):
        return language.comma.join(names.regions[each] for each in regions)
    return language.comma.join(
        [*(names.cities[each] for each in places[:_MOST_NAMED]), *"…"[: len(places[_MOST_NAMED:])]]
    )


def _step(language: Language, deck: Deck, step: Step) -> ShownStep:
    text, own = language.text, step.model_dump()
    when = [text("Week {n}", n=(step.day + 6) // 7), text("day {n}", n=step.day)]
    if isinstance(step, HomeworkStep):
        made = new_homework(deck, step.name, step.places, step.goal, step.amount)
        when.append(text("due on day {n}", n=step.day + step.days))
        terms = [goal_text(language, made.goal, made.amount), _places(language, deck, step.places)]
    elif isinstance(step, TestStep):
        when.append(text("at home") if step.at_home else text("in class"))
        terms = [
            terms_of_test(language, step.questions, 60 * step.minutes or inf),
            _places(language, deck, step.places),
        ]
    else:
        when.append(text("in class"))
        terms = [
            terms_of_test(language, checks.QUESTIONS, checks.SECONDS),
            text("A check, to measure the gain"),
        ]
    own |= {key: str(own.get(key) or "") for key in ("amount", "questions", "minutes")}
    own |= {"places": ",".join(own.get("places", ())), "days": str(own.get("days", ""))}
    return ShownStep(about=" · ".join(when), summary=" · ".join(terms), **own)


def _row(language: Language, of: SchoolClass, course: Course | None) -> ClassRow:
    name, text = class_name(language, of.name, of.code), language.text
    if course is None or course.due_at is None:
        about = (
            text("It has had this unit, from {day}.", day=day_name(language, course.start)) if course else ""
        )
        return ClassRow(of.code, name, about, "", "", False, [])
    holidays = [
        Link(first.isoformat(), f"{day_name(language, first.isoformat())} · {weeks_of(language, weeks)}")
        for first, weeks in course.holidays
    ]
    about = " ".join([text("Next:"), *coming_words(language, course, 1)])
    return ClassRow(of.code, name, about, course.id, course.start, bool(course.given), holidays)


def shown_unit(language: Language, found: UnitGlance) -> ShownUnit:
    latest = {each.class_id: each for each in found.courses}
    rows = [_row(language, each, latest.get(each.id)) for each in found.classes]
    names = Counter(each.name for each in rows)
    rows = [
        replace(each, name=f"{each.name} ({each.code})") if names[each.name] > 1 else each for each in rows
    ]
    rows.sort(key=lambda each: alphabetical(each.name))
    return ShownUnit(
        found.unit.id,
        found.unit.name,
        f"{length_of(language, found.unit)} · {language.on(found.deck).names.deck}",
        [_step(language, found.deck, each) for each in found.unit.steps],
        rows,
        [Link(each.course, each.name) for each in rows if each.course],
        choices_in(language, found.deck),
    )
