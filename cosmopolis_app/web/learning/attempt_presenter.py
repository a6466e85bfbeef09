"""An attempt, while it goes on and when it is over."""

from dataclasses import dataclass, field, replace
from math import inf

from cosmopolis_app.language.catalogue import Language, Sentence, city
from cosmopolis_app.language.names import duration
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.learning.memory import KNOWN, LEARNING
from cosmopolis_app.learning.policies import LONGEST_TRY, PENALTY, Exam, Practice, Race, region_raced
from cosmopolis_app.services.answers.recording import waited
from cosmopolis_app.services.learning.attempts import Doing
from cosmopolis_app.web.learning.own_presenter import shown_own
from cosmopolis_app.web.ui.drawings import DRAWINGS, Sketch
from cosmopolis_app.web.ui.figures import Clock
from cosmopolis_app.web.ui.questions import ShownQuestion, shown_question

_A_FEW = 5


@dataclass(frozen=True)
class ShownRace:
    asked: str = ""  # the city, once the clock has started
    last: ShownQuestion = field(default_factory=ShownQuestion)
    sketch: Sketch = field(default_factory=Sketch)
    placed: dict[str, str] = field(default_factory=dict)  # as a passport's map marks them
    around: list[str] = field(default_factory=list)
    at_most: float = 0  # seconds: the time so far is this, less what the clock has left
    best: str = ""
    again: Sentence = ()
    with_class: bool = False


@dataclass(frozen=True)
class ShownAttempt:
    id: str = ""
    screen: str = ""  # its policy's name, "doubt" or "paused"; empty once a sitting of practice has ended
    whose: str = ""  # the pupil's id
    name: str = ""
    answered: int = 0
    question: ShownQuestion = field(default_factory=ShownQuestion)
    clock: Clock = field(default_factory=Clock)
    progress: str = ""
    percent: int = -1  # of a homework's goal
    result: str = ""
    missed: list[str] = field(default_factory=list)
    race: ShownRace = field(default_factory=ShownRace)


def _practice(language: Language, doing: Doing, policy: Practice, shown: ShownAttempt) -> ShownAttempt:
    attempt = doing.attempt
    if attempt.ended_at is not None or not policy.question:
        result = language.text("You got {n} of {all} right.", n=attempt.score, all=attempt.answered)
        return replace(
            shown, screen="", result=result * bool(attempt.answered), missed=[*dict.fromkeys(policy.missed)]
        )
    shown = replace(
        shown, question=shown_question(language, len(policy.asked), policy.question, policy.marked)
    )
    goal = doing.goal and shown_own(language, doing.goal)
    return replace(shown, progress=goal.state, percent=goal.percent) if goal else shown


def _race(language: Language, doing: Doing, race: Race, shown: ShownAttempt) -> ShownAttempt:
    text, attempt, last = language.text, doing.attempt, ShownQuestion()
    if race.marked:
        last = shown_question(language, attempt.answered, Question(SPOT, race.last, [], True), race.marked)
        more = text("It comes once more.") if race.last in race.left else ""
        last = replace(last, labelled=[race.last], note=more if last.right else text("+{n} s", n=PENALTY))
    best = text("Your best: {time}", time=duration(doing.best)) if doing.best is not None else ""
    missed = [city(each) for each in dict.fromkeys(race.missed)][:_A_FEW]
    return replace(
        shown,
        progress=text("{n} of {all}", n=len(race.placed), all=len(race.placed + race.left)),
        clock=Clock(
            attempt.since or 0, LONGEST_TRY * bool(doing.question), LONGEST_TRY - waited(attempt, doing.now)
        ),
        result="" if race.left else text("You placed them all in {time}.", time=duration(attempt.used)),
        race=ShownRace(
            asked=doing.question.city if doing.question else "",
            last=last,
            sketch=replace(
                last.sketch, free=True, rings=DRAWINGS[SPOT].sketch(doing.deck, doing.question).rings
            )
            if doing.question
            else Sketch(),
            placed={each: LEARNING if each in race.missed else KNOWN for each in race.placed},
            around=region_raced(doing.deck, race.left + race.placed),
            at_most=attempt.used + LONGEST_TRY,
            best=text("That is your new best time!") if race.is_best else best,
            again=language.say("Look again at {cities}.", cities=language.listing(missed)) if missed else (),
            with_class=bool(attempt.assignment_id),
        ),
    )


def shown_attempt(language: Language, doing: Doing) -> ShownAttempt:
    attempt, policy, number = doing.attempt, doing.attempt.policy, doing.attempt.answered + 1
    shown = ShownAttempt(
        attempt.id, policy.name, attempt.person_id * bool(doing.name), doing.name, attempt.answered
    )
    if doing.in_doubt:
        return replace(shown, screen="doubt", progress=language.text("Are you {name}?", name=doing.name))
    if doing.question:
        shown = replace(shown, question=shown_question(language, number, doing.question))
    if doing.ends_at < inf:
        shown = replace(shown, clock=Clock(doing.ends_at, 1, max(doing.ends_at - doing.now, 0)))
    if isinstance(policy, Exam):
        progress = language.text("Question {n} of {all}", n=number, all=len(policy.questions))
        return replace(shown, progress=progress, screen=policy.name if doing.question else "paused")
    if isinstance(policy, Race):
        return _race(language, doing, policy, shown)
    assert isinstance(policy, Practice)
    return _practice(language, doing, policy, shown)
