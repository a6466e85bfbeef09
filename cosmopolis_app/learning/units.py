"""A unit: homework and tests on one deck, each on a day counted from its start."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.learning import checks, goals
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.learning.questions import WAYS

LAST_DAY, MOST_STEPS, MOST_DAYS = 365, 100, 60  # the last is for one piece of homework
FEWEST_WEEKS, MOST_WEEKS = 2, 14  # of a unit that is planned by itself
_WEEK, _TEST_LENGTH, _TEST_MINUTES, _MOST_TO_FIND = 7, 20, 15, 20


class _Step(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    id: str = Field(default="", max_length=32)  # which it keeps when it is changed
    name: str
    day: int = Field(ge=1, le=LAST_DAY)  # on which it appears. The unit starts on day 1.


class HomeworkStep(_Step):
    kind: Literal["homework"] = "homework"
    places: list[str] = []  # none: the whole deck
    goal: str = goals.PLACING
    amount: int = 0  # 0: as usual
    days: int = Field(default=6, ge=0, le=MOST_DAYS)  # after which it is due


class TestStep(_Step):
    __test__ = False  # to pytest
    kind: Literal["test"] = "test"
    places: list[str] = []
    ways: list[str] = [SPOT, NAME]
    questions: int = checks.QUESTIONS
    minutes: int = 0
    at_home: bool = False  # it opens by itself, and does not wait for the teacher to start it in class


class CheckStep(_Step):
    kind: Literal["check"] = "check"


Step = Annotated[HomeworkStep | TestStep | CheckStep, Field(discriminator="kind")]


def fitted(deck: Deck, step: Step) -> Step:
    """It asks no more than the deck can give. With too few of its places left, it takes the whole deck."""
    if isinstance(step, CheckStep):
        return step
    places = [each for each in step.places if each in deck.focus]
    if isinstance(step, HomeworkStep):
        most = len(places or deck.focus) if step.goal == goals.PLACING else step.amount
        return step.model_copy(update={"places": places, "amount": min(step.amount, most)})
    for some in (places, []):
        most = len(checks.all_to_ask(deck, some or deck.focus, [WAYS[way] for way in step.ways]))
        if most >= checks.SHORTEST_TEST:
            return step.model_copy(update={"places": some, "questions": min(step.questions, most)})
    return CheckStep(id=step.id, name=step.name, day=step.day)


def refitted(before: Deck, deck: Deck, steps: Sequence[Step]) -> list[Step]:
    """New places join the last homework that names any, and homework with none of its places left goes."""
    added, found = [each for each in deck.focus if each not in before.focus], list[Step]()
    naming = [each for each in steps if isinstance(each, HomeworkStep) and each.places]
    for step in steps:
        if isinstance(step, HomeworkStep) and step in naming:
            places = step.places + added * (step is naming[-1])
            if set(places).isdisjoint(deck.focus):
                continue
            asks_for_all = step.goal == goals.PLACING and step.amount == len(step.places)
            step = step.model_copy(
                update={"places": places, "amount": len(places) if asks_for_all else step.amount}
            )
        found.append(fitted(deck, step))
    return found


def _homework(language: Language, deck: Deck, weeks: int) -> Iterator[HomeworkStep]:
    regions = [*deck.focus_of.values()]
    for week in range(weeks):
        first = week * len(regions) // weeks
        places = [*chain(*regions[first : max((week + 1) * len(regions) // weeks, first + 1)])]
        yield HomeworkStep(
            name=language.text("Week {n}", n=week + 1),
            day=1 + _WEEK * week,
            places=places,
            amount=min(len(places), _MOST_TO_FIND),
        )


def planned(language: Language, deck: Deck, weeks: int) -> list[Step]:
    """A check, some new regions each week, then a week to go over them all, and a test and a check."""
    text, last = language.text, 1 + _WEEK * (weeks - 1)
    steps: list[Step] = [CheckStep(name=text("Before"), day=1), *_homework(language, deck, max(weeks - 2, 1))]
    if weeks > FEWEST_WEEKS:
        steps.append(HomeworkStep(name=text("Revision"), day=last - _WEEK, goal=goals.PRACTISING, amount=15))
    test = TestStep(name=text("Final test"), day=last, questions=_TEST_LENGTH, minutes=_TEST_MINUTES)
    return [*steps, fitted(deck, test), CheckStep(name=text("After"), day=last + 2)]
