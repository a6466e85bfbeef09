"""A race against one's best time, alone or with the class. Each use case returns all that is shown."""

from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.learning.bests import beats, race_over, with_one_placed, with_results
from cosmopolis_app.learning.marking import mark
from cosmopolis_app.learning.questions import Question, spot_question
from cosmopolis_app.learning.race import Race, begun, stored_race, tried
from cosmopolis_app.services.answers import efforts, passports
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.learning.learners import free_learner
from cosmopolis_app.services.lessons.racing import RACE, course
from cosmopolis_app.services.lessons.stages import refuse_if_paused
from cosmopolis_app.store.models import SchoolClass


class Racing(NamedTuple):
    deck: Deck
    race: Race | None
    question: Question | None  # None before its clock starts, and once it is over
    waited: float  # on this question
    best: float | None  # for these cities
    with_class: bool


class _Racer:
    """On their class's page, a pupil is in the class's race if there is one. Their own then waits."""

    def __init__(self, work: Work, actor: Actor) -> None:
        self.work = work
        self.learner, self.school_class = free_learner(work, actor)
        racing = self.school_class and self.school_class.race and actor.in_lesson
        self.joined: SchoolClass | None = self.school_class if racing else None
        self.deck = deck_with(work.store.tables, (self.joined or self.learner).deck)
        self.race = stored_race(self.learner.class_race if self.joined else self.learner.race)
        if self.joined and (not self.race or self.race.id != self.joined.race["id"]):
            wanted = self.joined.race
            self.keep(begun(wanted["id"], course(self.deck, wanted["region"]), work.backend.rng))

    def keep(self, race: Race | None) -> None:
        self.race, stored = race, race._asdict() if race else {}
        if self.joined:
            self.learner.class_race = stored
            self.work.announce(self.joined.id, RACE + self.learner.id)
        else:
            self.learner.race = stored

    def question(self) -> Question | None:
        race = self.race
        if race is None or race.since is None or not race.left:
            return None
        return spot_question(self.deck, race.left[0], (race.id, race.tries))

    def shown(self) -> Racing:
        race = self.race
        waited = race.waited(self.work.now) if race else 0
        best = race and self.learner.bests.get(race_over([*race.left, *race.placed]))
        return Racing(self.deck, race, self.question(), waited, best, bool(self.joined))


@use_case
def look(work: Work, actor: Actor) -> Racing:
    return _Racer(work, actor).shown()


@use_case
def begin(work: Work, actor: Actor, region: str) -> Racing:
    racer = _Racer(work, actor)
    if not racer.joined:
        learner = racer.learner
        learner.deck, learner.sitting = (racer.school_class or learner).deck, {}
        racer.deck = deck_with(work.store.tables, learner.deck)
        racer.keep(begun(new_id(), course(racer.deck, region), work.backend.rng))
    return racer.shown()


@use_case
def start_clock(work: Work, actor: Actor, attempt: str) -> Racing:
    """The page has drawn its map, which takes an old laptop on weak Wi-Fi longer than its neighbour."""
    racer = _Racer(work, actor)
    if (race := racer.race) and race.since is None and attempt == attempt_of(race):
        racer.keep(race._replace(since=work.now))
    return racer.shown()


@use_case
def answer(work: Work, actor: Actor, attempt: str, given: Any) -> Racing:
    """`attempt` is the one that the page showed, so that a second tap, or a second tab, changes nothing."""
    racer = _Racer(work, actor)
    race, question, learner = racer.race, racer.question(), racer.learner
    if racer.joined:
        refuse_if_paused(racer.joined)
    if race and question and attempt == attempt_of(race):
        marked = mark(racer.deck, question, given)
        if question.city not in race.missed:  # having just been shown it, they know nothing more
            passports.remember(work, learner.id, question.city, marked.right)
            passports.note_met(work, learner.id, [question.city])
            learner.bests = with_one_placed(learner.bests) if marked.right else learner.bests
        efforts.note_answer(work, racer.school_class, learner.id, question, marked.right, race.since or 0)
        race = tried(race, marked, work.now)
        if not race.left:
            efforts.note_race(work, racer.school_class, learner.id, race.placed)
            name = race_over(race.placed)
            race = race._replace(is_best=beats(learner.bests, name, race.seconds))
            learner.bests = with_results(learner.bests, {name: race.seconds})
        racer.keep(race)
    return racer.shown()


def attempt_of(race: Race) -> str:
    return f"{race.id[:8]}.{race.tries}"


@use_case
def stop(work: Work, actor: Actor) -> Racing:
    racer = _Racer(work, actor)
    if not racer.joined:
        racer.keep(None)
    return racer.shown()
