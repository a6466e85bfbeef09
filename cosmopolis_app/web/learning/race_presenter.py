"""A race, while it is run and when it is over."""

from dataclasses import dataclass, field, replace

from cosmopolis_app.language.catalogue import Language, Sentence, city
from cosmopolis_app.language.names import duration
from cosmopolis_app.learning.memory import KNOWN, LEARNING
from cosmopolis_app.learning.questions import SPOT, Question
from cosmopolis_app.learning.race import LONGEST_TRY, PENALTY, region_raced
from cosmopolis_app.services.learning.races import Racing, attempt_of
from cosmopolis_app.web.ui.clock import Clock
from cosmopolis_app.web.ui.questions import ShownQuestion, Sketch, shown_question

_A_FEW = 5


@dataclass(frozen=True)
class ShownRace:
    attempt: str = ""  # empty if there is no race
    asked: str = ""  # the city, once the clock has started
    question: ShownQuestion = field(default_factory=ShownQuestion)
    last: ShownQuestion = field(default_factory=ShownQuestion)
    sketch: Sketch = field(default_factory=Sketch)
    placed: dict[str, str] = field(default_factory=dict)  # as a passport's map marks them
    around: list[str] = field(default_factory=list)
    progress: str = ""
    at_most: float = 0  # seconds: the time so far is this, less what the clock has left
    clock: Clock = field(default_factory=Clock)
    best: str = ""
    result: str = ""
    again: Sentence = ()
    with_class: bool = False


def shown_race(language: Language, racing: Racing) -> ShownRace:
    race, text = racing.race, language.text
    if race is None:
        return ShownRace()
    last = ShownQuestion()
    if race.marked:
        last = shown_question(language, race.tries, Question(SPOT, race.last, [], True), race.marked)
        last = replace(last, labelled=[race.last], note="" if last.right else text("+{n} s", n=PENALTY))
    best = text("Your best: {time}", time=duration(racing.best)) if racing.best is not None else ""
    missed = [city(each) for each in dict.fromkeys(race.missed)][:_A_FEW]
    return ShownRace(
        attempt=attempt_of(race),
        asked=racing.question.city if racing.question else "",
        question=shown_question(language, race.tries + 1, racing.question)
        if racing.question
        else ShownQuestion(),
        last=last,
        sketch=replace(last.sketch, free=True) if racing.question else Sketch(),
        placed={each: LEARNING if each in race.missed else KNOWN for each in race.placed},
        around=region_raced(racing.deck, [*race.left, *race.placed]),
        progress=text("{n} of {all}", n=len(race.placed), all=len(race.placed) + len(race.left)),
        at_most=race.seconds + LONGEST_TRY,
        clock=Clock(race.since or 0, LONGEST_TRY if racing.question else 0, LONGEST_TRY - racing.waited),
        best=text("That is your new best time!") if race.is_best else best,
        result="" if race.left else text("You placed them all in {time}.", time=duration(race.seconds)),
        again=language.say("Look again at {cities}.", cities=language.listing(missed)) if missed else (),
        with_class=racing.with_class,
    )
